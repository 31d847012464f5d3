//===- textures.h -----------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Samplers and textures.
//
// clang 22 has no handle for a texture. So a texture's handle is written as
// that of a buffer, whose element describes the image. The compiler then gives
// it the image's type.
//
//===----------------------------------------------------------------------===//

// Without a contained type, clang crashes where a template is given the handle.
struct SamplerState {
  __hlsl_resource_t
      [[hlsl::resource_class(Sampler)]] [[hlsl::contained_type(uint)]] __handle;
  __RESOURCE(SamplerState)
};
struct SamplerComparisonState {
  __hlsl_resource_t
      [[hlsl::resource_class(Sampler)]] [[hlsl::contained_type(uint)]] __handle;
  __RESOURCE(SamplerComparisonState)
};

// SPIR-V's dimensions.
#define __1D 0
#define __2D 1
#define __3D 2
#define __CUBE 3
#define __SUBPASS 6

template <uint number>
using __Literal = vk::Literal<vk::integral_constant<uint, number>>;
template <class Texel, uint dimension, bool isArray, bool isMultisampled>
using __Image =
    vk::SpirvOpaqueType<25, __Element<Texel>, __Literal<__shape<Texel>::count>,
                        __Literal<__is_signed(__Element<Texel>)>,
                        __Literal<dimension>, __Literal<isArray>,
                        __Literal<isMultisampled>>;
#define __IMAGE_HANDLE(access, ...)                                            \
  __hlsl_resource_t [[hlsl::resource_class(                                    \
      access)]] [[hlsl::                                                       \
                      raw_buffer]] [[hlsl::contained_type(                     \
      __Image<__VA_ARGS__>)]] __handle;

__INTRINSIC(image_sample, const)
__INTRINSIC(image_gather, const)
__INTRINSIC(image_fetch, pure)
__INTRINSIC(image_sample_status, const)
__INTRINSIC(image_gather_status, const)
__INTRINSIC(image_fetch_status, pure)
__INTRINSIC(image_resident, const)
__INTRINSIC(image_size, const)
__INTRINSIC(image_levels, const)
__INTRINSIC(image_samples, const)
__INTRINSIC(image_lod, const)
__INTRINSIC(image_texel, const)
/// Stands for an operand that is not given.
#define __NO false

inline bool CheckAccessFullyMapped(uint status) {
  return __spv_image_resident<bool>(status);
}

/// Defines a method that samples, gathers or fetches. With one more parameter,
/// it also tells whether the texels are there.
#define __OPEN(...) __VA_ARGS__
#define __READ(Result, Read, name, parameters, function, ...)                  \
  Result name(__OPEN parameters) const {                                       \
    return (Result)__spv_image_##function<Read>(__handle, __VA_ARGS__);        \
  }
#define __READ_AND_STATUS(Result, Read, name, parameters, function, ...)       \
  __READ(Result, Read, name, parameters, function, __VA_ARGS__)                \
  Result name(__OPEN parameters, out uint status) const {                      \
    status = __spv_image_##function##_status<uint>(__handle, __VA_ARGS__);     \
    return (Result)__spv_image_##function<Read>(__handle, __VA_ARGS__);        \
  }

/// The methods that use a sampler. AT_LEVEL, CLAMPED and GATHER define the
/// overloads of one. The operands of the first two are the reference, the bias,
/// the level and two gradients.
#define __SAMPLING(AT_LEVEL, CLAMPED, GATHER)                                  \
  CLAMPED(T, Four, Sample, (SamplerState s, Place place), __NO, __NO, __NO,    \
          __NO, __NO)                                                          \
  CLAMPED(T, Four, SampleBias, (SamplerState s, Place place, float bias),      \
          __NO, bias, __NO, __NO, __NO)                                        \
  CLAMPED(T, Four, SampleGrad,                                                 \
          (SamplerState s, Place place, Direction dx, Direction dy), __NO,     \
          __NO, __NO, dx, dy)                                                  \
  AT_LEVEL(T, Four, SampleLevel, (SamplerState s, Place place, float level),   \
           __NO, __NO, level, __NO, __NO)                                      \
  CLAMPED(float, float, SampleCmp, (__COMPARISON), reference, __NO, __NO,      \
          __NO, __NO)                                                          \
  CLAMPED(float, float, SampleCmpBias, (__COMPARISON, float bias), reference,  \
          bias, __NO, __NO, __NO)                                              \
  CLAMPED(float, float, SampleCmpGrad,                                         \
          (__COMPARISON, Direction dx, Direction dy), reference, __NO, __NO,   \
          dx, dy)                                                              \
  AT_LEVEL(float, float, SampleCmpLevel, (__COMPARISON, float level),          \
           reference, __NO, level, __NO, __NO)                                 \
  AT_LEVEL(float, float, SampleCmpLevelZero, (__COMPARISON), reference, __NO,  \
           0.0f, __NO, __NO)                                                   \
  GATHER(Gather, (SamplerState s, Place place), __NO, 0)                       \
  GATHER(GatherRed, (SamplerState s, Place place), __NO, 0)                    \
  GATHER(GatherGreen, (SamplerState s, Place place), __NO, 1)                  \
  GATHER(GatherBlue, (SamplerState s, Place place), __NO, 2)                   \
  GATHER(GatherAlpha, (SamplerState s, Place place), __NO, 3)                  \
  GATHER(GatherCmp, (__COMPARISON), reference, __NO)                           \
  GATHER(GatherCmpRed, (__COMPARISON), reference, __NO)                        \
  template <class Sampler>                                                     \
  float CalculateLevelOfDetail(Sampler s, Direction place) const {             \
    return __spv_image_lod<float2>(__handle, s.__handle, place).x;             \
  }                                                                            \
  template <class Sampler>                                                     \
  float CalculateLevelOfDetailUnclamped(Sampler s, Direction place) const {    \
    return __spv_image_lod<float2>(__handle, s.__handle, place).y;             \
  }
