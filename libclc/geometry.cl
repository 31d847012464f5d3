//===- geometry.cl - Lengths and directions -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A vector is scaled by a power of two that brings its largest lane near 1. A
// square that is flushed then is too small to count.
//
//===----------------------------------------------------------------------===//

#include "format.h"

/// Returns the biased exponent of \p Size, within those that can be inverted.
static int getExponent(Bits Size) {
  return clamp((int)(Size >> MantissaBits), 1, 2 * Bias - 1);
}
static Real getPower(int Exponent) {
  return fromBits((Bits)Exponent << MantissaBits);
}

FUNCTION Real length(Real X) { return fabs(X); }
FUNCTION Real normalize(Real X) { return isNaN(X) ? X : sign(X); }

#define EACH_LANE(Lanes)                                                       \
  _Pragma("unroll") for (int Lane = 0; Lane < Lanes; ++Lane)

#define GEOMETRY(Vector, Lanes)                                                \
  typedef Real Vector __attribute__((ext_vector_type(Lanes)));                 \
  static _CLC_OVERLOAD Bits getLargest(Vector V) {                             \
    Bits Largest = 0;                                                          \
    EACH_LANE(Lanes) Largest = max(Largest, sizeOf(V[Lane]));                  \
    return Largest;                                                            \
  }                                                                            \
  FUNCTION Real length(Vector V) {                                             \
    int Exponent = getExponent(getLargest(V));                                 \
    V *= getPower(2 * Bias - Exponent);                                        \
    return sqrt(dot(V, V)) * getPower(Exponent);                               \
  }                                                                            \
  FUNCTION Vector normalize(Vector V) {                                        \
    Bits Largest = getLargest(V);                                              \
    if (Largest == INFINITE_BITS) {                                            \
      EACH_LANE(Lanes)                                                         \
      V[Lane] =                                                                \
          withSignOf(V[Lane], sizeOf(V[Lane]) == Largest ? toBits(1) : 0);     \
      Largest = toBits(1);                                                     \
    }                                                                          \
    V *= getPower(2 * Bias - getExponent(Largest));                            \
    Real Square = dot(V, V);                                                   \
    return Square == 0 ? V : V * rsqrt(Square);                                \
  }
GEOMETRY(Real2, 2)
GEOMETRY(Real3, 3)
GEOMETRY(Real4, 4)
