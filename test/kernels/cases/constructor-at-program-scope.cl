// The host runs the constructors of global objects, in the order of the source.
// flags: "-cl-std=clc++2021"
// expect 0: i(45, 990)

struct Sum {
  int total = 0;
  Sum(int count) {
    for (volatile int n = 0; n < count; n = n + 1)
      total += n;
  }
};
Sum first(10), second(first.total);

kernel void k(global int *out, global int *unused) {
  out[0] = first.total;
  out[1] = second.total;
}
