// Each lane sees just those that have come the same way. Waves have 8 lanes.
// storage 0: bytes(8 * 16)
// expect 0: u(*(n for i in range(8) for n in ([12, 7][i % 2], [3, 3, 2][i % 3], 28, 5 + (i == 0))))
[[vk::binding(0)]] RWStructuredBuffer<uint4> Out;

[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
  uint4 seen = 0;
  [branch] if (i & 1)
    seen.x = HLSL(wave_active_max)(i);
  else
    seen.x = HLSL(wave_active_sum)(i);
  for (uint round = 0;; ++round)
    if (round == i % 3) {
      seen.y = HLSL(wave_active_count_bits)(true);
      break;
    }
  seen.z = HLSL(wave_active_sum)(i);
  seen.w = HLSL(wave_read_lane_at)(i, 5u) + HLSL(wave_is_first_lane)();
  Out[i] = seen;
}
