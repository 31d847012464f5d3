//===- atomics.h ------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Barriers, and the Interlocked functions.
//
//===----------------------------------------------------------------------===//

// The scopes and memory semantics of SPIR-V.
#define __DEVICE 1
#define __WORKGROUP 2
#define __SUBGROUP 3
#define __ACQUIRE_RELEASE 0x8
#define __GROUP_MEMORY 0x100
#define __DEVICE_MEMORY 0x840

#define __BARRIERS(name, scope, memory)                                        \
  inline void name() {                                                         \
    __spirv_MemoryBarrier(scope, __ACQUIRE_RELEASE | memory);                  \
  }                                                                            \
  inline void name##WithGroupSync() {                                          \
    __spirv_ControlBarrier(__WORKGROUP, scope, __ACQUIRE_RELEASE | memory);    \
  }
__BARRIERS(GroupMemoryBarrier, __WORKGROUP, __GROUP_MEMORY)
__BARRIERS(DeviceMemoryBarrier, __DEVICE, __DEVICE_MEMORY)
__BARRIERS(AllMemoryBarrier, __DEVICE, __GROUP_MEMORY | __DEVICE_MEMORY)

// The target is a true reference: `inout` would work on a copy. A template
// cannot deduce one, so there is an overload for each type.
#define __INTERLOCKED(name, T, operation)                                      \
  inline void name(__Reference<T> target, T value, out T before) {             \
    before =                                                                   \
        __scoped_atomic_##operation(__builtin_addressof(target), value,        \
                                    __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);  \
  }                                                                            \
  inline void name(__Reference<T> target, T value) {                           \
    T before;                                                                  \
    name(target, value, before);                                               \
  }
#define __INTERLOCKED_COMPARISONS(T)                                           \
  inline void InterlockedCompareExchange(__Reference<T> target, T expected,    \
                                         T value, out T before) {              \
    __scoped_atomic_compare_exchange_n(                                        \
        __builtin_addressof(target), __builtin_addressof(expected), value,     \
        false, __ATOMIC_RELAXED, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);     \
    before = expected;                                                         \
  }                                                                            \
  inline void InterlockedCompareStore(__Reference<T> target, T expected,       \
                                      T value) {                               \
    T before;                                                                  \
    InterlockedCompareExchange(target, expected, value, before);               \
  }
#define __ALL_INTERLOCKED(T)                                                   \
  __INTERLOCKED(InterlockedAdd, T, fetch_add)                                  \
  __INTERLOCKED(InterlockedAnd, T, fetch_and)                                  \
  __INTERLOCKED(InterlockedOr, T, fetch_or)                                    \
  __INTERLOCKED(InterlockedXor, T, fetch_xor)                                  \
  __INTERLOCKED(InterlockedMin, T, fetch_min)                                  \
  __INTERLOCKED(InterlockedMax, T, fetch_max)                                  \
  __INTERLOCKED(InterlockedExchange, T, exchange_n)                            \
  __INTERLOCKED_COMPARISONS(T)

__ALL_INTERLOCKED(int)
__ALL_INTERLOCKED(uint)
__ALL_INTERLOCKED(int64_t)
__ALL_INTERLOCKED(uint64_t)

// The compiler has these give the address of a target such as `v.y`. That is a
// lane of a vector, or else a member.
#define __LANE(name, index)                                                    \
  template <class Whole,                                                       \
            class T =                                                          \
                __Element<__remove_cvref(decltype(+__some<Whole>()[0]))>>      \
  __Pointer<T> __lane_##name(Whole whole) {                                    \
    return (__Pointer<T>)whole + index;                                        \
  }                                                                            \
  template <class Whole>                                                       \
  __OnlyIf<__is_class(__remove_cvref(decltype(__some<Whole>()[0]))),           \
           decltype(__builtin_addressof(__some<Whole>()[0].name))>             \
      __lane_##name(Whole whole) {                                             \
    return __builtin_addressof(whole[0].name);                                 \
  }
__LANE(x, 0)
__LANE(y, 1)
__LANE(z, 2)
__LANE(w, 3)
__LANE(r, 0)
__LANE(g, 1)
__LANE(b, 2)
__LANE(a, 3)

inline __Reference<uint> __as_word(__Reference<float> target) {
  return ((__Pointer<uint>)__builtin_addressof(target))[0];
}
inline void InterlockedExchange(__Reference<float> target, float value,
                                out float before) {
  uint bits;
  InterlockedExchange(__as_word(target), asuint(value), bits);
  before = asfloat(bits);
}
inline void InterlockedCompareExchangeFloatBitwise(__Reference<float> target,
                                                   float expected, float value,
                                                   out float before) {
  uint bits;
  InterlockedCompareExchange(__as_word(target), asuint(expected), asuint(value),
                             bits);
  before = asfloat(bits);
}
inline void InterlockedCompareStoreFloatBitwise(__Reference<float> target,
                                                float expected, float value) {
  InterlockedCompareStore(__as_word(target), asuint(expected), asuint(value));
}
