//===- SPIRVExpandFloatIntrinsics.cpp - Expand floating-point intrinsics --===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVOpcodes.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *toBits(BuiltinBuilder &B, Value *V) {
  Type *Ty = V->getType();
  return B.CreateBitCast(
      V, Ty->getWithNewType(B.getIntNTy(Ty->getScalarSizeInBits())));
}

/// Each class is a range of bit patterns, so no denormal mode can disturb it.
/// One unsigned compare tests a range: a float is a positive subnormal if its
/// bits less 1 are below 0x7fffff.
static Value *testClass(BuiltinBuilder &B, Value *V, unsigned Classes) {
  const fltSemantics &Format = V->getType()->getScalarType()->getFltSemantics();
  APInt Infinity = APFloat::getInf(Format).bitcastToAPInt();
  APInt Normal = APFloat::getSmallestNormalized(Format).bitcastToAPInt();
  APInt Quiet = APFloat::getQNaN(Format).bitcastToAPInt();
  APInt Sign = APInt::getSignMask(Infinity.getBitWidth());
  APInt Zero = Sign - Sign;
  const struct {
    unsigned Positive, Negative;
    APInt First, End;
  } Ranges[] = {{fcPosZero, fcNegZero, Zero, Zero + 1},
                {fcPosSubnormal, fcNegSubnormal, Zero + 1, Normal},
                {fcPosNormal, fcNegNormal, Normal, Infinity},
                {fcPosInf, fcNegInf, Infinity, Infinity + 1},
                {fcSNan, fcSNan, Infinity + 1, Quiet},
                {fcQNan, fcQNan, Quiet, Sign}};

  Value *Bits = toBits(B, V);
  Type *Ty = Bits->getType();
  Value *Result = nullptr;
  for (const auto &Range : Ranges) {
    bool IsPositive = Classes & Range.Positive;
    bool IsNegative = Classes & Range.Negative;
    if (!IsPositive && !IsNegative)
      continue;
    Value *Offset = B.CreateSub(
        IsPositive && IsNegative ? B.CreateAnd(Bits, ~Sign) : Bits,
        ConstantInt::get(Ty, IsPositive ? Range.First : Range.First | Sign));
    Value *IsIn =
        B.CreateICmpULT(Offset, ConstantInt::get(Ty, Range.End - Range.First));
    Result = Result ? B.CreateOr(Result, IsIn) : IsIn;
  }
  return Result ? Result : ConstantInt::getFalse(Ty->getWithNewBitWidth(1));
}

Value *SPIRV::expandWithSignedZeros(IntrinsicInst &I, BuiltinBuilder &B,
                                    bool IsMinimum) {
  Value *X = I.getArgOperand(0);
  Value *Y = I.getArgOperand(1);
  Value *V = B.CreateBinaryIntrinsic(
      IsMinimum ? Intrinsic::minnum : Intrinsic::maxnum, X, Y);
  if (I.hasNoSignedZeros())
    return V;
  Value *XBits = toBits(B, X);
  Value *YBits = toBits(B, Y);
  Value *Bits =
      IsMinimum ? B.CreateOr(XBits, YBits) : B.CreateAnd(XBits, YBits);
  Value *AreEqual = B.CreateFCmpOEQ(X, Y);
  return B.CreateSelect(AreEqual, B.CreateBitCast(Bits, I.getType()), V);
}

/// Unlike fmin and fmax, these pass a NaN on.
static Value *expandMinimum(BuiltinBuilder &B, IntrinsicInst &I,
                            bool IsMinimum) {
  Value *V = expandWithSignedZeros(I, B, IsMinimum);
  if (I.hasNoNaNs())
    return V;
  return B.CreateSelect(B.CreateFCmpUNO(I.getArgOperand(0), I.getArgOperand(1)),
                        ConstantFP::getQNaN(I.getType()), V);
}

/// The bounds are powers of two, so they are exact or infinite.
static Value *convertAndClamp(BuiltinBuilder &B, Value *V, Type *Ty,
                              bool IsSigned) {
  unsigned Width = Ty->getScalarSizeInBits();
  unsigned ValueBits = IsSigned ? Width - 1 : Width;
  APFloat End =
      scalbn(APFloat(V->getType()->getScalarType()->getFltSemantics(), 1),
             ValueBits, APFloat::rmNearestTiesToEven);
  Value *Result = B.CreateSelect(
      B.CreateFCmpOGE(V, ConstantFP::get(V->getType(), End)),
      ConstantInt::get(Ty, APInt::getLowBitsSet(Width, ValueBits)),
      IsSigned ? B.CreateFPToSI(V, Ty) : B.CreateFPToUI(V, Ty));
  Value *Zero = Constant::getNullValue(Ty);
  if (!IsSigned)
    return B.CreateSelect(B.CreateFCmpOGT(V, ConstantFP::getZero(V->getType())),
                          Result, Zero);
  Result =
      B.CreateSelect(B.CreateFCmpOLE(V, ConstantFP::get(V->getType(), -End)),
                     ConstantInt::get(Ty, APInt::getSignMask(Width)), Result);
  return B.CreateSelect(B.CreateFCmpORD(V, V), Result, Zero);
}