#define __COMPARISON SamplerComparisonState s, Place place, float reference

// The overloads for a cube.
#define __CUBE_AT_LEVEL(Result, Read, name, parameters, ...)                   \
  __READ_AND_STATUS(Result, Read, name, parameters, sample, s.__handle, place, \
                    __VA_ARGS__, __NO, __NO)
#define __CUBE_CLAMPED(Result, Read, name, parameters, ...)                    \
  __READ(Result, Read, name, parameters, sample, s.__handle, place,            \
         __VA_ARGS__, __NO, __NO)                                              \
  __READ_AND_STATUS(Result, Read, name, (__OPEN parameters, float lowest),     \
                    sample, s.__handle, place, __VA_ARGS__, __NO, lowest)
#define __CUBE_GATHER(name, parameters, ...)                                   \
  __READ_AND_STATUS(Four, Four, name, parameters, gather, s.__handle, place,   \
                    __VA_ARGS__, __NO)

// Any other texture also takes offsets.
#define __FLAT_AT_LEVEL(Result, Read, name, parameters, ...)                   \
  __READ(Result, Read, name, parameters, sample, s.__handle, place,            \
         __VA_ARGS__, __NO, __NO)                                              \
  __READ_AND_STATUS(Result, Read, name, (__OPEN parameters, Offset offset),    \
                    sample, s.__handle, place, __VA_ARGS__, offset, __NO)
#define __FLAT_CLAMPED(Result, Read, name, parameters, ...)                    \
  __READ(Result, Read, name, parameters, sample, s.__handle, place,            \
         __VA_ARGS__, __NO, __NO)                                              \
  __READ(Result, Read, name, (__OPEN parameters, Offset offset), sample,       \
         s.__handle, place, __VA_ARGS__, offset, __NO)                         \
  __READ_AND_STATUS(Result, Read, name,                                        \
                    (__OPEN parameters, Offset offset, float lowest), sample,  \
                    s.__handle, place, __VA_ARGS__, offset, lowest)
#define __GATHER_AT(offset, ...)                                               \
  __spv_image_gather<Four>(__handle, s.__handle, place, __VA_ARGS__, offset)
#define __FLAT_GATHER(name, parameters, ...)                                   \
  __READ(Four, Four, name, parameters, gather, s.__handle, place, __VA_ARGS__, \
         __NO)                                                                 \
  __READ_AND_STATUS(Four, Four, name, (__OPEN parameters, Offset offset),      \
                    gather, s.__handle, place, __VA_ARGS__, offset)            \
  Four name(__OPEN parameters, Offset x, Offset y, Offset z, Offset w) const { \
    return Four(__GATHER_AT(x, __VA_ARGS__).x, __GATHER_AT(y, __VA_ARGS__).y,  \
                __GATHER_AT(z, __VA_ARGS__).z, __GATHER_AT(w, __VA_ARGS__).w); \
  }

