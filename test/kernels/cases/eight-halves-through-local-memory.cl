// Halves go through global and local memory in eights and threes.
// buffer: bytes(4096)
// expect 0: u(3, 6, 9, 12, 15, 18, 21, 24, 0x3C00, 0x3C01, 6, 9, 12)

kernel void k(global int *out) {
  local ushort room[24];
  local half *near = (local half *)room;
  global half *far = (global half *)(out + 64);
  float8 ramp = (float8)(1, 2, 3, 4, 5, 6, 7, 8) + out[1000];
  vstore_half8(ramp, 1, far);
  vstore_half8(3 * vload_half8(1, far), 0, near + 1);
  vstore8(convert_int8(vload_half8(0, near + 1)), 0, out);
  float between = 1.0003f + out[1000];
  vstore_half_rtz(between, 20, near);
  vstore_half_rtp(between, 21, near);
  out[8] = room[20], out[9] = room[21];
  vstore3(convert_int3(vload_half3(0, near + 2)), 0, out + 10);
}
