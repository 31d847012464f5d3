//===- SPV_INTEL_inline_assembly.cpp --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Select/SPIRVInstructionSelector.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Word declareAssembly(GlobalRegistry &Registry, const InlineAsm &Asm) {
  SmallVector<Word> Words;
  appendString(Words, Triple(Registry.getModule().getTargetTriple()).str());
  Word AsmTarget = Registry.getGlobal(OpAsmTargetINTEL, Words);

  FunctionType *Signature = Asm.getFunctionType();
  Words = {Registry.getType(Signature->getReturnType()),
           Registry.getType(Signature), AsmTarget};
  appendString(Words, Asm.getAsmString());
  appendString(Words, Asm.getConstraintString());
  Word Id = Registry.addGlobal(OpAsmINTEL, Words);
  if (Asm.hasSideEffects())
    Registry.addDecoration(Id, Decoration::SideEffectsINTEL);
  return Id;
}

static bool selectAssembly(FunctionSelector &Selector, Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  if (!Call || !Call->isInlineAsm())
    return false;
  Word Id = declareAssembly(Selector.getRegistry(),
                            *cast<InlineAsm>(Call->getCalledOperand()));
  Selector.defineCall(*Call, OpAsmCallINTEL, Operand::global(Id),
                      Call->getFunctionType());
  return true;
}

SPIRV_PLUGIN(SPV_INTEL_inline_assembly) = {
    [](ModuleContext &Ctx) { Ctx.Hooks.Select.push_back(selectAssembly); }};
