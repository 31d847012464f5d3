//===- SPV_INTEL_unstructured_loop_controls.cpp ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"

using namespace llvm;
using namespace llvm::SPIRV;

static std::optional<unsigned> findLoopControl(const ModuleContext &Ctx) {
  return Ctx.Target.hasInstr(OpLoopControlINTEL)
             ? std::optional<unsigned>(OpLoopControlINTEL)
             : std::nullopt;
}

SPIRV_PLUGIN(SPV_INTEL_unstructured_loop_controls) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.FindLoopControl.push_back(findLoopControl);
}};
