// A constant table may name variables, even where no buffer can hold a pointer.
// flags: "-cl-std=CL2.0"
// expect 0: i(5, 16)

int first = 5, second = 6;
global int *constant both[] = {&first, &second};

kernel void k(global int *out, global int *in) {
  *both[in[1]] += 10;
  out[0] = first;
  out[1] = second;
}
