// The steps until a point leaves the Mandelbrot set.
// kind: loops
// values: 64
kernel void orbit(global int *out, int limit) {
  int i = get_global_id(0), steps = 0;
  float a = (i & 511) * 0x1p-8f - 1.5f, b = (i >> 9) * 0x1p-8f - 1, x = 0, y = 0;
  for (; steps < limit && x * x + y * y < 4; steps++) {
    float next = x * x - y * y + a;
    y = 2 * x * y + b;
    x = next;
  }
  out[i] = steps;
}
