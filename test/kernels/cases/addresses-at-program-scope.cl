// The host fills in the addresses in an initializer, also of a constant.
// flags: "-cl-std=CL2.0"
// needs: "PhysicalStorageBufferAddresses"
// expect 0: i(3, 98, 3, 9, 1)

int numbers[3] = {1, 2, 3};
global int *last = &numbers[2];
constant char *word = "abc";
global int *constant ends[] = {numbers, numbers + 2};
struct ring { struct ring *next; } ring = {&ring};

kernel void k(global int *out, global int *in) {
  out[0] = *last;
  out[1] = *++word;
  out[2] = *ends[in[1]];
  *--last = 9;
  out[3] = numbers[1];
  out[4] = ring.next->next == &ring;
  ring.next = 0;
}
