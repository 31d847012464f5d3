// The pull of some bodies on each.
// kind: loops
// values: 32
kernel void gravity(global float4 *force, global const float4 *body, int n) {
  float4 me = body[get_global_id(0)];
  float3 sum = 0;
  for (int j = 0; j < n; j++) {
    float3 d = body[j].xyz - me.xyz;
    float r = native_rsqrt(dot(d, d) + 0.01f);
    sum += d * (body[j].w * r * r * r);
  }
  force[get_global_id(0)] = (float4)(sum, 0);
}