/// GetDimensions, for a texture whose size has that many numbers. clang
/// converts no `out` argument of a method, so each has a type of its own.
#define __SIZES(count, level)                                                  \
  template <class X, int n = count>                                            \
  __OnlyIf<n == 1> GetDimensions(out X x) const {                              \
    x = __spv_image_size<uint>(__handle, level);                               \
  }                                                                            \
  template <class X, class Y, int n = count>                                   \
  __OnlyIf<n == 2> GetDimensions(out X x, out Y y) const {                     \
    __spread(__spv_image_size<uint2>(__handle, level), x, y);                  \
  }                                                                            \
  template <class X, class Y, class Z, int n = count>                          \
  __OnlyIf<n == 3> GetDimensions(out X x, out Y y, out Z z) const {            \
    __spread(__spv_image_size<uint3>(__handle, level), x, y, z);               \
  }
#define __SIZES_OF_LEVELS(count)                                               \
  __SIZES(count, 0u)                                                           \
  template <class X, class Count, int n = count>                               \
  __OnlyIf<n == 1> GetDimensions(uint level, out X x, out Count levels)        \
      const {                                                                  \
    x = __spv_image_size<uint>(__handle, level);                               \
    levels = __spv_image_levels<uint>(__handle);                               \
  }                                                                            \
  template <class X, class Y, class Count, int n = count>                      \
  __OnlyIf<n == 2> GetDimensions(uint level, out X x, out Y y,                 \
                                 out Count levels) const {                     \
    __spread(__spv_image_size<uint2>(__handle, level), x, y);                  \
    levels = __spv_image_levels<uint>(__handle);                               \
  }                                                                            \
  template <class X, class Y, class Z, class Count, int n = count>             \
  __OnlyIf<n == 3> GetDimensions(uint level, out X x, out Y y, out Z z,        \
                                 out Count levels) const {                     \
    __spread(__spv_image_size<uint3>(__handle, level), x, y, z);               \
    levels = __spv_image_levels<uint>(__handle);                               \
  }
template <class X, class Y> void __spread(uint2 size, out X x, out Y y) {
  x = size.x;
  y = size.y;
}
template <class X, class Y, class Z>
void __spread(uint3 size, out X x, out Y y, out Z z) {
  __spread(size.xy, x, y);
  z = size.z;
}

/// The layer of an array takes no offset.
template <class Texel, class Offset> Texel __moved(Texel texel, Offset offset) {
  return texel + Texel(offset, 0);
}
template <class Texel> Texel __moved(Texel texel, Texel offset) {
  return texel + offset;
}

/// What `texture.mips[level]` and `texture.sample[index]` give.
template <class Texture> struct __Slice {
  Texture texture;
  uint index;
  typename Texture::Value operator[](typename Texture::Index texel) const {
    return texture.__read(texel, index);
  }
};
#define __SLICES(Self)                                                         \
  __Slice<Self> __slice(uint index) const {                                    \
    __Slice<Self> slice;                                                       \
    slice.texture.__handle = __handle;                                         \
    slice.index = index;                                                       \
    return slice;                                                              \
  }                                                                            \
  const T operator[](Index texel) const { return __read(texel, 0); }

template <class T, uint dimension, bool isArray> struct __Texture {
  __IMAGE_HANDLE(SRV, T, dimension, isArray, false)
  __RESOURCE(__Texture)

  static const int axes = dimension + 1;
  using Value = T;
  using Four = vector<__Element<T>, 4>;
  using Place = __Lanes<float, axes + isArray>;
  using Direction = __Lanes<float, axes>;
  using Offset = __Lanes<int, axes>;
  using Texel = __Lanes<int, axes + isArray>;
  using Index = __Uints<Texel>;
  using TexelAndLevel = vector<int, axes + isArray + 1>;

  __SAMPLING(__FLAT_AT_LEVEL, __FLAT_CLAMPED, __FLAT_GATHER)
  __SIZES_OF_LEVELS(axes + isArray)
  __SLICES(__Texture)
  __READ(T, Four, __read, (Index texel, uint level), fetch, texel, level)
  __READ(T, Four, Load, (TexelAndLevel at), fetch, (Texel)at,
         at[axes + isArray])
  __READ_AND_STATUS(T, Four, Load, (TexelAndLevel at, Offset offset), fetch,
                    __moved((Texel)at, offset), at[axes + isArray])
};

template <class T, bool isArray> struct __CubeTexture {
  __IMAGE_HANDLE(SRV, T, __CUBE, isArray, false)
  __RESOURCE(__CubeTexture)

  using Four = vector<__Element<T>, 4>;
  using Place = vector<float, 3 + isArray>;
  using Direction = float3;

  __SAMPLING(__CUBE_AT_LEVEL, __CUBE_CLAMPED, __CUBE_GATHER)
  __SIZES_OF_LEVELS(2 + isArray)
};

