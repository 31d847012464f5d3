//===- packing.h ------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Narrow numbers that travel in words.
//
//===----------------------------------------------------------------------===//

inline uint __pack_half(float x) {
  return __spirv_glsl_PackHalf2x16<uint>(float2(x, 0));
}
template <int lanes> vector<uint, lanes> __pack_half(vector<float, lanes> x) {
  vector<uint, lanes> result;
  __FOR (lane, lanes)
    result[lane] = __pack_half(x[lane]);
  return result;
}
__UNARY(f32tof16, __Singles, __Uints, __pack_half(x))
__UNARY(f16tof32, __Uints, __Singles, __builtin_hlsl_elementwise_f16tof32(x))

inline int4 D3DCOLORtoUBYTE4(float4 color) {
  return (int4)(color.zyxw * 255.001953f);
}

inline float dot2add(half2 a, half2 b, float sum) {
  return dot((float2)a, (float2)b) + sum;
}
inline int dot4add_i8packed(uint a, uint b, int sum) {
  return __builtin_hlsl_dot4add_i8packed(a, b, sum);
}
inline uint dot4add_u8packed(uint a, uint b, uint sum) {
  return __builtin_hlsl_dot4add_u8packed(a, b, sum);
}

typedef uint int8_t4_packed;
typedef uint uint8_t4_packed;

inline int4 unpack_s8s32(int8_t4_packed bytes) {
  return (int4)((uint4)bytes << uint4(24, 16, 8, 0)) >> 24;
}
inline uint4 unpack_u8u32(uint8_t4_packed bytes) {
  return (uint4)bytes >> uint4(0, 8, 16, 24) & 0xff;
}
#ifdef __HLSL_ENABLE_16_BIT
inline int16_t4 unpack_s8s16(int8_t4_packed bytes) {
  return (int16_t4)unpack_s8s32(bytes);
}
inline uint16_t4 unpack_u8u16(uint8_t4_packed bytes) {
  return (uint16_t4)unpack_u8u32(bytes);
}
#endif

inline uint8_t4_packed pack_u8(uint4 numbers) {
  uint4 placed = (numbers & 0xff) << uint4(0, 8, 16, 24);
  return placed.x | placed.y | placed.z | placed.w;
}
inline int8_t4_packed pack_s8(int4 numbers) { return pack_u8((uint4)numbers); }
inline uint8_t4_packed pack_clamp_u8(int4 numbers) {
  return pack_s8(clamp(numbers, 0, 255));
}
inline int8_t4_packed pack_clamp_s8(int4 numbers) {
  return pack_s8(clamp(numbers, -128, 127));
}

/// Four sums of the differences between the bytes of the reference, and those
/// of the source from one byte later each. A byte of 0 is not compared.
inline uint4 msad4(uint reference, uint2 source, uint4 sums) {
  int4 wanted = (int4)unpack_u8u32(reference);
  uint4 windows = uint4(source.x, (uint3)source.x >> uint3(8, 16, 24) |
                                      (uint3)source.y << uint3(24, 16, 8));
  __FOR (lane, 4) {
    int4 differences = abs(wanted - (int4)unpack_u8u32(windows[lane]));
    sums[lane] += dot(select(wanted, differences, 0), 1);
  }
  return sums;
}