static Value *convertSaturating(BuiltinBuilder &B, Value *V, Type *Ty,
                                bool IsSigned) {
  unsigned Width = Ty->getScalarSizeInBits();
  if (Width > 64 ||
      !B.Target.has(DecorationOperand, Decoration::SaturatedConversion))
    return convertAndClamp(B, V, Ty, IsSigned);
  unsigned Native = std::max<unsigned>(8, PowerOf2Ceil(Width));
  Type *NativeTy = Ty->getWithNewBitWidth(Native);
  V = B.createOp(IsSigned ? OpConvertFToS : OpConvertFToU, NativeTy, V);
  B.decorate(V, Decoration::SaturatedConversion);
  if (Native == Width)
    return V;
  auto Limit = [&](Intrinsic::ID ID, int64_t Bound) {
    V = B.CreateBinaryIntrinsic(
        ID, V, ConstantInt::get(NativeTy, Bound, /*IsSigned=*/true));
  };
  if (IsSigned) {
    Limit(Intrinsic::smin, maxIntN(Width));
    Limit(Intrinsic::smax, minIntN(Width));
  } else {
    Limit(Intrinsic::umin, maxUIntN(Width));
  }
  return B.CreateTrunc(V, Ty);
}

static Value *toExponent(BuiltinBuilder &B, Value *V, Type *Shape) {
  Type *Ty = V->getType();
  if (Ty->getScalarSizeInBits() > 32)
    V = B.CreateBinaryIntrinsic(
        Intrinsic::smax,
        B.CreateBinaryIntrinsic(Intrinsic::smin, V,
                                ConstantInt::get(Ty, INT32_MAX)),
        ConstantInt::getSigned(Ty, INT32_MIN));
  V = B.CreateSExtOrTrunc(V, Ty->getWithNewBitWidth(32));
  return Shape->isVectorTy() && !Ty->isVectorTy()
             ? B.CreateVectorSplat(getLanes(Shape), V)
             : V;
}

static Value *expandFrexp(BuiltinBuilder &B, IntrinsicInst &I) {
  Value *X = I.getArgOperand(0);
  Type *Exponent = withLanesOf(B.getInt32Ty(), X->getType());
  Value *Slot = new AllocaInst(Exponent, PrivateSpace, "",
                               I.getFunction()->getEntryBlock().begin());
  Value *Fraction = B.createOp(ocl_frexp, X->getType(), {X, Slot});
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(I.getType()), Fraction, 0),
      B.CreateSExtOrTrunc(B.CreateLoad(Exponent, Slot),
                          I.getType()->getStructElementType(1)),
      1);
}

static Value *truncateWithRounding(BuiltinBuilder &B, IntrinsicInst &I) {
  Metadata *Name = cast<MetadataAsValue>(I.getArgOperand(1))->getMetadata();
  std::optional<Word> Mode = findRoundingMode(
      *convertStrToRoundingMode(cast<MDString>(Name)->getString()));
  if (!Mode)
    return nullptr;
  Value *V = B.Insert(new FPTruncInst(I.getArgOperand(0), I.getType()));
  B.decorate(V, {Decoration::FPRoundingMode, *Mode});
  return V;
}

Value *SPIRV::expandFloatIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
  if (I.arg_empty() ||
      getTypeClass(I.getArgOperand(0)->getType()) != FloatClass ||
      findInstrFor(I.getIntrinsicID(), B.Target))
    return nullptr;
  Value *X = I.getArgOperand(0);
  Type *Ty = I.getType();
  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  case Intrinsic::is_fpclass:
    return testClass(B, X,
                     cast<ConstantInt>(I.getArgOperand(1))->getZExtValue());
  case Intrinsic::minimum:
  case Intrinsic::maximum:
    return expandMinimum(B, I, ID == Intrinsic::minimum);
  case Intrinsic::fptosi_sat:
  case Intrinsic::fptoui_sat:
    return convertSaturating(B, X, Ty, ID == Intrinsic::fptosi_sat);
  case Intrinsic::powi:
  case Intrinsic::ldexp:
    return B.createOp(ID == Intrinsic::powi ? ocl_pown : ocl_ldexp, Ty,
                      {X, toExponent(B, I.getArgOperand(1), Ty)});
  case Intrinsic::fptrunc_round:
    return truncateWithRounding(B, I);
  case Intrinsic::frexp:
    return expandFrexp(B, I);
  case Intrinsic::lround:
  case Intrinsic::llround:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::round, X), Ty);
  case Intrinsic::lrint:
  case Intrinsic::llrint:
    return B.CreateFPToSI(B.CreateUnaryIntrinsic(Intrinsic::rint, X), Ty);
  case Intrinsic::canonicalize:
    return B.CreateFMul(X, ConstantFP::get(Ty, 1.0));
  case Intrinsic::log10:
    return B.CreateFMul(B.CreateUnaryIntrinsic(Intrinsic::log2, X),
                        ConstantFP::get(Ty, numbers::ln2 / numbers::ln10));
  default:
    return nullptr;
  }
}
