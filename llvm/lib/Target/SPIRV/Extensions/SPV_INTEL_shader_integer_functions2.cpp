//===- SPV_INTEL_shader_integer_functions2.cpp ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Steps/SPIRVInvariants.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct IntegerFunction {
  unsigned OpenCL, Own;
};
#define GET_IntegerInstructions_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace

/// Returns null unless an instruction of the extension does what \p I does.
static const InstrInfo *findIntegerFunction(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  const InstrInfo *Given = getBuiltinInstr(I);
  if (!Given && Call)
    Given = findInstrFor(Call->getIntrinsicID(), OpenCLStd);
  for (const IntegerFunction &Each : IntegerInstructions)
    if (Given && Given->Opcode == Each.OpenCL) {
      const InstrInfo &Own = getInstr(Each.Own);
      unsigned Width = Own.Result.Rule.Width;
      return !Width || I.getType()->isIntOrIntVectorTy(Width) ? &Own : nullptr;
    }
  return nullptr;
}

static bool hasIntegerFunction(const Instruction &I, const Features &Target) {
  return Target.has(Extension::SPV_INTEL_shader_integer_functions2) &&
         getTypeClass(I.getType()) == IntegerClass &&
         !isCarried(I.getType(), Target) && findIntegerFunction(I);
}

/// An intrinsic's further argument only permits more poison.
static Value *useIntegerFunction(Instruction &I, BuiltinBuilder &B) {
  const InstrInfo &Own = *findIntegerFunction(I);
  auto Arguments = to_vector_of<Value *>(cast<CallInst>(I).args());
  return B.createOp(Own.Opcode, I.getType(),
                    ArrayRef(Arguments).take_front(Own.NumRequired));
}

static const Rule IntegerFunctionRules[] = {
    {{Instruction::Call}, hasIntegerFunction, useIntegerFunction}};

static const Invariant UsedIntegerFunctions = {
    "each function of integers that the target has is its instruction",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, IntegerFunctionRules); }};

static const Step UseIntegerFunctions = {"spirv-use-integer-functions",
                                         "SPIRV use the functions of integers",
                                         /*Run=*/nullptr,
                                         /*Needs=*/{&CheckedCalls},
                                         /*Leaves=*/{&UsedIntegerFunctions},
                                         IntegerFunctionRules};

SPIRV_PLUGIN(SPV_INTEL_shader_integer_functions2) = {
    /*AddHooks=*/nullptr, {{&UseIntegerFunctions, Phase::Expansion}}};
