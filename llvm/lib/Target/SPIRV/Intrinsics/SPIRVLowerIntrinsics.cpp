//===- SPIRVLowerIntrinsics.cpp - Lower intrinsics and atomics ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Afterwards each intrinsic that the backend supports is one SPIR-V
// instruction.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVDiagnostics.h"
#include "Support/SPIRVOpcodes.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct FencedFunctions : SmallPtrSet<Function *, 4> {
  explicit FencedFunctions(ModuleContext &) {}
};
} // namespace

/// Does the work of an arithmetic fence, for the whole function.
static void forbidRearranging(Function &F, ModuleContext &Ctx) {
  if (Ctx.get<FencedFunctions>().insert(&F).second)
    for (Instruction &I : instructions(F))
      if (isa<FPMathOperator>(I)) {
        I.setHasAllowReassoc(false);
        I.setHasAllowContract(false);
      }
}

static Value *expandOtherIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
  Type *Ty = I.getType();
  Value *X = I.arg_empty() ? nullptr : I.getArgOperand(0);
  Value *Nothing = PoisonValue::get(Ty);
  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  case Intrinsic::arithmetic_fence:
    if (findInstrFor(ID, B.Target))
      return nullptr;
    forbidRearranging(*I.getFunction(), B.Ctx);
    return X;
  case Intrinsic::annotation:
  case Intrinsic::expect:
  case Intrinsic::expect_with_probability:
  case Intrinsic::launder_invariant_group:
  case Intrinsic::ssa_copy:
  case Intrinsic::strip_invariant_group:
    return X;
  case Intrinsic::assume:
  case Intrinsic::debugtrap:
  case Intrinsic::donothing:
  case Intrinsic::experimental_noalias_scope_decl:
  case Intrinsic::invariant_end:
  case Intrinsic::invariant_start:
  case Intrinsic::prefetch:
  case Intrinsic::sideeffect:
  // The backend deduces types itself, whatever the input says.
  case Intrinsic::spv_assign_ptr_type:
  case Intrinsic::spv_assign_type:
    return Nothing;
  case Intrinsic::ptrmask:
    return B.CreateIntToPtr(
        B.CreateAnd(B.CreatePtrToInt(X, I.getArgOperand(1)->getType()),
                    I.getArgOperand(1)),
        Ty);
  case Intrinsic::spv_all:
  case Intrinsic::spv_any:
    if (X->getType()->isFPOrFPVectorTy())
      X = B.CreateFCmpONE(X, Constant::getNullValue(X->getType()));
    else if (getTypeClass(X->getType()) == IntegerClass)
      X = B.CreateIsNotNull(X);
    return X->getType() == Ty
               ? X
               : B.createOp(ID == Intrinsic::spv_all ? OpAll : OpAny, Ty, X);
  case Intrinsic::spv_thread_id:
    return B.loadBuiltInLane(BuiltIn::GlobalInvocationId, X, Ty);
  case Intrinsic::allow_runtime_check:
  case Intrinsic::allow_ubsan_check:
    return B.getTrue();
  case Intrinsic::convert_from_fp16:
    return B.CreateFPCast(B.CreateBitCast(X, B.getHalfTy()), Ty);
  case Intrinsic::convert_to_fp16:
    return B.CreateBitCast(B.CreateFPCast(X, B.getHalfTy()), Ty);
  case Intrinsic::load_relative:
    return B.CreatePtrAdd(
        X, B.CreateLoad(B.getInt32Ty(), B.CreatePtrAdd(X, I.getArgOperand(1))));
  default:
    return nullptr;
  }
}

static bool mayNeedExpansion(const Instruction &I, const Features &) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getIntrinsicID() && !Call->isLifetimeStartOrEnd();
}

static Value *expandIntrinsic(Instruction &Call, BuiltinBuilder &B) {
  auto &I = cast<IntrinsicInst>(Call);
  if (hasSenselessTypes(I))
    return nullptr;
  if (auto *Memory = dyn_cast<MemIntrinsic>(&I))
    return expandMemoryIntrinsic(*Memory, B);
  Value *New = B.Ctx.Hooks.LowerIntrinsic.ask(I, B);
  for (auto Expand :
       {expandOtherIntrinsic, expandNewerIntrinsic, expandVectorIntrinsic,
        expandIntegerIntrinsic, expandFloatIntrinsic})
    New = New ? New : Expand(I, B);
  if (Instruction *Last = I.getPrevNode(); New && New == Last &&
                                           getBuiltinInstr(*Last) &&
                                           !is_contained(I.args(), New))
    inheritFrom(I, New);
  return New;
}

static const Rule IntrinsicRules[] = {
    {{Instruction::Call}, mayNeedExpansion, expandIntrinsic}};

const Invariant SPIRV::ExpandedIntrinsics = {
    "there is no memset, memmove, assumption or arithmetic with overflow",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(
          Ctx, IsaPred<MemSetInst, MemMoveInst, AssumeInst, WithOverflowInst>);
    }};

const Step SPIRV::LowerIntrinsics = {
    "spirv-lower-intrinsics",
    "SPIRV lower intrinsics",
    /*Run=*/nullptr,
    /*Needs=*/
    {&ResolvedMetadata, &LoweredBuiltins, &CheckedCalls, &NoShaderIntrinsics},
    /*Leaves=*/{&ExpandedIntrinsics, &CheckedCalls},
    IntrinsicRules};
