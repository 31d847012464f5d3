//===- waves.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The operations among the lanes of a wave, or of a quad.
//
//===----------------------------------------------------------------------===//

inline uint WaveGetLaneCount() { return __builtin_hlsl_wave_get_lane_count(); }
inline uint WaveGetLaneIndex() { return __builtin_hlsl_wave_get_lane_index(); }
inline bool WaveIsFirstLane() { return __builtin_hlsl_wave_is_first_lane(); }

inline bool WaveActiveAllTrue(bool x) {
  return __builtin_hlsl_wave_active_all_true(x);
}
inline bool WaveActiveAnyTrue(bool x) {
  return __builtin_hlsl_wave_active_any_true(x);
}
inline uint4 WaveActiveBallot(bool x) {
  return __builtin_hlsl_wave_active_ballot(x);
}
inline uint WaveActiveCountBits(bool x) {
  return __builtin_hlsl_wave_active_count_bits(x);
}

// SPIR-V's group operations.
#define __REDUCE 0
#define __EXCLUSIVE_SCAN 2

inline uint WavePrefixCountBits(bool x) {
  return __spirv_GroupNonUniformBallotBitCount<uint>(
      __SUBGROUP, __EXCLUSIVE_SCAN, WaveActiveBallot(x));
}

// clang writes only the side of a constant condition that is taken.
#define __COMBINE(instruction, operation)                                      \
  __spirv_GroupNonUniform##instruction<T>(__SUBGROUP, operation, x)
#define __WAVE_ARITHMETIC(name, operation, ofSigned, ofUnsigned, ofFloats)     \
  __UNARY(name, __Numbers, __Numbers,                                          \
          !__is_integral(__Element<T>)  ? __COMBINE(ofFloats, operation)       \
          : __is_unsigned(__Element<T>) ? __COMBINE(ofUnsigned, operation)     \
                                        : __COMBINE(ofSigned, operation))
__WAVE_ARITHMETIC(WaveActiveSum, __REDUCE, IAdd, IAdd, FAdd)
__WAVE_ARITHMETIC(WaveActiveProduct, __REDUCE, IMul, IMul, FMul)
__WAVE_ARITHMETIC(WaveActiveMin, __REDUCE, SMin, UMin, FMin)
__WAVE_ARITHMETIC(WaveActiveMax, __REDUCE, SMax, UMax, FMax)
__WAVE_ARITHMETIC(WavePrefixSum, __EXCLUSIVE_SCAN, IAdd, IAdd, FAdd)
__WAVE_ARITHMETIC(WavePrefixProduct, __EXCLUSIVE_SCAN, IMul, IMul, FMul)
__UNARY(WaveActiveBitAnd, __Numbers, __Numbers, __COMBINE(BitwiseAnd, __REDUCE))
__UNARY(WaveActiveBitOr, __Numbers, __Numbers, __COMBINE(BitwiseOr, __REDUCE))
__UNARY(WaveActiveBitXor, __Numbers, __Numbers, __COMBINE(BitwiseXor, __REDUCE))

template <class T> __OnlyIf<__is_arithmetic(T), bool> __all_equal(T x) {
  return __spirv_GroupNonUniformAllEqual<bool>(__SUBGROUP, x);
}
template <class T, int lanes>
vector<bool, lanes> __all_equal(vector<T, lanes> x) {
  vector<int, lanes> result;
  __FOR (lane, lanes)
    result[lane] = __all_equal((T)x[lane]);
  return (vector<bool, lanes>)result;
}
__UNARY(WaveActiveAllEqual, __Same, __Bools, __all_equal(x))

__UNARY(WaveReadLaneFirst, __Same, __Same,
        __spirv_GroupNonUniformBroadcastFirst<T>(__SUBGROUP, x))
__UNARY(QuadReadAcrossX, __Same, __Same,
        __spirv_GroupNonUniformQuadSwap<T>(__SUBGROUP, x, 0u))
__UNARY(QuadReadAcrossY, __Same, __Same,
        __spirv_GroupNonUniformQuadSwap<T>(__SUBGROUP, x, 1u))
__UNARY(QuadReadAcrossDiagonal, __Same, __Same,
        __spirv_GroupNonUniformQuadSwap<T>(__SUBGROUP, x, 2u))

template <class T> __ForLanes<T, T> WaveReadLaneAt(T x, uint lane) {
  return __spirv_GroupNonUniformShuffle<T>(__SUBGROUP, x, lane);
}
template <class T> __ForMatrix<T, T> WaveReadLaneAt(T x, uint lane) {
  __FOR (row, __shape<T>::rows)
    x[row] = WaveReadLaneAt(x[row], lane);
  return x;
}
/// Vulkan's broadcast would need one lane for the whole quad, and before
/// version 1.2 a constant.
template <class T> T QuadReadLaneAt(T x, uint lane) {
  return WaveReadLaneAt(x, WaveGetLaneIndex() & ~3u | lane & 3u);
}

inline bool QuadAny(bool x) {
  x |= QuadReadAcrossX(x);
  return x | QuadReadAcrossY(x);
}
inline bool QuadAll(bool x) { return !QuadAny(!x); }

// Only one vendor has instructions for parts of a wave. So in each round, the
// lanes that agree with the first that is left work alone, and then leave.
template <class T> uint4 WaveMatch(T x) {
  // Bits are equal to themselves, even those of a NaN.
  using Bits = __Like<T, __Either<sizeof(__Element<T>) == 8, uint64_t, uint>>;
  using Wide =
      __Either<__is_integral(__Element<T>), Bits,
               __Like<T, __Either<sizeof(__Element<T>) == 8, double, float>>>;
  Bits bits = __builtin_bit_cast(Bits, (Wide)x);
  for (;;)
    if (all(WaveReadLaneFirst(bits) == bits))
      return WaveActiveBallot(true);
}

#define __MULTI_PREFIX(name, ...)                                              \
  template <class T> T name(T x, uint4 lanes) {                                \
    lanes &= WaveActiveBallot(true);                                           \
    for (;;)                                                                   \
      if (all(WaveReadLaneFirst(lanes) == lanes))                              \
        return __VA_ARGS__;                                                    \
  }
__MULTI_PREFIX(WaveMultiPrefixSum, WavePrefixSum(x))
__MULTI_PREFIX(WaveMultiPrefixProduct, WavePrefixProduct(x))
__MULTI_PREFIX(WaveMultiPrefixBitAnd, __COMBINE(BitwiseAnd, __EXCLUSIVE_SCAN))
__MULTI_PREFIX(WaveMultiPrefixBitOr, __COMBINE(BitwiseOr, __EXCLUSIVE_SCAN))
__MULTI_PREFIX(WaveMultiPrefixBitXor, __COMBINE(BitwiseXor, __EXCLUSIVE_SCAN))
inline uint WaveMultiPrefixCountBits(bool x, uint4 lanes) {
  return WaveMultiPrefixSum((uint)x, lanes);
}
