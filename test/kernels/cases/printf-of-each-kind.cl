// Numbers, vectors and strings are printed, also from a function that is called.
// expect 0: i(0)
// prints: "-3 4000000000 ff c 100%| 2.50|1e+300|-5000000000\n" "1,2,3|-1,5|0.5,1.5,2.5,3.5|7,65535,9\n" "odd even two [  é]\n" "right []\n"

#pragma OPENCL EXTENSION cl_khr_fp64 : enable

constant char *constant names[] = {"zero", "one", "two"};

__attribute__((noinline)) static void parity(int n) {
  if (n & 1)
    printf("%s ", "odd");
  else
    printf("%s ", "even");
}

kernel void k(global int *out, global int *in) {
  *out = printf("%d %u %hhx %c 100%%|%5.2f|%g|%ld\n", -in[3], 4000000000u, -in[1],
                'c', in[5] / 2.f, 1e300, -1000000000L * in[5]);
  printf("%v3hld|%v2hhd|%.1v4hlf|%v3hu\n", vload3(0, in + 1), (char2)(-1, in[5]),
         convert_float4(vload4(0, in)) + 0.5f, (ushort3)(7, -1, in[9]));
  parity(in[1]);
  parity(in[2]);
  printf(in[1] ? "%s [%4s]\n" : "%s %s", names[in[2]], "é");
  constant char *volatile kept[] = {"left", "right", 0};
  printf("%s [%s]\n", kept[in[1]], kept[in[2]]);
}
