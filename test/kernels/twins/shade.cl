// The light on a surface.
// kind: mathematics
kernel void shade(global float *out, global const float4 *normals, global const float4 *lights) {
  size_t i = get_global_id(0);
  float4 light = lights[i];
  out[i] = dot(normalize(normals[i].xyz), light.xyz) / length(light.xyz) * tanh(light.w);
}
