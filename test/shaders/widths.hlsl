// Numbers of 16 and 64 bits, a long vector and a matrix.
// flags: "-enable-16bit-types"
// storage 0: pack("2eHhdQ", 1.5, 3, 40000, -7, 0.1, 2**40 + 1)
// storage 1: f(*range(7))
// expect 0: pack("2eHhdQ", 4.5, 3, 14464, -1, 0.1 * 3, 2**41 + 2)
// expect 1: f(0, 1, 4, 9, 16, 25, 36 + 2)
struct Mixed { half a, b; unsigned short c; short d; double e; unsigned long f; };
[[vk::binding(0)]] RWStructuredBuffer<Mixed> Data;
[[vk::binding(1)]] RWStructuredBuffer<float> Row;

[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
  Data[i].a *= Data[i].b;
  Data[i].c += Data[i].c;
  Data[i].d %= short(Data[i].b);
  Data[i].e *= Data[i].b;
  Data[i].f <<= 1;
  vector<float, 7> v = {Row[0], Row[1], Row[2], Row[3], Row[4], Row[5], Row[6]};
  matrix<float, 2, 2> m = {Row[0], Row[1], Row[2], Row[3]};
  v *= v;
  v[6] += m[1][i];
  for (uint lane = 0; lane < 7; ++lane)
    Row[lane] = v[lane];
}
