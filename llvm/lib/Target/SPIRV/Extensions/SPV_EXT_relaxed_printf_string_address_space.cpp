//===- SPV_EXT_relaxed_printf_string_address_space.cpp --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVRequirements.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void requireForFormat(RequirementSet &Reqs, const InstrInfo &Instr,
                             const CallBase &Call) {
  if (Instr.Opcode == ocl_printf &&
      Call.getArgOperand(0)->getType()->getPointerAddressSpace() !=
          ConstantSpace)
    Reqs.add(Extension::SPV_EXT_relaxed_printf_string_address_space,
             "a printf format outside the constant address space", Call);
}

SPIRV_PLUGIN(SPV_EXT_relaxed_printf_string_address_space) = {
    [](ModuleContext &Ctx) {
      Ctx.Hooks.RequireForCall.push_back(requireForFormat);
    }};
