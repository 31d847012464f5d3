// A three-tap filter with two hints. Without flags both are dropped, with a
// warning, and the module runs on every driver. The register limit reaches
// Intel's GPUs with -target spirv64-intel. The stall attribute is for FPGAs,
// and needs an extension, for which other drivers may refuse the module.

__attribute__((stall_free))
float blend(float left, float centre, float right) {
  return 0.25f * left + 0.5f * centre + 0.25f * right;
}

__attribute__((intel_maximum_registers(128)))
kernel void smooth(global const float *in, global float *out) {
  size_t i = get_global_id(0);
  out[i] = blend(in[i], in[i + 1], in[i + 2]);
}
