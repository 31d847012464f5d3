// Doubles each number of a buffer. It needs nothing from hlsl.h.
[[vk::binding(0)]] RWStructuredBuffer<float> Data;

[numthreads(64, 1, 1)]
void main(uint i : SV_DispatchThreadID) { Data[i] *= 2; }
