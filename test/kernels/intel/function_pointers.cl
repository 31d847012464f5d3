#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
typedef struct { int a[9]; } Nine;
static int ends(Nine n, char c) { return n.a[0]++ + n.a[8] + c; }
static int middle(Nine n, char c) { return n.a[4] * c; }
KERNEL {
  int (*volatile f)(Nine, char) = ID % 2 ? &ends : &middle;
  Nine n = {{1, 0, 0, 0, ID, 0, 0, 0, 20}};
  EXPECT(f(n, -3) == (ID % 2 ? 18 : -3 * ID));
  EXPECT(n.a[0] == 1);
}
