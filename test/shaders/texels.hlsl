// Typed buffers of floats and of signed integers.
// texels 0 f4: f(1, 2, 3, 4, 5, 6, 7, 8)
// rwtexels 1 i1: i(-100, -200)
// expect 1: i(-100 - 4, -200 - 8)
[[vk::binding(0)]] Buffer<float4> In;
[[vk::binding(1)]] RWBuffer<int> Out;

[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) { Out[i] -= int(In[i].w); }
