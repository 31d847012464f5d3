//===- SPIRVExpandIntegerIntrinsics.cpp - Expand integer intrinsics -------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The expansions hold for every width and for vectors.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::SPIRV;

namespace {
class IntegerExpander {
public:
  IntegerExpander(IntrinsicInst &I, BuiltinBuilder &B)
      : I(I), B(B), X(I.getArgOperand(0)),
        Y(I.arg_size() > 1 ? I.getArgOperand(1) : nullptr), Ty(X->getType()),
        Width(Ty->getScalarSizeInBits()) {}

  Value *expand();

private:
  Constant *get(uint64_t V) const { return ConstantInt::get(Ty, V); }
  Constant *get(const APInt &V) const { return ConstantInt::get(Ty, V); }
  bool isNative() const {
    return Width >= 8 && Width <= 64 && isPowerOf2_32(Width) &&
           !B.Target.emulates(Width);
  }

  Value *getOverflow(const BinaryOpIntrinsic &Op, Value *Wrapped);
  Value *getProductOverflow(bool IsSigned, Value *Wrapped);
  Value *getOverflowByDivision(bool IsSigned, Value *Wrapped);
  Value *saturate(const BinaryOpIntrinsic &Op);
  Value *saturateShift(bool IsSigned);
  Value *funnel(bool IsLeft);
  Value *reverse(unsigned Unit);
  Value *countBits();
  Value *countLeadingZeros();

  IntrinsicInst &I;
  BuiltinBuilder &B;
  Value *X, *Y;
  Type *Ty;
  unsigned Width;
};
} // namespace

/// A product has overflowed if dividing it by one factor does not give the
/// other. No division is by 0, nor by -1, which could itself overflow.
Value *IntegerExpander::getOverflowByDivision(bool IsSigned, Value *Wrapped) {
  Value *IsZero = B.CreateIsNull(X);
  Value *IsSpecial = IsZero;
  if (IsSigned)
    IsSpecial =
        B.CreateOr(IsZero, B.CreateICmpEQ(X, get(APInt::getAllOnes(Width))));
  Value *Quotient =
      B.CreateBinOp(IsSigned ? Instruction::SDiv : Instruction::UDiv, Wrapped,
                    B.CreateSelect(IsSpecial, get(1), X));
  Value *NegatesLeast = B.CreateAnd(
      B.CreateNot(IsZero), B.CreateICmpEQ(Y, get(APInt::getSignMask(Width))));
  return B.CreateSelect(IsSpecial, NegatesLeast, B.CreateICmpNE(Quotient, Y));
}

Value *IntegerExpander::getProductOverflow(bool IsSigned, Value *Wrapped) {
  Value *Extension = IsSigned ? B.CreateAShr(Wrapped, Width - 1) : get(0);
  if (isNative() && B.Target.hasSet(OpenCLStd))
    return B.CreateICmpNE(
        B.createOp(IsSigned ? ocl_s_mul_hi : ocl_u_mul_hi, Ty, {X, Y}),
        Extension);
  if (2 * Width > MaxIntegerWidth)
    return getOverflowByDivision(IsSigned, Wrapped);
  Type *Wide = Ty->getExtendedType();
  Value *Product = B.CreateMul(B.CreateIntCast(X, Wide, IsSigned),
                               B.CreateIntCast(Y, Wide, IsSigned));
  return B.CreateICmpNE(Product, B.CreateIntCast(Wrapped, Wide, IsSigned));
}

Value *IntegerExpander::getOverflow(const BinaryOpIntrinsic &Op,
                                    Value *Wrapped) {
  if (Op.getBinaryOp() == Instruction::Mul)
    return getProductOverflow(Op.isSigned(), Wrapped);
  bool IsAdd = Op.getBinaryOp() == Instruction::Add;
  if (!Op.isSigned())
    return IsAdd ? B.CreateICmpULT(Wrapped, X) : B.CreateICmpULT(X, Y);
  // The result has to move away from X in the direction that Y's sign says.
  return B.CreateXor(IsAdd ? B.CreateICmpSLT(Wrapped, X)
                           : B.CreateICmpSGT(Wrapped, X),
                     B.CreateIsNeg(Y));
}

Value *IntegerExpander::saturate(const BinaryOpIntrinsic &Op) {
  Value *Wrapped = B.CreateBinOp(Op.getBinaryOp(), X, Y);
  Value *Limit =
      get(Op.getBinaryOp() == Instruction::Add ? APInt::getAllOnes(Width)
                                               : APInt(Width, 0));
  if (Op.isSigned())
    Limit = B.CreateXor(B.CreateAShr(Wrapped, Width - 1),
                        get(APInt::getSignMask(Width)));
  return B.CreateSelect(getOverflow(Op, Wrapped), Limit, Wrapped);
}

Value *IntegerExpander::saturateShift(bool IsSigned) {
  Value *Shifted = B.CreateShl(X, Y);
  Value *Back = IsSigned ? B.CreateAShr(Shifted, Y) : B.CreateLShr(Shifted, Y);
  Value *Limit = IsSigned ? B.CreateXor(B.CreateAShr(X, Width - 1),
                                        get(APInt::getSignedMaxValue(Width)))
                          : get(APInt::getAllOnes(Width));
  return B.CreateSelect(B.CreateICmpEQ(Back, X), Shifted, Limit);
}

