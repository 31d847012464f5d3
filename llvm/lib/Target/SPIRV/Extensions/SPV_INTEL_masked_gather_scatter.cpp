//===- SPV_INTEL_masked_gather_scatter.cpp --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A vector of pointers is split as ever, and made from the addresses only for
// these two instructions.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVCompat.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Its parameters are the vector that it points to, and the address space.
static constexpr StringLiteral PointerVector = "pointers";

static Value *lowerGatherOrScatter(IntrinsicInst &I, BuiltinBuilder &B) {
  bool IsGather = I.getIntrinsicID() == Intrinsic::masked_gather;
  if (!IsGather && I.getIntrinsicID() != Intrinsic::masked_scatter)
    return nullptr;
  Type *Ty = IsGather ? I.getType() : I.getArgOperand(0)->getType();
  if (!is_contained({IntegerClass, FloatClass}, getTypeClass(Ty)) ||
      isCarried(Ty, B.Target) || isLongVector(Ty, B.Target) ||
      Ty->getScalarSizeInBits() % 8)
    return nullptr;
  unsigned Position = IsGather ? 0 : 1;
  unsigned Last = I.arg_size() - 1;
  Value *Given = I.getArgOperand(Position);
  Value *Pointers = B.createUncheckedOp(
      OpConvertUToPtr,
      getOwnType(B.getContext(), PointerVector, Ty,
                 Given->getType()->getPointerAddressSpace()),
      B.CreatePtrToInt(Given,
                       I.getDataLayout().getIntPtrType(Given->getType())));
  Value *Alignment =
      B.getInt32(getMaskedAlignment(I, Position).valueOrOne().value());
  // The specification fills with a scalar. Drivers take a vector, as IR does.
  if (IsGather)
    return B.createUncheckedOp(OpMaskedGatherINTEL, Ty,
                               {Pointers, Alignment, I.getArgOperand(Last - 1),
                                I.getArgOperand(Last)});
  return B.createUncheckedOp(
      OpMaskedScatterINTEL, I.getType(),
      {I.getArgOperand(0), Pointers, Alignment, I.getArgOperand(Last)});
}

static Word buildPointerVector(GlobalRegistry &Registry, Type *Ty) {
  TargetExtType *Own = findOwnType(Ty, PointerVector, 1, 1);
  if (!Own || !isa<FixedVectorType>(Own->getTypeParameter(0)))
    return 0;
  Type *Pointees = Own->getTypeParameter(0);
  if (getLanes(Pointees) > 4)
    Registry.getRequirements().add(Capability::Vector16, "a vector of pointers",
                                   Registry.getSite());
  Word Pointer = Registry.getType(
      getPointerTo(Registry.keepPointee(Pointees->getScalarType()),
                   Own->getIntParameter(0)));
  // Other vectors stand before all pointer types.
  Word Id = Registry.newIds();
  Registry.add(ModuleBuilder::Globals, OpTypeVector,
               {Id, Pointer, getLanes(Pointees)});
  return Id;
}

SPIRV_PLUGIN(SPV_INTEL_masked_gather_scatter) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Extension::SPV_INTEL_masked_gather_scatter))
    return;
  Ctx.Hooks.LowerIntrinsic.push_back(lowerGatherOrScatter);
  Ctx.Hooks.BuildType.push_back(buildPointerVector);
}};
