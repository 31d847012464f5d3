//===- SPV_INTEL_2d_block_io.cpp - The shape of a block -------------------===//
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

static const char *checkBlockShape(const InstrInfo &Instr, Type *,
                                   ArrayRef<Value *> Arguments) {
  if (!Instr.Name.starts_with("Subgroup2DBlock"))
    return nullptr;
  uint64_t Size = cast<ConstantInt>(Arguments[0])->getZExtValue();
  uint64_t Width = cast<ConstantInt>(Arguments[1])->getZExtValue();
  if (!isPowerOf2_64(Size) || Size > 8)
    return "operand 1, the size of an element, must be 1, 2, 4 or 8";
  if (Size * Width % sizeof(Word))
    return "operand 2, the width, must make a row a multiple of 4 bytes";
  return nullptr;
}

SPIRV_PLUGIN(SPV_INTEL_2d_block_io) = {
    [](ModuleContext &Ctx) { Ctx.Hooks.CheckCall.push_back(checkBlockShape); }};
