// A vertex shader and a pixel shader, which are only validated.
struct Vertex {
  float4 place : SV_Position;
  [[vk::location(0)]] float2 uv : TEXCOORD0;
  [[vk::location(1)]] uint id : ID;
};

#if __SHADER_TARGET_STAGE == __SHADER_STAGE_VERTEX
Vertex main([[vk::location(0)]] float4 place : PLACE) {
  Vertex v = {place, place.xy, 1};
  return v;
}
#else
float4 main(Vertex v) : SV_Target {
  HLSL_EACH(clip)(v.uv.x);
  return float4(SPIRV(ddx)(v.uv), SPIRV(fwidth)(v.place.x), v.id);
}
#endif
