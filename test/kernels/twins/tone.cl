// A curve for the four channels of a pixel.
// kind: mathematics
// values: 0.45
kernel void tone(global float4 *out, global const float4 *in, float gamma) {
  float4 p = clamp(in[get_global_id(0)], 0.0f, 1.0f);
  out[get_global_id(0)] = fmax(exp(gamma * log(p + 0.01f)), sqrt(p));
}
