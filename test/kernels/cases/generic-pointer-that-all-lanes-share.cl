// Each pointer ends in local memory, so none is followed as a device address.
// flags: "-cl-std=CL2.0"
// needs: "PhysicalStorageBufferAddresses"
// expect 0: u(22, 22, 7)

kernel void k(global uint *out, global uint *in) {
  local uint shared[4];
  shared[in[2]] = 22;
  barrier(CLK_LOCAL_MEM_FENCE);
  uint *p = in;
  for (uint i = 0; i < in[3]; ++i)
    p = in[i] & 2 ? (uint *)shared + i : p + 1;
  out[0] = *p;
  ulong number = (ulong)(uint *)shared + in[8];
  out[1] = *(uint *)number;
  out[2] = to_local((uint *)number) ? 7 : *(global uint *)number;
}
