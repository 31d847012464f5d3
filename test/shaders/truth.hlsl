// A lane of a comparison that holds is 1, wherever it is used.
// storage 0: f(0, 1, 5, -5)
// storage 1: bytes(80)
// expect 1: f(0, 1, 0, 1, 1, 0, 0, 2, 0, 1, 5, 1, 0, 1, 1, 0, 3, 4, 1, 0)
[[vk::binding(0)]] StructuredBuffer<float2> In;
[[vk::binding(1)]] RWStructuredBuffer<float2> Out;
static const float2 Known = float2(3, 0) > 1;

template <typename T> T above(T a, T b) { return a > b; }
struct Gate { float2 open(float2 x) { return x >= 1; } };

float weight(uint i) {
  static const matrix<float, 2, 2> table = {1, 2, 3, 4};
  return table[1][i];
}

[numthreads(1, 1, 1)] void main(uint zero : SV_GroupIndex) {
  float2 a = In[0], b = In[1];
  Gate gate;
  Out[0] = a > 0.5f;
  Out[1] = above(a, b);
  Out[2] = Known;
  Out[3] = (a > b) + (a == 1);
  float2 listed = {a != 0};
  Out[4] = listed;
  Out[5] = a > b ? a : b;
  Out[6] = gate.open(a);
  Out[7] = !(vector<int, 2>)a;
  Out[8] = float2(weight(zero), weight(zero + 1));
  vector<bool, 2> flags = a < b;
  Out[9] = flags;
}