/// A shift by the whole width is undefined, so no amount may come to that.
Value *IntegerExpander::funnel(bool IsLeft) {
  Value *Amount = I.getArgOperand(2);
  if (Width == 1)
    return IsLeft ? X : Y;
  if (X == Y && isNative() && B.Target.hasSet(OpenCLStd))
    return B.createOp(ocl_rotate, Ty,
                      {X, IsLeft ? Amount : B.CreateNeg(Amount)});
  if (const APInt * Known; match(Amount, m_APInt(Known))) {
    unsigned Count = Known->urem(Width);
    unsigned Left = IsLeft ? Count : Width - Count;
    if (!Count)
      return IsLeft ? X : Y;
    Value *High = B.CreateShl(X, Left);
    return B.CreateOr(High, B.CreateLShr(Y, Width - Left));
  }
  Amount = B.CreateURem(Amount, get(Width));
  Value *Rest = B.CreateSub(get(Width - 1), Amount);
  if (IsLeft)
    return B.CreateOr(B.CreateShl(X, Amount),
                      B.CreateLShr(B.CreateLShr(Y, 1), Rest));
  return B.CreateOr(B.CreateLShr(Y, Amount),
                    B.CreateShl(B.CreateShl(X, 1), Rest));
}

/// Reverses the order of units of some bits, by swapping ever larger groups.
/// The bytes ABCD become BADC, and then DCBA.
Value *IntegerExpander::reverse(unsigned Unit) {
  unsigned Full = PowerOf2Ceil(Width);
  Value *V = B.CreateZExt(X, Ty->getWithNewBitWidth(Full));
  for (unsigned Size = Unit; Size < Full; Size *= 2) {
    APInt Low = APInt::getSplat(Full, APInt::getLowBitsSet(2 * Size, Size));
    V = B.CreateOr(B.CreateAnd(B.CreateLShr(V, Size), Low),
                   B.CreateShl(B.CreateAnd(V, Low), Size));
  }
  return Full == Width ? V : B.CreateTrunc(B.CreateLShr(V, Full - Width), Ty);
}

Value *IntegerExpander::countBits() {
  unsigned Step = Width <= 32 ? 32 : B.Target.getLimbBits();
  Value *Sum = nullptr;
  for (unsigned Low = 0; Low < Width; Low += Step) {
    Value *Part = B.CreateZExtOrTrunc(Low ? B.CreateLShr(X, Low) : X,
                                      Ty->getWithNewBitWidth(Step));
    Value *Count = B.CreateUnaryIntrinsic(Intrinsic::ctpop, Part);
    Sum = Sum ? B.CreateAdd(Sum, Count) : Count;
  }
  return B.CreateZExtOrTrunc(Sum, Ty);
}

Value *IntegerExpander::countLeadingZeros() {
  Value *Smeared = X;
  for (unsigned Shift = 1; Shift < Width; Shift *= 2)
    Smeared = B.CreateOr(Smeared, B.CreateLShr(Smeared, Shift));
  return B.CreateUnaryIntrinsic(Intrinsic::ctpop, B.CreateNot(Smeared));
}

Value *IntegerExpander::expand() {
  if (isNative() && findInstrFor(I.getIntrinsicID(), B.Target))
    return nullptr;
  if (auto *Op = dyn_cast<WithOverflowInst>(&I)) {
    Value *Wrapped = B.CreateBinOp(Op->getBinaryOp(), X, Y);
    Value *Overflow = getOverflow(*Op, Wrapped);
    return B.CreateInsertValue(
        B.CreateInsertValue(PoisonValue::get(I.getType()), Wrapped, 0),
        Overflow, 1);
  }
  if (auto *Op = dyn_cast<SaturatingInst>(&I))
    return saturate(*Op);
  if (auto *Op = dyn_cast<MinMaxIntrinsic>(&I))
    return B.CreateSelect(B.CreateICmp(Op->getPredicate(), X, Y), X, Y);
  if (auto *Op = dyn_cast<CmpIntrinsic>(&I))
    return B.CreateSub(
        B.CreateZExt(B.CreateICmp(Op->getGTPredicate(), X, Y), I.getType()),
        B.CreateZExt(B.CreateICmp(Op->getLTPredicate(), X, Y), I.getType()));

  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  case Intrinsic::abs:
    return B.CreateSelect(B.CreateIsNeg(X), B.CreateNeg(X), X);
  case Intrinsic::sshl_sat:
  case Intrinsic::ushl_sat:
    return saturateShift(ID == Intrinsic::sshl_sat);
  case Intrinsic::fshl:
  case Intrinsic::fshr:
    return funnel(ID == Intrinsic::fshl);
  case Intrinsic::bswap:
    return reverse(8);
  case Intrinsic::bitreverse:
    return reverse(1);
  case Intrinsic::ctpop:
    return countBits();
  case Intrinsic::ctlz:
    return countLeadingZeros();
  case Intrinsic::cttz:
    return B.CreateUnaryIntrinsic(
        Intrinsic::ctpop, B.CreateAnd(B.CreateNot(X), B.CreateSub(X, get(1))));
  default:
    return nullptr;
  }
}

Value *SPIRV::expandIntegerIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
  if (I.arg_empty() || !I.getArgOperand(0)->getType()->isIntOrIntVectorTy())
    return nullptr;
  return IntegerExpander(I, B).expand();
}
