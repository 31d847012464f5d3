// A textured surface under one light. Compile it twice: with -T vs_6_0 -E vertex,
// and with -T ps_6_0 -E pixel.

cbuffer Scene : register(b0) {
  float4x4 ToScreen;
  float3 ToLight;
  float Ambient;
};
Texture2D Paint : register(t1);
SamplerState Filter : register(s2);

struct Corner {
  float4 Place : SV_Position;
  float3 Normal : NORMAL;
  float2 UV : TEXCOORD;
};

Corner vertex(float3 place : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD) {
  Corner corner = {mul(ToScreen, float4(place, 1)), normal, uv};
  return corner;
}

float4 pixel(Corner corner) : SV_Target {
  float light = Ambient + saturate(dot(normalize(corner.Normal), ToLight));
  return float4(light * Paint.Sample(Filter, corner.UV).rgb, 1);
}
