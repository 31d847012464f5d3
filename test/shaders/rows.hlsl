// With -Zpr a matrix lies row by row. Two cbuffers may have one name.
// flags: "-Zpr"
// uniform 0: f(*range(8))
// uniform 1: f(*range(10, 14))
// storage 2: bytes(32)
// expect 2: f(4, 1, 6, 5, 11, 4, 2, 6)
cbuffer Given : register(b0) { matrix<float, 2, 3> turn; };
namespace other { cbuffer Given : register(b1) { float first; float3 rest; }; }
[[vk::binding(2)]] RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)] void main(uint zero : SV_GroupIndex) {
  Out[0] = turn[1][0];
  Out[1] = turn[zero][1];
  float3 row = turn[1];
  Out[2] = row.z;
  Out[3] = row.y;
  Out[4] = other::rest.x;
  matrix<float, 2, 3> own = {1, 2, 3, 4, 5, 6};
  Out[5] = own[1][zero];
  Out[6] = own[0][1];
  row = own[1];
  Out[7] = row.z;
}
