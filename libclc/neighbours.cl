//===- neighbours.cl - The next float up or down --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// These results depend on the format, so a half cannot borrow those of a float.
//
//===----------------------------------------------------------------------===//

#include "format.h"

FUNCTION Real nextafter(Real X, Real Y) {
  if (isNaN(X) || isNaN(Y))
    return NAN;
  if (!sizeOf(X))
    return withSignOf(Y, sizeOf(Y) != 0);
  if (toBits(X) == toBits(Y))
    return Y;
  bool Grows = !((toBits(X) ^ toBits(Y)) & SIGN_BIT) && sizeOf(Y) > sizeOf(X);
  return fromBits(toBits(X) + (Grows ? 1 : -1));
}

FUNCTION Real fract(Real X, Real *Whole) {
  *Whole = __builtin_elementwise_floor(X);
  if (X == 0 || sizeOf(X) == INFINITE_BITS)
    return withSignOf(X, 0);
  Real Fraction = X - *Whole;
  return Fraction == 1 ? fromBits(toBits(1) - 1) : Fraction;
}
