// The item that arrives last sees what both wrote before they counted themselves.
// flags: "-cl-std=CL3.0"
// launch: 2, 1
// buffer: bytes(4096)
// expect 0: u(1, 1)
// has: "NonPrivatePointer|Coherent"

kernel void k(global int *out) {
  global atomic_int *arrived = (global atomic_int *)(out + 32);
  global int *notes = out + 64;
  notes[get_group_id(0)] = 7 + get_group_id(0);
  if (atomic_fetch_add_explicit(arrived, 1, memory_order_acq_rel, memory_scope_device)) {
    out[0] = notes[0] == 7;
    out[1] = notes[1] == 8;
  }
}
