// A group that is longer than a row of the scan, and no power of two.
// flags: "-cl-std=CL2.0"
// launch: 131, 131
// buffer: bytes(131 * 4)
// buffer: bytes(131 * 4)
// expect 0: i(*(n * (n - 1) // 2 for n in range(131)))
// expect 1: i(*[130 + 77] * 131)

kernel void k(global int *sums, global int *others) {
  int id = get_local_id(0);
  sums[id] = work_group_scan_exclusive_add(id);
  others[id] = work_group_reduce_max(id) + work_group_broadcast(id, 77);
}
