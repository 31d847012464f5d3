// A struct with holes, copied whole, changed through a reference, and copied back.
// storage 0: f(1, 2, 3) + u(10) + f(4, 5) + u(11, 12) + f(6, 7, 8) + u(20) + f(9, 0) + u(21, 22)
// storage 1: bytes(64)
// expect 1: f(6, 7, 8) + u(20) + f(-9, 0) + u(41, 22) + f(1, 2, 3) + u(10) + f(4, -5) + u(11, 22)
struct Record { float place[3]; uint id; float2 speed; uint links[2]; };
[[vk::binding(0)]] StructuredBuffer<Record> In;
[[vk::binding(1)]] RWStructuredBuffer<Record> Out;

void bounce(inout Record r, uint axis, out uint id) {
  r.speed[axis] = -r.speed[axis];
  id = r.id;
}

[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  Record r = In[1 - i];
  uint id;
  bounce(r, i, id);
  r.links[i] += id;
  Out[i] = r;
}
