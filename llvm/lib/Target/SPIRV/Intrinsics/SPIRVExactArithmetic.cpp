//===- SPIRVExactArithmetic.cpp - Rounded once ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A fused multiply-add, a quotient and a root that are correctly rounded, on a
// device that promises none of them, or not in that direction.
//
// The last two work as long division does, in digits of 14 bits. A digit is
// estimated in floats, and made a little smaller so that no device's error can
// make it too large. The remainder is exact, so what one digit lacks the next
// one makes up. After the last, at most 1 is missing. In decimal digits, 1 / 8
// might be estimated as 1 with a remainder of 2, then 2 with 4, then 4 with 8.
// That is as much as the divisor, so 0.124 becomes 0.125.
//
// Only the remainder's low bits are computed. The terms that give it overflow,
// but it is small.
//
//===----------------------------------------------------------------------===//

#include "Intrinsics/SPIRVFloatBits.h"
#include <cmath>

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned DigitBits = 14;
/// Far more than the error of a few operations on floats, and far less than a
/// digit's unit.
static constexpr double Shortened = 1 - 0x1p-18;

namespace {
/// What a quotient and a root of one type have in common.
class DigitByDigit {
public:
  DigitByDigit(BuiltinBuilder &B, Type *Ty, Word Mode)
      : B(B), Ty(Ty), Mode(Mode), Format(Ty),
        WordTy(B.getIntNTy(std::max(Format.Width, 32U))),
        FractionBits(alignTo(Format.MantissaBits + 3, DigitBits)),
        DroppedBits(FractionBits > 32 ? FractionBits / 2 : 0) {}

  Value *divide(Value *Dividend, Value *Divisor);
  Value *takeRoot(Value *Square);

private:
  UnpackedFloat unpack(Value *V) {
    UnpackedFloat Parts = unpackFloat(B, V, WordTy);
    normalizeSignificand(B, Parts, Format.MantissaBits);
    return Parts;
  }
  /// Returns about V / 2^DroppedBits, as a float.
  Value *estimate(Value *V) {
    if (DroppedBits)
      V = B.CreateTrunc(B.CreateLShr(V, DroppedBits), B.getInt32Ty());
    return B.CreateUIToFP(V, B.getFloatTy());
  }
  Value *scale(Value *V, double Factor, int Exponent) {
    return B.CreateFMul(
        V, ConstantFP::get(B.getFloatTy(), std::ldexp(Factor, Exponent)));
  }
  Value *toDigit(Value *Left, Value *Right) {
    return B.CreateZExt(
        B.CreateFPToUI(B.CreateFMul(Left, Right), B.getInt32Ty()), WordTy);
  }
  Value *shiftLeft(Value *V, unsigned Count) {
    return Count < WordTy->getBitWidth() ? B.CreateShl(V, Count)
                                         : Constant::getNullValue(WordTy);
  }
  /// One more unit of \p Digits would take \p Step from the remainder.
  Value *finish(Value *Digits, Value *Remainder, Value *Step);

  BuiltinBuilder &B;
  Type *Ty;
  Word Mode;
  FloatFormat Format;
  IntegerType *WordTy;
  /// Those of the result, and those of a word that an estimate does without.
  int FractionBits, DroppedBits;
};
} // namespace

Value *DigitByDigit::finish(Value *Digits, Value *Remainder, Value *Step) {
  Value *IsShort = B.CreateICmpUGE(Remainder, Step);
  Digits = B.CreateAdd(Digits, B.CreateZExt(IsShort, WordTy));
  Remainder = B.CreateSelect(IsShort, B.CreateSub(Remainder, Step), Remainder);
  return B.CreateOr(Digits, B.CreateZExt(B.CreateIsNotNull(Remainder), WordTy));
}

Value *DigitByDigit::divide(Value *Dividend, Value *Divisor) {
  UnpackedFloat X = unpack(Dividend);
  UnpackedFloat Y = unpack(Divisor);
  // Nothing is divided by zero, whose estimate would be no integer.
  Value *Step = B.CreateOr(Y.Significand, uint64_t(1) << Format.MantissaBits);
  Value *Reciprocal = B.CreateFDiv(
      ConstantFP::get(B.getFloatTy(), std::ldexp(Shortened, DigitBits)),
      estimate(Step));
  // An estimate will do, so this division is not to be made exact in turn.
  cast<Instruction>(Reciprocal)->setHasApproxFunc(true);
  Value *Quotient = nullptr;
  Value *Remainder = X.Significand;
  for (int Done = 0; Done < FractionBits; Done += DigitBits) {
    Value *Digit = toDigit(estimate(Remainder), Reciprocal);
    Value *Taken = B.CreateMul(Digit, Step);
    Remainder = B.CreateSub(B.CreateShl(Remainder, DigitBits), Taken);
    Quotient =
        Quotient ? B.CreateAdd(B.CreateShl(Quotient, DigitBits), Digit) : Digit;
  }
  ScaledInteger Result = {B.CreateXor(X.IsNegative, Y.IsNegative),
                          B.CreateSelect(Y.IsInfinite,
                                         Constant::getNullValue(WordTy),
                                         finish(Quotient, Remainder, Step)),
                          B.CreateSub(B.CreateSub(X.Exponent, Y.Exponent),
                                      B.getInt32(FractionBits))};
  Value *IsNaN = B.CreateOr({X.IsNaN, Y.IsNaN, B.CreateAnd(X.IsZero, Y.IsZero),
                             B.CreateAnd(X.IsInfinite, Y.IsInfinite)});
  return B.CreateBitCast(
      packFloat(B, Result, Ty, Mode, B.CreateOr(X.IsInfinite, Y.IsZero), IsNaN),
      Ty);
}

