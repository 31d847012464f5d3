// A buffer's stride is the distance between its elements.
// storage 0: u(*range(16))
// storage 1: u(*range(48))
// storage 2: bytes(24)
// expect 2: u(8, 8, 2, 16, 12, 3)
struct Row { uint first; float rest[2]; };
[[vk::binding(0)]] StructuredBuffer<uint2> Pairs;
[[vk::binding(1)]] RWStructuredBuffer<Row> Rows;
[[vk::binding(2)]] RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)] void main() {
  uint count, stride;
  Pairs.GetDimensions(count, stride);
  Out[0] = count;
  Out[1] = stride;
  Out[2] = Pairs[1].x;
  Rows.GetDimensions(count, stride);
  Out[3] = count;
  Out[4] = stride;
  Out[5] = Rows[1].first;
}
