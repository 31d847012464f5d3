//===- SPV_KHR_subgroup_rotate.cpp ----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without the extension, a rotation on Vulkan is a shuffle. In clusters of 4,
// lane 6 rotated by 3 reads lane 4 + (6 + 3) % 4.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Steps/SPIRVInvariants.h"
#include "Utils/SPIRVLanewise.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool needsShuffle(const Instruction &I, const Features &Target) {
  const InstrInfo *Instr = getBuiltinInstr(I);
  return Instr && Instr->Opcode == OpGroupNonUniformRotateKHR &&
         !Target.hasInstr(Instr->Opcode) &&
         Target.getEnvironment().RestrictsSynchronization &&
         Target.hasInstr(OpGroupNonUniformShuffle);
}

static Value *rotateByShuffle(Instruction &I, BuiltinBuilder &B) {
  SmallVector<Value *> Args(cast<CallInst>(I).args());
  Type *Int32 = B.getInt32Ty();
  Value *Size = Args.size() > 3 ? B.CreateZExtOrTrunc(Args[3], Int32)
                                : B.loadBuiltIn(BuiltIn::SubgroupSize, Int32);
  Value *Within = B.CreateSub(Size, B.getInt32(1));
  Value *Own = B.loadBuiltIn(BuiltIn::SubgroupLocalInvocationId, Int32);
  Value *Moved = B.CreateAdd(Own, B.CreateZExtOrTrunc(Args[2], Int32));
  Value *Source =
      B.CreateXor(Own, B.CreateAnd(B.CreateXor(Own, Moved), Within));
  return createLanewiseOp(B, OpGroupNonUniformShuffle, I.getType(),
                          {Args[0], Args[1], Source});
}

static const Rule RotationRules[] = {
    {{Instruction::Call}, needsShuffle, rotateByShuffle}};

static const Invariant NativeRotations = {
    "no rotation of a subgroup is left that only a shuffle can do",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, RotationRules); }};

static const Step LowerRotations = {"spirv-lower-rotations",
                                    "SPIRV lower the rotations of subgroups",
                                    /*Run=*/nullptr,
                                    /*Needs=*/{&CheckedCalls},
                                    /*Leaves=*/{&NativeRotations},
                                    RotationRules};

SPIRV_PLUGIN(SPV_KHR_subgroup_rotate) = {/*AddHooks=*/nullptr,
                                         {{&LowerRotations, Phase::Expansion}}};
