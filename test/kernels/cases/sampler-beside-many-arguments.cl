// The arguments are in a buffer, and the sampler's mask is still pushed.
// image: f(*range(8)), "f1", 2, 2, 2
// sampler: 0x12
// value: u(*range(64))
// buffer: f(0)
// expect 3: f(68)

typedef struct { int v[64]; } Table;
kernel void k(read_only image3d_t volume, sampler_t how, Table table, global float *out) {
  *out = read_imagef(volume, how, (int4)(1, 0, 1, 0)).x + table.v[63];
}
