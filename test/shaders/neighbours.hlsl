// Each lane writes its own number of a matrix and of a vector.
// storage 0: f(*[-1] * 12)
// storage 1: f(*[-1] * 16)
// storage 2: f(*[-1] * 4)
// expect 0: f(0, 3, 6, -1, 1, 4, 7, -1, 2, 5, 8, -1)
// expect 1: f(*range(4)) * 3 + f(-1, -1, -1, -1)
// expect 2: f(0, 1, 2, 3)
[[vk::binding(0)]] RWStructuredBuffer<matrix<float, 3, 3> > Padded;
[[vk::binding(1)]] RWStructuredBuffer<matrix<float, 4, 4> > Plain;
[[vk::binding(2)]] RWStructuredBuffer<float4> Lanes;

[numthreads(9, 1, 1)] void main(uint i : SV_GroupIndex) {
  Padded[0][i / 3][i % 3] = i;
  if (i >= 4)
    return;
  for (uint column = 0; column < 3; ++column)
    Plain[0][i][column] = i;
  Lanes[0][i] = i;
}
