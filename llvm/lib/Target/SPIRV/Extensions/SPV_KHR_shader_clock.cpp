//===- SPV_KHR_shader_clock.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

static const char *checkClock(const InstrInfo &Instr, Type *Result,
                              ArrayRef<Value *>) {
  if (Instr.Opcode == OpReadClockKHR && Result->getPrimitiveSizeInBits() != 64)
    return "the result must be 64 bits in all";
  return nullptr;
}

static const char *checkClockOfShader(const InstrInfo &Instr, Type *,
                                      ArrayRef<Value *> Arguments) {
  if (Instr.Opcode != OpReadClockKHR)
    return nullptr;
  auto *Given = dyn_cast<ConstantInt>(Arguments.front());
  return Given && (Given->equalsInt(Scope::Subgroup) ||
                   Given->equalsInt(Scope::Device))
             ? nullptr
             : "Vulkan has clocks only for a subgroup or the device";
}

SPIRV_PLUGIN(SPV_KHR_shader_clock) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.CheckCall.push_back(checkClock);
  if (Ctx.Env.RestrictsSynchronization)
    Ctx.Hooks.CheckCall.push_back(checkClockOfShader);
}};
