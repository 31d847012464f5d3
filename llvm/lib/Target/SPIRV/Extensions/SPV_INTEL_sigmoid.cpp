//===- SPV_INTEL_sigmoid.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltinName.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVCarriers.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The instruction takes only halves and floats.
static bool hasSigmoid(Type *Ty, const Features &Target) {
  Type *Lane = Ty->getScalarType();
  return Target.hasInstr(OpFSigmoidINTEL) && !isCarried(Ty, Target) &&
         (Lane->isHalfTy() || Lane->isFloatTy());
}

/// Types that are narrower than a float would overflow in the exponential.
static Value *expandSigmoid(CallInst &Call, const BuiltinName &Callee,
                            BuiltinBuilder &B) {
  Type *Ty = Call.getType();
  if (Callee.Name != "__spirv_FSigmoidINTEL" || !Ty->isFPOrFPVectorTy() ||
      Call.getFunctionType()->params() != ArrayRef(Ty) ||
      hasSigmoid(Ty, B.Target))
    return nullptr;
  Type *Wide =
      Ty->getScalarSizeInBits() < 32 ? withLanesOf(B.getFloatTy(), Ty) : Ty;
  Value *Power = B.CreateUnaryIntrinsic(
      Intrinsic::exp, B.CreateFNeg(B.CreateFPExt(Call.getArgOperand(0), Wide)));
  Value *One = ConstantFP::get(Wide, 1.0);
  return B.CreateFPTrunc(B.CreateFDiv(One, B.CreateFAdd(One, Power)), Ty);
}

SPIRV_PLUGIN(SPV_INTEL_sigmoid) = {
    [](ModuleContext &Ctx) { Ctx.Hooks.LowerCall.push_back(expandSigmoid); }};
