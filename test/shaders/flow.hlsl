// A switch that falls through, and a return from two loops.
// storage 0: u(0, 1, 2, 3, 35, 49)
// expect 0: u(11, 10, 2, 3, 507, 707)
[[vk::binding(0)]] RWStructuredBuffer<uint> Data;

uint factor(uint n) {
  for (uint a = 2; a < n; ++a)
    for (uint b = a; a * b <= n; ++b)
      if (a * b == n)
        return a * 100 + b;
  return n;
}

[numthreads(6, 1, 1)] void main(uint i : SV_GroupIndex) {
  uint result = 0;
  switch (Data[i]) {
  case 0: result += 1;
  case 1: result += 10; break;
  case 2: return;
  default: result = factor(Data[i]);
  }
  Data[i] = result;
}
