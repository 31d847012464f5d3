// The room after three lanes holds a fourth, in local memory.
// expect 0: u(4)

kernel void k(global uint *out, global uint *in) {
  local float3 tile[4];
  ((local float4 *)tile)[in[1]] = (float4)(1, 2, 3, 4);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[0] = ((local float4 *)tile)[1].w;
}
