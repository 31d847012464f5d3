//===- SPV_INTEL_fpga_reg.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "Support/SPIRVHooks.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *lowerRegister(IntrinsicInst &Call, StringRef Text) {
  Type *Ty = Call.getType();
  if (Text != "__builtin_intel_fpga_reg" || Ty->isVoidTy())
    return nullptr;
  // The suffix that keeps the name unique is no part of a builtin's name.
  Function *Builtin = Function::Create(
      FunctionType::get(Ty, Ty, false), GlobalValue::ExternalLinkage,
      "__spirv_FPGARegINTEL", Call.getModule());
  return IRBuilder<>(&Call).CreateCall(Builtin, Call.getArgOperand(0));
}

SPIRV_PLUGIN(SPV_INTEL_fpga_reg) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.LowerAnnotation.push_back(lowerRegister);
}};
