// What is written as one type is read as another, at any offset.
// flags: "-fno-strict-aliasing"
// expect 0: u(0x3F800000, 0x40000000, 0x40400000, 0x40AB0000, 0x00003F80, 0x40400000, 0x40AB0000, 0x40)

struct __attribute__((packed)) odd { char first; uint word; };

kernel void k(global uint *out, global int *in) {
  ((global float4 *)out)[in[0]] = (float4)(1, 2, 3, 4);
  ((global uchar *)out)[in[14]] = 0xab;
  out[4] = ((global struct odd *)((global char *)out + in[1]))->word;
  ulong both = ((global ulong *)out)[in[1]];
  out[5] = both;
  out[6] = both >> 32;
  out[7] = ((global ushort *)out)[in[3]] >> 8;
}
