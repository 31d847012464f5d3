//===- SPIRVPrepareGlobals.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Afterwards there are no aliases and no llvm.* variables, no function calls
// an entry point, and no instruction has a constant expression for an operand.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVPrepareGlobals.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Globals/SPIRVGlobalsSteps.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
#include "Support/SPIRVVariables.h"
#include "Utils/SPIRVExpandConstants.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// SPIR-V has no array without a length. AMD's reader takes the largest one
/// for shared memory that gets its size at the launch.
static void markLaunchSizedArrays(Module &M) {
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (auto *Ty = dyn_cast<ArrayType>(Variable.getValueType());
        Ty && !Ty->getNumElements() && Variable.isDeclaration() &&
        Variable.getAddressSpace() == LocalSpace)
      replaceContents(Variable, PoisonValue::get(ArrayType::get(
                                    Ty->getElementType(), UINT32_MAX)));
}

/// Such a call would pass for one that the backend has built and checked.
static void refuseReservedNames(ModuleContext &Ctx) {
  for (const Function &F : Ctx.M)
    if (!F.use_empty() && F.getName().starts_with(InstructionCallPrefix))
      Ctx.error(Ctx.M,
                "the name '" + F.getName() + "' is reserved for the backend");
}

static void prepareGlobals(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  refuseReservedNames(Ctx);
  removeAliasesAndLists(Ctx);

  if (Ctx.Target.isForAMD())
    markLaunchSizedArrays(M);
  checkPortability(Ctx);
  for (Function &F : M)
    if (isEntryPoint(F))
      separateEntryPoint(F, Ctx);
    else
      prepareFunctionAddress(F, Ctx.Target);
  SmallVector<Function *> WithConstants = checkConstants(Ctx);
  if (Ctx.hasErrors())
    return;
  for (Function *F : WithConstants)
    expandConstantExpressions(*F);
}

static bool callsEntryPoint(Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->getCalledFunction() &&
         isEntryPoint(*Call->getCalledFunction());
}

const Invariant SPIRV::PlainSymbols = {
    "there is no alias, no available_externally body and no call of an entry "
    "point",
    [](ModuleContext &Ctx) {
      return Ctx.M.alias_empty() &&
             none_of(Ctx.M,
                     [](const Function &F) {
                       return F.hasAvailableExternallyLinkage();
                     }) &&
             hasNoInstruction(Ctx, callsEntryPoint);
    }};

const Invariant SPIRV::NoConstantExpressions = {
    "no instruction has a constant expression for an operand",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [](Instruction &I) {
        return any_of(I.operand_values(), IsaPred<ConstantExpr>);
      });
    }};

const Step SPIRV::PrepareGlobals = {
    "spirv-prepare-globals", "SPIRV prepare globals", prepareGlobals,
    /*Needs=*/{&NoAnnotations, &ResolvedMetadata},
    /*Leaves=*/{&PlainSymbols, &NoConstantExpressions}};
