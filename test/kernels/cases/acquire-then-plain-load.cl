// The group that takes the last ticket sees what the other has written.
// flags: "-cl-std=CL3.0"
// launch: 2, 1
// buffer: u(0, 0)
// buffer: u(0)
// buffer: u(0)
// expect 2: u(3)
// has: "NonPrivatePointer|Coherent"

kernel void k(global int *part, global atomic_int *ticket, global int *total) {
  size_t group = get_group_id(0);
  part[group] += group + 1;
  if (atomic_fetch_add_explicit(ticket, 1, memory_order_acq_rel, memory_scope_device) == 1)
    *total = part[0] + part[1];
}