/// The square is s * 4^n, with s from 1 up to 4. With r as the root of s so
/// far, the next digit is a little more than (s - r^2) / (2 * sqrt(s)).
Value *DigitByDigit::takeRoot(Value *Square) {
  int Mantissa = Format.MantissaBits;
  UnpackedFloat X = unpack(Square);
  Value *Power = B.CreateAdd(X.Exponent, B.getInt32(Mantissa));
  Value *Leading = B.CreateOr(X.Significand, uint64_t(1) << Mantissa);
  Value *S = B.CreateShl(Leading, B.CreateZExt(B.CreateAnd(Power, 1), WordTy));
  Value *Near = scale(estimate(S), 1, DroppedBits - Mantissa);
  Value *Inverse =
      B.createOp(B.Target.hasSet(GLSLStd450) ? glsl_InverseSqrt : ocl_rsqrt,
                 B.getFloatTy(), Near);
  Value *Root = toDigit(Near, scale(Inverse, Shortened, DigitBits));
  Value *DigitsPerRemainder = scale(
      Inverse, Shortened, int(DigitBits) + DroppedBits - FractionBits - 1);
  Value *Remainder = nullptr;
  for (int Done = DigitBits;; Done += DigitBits) {
    Value *Taken = shiftLeft(B.CreateMul(Root, Root), FractionBits - Done);
    Remainder =
        B.CreateSub(shiftLeft(S, Done + FractionBits - Mantissa), Taken);
    if (Done == FractionBits)
      break;
    Value *Digit = toDigit(estimate(Remainder), DigitsPerRemainder);
    Root = B.CreateAdd(B.CreateShl(Root, DigitBits), Digit);
  }
  Root = finish(Root, Remainder, B.CreateOr(B.CreateShl(Root, 1), 1));
  ScaledInteger Result = {
      X.IsNegative,
      B.CreateSelect(X.IsZero, Constant::getNullValue(WordTy), Root),
      B.CreateSub(B.CreateAShr(Power, 1), B.getInt32(FractionBits))};
  Value *IsNaN =
      B.CreateOr(X.IsNaN, B.CreateAnd(X.IsNegative, B.CreateNot(X.IsZero)));
  return B.CreateBitCast(packFloat(B, Result, Ty, Mode, X.IsInfinite, IsNaN),
                         Ty);
}

