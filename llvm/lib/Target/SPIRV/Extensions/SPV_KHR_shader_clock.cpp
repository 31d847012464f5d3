//===- SPV_KHR_shader_clock.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"

using namespace llvm;
using namespace llvm::SPIRV;

static const char *checkClock(const InstrInfo &Instr, Type *Result,
                              ArrayRef<Value *>) {
  if (Instr.Opcode == OpReadClockKHR && Result->getPrimitiveSizeInBits() != 64)
    return "the result must be 64 bits in all";
  return nullptr;
}

SPIRV_PLUGIN(SPV_KHR_shader_clock) = {
    [](ModuleContext &Ctx) { Ctx.Hooks.CheckCall.push_back(checkClock); }};
