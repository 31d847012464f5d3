// The room after three lanes holds a fourth.
// expect 0: u(4, 3)

typedef union {
  uint3 xyz;
  uint4 xyzw;
} Point;

kernel void k(global uint *out, global uint *in) {
  Point points[2];
  points[in[1]].xyzw = (uint4)(1, 2, 3, 4);
  out[0] = points[1].xyzw.w;
  out[1] = points[in[1]].xyz.z;
}
