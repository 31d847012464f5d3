// Push constants cannot be indexed by the lane.
// launch: 8, 8
// buffer: bytes(32)
// value: u(*range(10, 18))
// expect 0: u(*range(10, 18))

typedef struct { int v[8]; } Table;
kernel void k(global int *out, Table t) {
  size_t i = get_global_id(0);
  out[i] = t.v[i & 7];
}
