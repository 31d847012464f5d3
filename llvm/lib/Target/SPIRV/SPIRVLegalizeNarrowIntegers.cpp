//===- SPIRVLegalizeNarrowIntegers.cpp ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The operation is done in the carrier, and the spare bits are cleared after
// it. Arithmetic on i1, which is a bool in SPIR-V, is done in an i32.
//
//===----------------------------------------------------------------------===//

#include "SPIRVLegalizer.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isBool(Type *Ty) { return Ty->isIntOrIntVectorTy(1); }

static Value *widen(BuiltinBuilder &B, Value *V, bool IsSigned) {
  Type *Ty = V->getType();
  if (isBool(Ty))
    return B.CreateIntCast(V, Ty->getWithNewBitWidth(32), IsSigned);
  Type *Carrier = getCarrier(Ty, B.Target);
  if (!Carrier)
    return V;
  if (isa<ConstantInt>(V))
    return B.CreateIntCast(V, Carrier, IsSigned);
  V = B.createReinterpret(V, Carrier);
  unsigned Spare = Carrier->getScalarSizeInBits() - Ty->getScalarSizeInBits();
  return IsSigned ? B.CreateAShr(B.CreateShl(V, Spare), Spare) : V;
}

static Value *narrow(BuiltinBuilder &B, Value *V, Type *Ty) {
  if (!getCarrier(Ty, B.Target))
    return isBool(Ty) ? B.CreateTrunc(V, Ty) : V;
  return B.createReinterpret(
      B.CreateAnd(V, maskTrailingOnes<uint64_t>(Ty->getScalarSizeInBits())),
      Ty);
}

static Value *widenCast(BuiltinBuilder &B, CastInst &I) {
  bool IsSigned = isa<SExtInst, SIToFPInst>(I);
  Value *Source = widen(B, I.getOperand(0), IsSigned);
  Type *Carrier = getCarrier(I.getType(), B.Target);
  Type *Ty = Carrier ? Carrier : I.getType();
  Value *Result = isa<TruncInst, ZExtInst, SExtInst>(I)
                      ? B.CreateIntCast(Source, Ty, IsSigned)
                      : B.CreateCast(I.getOpcode(), Source, Ty);
  return narrow(B, Result, I.getType());
}

Value *SPIRV::legalizeNarrowInteger(BuiltinBuilder &B, Instruction &I) {
  if (!isa<CastInst, ICmpInst, BinaryOperator>(I))
    return nullptr;
  Type *Ty = I.getOperand(0)->getType();
  bool IsOdd = getCarrier(Ty, B.Target);
  if (auto *Cast = dyn_cast<CastInst>(&I))
    return (IsOdd || getCarrier(I.getType(), B.Target)) && Ty != I.getType()
               ? widenCast(B, *Cast)
               : nullptr;

  auto *Compare = dyn_cast<ICmpInst>(&I);
  if (!IsOdd && (!isBool(Ty) || I.isBitwiseLogicOp() ||
                 (Compare && Compare->isEquality())))
    return nullptr;
  bool IsSigned = Compare ? Compare->isSigned()
                          : is_contained({Instruction::SDiv, Instruction::SRem,
                                          Instruction::AShr},
                                         I.getOpcode());
  Value *Left = widen(B, I.getOperand(0), IsSigned);
  Value *Right = widen(B, I.getOperand(1), IsSigned && !I.isShift());
  if (Compare)
    return B.CreateICmp(Compare->getPredicate(), Left, Right);
  return narrow(
      B, B.CreateBinOp(cast<BinaryOperator>(I).getOpcode(), Left, Right), Ty);
}
