//===- SPV_KHR_abort.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The message of a trap has all bits set, and that of a sanitizer's is its
// kind.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Steps/SPIRVInvariants.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void repeatMessageAsType(const InstrInfo &Instr,
                                SmallVectorImpl<Value *> &Arguments) {
  if (Instr.Opcode == OpAbortKHR && Arguments.size() == 1)
    Arguments.push_back(Arguments.front());
}

static const char *checkMessage(const InstrInfo &Instr, Type *,
                                ArrayRef<Value *> Arguments) {
  return Instr.Opcode == OpAbortKHR &&
                 Arguments.front()->getType() != Arguments.back()->getType()
             ? "the message must have the type that is given for it"
             : nullptr;
}

static void abortAtTraps(ModuleContext &Ctx) {
  if (!Ctx.Target.hasInstr(OpAbortKHR))
    return;
  IRBuilder<> B(Ctx.M.getContext());
  for (Function &F : Ctx.M)
    if (is_contained({Intrinsic::trap, Intrinsic::ubsantrap},
                     F.getIntrinsicID()))
      for (User *U : make_early_inc_range(F.users())) {
        auto &Trap = *cast<CallInst>(U);
        B.SetInsertPoint(&Trap);
        Value *Message = Trap.arg_empty() ? B.getInt32(~0U)
                                          : B.CreateZExt(Trap.getArgOperand(0),
                                                         B.getInt32Ty());
        B.CreateCall(Ctx.M.getOrInsertFunction("__spirv_AbortKHR.trap",
                                               B.getVoidTy(), B.getInt32Ty()),
                     Message);
        Trap.eraseFromParent();
      }
}

static void endBlocksAtAborts(ModuleContext &Ctx) {
  endBlocksAt(Ctx.M, OpAbortKHR);
}

static const Invariant AbortsInPlaceOfTraps = {
    "each trap is an abort, if the target has those", [](ModuleContext &Ctx) {
      return !Ctx.Target.hasInstr(OpAbortKHR) || NoTraps.Holds(Ctx);
    }};

static const Invariant NothingAfterAborts = {
    "nothing follows an abort in its block", [](ModuleContext &Ctx) {
      return all_of(findBuiltinCalls(Ctx.M, OpAbortKHR), [](CallInst *Abort) {
        return isa<UnreachableInst>(Abort->getNextNode());
      });
    }};

static const Step AbortAtTraps = {"spirv-abort-at-traps",
                                  "SPIRV abort at traps", abortAtTraps,
                                  /*Needs=*/{},
                                  /*Leaves=*/{&AbortsInPlaceOfTraps}};
static const Step EndBlocksAtAborts = {"spirv-end-blocks-at-aborts",
                                       "SPIRV end blocks at aborts",
                                       endBlocksAtAborts,
                                       /*Needs=*/{&CheckedCalls},
                                       /*Leaves=*/{&NothingAfterAborts}};

static void addAbortHooks(ModuleContext &Ctx) {
  Ctx.Hooks.AdaptArguments.push_back(repeatMessageAsType);
  Ctx.Hooks.CheckCall.push_back(checkMessage);
}

SPIRV_PLUGIN(SPV_KHR_abort) = {addAbortHooks,
                               {{&AbortAtTraps, Phase::BeforeBuiltins},
                                {&EndBlocksAtAborts, Phase::AfterBuiltins}}};
