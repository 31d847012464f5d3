// The pointer's type claims an alignment that the member lacks.
// flags: "-w"
// expect 0: u(7, 0x11223344, 5, 9)

struct __attribute__((packed)) Record {
  uchar tag;
  uint value;
  uchar last;
};

kernel void k(global uint *out, global uint *in) {
  struct Record record = {in[7], in[1], in[5]};
  uint other = in[9];
  uint *volatile places[] = {&other, &record.value};
  *places[in[1]] = 0x11223344;
  out[0] = record.tag;
  out[1] = record.value;
  out[2] = record.last;
  out[3] = other;
}