/// Vulkan's standard places for 1, 2, 4, 8 and 16 samples, in sixteenths of a
/// pixel from its middle.
inline float2 __sample_position(uint count, uint index) {
  const int2 places[31] = {0,  0, 4,  4,  -4, -4, -2, -6, 6,  -2, -6, 2,  2,
                           6,  1, -3, -1, 3,  5,  1,  -3, -5, -5, 5,  -7, -1,
                           3,  7, 7,  -7, 1,  1,  -1, -3, -3, 2,  4,  -1, -5,
                           -2, 2, 5,  5,  3,  3,  -5, -2, 6,  0,  -7, -4, -6,
                           -6, 4, -8, 0,  7,  -4, 6,  7,  -7, -8};
  return index < count && count <= 16 ? (float2)places[count - 1 + index] / 16
                                      : (float2)0;
}

template <class T, bool isArray> struct __MultisampledTexture {
  __IMAGE_HANDLE(SRV, T, __2D, isArray, true)
  __RESOURCE(__MultisampledTexture)

  using Value = T;
  using Four = vector<__Element<T>, 4>;
  using Texel = vector<int, 2 + isArray>;
  using Index = __Uints<Texel>;

  float2 GetSamplePosition(uint index) const {
    return __sample_position(__spv_image_samples<uint>(__handle), index);
  }

  __SLICES(__MultisampledTexture)
  __READ(T, Four, __read, (Index texel, uint index), fetch, texel, index)
  __READ(T, Four, Load, (Texel texel, int index), fetch, texel, index)
  __READ_AND_STATUS(T, Four, Load, (Texel texel, int index, int2 offset), fetch,
                    __moved(texel, offset), index)

  template <class X, class Y, class Count, bool hasLayers = isArray>
  __OnlyIf<!hasLayers> GetDimensions(out X x, out Y y,
                                     out Count samples) const {
    __spread(__spv_image_size<uint2>(__handle, __NO), x, y);
    samples = __spv_image_samples<uint>(__handle);
  }
  template <class X, class Y, class Z, class Count, bool hasLayers = isArray>
  __OnlyIf<hasLayers> GetDimensions(out X x, out Y y, out Z layers,
                                    out Count samples) const {
    __spread(__spv_image_size<uint3>(__handle, __NO), x, y, layers);
    samples = __spv_image_samples<uint>(__handle);
  }
};

template <class T, uint dimension, bool isArray> struct __WritableTexture {
  __IMAGE_HANDLE(UAV, T, dimension, isArray, false)
  __RESOURCE(__WritableTexture)

  using Four = vector<__Element<T>, 4>;
  using Texel = __Lanes<int, dimension + 1 + isArray>;

  __SIZES(dimension + 1 + isArray, __NO)
  __READ_AND_STATUS(T, Four, Load, (Texel texel), fetch, texel, __NO)
  __Reference<T> operator[](__Uints<Texel> texel) const {
    return __spv_image_texel<__Pointer<T>>(__handle, texel)[0];
  }
};

template <class T = float4> struct SubpassInput {
  __IMAGE_HANDLE(SRV, T, __SUBPASS, false, false)
  __RESOURCE(SubpassInput)
  using Four = vector<__Element<T>, 4>;
  __READ(T, Four, SubpassLoad, (), fetch, (int2)0, __NO)
};
template <class T = float4> struct SubpassInputMS {
  __IMAGE_HANDLE(SRV, T, __SUBPASS, false, true)
  __RESOURCE(SubpassInputMS)
  using Four = vector<__Element<T>, 4>;
  __READ(T, Four, SubpassLoad, (int index), fetch, (int2)0, index)
};

template <class T = float4> using Texture1D = __Texture<T, __1D, false>;
template <class T = float4> using Texture2D = __Texture<T, __2D, false>;
template <class T = float4> using Texture3D = __Texture<T, __3D, false>;
template <class T = float4> using Texture1DArray = __Texture<T, __1D, true>;
template <class T = float4> using Texture2DArray = __Texture<T, __2D, true>;
template <class T = float4> using TextureCube = __CubeTexture<T, false>;
template <class T = float4> using TextureCubeArray = __CubeTexture<T, true>;
template <class T = float4, int samples = 0>
using Texture2DMS = __MultisampledTexture<T, false>;
template <class T = float4, int samples = 0>
using Texture2DMSArray = __MultisampledTexture<T, true>;
template <class T> using RWTexture1D = __WritableTexture<T, __1D, false>;
template <class T> using RWTexture2D = __WritableTexture<T, __2D, false>;
template <class T> using RWTexture3D = __WritableTexture<T, __3D, false>;
template <class T> using RWTexture1DArray = __WritableTexture<T, __1D, true>;
template <class T> using RWTexture2DArray = __WritableTexture<T, __2D, true>;
