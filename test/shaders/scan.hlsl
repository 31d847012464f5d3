// A prefix sum in shared memory, in two groups.
// groups: 2
// storage 0: u(*range(32))
// expect 0: u(*(sum(range(i // 16 * 16, i + 1)) for i in range(32)))
[[vk::binding(0)]] RWStructuredBuffer<uint> Data;
groupshared uint sums[2][16];

[numthreads(16, 1, 1)]
void main(uint3 all : SV_DispatchThreadID, uint3 own : SV_GroupThreadID, uint3 group : SV_GroupID) {
  uint from = 0;
  sums[0][own.x] = Data[all.x];
  [loop] for (uint step = 1; step < 16; step *= 2, from ^= 1) {
    HLSL(group_memory_barrier_with_group_sync)();
    sums[from ^ 1][own.x] = sums[from][own.x] + (own.x >= step ? sums[from][own.x - step] : 0);
  }
  Data[group.x * 16 + own.x] = sums[from][own.x];
}
