//===- SPV_INTEL_device_barrier.cpp ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "Support/SPIRVRequirements.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void requireForDeviceBarrier(RequirementSet &Reqs,
                                    const InstrInfo &Instr,
                                    const CallBase &Call) {
  if (Instr.Opcode != OpControlBarrier)
    return;
  if (const auto *Execution = dyn_cast<ConstantInt>(Call.getArgOperand(0));
      Execution && Execution->equalsInt(Scope::Device))
    Reqs.add(Capability::DeviceBarrierINTEL, "a barrier for the device", Call);
}

SPIRV_PLUGIN(SPV_INTEL_device_barrier) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.RequireForCall.push_back(requireForDeviceBarrier);
}};
