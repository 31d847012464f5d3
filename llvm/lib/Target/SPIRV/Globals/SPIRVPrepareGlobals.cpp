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

static void prepareGlobals(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  removeAliasesAndLists(Ctx);

  if (Ctx.Target.isForAMD())
    markLaunchSizedArrays(M);
  checkPortability(Ctx);
  for (Function &F : M)
    if (isEntryPoint(F))
      separateEntryPoint(F, Ctx);
    else
      prepareFunctionAddress(F, Ctx.Target);
  checkConstants(Ctx);
  if (Ctx.hasErrors())
    return;
  for (Function &F : M)
    expandConstantExpressions(F);
}

const Step SPIRV::PrepareGlobals = {
    "spirv-prepare-globals", "SPIRV prepare globals", prepareGlobals,
    /*Needs=*/{&NoAnnotations, &ResolvedMetadata},
    /*Leaves=*/{&PlainSymbols, &NoConstantExpressions}};
