//===- buffers.h ------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The buffers that clang lacks, or has without their methods.
//
//===----------------------------------------------------------------------===//

/// The compiler has each access through the result take the host's offsets,
/// where every number is only aligned to its size.
template <class T> __Reference<T> __packed_at(__Pointer<unsigned char> start);

#define __BYTE_LOADS                                                           \
  template <class T> __Reference<T> __at(uint offset) const {                  \
    return __packed_at<T>(__builtin_addressof(                                 \
        __builtin_hlsl_resource_getpointer(__handle, offset)[0]));             \
  }                                                                            \
  template <class T = uint> T Load(uint offset) const {                        \
    return __at<T>(offset);                                                    \
  }                                                                            \
  uint2 Load2(uint offset) const { return Load<uint2>(offset); }               \
  uint3 Load3(uint offset) const { return Load<uint3>(offset); }               \
  uint4 Load4(uint offset) const { return Load<uint4>(offset); }               \
  template <class T> void GetDimensions(out T bytes) const {                   \
    uint count;                                                                \
    __builtin_hlsl_resource_getdimensions_x(__handle, count);                  \
    bytes = count;                                                             \
  }

#define ByteAddressBuffer __ByteAddressBuffer
struct __ByteAddressBuffer {
  __hlsl_resource_t
      [[hlsl::resource_class(SRV)]] [[hlsl::raw_buffer]] [[hlsl::contained_type(
          unsigned char)]] __handle;
  __RESOURCE(__ByteAddressBuffer)
  __BYTE_LOADS
};

// Whether a minimum or a maximum is signed depends on the value.
#define __BYTE_ATOMIC_OF(method, function, Target)                             \
  template <class T> void method(uint offset, T value) const {                 \
    hlsl::function(__at<Target>(offset), value);                               \
  }                                                                            \
  template <class T, class Before>                                             \
  void method(uint offset, T value, out Before before) const {                 \
    Target old;                                                                \
    hlsl::function(__at<Target>(offset), value, old);                          \
    before = old;                                                              \
  }
template <class T> using __Word = __Either<__is_signed(T), int, uint>;
template <class T>
using __LongWord = __Either<__is_signed(T), int64_t, uint64_t>;
#define __BYTE_ATOMIC(name)                                                    \
  __BYTE_ATOMIC_OF(name, name, __Word<T>)                                      \
  __BYTE_ATOMIC_OF(name##64, name, __LongWord<T>)
#define __BYTE_COMPARISONS(suffix, functionSuffix, T)                          \
  void InterlockedCompareExchange##suffix(uint offset, T expected, T value,    \
                                          out T before) const {                \
    hlsl::InterlockedCompareExchange##functionSuffix(__at<T>(offset),          \
                                                     expected, value, before); \
  }                                                                            \
  void InterlockedCompareStore##suffix(uint offset, T expected, T value)       \
      const {                                                                  \
    hlsl::InterlockedCompareStore##functionSuffix(__at<T>(offset), expected,   \
                                                  value);                      \
  }

#define RWByteAddressBuffer __RWByteAddressBuffer
struct __RWByteAddressBuffer {
  __hlsl_resource_t
      [[hlsl::resource_class(UAV)]] [[hlsl::raw_buffer]] [[hlsl::contained_type(
          unsigned char)]] __handle;
  __RESOURCE(__RWByteAddressBuffer)
  __BYTE_LOADS

  template <class T> void Store(uint offset, T value) const {
    __at<T>(offset) = value;
  }
  void Store2(uint offset, uint2 value) const { Store(offset, value); }
  void Store3(uint offset, uint3 value) const { Store(offset, value); }
  void Store4(uint offset, uint4 value) const { Store(offset, value); }

  __BYTE_ATOMIC(InterlockedAdd)
  __BYTE_ATOMIC(InterlockedAnd)
  __BYTE_ATOMIC(InterlockedOr)
  __BYTE_ATOMIC(InterlockedXor)
  __BYTE_ATOMIC(InterlockedMin)
  __BYTE_ATOMIC(InterlockedMax)
  __BYTE_ATOMIC(InterlockedExchange)
  __BYTE_COMPARISONS(, , uint)
  __BYTE_COMPARISONS(64, , uint64_t)
  __BYTE_COMPARISONS(FloatBitwise, FloatBitwise, float)
  void InterlockedExchangeFloat(uint offset, float value,
                                out float before) const {
    hlsl::InterlockedExchange(__at<float>(offset), value, before);
  }
};

/// One of an array of constant buffers. The compiler reads `buffers[i]` as
/// `buffers[i].__contents()`, and a single ConstantBuffer as a cbuffer.
template <class T> struct __ConstantBuffer {
  __hlsl_resource_t
      [[hlsl::resource_class(CBuffer)]] [[hlsl::contained_type(T)]] __handle;
  __RESOURCE(__ConstantBuffer)

  __Reference<T> __contents() const {
    return ((__Pointer<T>)__builtin_addressof(
        __builtin_hlsl_resource_getpointer(__handle, 0u)[0]))[0];
  }
};
