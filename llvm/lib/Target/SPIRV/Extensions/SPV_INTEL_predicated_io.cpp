//===- SPV_INTEL_predicated_io.cpp ----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without the extension, or for a type that travels in a carrier, a branch
// goes around a plain access.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Steps/SPIRVInvariants.h"
#include "Support/SPIRVCarriers.h"
#include "Utils/SPIRVBuildIf.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Instruction *buildAccess(CallInst &I, BuiltinBuilder &B) {
  auto GetLiteral = [&](unsigned Index) {
    return cast<ConstantInt>(I.getArgOperand(Index))->getZExtValue();
  };
  uint64_t Mask = I.arg_size() > 3 ? GetLiteral(3) : 0;
  MaybeAlign Alignment(Mask & SPIRV::MemoryAccess::Aligned ? GetLiteral(4) : 0);
  Value *Pointer = I.getArgOperand(0);
  Instruction *Access = nullptr;
  if (I.getType()->isVoidTy())
    Access = B.CreateAlignedStore(I.getArgOperand(1), Pointer, Alignment);
  else
    Access = B.CreateAlignedLoad(I.getType(), Pointer, Alignment);
  inheritFrom(I, Access);
  if (Mask & SPIRV::MemoryAccess::Nontemporal)
    Access->setMetadata(
        LLVMContext::MD_nontemporal,
        MDNode::get(B.getContext(), ConstantAsMetadata::get(B.getInt32(1))));
  return Access;
}

static bool isPredicated(const InstrInfo &Instr) {
  return Instr.Opcode == OpPredicatedLoadINTEL ||
         Instr.Opcode == OpPredicatedStoreINTEL;
}

static bool needsBranch(const Instruction &I, const Features &Target) {
  const InstrInfo *Instr = getBuiltinInstr(I);
  return Instr && isPredicated(*Instr) &&
         (!Target.hasInstr(Instr->Opcode) ||
          isCarried(cast<CallInst>(I).getParamElementType(0), Target));
}

static Value *branchAroundAccess(Instruction &Call, BuiltinBuilder &B) {
  auto &I = cast<CallInst>(Call);
  bool IsLoad = !I.getType()->isVoidTy();
  Value *Result = nullptr;
  buildWithBranches(B, [&] {
    Result = buildIf(B, I.getArgOperand(IsLoad ? 1 : 2),
                     IsLoad ? I.getArgOperand(2) : nullptr,
                     [&] { return buildAccess(I, B); });
  });
  return IsLoad ? Result : PoisonValue::get(I.getType());
}

static const char *refuseVolatile(const InstrInfo &Instr,
                                  const OperandInfo &Info, uint64_t Mask) {
  if (isPredicated(Instr) && Info.Kind == MemoryAccessOperand &&
      Mask & SPIRV::MemoryAccess::Volatile)
    return "not ask for a volatile access";
  return nullptr;
}

static const Rule PredicateRules[] = {
    {{Instruction::Call}, needsBranch, branchAroundAccess}};

static const Invariant NativePredicates = {
    "the target has each predicated access",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, PredicateRules); }};

static const Step LowerPredicatedIO = {"spirv-lower-predicated-io",
                                       "SPIRV lower predicated IO",
                                       /*Run=*/nullptr,
                                       /*Needs=*/{&CheckedCalls},
                                       /*Leaves=*/{&NativePredicates},
                                       PredicateRules};

static void addPredicateHooks(ModuleContext &Ctx) {
  Ctx.Hooks.CheckLiteral.push_back(refuseVolatile);
}

SPIRV_PLUGIN(SPV_INTEL_predicated_io) = {
    addPredicateHooks, {{&LowerPredicatedIO, Phase::Expansion}}};
