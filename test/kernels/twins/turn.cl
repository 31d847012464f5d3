// A point that is turned by its own angle.
// kind: mathematics
kernel void turn(global float2 *points, global const float *angles) {
  size_t i = get_global_id(0);
  float c, s = sincos(angles[i], &c);
  float2 p = points[i];
  points[i] = (float2)(c * p.x - s * p.y, s * p.x + c * p.y);
}
