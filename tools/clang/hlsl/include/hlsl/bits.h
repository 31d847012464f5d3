//===- bits.h ---------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Truth values, and the bits of numbers.
//
//===----------------------------------------------------------------------===//

template <class T> __ForLanes<T, bool> all(T x) {
  return __builtin_hlsl_all((__Bools<T>)x);
}
template <class T> __ForLanes<T, bool> any(T x) {
  return __builtin_hlsl_any((__Bools<T>)x);
}
template <class T> __ForMatrix<T, bool> all(T x) {
  bool result = true;
  __FOR (row, __shape<T>::rows)
    result &= all(x[row]);
  return result;
}
template <class T> __ForMatrix<T, bool> any(T x) {
  bool result = false;
  __FOR (row, __shape<T>::rows)
    result |= any(x[row]);
  return result;
}

__BINARY(and, __Bools, __builtin_hlsl_and(x, y))
__BINARY(or, __Bools, __builtin_hlsl_or(x, y))

template <class Condition, class A, class B, class Values = __Common<A, B>,
          class T = __Like<__CommonShape<Condition, Values>, __Element<Values>>>
T select(Condition condition, A a, B b) {
  return __builtin_hlsl_select((__Bools<T>)condition, (T)a, (T)b);
}

__UNARY(countbits, __Same, __Uints, __builtin_elementwise_popcount(x))
__UNARY(reversebits, __Same, __Same, __builtin_elementwise_bitreverse(x))
__UNARY(firstbitlow, __Same, __Uints, __builtin_hlsl_elementwise_firstbitlow(x))
__UNARY(firstbithigh, __Same, __Uints,
        __builtin_hlsl_elementwise_firstbithigh(x))

#define __REINTERPRET(name, Result)                                            \
  __UNARY(name, __Same, Result, __builtin_bit_cast(Result<T>, x))
__REINTERPRET(asfloat, __Singles)
__REINTERPRET(asint, __Ints)
__REINTERPRET(asuint, __Uints)
#ifdef __HLSL_ENABLE_16_BIT
template <class T> using __Halves = __Like<T, half>;
template <class T> using __Shorts = __Like<T, int16_t>;
template <class T> using __Ushorts = __Like<T, uint16_t>;
__REINTERPRET(asfloat16, __Halves)
__REINTERPRET(asint16, __Shorts)
__REINTERPRET(asuint16, __Ushorts)
#endif

// A pair of words needs no 64-bit integers of the device.
inline double asdouble(uint low, uint high) {
  return __builtin_bit_cast(double, uint2(low, high));
}
template <class A, class B, int lanes>
vector<double, lanes> asdouble(vector<A, lanes> low, vector<B, lanes> high) {
  vector<double, lanes> result;
  __FOR (lane, lanes)
    result[lane] = asdouble(low[lane], high[lane]);
  return result;
}
inline void asuint(double x, out uint low, out uint high) {
  uint2 words = __builtin_bit_cast(uint2, x);
  low = words.x;
  high = words.y;
}
template <int lanes>
void asuint(vector<double, lanes> x, out __Uints<vector<double, lanes>> low,
            out __Uints<vector<double, lanes>> high) {
  __FOR (lane, lanes) {
    uint2 words = __builtin_bit_cast(uint2, (double)x[lane]);
    low[lane] = words.x;
    high[lane] = words.y;
  }
}

/// Each pair of lanes is one number, with its low word first.
inline uint2 AddUint64(uint2 a, uint2 b) {
  uint2 sum = a + b;
  return uint2(sum.x, sum.y + (sum.x < a.x));
}
inline uint4 AddUint64(uint4 a, uint4 b) {
  return uint4(AddUint64(a.xy, b.xy), AddUint64(a.zw, b.zw));
}
