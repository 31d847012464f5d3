// The kernel that docs/architecture.md follows through the backend.
kernel void scale(global float *data) {
  size_t i = get_global_id(0);
  data[i] = sqrt(data[i]);
}
