typedef struct { int id; float half_id; } Packet;
kernel void k(global int *out, write_only pipe Packet to, read_only pipe Packet from) {
  Packet sent = {ID, ID / 2.0f}, received;
  reserve_id_t places = work_group_reserve_write_pipe(to, ITEMS);
  EXPECT(is_valid_reserve_id(places));
  EXPECT(write_pipe(to, places, ID, &sent) == 0);
  work_group_commit_write_pipe(to, places);
  BARRIER;
  EXPECT(get_pipe_num_packets(from) == ITEMS);
  BARRIER;
  EXPECT(read_pipe(from, &received) == 0 && received.id == 2 * received.half_id);
  EXPECT(work_group_reduce_add(1 << received.id) == 0xffff);
}
