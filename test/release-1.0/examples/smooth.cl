// A three-tap filter, with a register limit for Intel GPUs and a stall
// attribute for FPGAs. Other devices ignore both.

__attribute__((stall_free))
float blend(float left, float centre, float right) {
  return 0.25f * left + 0.5f * centre + 0.25f * right;
}

__attribute__((intel_maximum_registers(128)))
kernel void smooth(global const float *in, global float *out) {
  size_t i = get_global_id(0);
  out[i] = blend(in[i], in[i + 1], in[i + 2]);
}
