//===- SPIRVBFloatOperations.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVBFloatOperations.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isBFloat(const Value *V) {
  return V->getType()->getScalarType()->isBFloatTy();
}

bool SPIRV::involvesBFloat(const Instruction &I) {
  return isBFloat(&I) || any_of(I.operand_values(), isBFloat);
}

const InstrInfo *SPIRV::findInstrFor(const Instruction &I,
                                     const Features &Target) {
  if (isa<CastInst>(I) && !isa<BitCastInst>(I))
    return &getInstr(getOpcodeFor(I.getOpcode(), /*IsBool=*/false));
  if (const InstrInfo *Builtin = getBuiltinInstr(I))
    return Builtin;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call ? findInstrFor(Call->getIntrinsicID(), Target) : nullptr;
}

bool SPIRV::computesWithFloats(const InstrInfo &Instr) {
  auto IsFloat = [](const OperandInfo &Info) {
    return Info.Rule.isOnly(FloatClass);
  };
  return IsFloat(Instr.Result) || any_of(Instr.Operands, IsFloat) ||
         Instr.Opcode == OpGroupNonUniformAllEqual ||
         Instr.Opcode == ocl_printf;
}

bool SPIRV::isBFloatArithmetic(const Instruction &I, const Features &Target) {
  if (!involvesBFloat(I))
    return false;
  if (isa<UnaryOperator, BinaryOperator, FCmpInst>(I))
    return true;
  const InstrInfo *Instr = findInstrFor(I, Target);
  if (!Instr || Instr->IsConversion || Instr->IsAtomic)
    return false;
  // The type comes with a dot product, but not the sum of several.
  if (Instr->Opcode == OpDot)
    return !Target.has(Ability::BFloatType) ||
           isSplit(I.getOperand(0)->getType(), Target);
  return Instr->Set != Core || computesWithFloats(*Instr);
}
