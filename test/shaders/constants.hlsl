// The three ways in which a host gives constants.
// uniform 0: f(2, 0, 0, 0, 10, 20, 30, 40) + f(1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0) + u(9, 7, 0, 0)
// push: u(3) + f(0.5)
// spec 4: 100
// storage 1: f(-1, -1, -1, -1)
// expect 1: f(*(2 * w + t + 7 + 0.5 + 100 + 0.25 for w, t in [(1, 10), (2, 20), (3, 30)]), -1)
[[vk::binding(0)]] cbuffer Scene { float gain; float4 tint; float weights[3]; float2 more; };
struct Pushed { uint count; float shift; };
[[vk::push_constant]] Pushed pushed;
[[vk::constant_id(4)]] const int given = 1;
[[vk::constant_id(5)]] const float left = 0.25;
[[vk::binding(1)]] RWStructuredBuffer<float> Out;

[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  if (i < pushed.count)
    Out[i] = gain * weights[i] + tint[i] + __builtin_bit_cast(uint, more.y) + pushed.shift + given + left;
}
