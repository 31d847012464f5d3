// Atomics in local and in global memory.
// kind: plain
kernel void histogram(global uint *bins, global const uint *in) {
  local uint own[256];
  size_t me = get_local_id(0);
  own[me] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_inc(&own[in[get_global_id(0)] >> 16 & 255]);
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&bins[me], own[me]);
}
