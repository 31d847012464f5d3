// storage 0: f(3, 4, 0, -2, 0.25, 2.5)
// storage 1: bytes(4 * 14)
// expect 1: f(5, 25, 4, -8, 2, 0.5, 3.25, 0, -1, 1, 0.15625, -3, 2, -0.5)
[[vk::binding(0)]] StructuredBuffer<float> In;
[[vk::binding(1)]] RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)] void main() {
  float3 v = {In[0], In[1], In[2]}, up = {In[2], In[2], 1};
  Out[0] = SPIRV(length)(v);
  Out[1] = HLSL(dot)(v, v);
  Out[2] = HLSL(crossf32)(v, up).x;
  Out[3] = In[3] * EACH(pow)(-In[3], -In[3]);
  Out[4] = HLSL_EACH(rsqrt)(In[4]);
  Out[5] = HLSL_EACH(frac)(In[5]);
  Out[6] = HLSL(lerp)(v.x, v.y, In[4]);
  Out[7] = HLSL_EACH(saturate)(In[3]);
  Out[8] = HLSL_EACH(sign)(In[3]);
  Out[9] = HLSL(step)(v, v.yxz).x;
  Out[10] = SPIRV(smoothstep)(v.zz, up.zz, float2(In[4], 0)).x;
  Out[11] = EACH(floor)(-In[5]);
  Out[12] = HLSL_EACH(firstbithigh)(uint(v.y));
  Out[13] = EACH(fmod)(-In[5], -In[3]);
}
