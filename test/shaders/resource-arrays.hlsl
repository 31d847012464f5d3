// An array of buffers, a buffer passed to a function, and bindings left to the compiler.
// storage 0: u(1, 2)
// storage 0: u(10, 20)
// storage 0: u(100, 200)
// storage 1: u(0, 0)
// expect 1: u(1 + 10 + 100, 2 + 20 + 200)
[[vk::binding(0)]] StructuredBuffer<uint> Parts[3];
RWStructuredBuffer<uint> Out;

void add(RWStructuredBuffer<uint> to, StructuredBuffer<uint> from, uint i) { to[i] += from[i]; }

[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  for (uint part = 0; part < 3; ++part)
    add(Out, Parts[part], i);
}
