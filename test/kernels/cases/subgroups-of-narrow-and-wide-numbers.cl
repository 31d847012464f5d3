// They are exchanged and scanned, also where they travel in words.
// flags: "-cl-std=CL2.0"
// launch: 2, 2
// expect 0: i(127, -5, -32768, -7, 1, 1, 0, 0, 44, 44)

kernel void k(global int *out, global int *in) {
  int id = get_sub_group_local_id();
  out[id] = sub_group_scan_exclusive_min((char)-in[5]);
  out[2 + id] = sub_group_scan_exclusive_max((short)-in[7]);
  out[4 + id] = sub_group_broadcast((long)id << 40 | 3, 1) == 0x10000000003;
  out[6 + id] = sub_group_non_uniform_all_equal((long)id << 40);
  out[8 + id] = sub_group_reduce_add((uchar)(3 * in[50]));
}
