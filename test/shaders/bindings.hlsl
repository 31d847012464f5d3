// A resource keeps its number even if it is not used.
// uniform 2: f(10)
// storage 4: u(0)
// storage 5: u(0)
// storage 6: f(0)
// storage 7: u(4)
// storage 8: u(0)
// storage 9: u(0)
// expect 8: u(3)
// expect 9: u(1)
// expect 4: u(7)
// expect 5: u(1)
// expect 6: f(10)
// expect 7: u(5)
RWStructuredBuffer<float> Unused;
RWStructuredBuffer<float> UnusedArray[3];
float loose;
AppendStructuredBuffer<uint> Queue;
RWStructuredBuffer<float> Out;
[[vk::binding(3)]] RWStructuredBuffer<float> Reserved;
[[vk::binding(8), vk::counter_binding(9)]] AppendStructuredBuffer<uint> Named;

[numthreads(1, 1, 1)] void main() {
  Queue.Append(7);
  Named.Append(3);
  Out[0] = loose;
  Out.IncrementCounter();
}
