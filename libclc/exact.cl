//===- exact.cl - Functions whose results are exact -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// libclc's own compute these with floats that may be subnormal on the way,
// though operands and result are not.
//
//===----------------------------------------------------------------------===//

#include "format.h"

/// The small step comes first. Whatever it has rounded, a large one makes 0.
FUNCTION Real ldexp(Real X, int N) {
  const int Large = Bias - 1;
  int Size = min(abs(N), 3u * Large - 1), Direction = N < 0 ? -1 : 1;
  int Steps = (Size >= Large) + (Size >= 2 * Large);
  X *= fromBits((Bits)(Bias + Direction * (Size - Steps * Large))
                << MantissaBits);
  Real Step = fromBits((Bits)(Bias + Direction * Large) << MantissaBits);
  return X * (Steps > 0 ? Step : 1) * (Steps > 1 ? Step : 1);
}

FUNCTION Real sign(Real X) {
  return isNaN(X) ? 0 : withSignOf(X, sizeOf(X) ? toBits(1) : 0);
}

FUNCTION Real maxmag(Real X, Real Y) {
  if (isNaN(X) || isNaN(Y) || sizeOf(X) == sizeOf(Y))
    return fmax(X, Y);
  return sizeOf(X) > sizeOf(Y) ? X : Y;
}

FUNCTION Real minmag(Real X, Real Y) {
  if (isNaN(X) || isNaN(Y) || sizeOf(X) == sizeOf(Y))
    return fmin(X, Y);
  return sizeOf(X) < sizeOf(Y) ? X : Y;
}

/// A finite magnitude is an integer, in units that this field of bits gives.
static int getScale(Real X) { return max((int)(sizeOf(X) >> MantissaBits), 1); }
static Bits getInteger(Real X) {
  return sizeOf(X) - ((Bits)(getScale(X) - 1) << MantissaBits);
}

/// The reverse of those two. \p Integer has no more bits than a significand.
static Bits toSize(Bits Integer, int Scale) {
  int Shift = min((int)clz(Integer) - (WIDTH - 1 - MantissaBits), Scale - 1);
  return Integer
             ? (Integer << Shift) + ((Bits)(Scale - 1 - Shift) << MantissaBits)
             : 0;
}

/// Long division, with as many bits at a time as a word has to spare. The
/// quotient is rounded towards zero or to the nearest, and has its low bits.
static Real divideWithRest(Real X, Real Y, bool ToNearest, int *Quotient) {
  *Quotient = 0;
  if (sizeOf(X) >= INFINITE_BITS || isNaN(Y) || !sizeOf(Y))
    return NAN;
  int Scale = getScale(Y), Left = getScale(X) - Scale;
  if (sizeOf(Y) == INFINITE_BITS || Left < -1)
    return X;
  Bits Rest = getInteger(X), Divisor = getInteger(Y);
  if (Left < 0) {
    Divisor *= 2;
    --Scale;
    Left = 0;
  }
  uint Count = 0;
  do {
    int Shift = min(Left, WIDTH - 1 - MantissaBits);
    Bits Digit = (Rest << Shift) / Divisor;
    Rest = (Rest << Shift) - Digit * Divisor;
    Count = (Count << Shift) + (uint)Digit;
    Left -= Shift;
  } while (Left);
  bool GoesUp = ToNearest && 2 * Rest + (Count & 1) > Divisor;
  Count = (Count + GoesUp) & 0x7f;
  *Quotient = (toBits(X) ^ toBits(Y)) & SIGN_BIT ? -Count : Count;
  return withSignOf(GoesUp ? -X : X,
                    toSize(GoesUp ? Divisor - Rest : Rest, Scale));
}

FUNCTION Real remquo(Real X, Real Y, int *Quotient) {
  return divideWithRest(X, Y, true, Quotient);
}

FUNCTION Real remainder(Real X, Real Y) {
  int Unused;
  return divideWithRest(X, Y, true, &Unused);
}

FUNCTION Real fmod(Real X, Real Y) {
  int Unused;
  return divideWithRest(X, Y, false, &Unused);
}
