//===- SPV_EXT_replicated_composites.cpp ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Steps/SPIRVInvariants.h"
#include "Support/SPIRVCarriers.h"
#include "Utils/SPIRVValues.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// An address would make the whole a specialization constant.
static Word buildReplicated(GlobalRegistry &Registry, const Constant *C,
                            Word TypeId) {
  const Constant *First = getConstantPart(*C, 0);
  if (C->getType()->isStructTy() || !getConstantPart(*C, 1) ||
      !isa<ConstantData>(First) || First->getType()->isPointerTy())
    return 0;
  for (unsigned Index = 1; const Constant *Part = getConstantPart(*C, Index);
       ++Index)
    if (Part != First)
      return 0;
  return Registry.getGlobal(OpConstantCompositeReplicateEXT,
                            {TypeId, Registry.getConstant(First)});
}

static void formReplicates(ModuleContext &Ctx) {
  if (!Ctx.Target.hasInstr(OpCompositeConstructReplicateEXT))
    return;
  BuiltinBuilder B(Ctx);
  for (Function &F : Ctx.M) {
    for (Instruction &I : make_early_inc_range(instructions(F)))
      if (isa<ShuffleVectorInst>(I) && !I.getType()->isPtrOrPtrVectorTy() &&
          !isCarried(I.getType(), Ctx.Target))
        if (Value *Lane = getSplatValue(&I)) {
          B.SetInsertPoint(&I);
          replaceInstruction(I, B.createOp(OpCompositeConstructReplicateEXT,
                                           I.getType(), Lane));
        }
    eraseUnused(F, [](Instruction &I) { return isa<InsertElementInst>(I); });
  }
}

static const Step FormReplicates = {
    "spirv-form-replicates", "SPIRV form replicated vectors", formReplicates,
    /*Needs=*/{&LegalOperations},
    /*Leaves=*/{}};

static void addReplicationHooks(ModuleContext &Ctx) {
  if (Ctx.Target.hasInstr(OpConstantCompositeReplicateEXT))
    Ctx.Hooks.BuildComposite.push_back(buildReplicated);
}

SPIRV_PLUGIN(SPV_EXT_replicated_composites) = {
    addReplicationHooks, {{&FormReplicates, Phase::Optimization}}};
