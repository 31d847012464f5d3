//===- SPV_KHR_expect_assume.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *lowerExpectation(IntrinsicInst &I, BuiltinBuilder &B) {
  if (I.getIntrinsicID() == Intrinsic::assume)
    return B.createOp(OpAssumeTrueKHR, I.getType(), I.getArgOperand(0));
  if (I.getIntrinsicID() == Intrinsic::expect)
    return B.createOp(OpExpectKHR, I.getType(),
                      {I.getArgOperand(0), I.getArgOperand(1)});
  return nullptr;
}

SPIRV_PLUGIN(SPV_KHR_expect_assume) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Extension::SPV_KHR_expect_assume))
    return;
  Ctx.Hooks.LowerIntrinsic.push_back(lowerExpectation);
}};
