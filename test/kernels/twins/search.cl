// A binary search, whose steps differ from lane to lane.
// kind: loops
// values: 100000
kernel void search(global uint *out, global const float *keys, uint n) {
  float wanted = keys[get_global_id(0)];
  uint low = 0, high = n;
  while (low < high) {
    uint middle = (low + high) / 2;
    if (keys[middle] < wanted)
      low = middle + 1;
    else
      high = middle;
  }
  out[get_global_id(0)] = low;
}