/// The product is exact in twice the float's width, with bits to spare. The
/// term with the smaller exponent is shifted right. If that loses bits, the
/// other is so much larger that few of its own cancel.
static Value *fuse(BuiltinBuilder &B, ArrayRef<Value *> Operands, Word Mode) {
  Type *Ty = Operands.front()->getType();
  unsigned Width = 2 * Ty->getScalarSizeInBits();
  Type *WideTy = B.getIntNTy(Width);
  UnpackedFloat X = unpackFloat(B, Operands[0], WideTy);
  UnpackedFloat Y = unpackFloat(B, Operands[1], WideTy);
  UnpackedFloat Z = unpackFloat(B, Operands[2], WideTy);
  UnpackedFloat Product = {{B.CreateXor(X.IsNegative, Y.IsNegative),
                            B.CreateMul(X.Significand, Y.Significand),
                            B.CreateAdd(X.Exponent, Y.Exponent)},
                           B.CreateOr(X.IsZero, Y.IsZero),
                           B.CreateOr(X.IsInfinite, Y.IsInfinite),
                           B.CreateOr(X.IsNaN, Y.IsNaN)};
  for (UnpackedFloat *Term : {&Product, &Z}) {
    // That leaves a bit for the carry, and one for the sign.
    normalizeSignificand(B, *Term, Width - 3);
    Term->Exponent = B.CreateSelect(
        Term->IsZero, B.getInt32(uint32_t(INT16_MIN)), Term->Exponent);
  }
  Value *Exponent =
      B.CreateBinaryIntrinsic(Intrinsic::smax, Product.Exponent, Z.Exponent);
  auto Align = [&](const UnpackedFloat &Term) {
    return shiftRightToOdd(B, Term.Significand,
                           B.CreateSub(Exponent, Term.Exponent));
  };
  Value *Left = Align(Product);
  Value *Right = Align(Z);
  Value *Subtracts = B.CreateXor(Product.IsNegative, Z.IsNegative);
  Value *Sum =
      B.CreateAdd(Left, B.CreateSelect(Subtracts, B.CreateNeg(Right), Right));
  Value *Turns = B.CreateIsNeg(Sum);
  Value *IsNegative = B.CreateXor(Product.IsNegative, Turns);
  auto Unless = [&](Value *Condition, Value *Other) {
    IsNegative = B.CreateSelect(Condition, Other, IsNegative);
  };
  Value *Cancels = B.CreateIsNull(Sum);
  Unless(Cancels, Mode == FPRoundingMode::RTN
                      ? B.CreateOr(Product.IsNegative, Z.IsNegative)
                      : B.CreateAnd(Product.IsNegative, Z.IsNegative));
  Unless(Product.IsInfinite, Product.IsNegative);
  Unless(Z.IsInfinite, Z.IsNegative);
  Value *IsNaN = B.CreateOr(
      {Product.IsNaN, Z.IsNaN, B.CreateAnd(Product.IsInfinite, Product.IsZero),
       B.CreateAnd({Product.IsInfinite, Z.IsInfinite, Subtracts})});
  ScaledInteger Result = {
      IsNegative, B.CreateSelect(Turns, B.CreateNeg(Sum), Sum), Exponent};
  return B.CreateBitCast(packFloat(B, Result, Ty, Mode,
                                   B.CreateOr(Product.IsInfinite, Z.IsInfinite),
                                   IsNaN),
                         Ty);
}

/// Calls the helper for an operation and a direction, such as "fma.rtz".
static Value *callRounded(BuiltinBuilder &B, StringRef Operation, Word Mode,
                          ArrayRef<Value *> Operands,
                          function_ref<Value *(ArrayRef<Value *>)> Build) {
  std::string Name = Operation.str();
  if (Mode != FPRoundingMode::RTE)
    Name += "." + lookupEnumerant(FPRoundingModeOperand, Mode)->Name.lower();
  return callHelper(B, Name, Operands.front()->getType(), Operands, Build);
}

Value *SPIRV::buildExactFma(BuiltinBuilder &B, ArrayRef<Value *> Operands,
                            Word Mode) {
  return callRounded(B, "fma", Mode, Operands,
                     [&](ArrayRef<Value *> Own) { return fuse(B, Own, Mode); });
}

Value *SPIRV::buildExactQuotient(BuiltinBuilder &B, Value *X, Value *Y,
                                 Word Mode) {
  return callRounded(B, "divide", Mode, {X, Y}, [&](ArrayRef<Value *> Own) {
    return DigitByDigit(B, Own[0]->getType(), Mode).divide(Own[0], Own[1]);
  });
}

Value *SPIRV::buildExactRoot(BuiltinBuilder &B, Value *X, Word Mode) {
  return callRounded(B, "sqrt", Mode, X, [&](ArrayRef<Value *> Own) {
    return DigitByDigit(B, Own[0]->getType(), Mode).takeRoot(Own[0]);
  });
}

Value *SPIRV::buildExactScaling(BuiltinBuilder &B, Value *X, Value *Exponent,
                                Word Mode) {
  // No float has a range of more than 16 bits of exponents.
  Type *Given = Exponent->getType();
  if (Given->getScalarSizeInBits() > 16)
    Exponent = B.CreateBinaryIntrinsic(
        Intrinsic::smin,
        B.CreateBinaryIntrinsic(Intrinsic::smax, Exponent,
                                ConstantInt::getSigned(Given, INT16_MIN)),
        ConstantInt::get(Given, INT16_MAX));
  Exponent = B.CreateSExtOrTrunc(Exponent, Given->getWithNewBitWidth(32));
  return callRounded(
      B, "ldexp", Mode, {X, Exponent}, [&](ArrayRef<Value *> Own) {
        Type *Ty = Own[0]->getType();
        UnpackedFloat Parts = unpackFloat(
            B, Own[0], B.getIntNTy(std::max(Ty->getScalarSizeInBits(), 32U)));
        Parts.Exponent = B.CreateAdd(Parts.Exponent, Own[1]);
        return B.CreateBitCast(
            packFloat(B, Parts, Ty, Mode, Parts.IsInfinite, Parts.IsNaN), Ty);
      });
}
