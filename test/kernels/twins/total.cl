// The sum of each group.
// kind: loops
kernel void total(global float *out, global const float *in) {
  local float part[256];
  uint me = get_local_id(0);
  part[me] = in[get_global_id(0)];
  for (uint step = 128; step; step /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me < step)
      part[me] += part[me + step];
  }
  if (!me)
    out[get_group_id(0)] = part[0];
}
