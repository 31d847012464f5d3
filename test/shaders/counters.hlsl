// A queue with a counter, whose binding is the first that is free, and a length.
// storage 0: u(5, 8, 13, 6, 3)
// storage 1: u(0, 0, 0)
// storage 2: u(0)
// expect 1: u(5, 13, 3)
// expect 2: u(3)
[[vk::binding(0)]] StructuredBuffer<uint> In;
[[vk::binding(1)]] AppendStructuredBuffer<uint> Odd;

[numthreads(1, 1, 1)] void main() {
  uint count, stride;
  In.GetDimensions(count, stride);
  for (uint i = 0; i < count; ++i)
    if (In[i] & 1)
      Odd.Append(In[i]);
}
