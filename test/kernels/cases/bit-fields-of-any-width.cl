// Vulkan's own bit fields are for 32 bits.
// flags: "-cl-std=CL3.0"
// buffer: u(0x89ABCDEF, 0xF1234567, 0, 0, 0, 0, 0, 0)
// buffer: u(28, 8, 0, 64, 4)
// expect 0: u(0x89ABCDEF, 0xF1234567, 0x78, 0, 0x59ABCDEF, 0xF123456A, 0xFFFFFFDE, 1)

kernel void k(global ulong *x, global uint *n) {
  x[1] = bitfield_extract_signed(x[0], n[0], n[1]) + bitfield_extract_unsigned(x[0], n[3], n[2]);
  x[2] = bitfield_insert(x[0], 0xFA5ul, n[0], n[1]);
  vstore2((int2)(bitfield_extract_signed((short2)x[0], n[4], n[1]).y,
                 bitfield_extract_unsigned(x[0], n[2], n[3]) == x[0]), 3, (global int *)x);
}
