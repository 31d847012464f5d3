// Members whose places are given, bit-fields, and buffers' elements in calls.
// uniform 0: f(*range(24))
// storage 1: f(*range(8)) + f(*range(10, 18))
// storage 2: u(0, 5, 1, 6)
// storage 3: bytes(48)
// uniform 4: f(*range(32))
// expect 1: f(0, 1, 2, 3, 4, 5, 6, 7, 10, 11, 12, 13, 14, 15, 99, 17)
// expect 3: f(10, 1, 5, 7, 15, 16, 5, 106, 16, 21, 12, 11)
cbuffer Packed : register(b0) {
  float2 late : packoffset(c2.z);
  float early : packoffset(c0.y);
};
struct Item {
  float mass;
  float3 place;
  [[vk::offset(20)]] float charge;
  float2 spin;
  float getCharge() { return charge; }
};
struct Flagged { bool used : 1; uint weight; };
struct Lamp { float power; float3 tint; };
[[vk::binding(1)]] RWStructuredBuffer<Item> Items;
[[vk::binding(2)]] StructuredBuffer<Flagged> Flags;
[[vk::binding(3)]] RWStructuredBuffer<float> Out;
cbuffer Lamps : register(b4) { Lamp lamps[2]; float3 axes[2]; float steps[2]; };

[numthreads(1, 1, 1)] void main(uint zero : SV_GroupIndex) {
  Out[0] = late.x;
  Out[1] = early;
  Out[2] = Items[0].getCharge();
  Out[3] = Items[zero].spin.y;
  Item chosen = zero ? Items[0] : Items[1];
  Out[4] = chosen.charge;
  Out[5] = (zero ? Items[0] : Items[1]).spin.x;
  (zero ? Items[0] : Items[1]).spin.x = 99;
  for (uint i = 0; i < 2; ++i)
    Out[6 + i] = (Flags[i].used ? 100 : 0) + Flags[i].weight;
  float steps2[2] = steps;
  float3 axes2[2] = axes;
  Lamp lamp = {lamps[1]};
  Out[8] = steps2[zero];
  Out[9] = steps2[1] + lamps[zero].tint.x;
  Out[10] = axes2[1].x;
  Out[11] = lamp.power + lamps[1 + zero].tint.z;
}
