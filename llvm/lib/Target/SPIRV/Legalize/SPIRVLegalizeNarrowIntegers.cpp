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

#include "Legalize/SPIRVLegalizer.h"
#include "Support/SPIRVDiagnostics.h"
#include "Support/SPIRVFeatures.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isBool(Type *Ty) { return Ty->isIntOrIntVectorTy(1); }

static Type *getWider(CarrierBuilder &B, Type *Ty) {
  return Ty->isIntOrIntVectorTy() ? getCarrier(Ty, B.Target) : nullptr;
}

static Value *widen(CarrierBuilder &B, Value *V, bool IsSigned) {
  Type *Ty = V->getType();
  if (isBool(Ty))
    return B.CreateIntCast(V, Ty->getWithNewBitWidth(32), IsSigned);
  Type *Carrier = getWider(B, Ty);
  if (!Carrier)
    return V;
  if (isa<ConstantInt>(V))
    return B.CreateIntCast(V, Carrier, IsSigned);
  V = B.createReinterpret(V, Carrier);
  unsigned Spare = Carrier->getScalarSizeInBits() - Ty->getScalarSizeInBits();
  return IsSigned ? B.CreateAShr(B.CreateShl(V, Spare), Spare) : V;
}

static Value *narrow(CarrierBuilder &B, Value *V, Type *Ty) {
  if (!getWider(B, Ty))
    return isBool(Ty) ? B.CreateTrunc(V, Ty) : V;
  return B.createReinterpret(
      B.CreateAnd(V, maskTrailingOnes<uint64_t>(Ty->getScalarSizeInBits())),
      Ty);
}

static Value *widenCast(CarrierBuilder &B, CastInst &I) {
  bool IsSigned = isa<SExtInst, SIToFPInst>(I);
  Value *Source = widen(B, I.getOperand(0), IsSigned);
  Type *Carrier = getWider(B, I.getType());
  if (Carrier && findDecoration(I, Decoration::SaturatedConversion))
    B.fail("saturation to " + quote(I.getType()) + " " +
           B.Target.explain(findTypeShortfall(I.getType(), B.Target)));
  Type *Ty = Carrier ? Carrier : I.getType();
  Value *Result = isa<TruncInst, ZExtInst, SExtInst>(I)
                      ? B.CreateIntCast(Source, Ty, IsSigned)
                      : inheritFrom(I, B.CreateCast(I.getOpcode(), Source, Ty));
  return narrow(B, Result, I.getType());
}

void SPIRV::maskNarrowArguments(CarrierBuilder &B, Function &Kernel) {
  for (Argument &Parameter : Kernel.args()) {
    Type *Ty = Parameter.getType();
    Type *Carrier = getWider(B, Ty);
    if (!Carrier || Carrier->isAggregateType() || isSplit(Ty, B.Target))
      continue;
    B.SetInsertPoint(&Kernel.getEntryBlock().front());
    Value *Given = B.createReinterpret(&Parameter, Carrier);
    Parameter.replaceUsesWithIf(narrow(B, Given, Ty),
                                [&](Use &U) { return U.getUser() != Given; });
  }
}

Value *SPIRV::legalizeNarrowInteger(CarrierBuilder &B, Instruction &I) {
  if (!isa<CastInst, ICmpInst, BinaryOperator>(I))
    return nullptr;
  Type *Ty = I.getOperand(0)->getType();
  bool IsOdd = getWider(B, Ty);
  if (auto *Cast = dyn_cast<CastInst>(&I))
    return IsOdd || getWider(B, I.getType()) ? widenCast(B, *Cast) : nullptr;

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
