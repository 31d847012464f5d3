//===- SPV_INTEL_fpga_buffer_location.cpp ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// DPC++ lists a location for every argument, with -1 for none.
static void translateBufferLocations(ModuleContext &Ctx) {
  unsigned Kind = Ctx.M.getMDKindID("kernel_arg_buffer_location");
  for (Function &F : Ctx.M)
    if (const MDNode *List = F.getMetadata(Kind))
      for (auto [Parameter, Location] : zip(F.args(), List->operands()))
        if (const auto *Number =
                mdconst::dyn_extract_or_null<ConstantInt>(Location);
            Number && !Number->isMinusOne() &&
            Parameter.getType()->isPointerTy())
          decorateParameter(Parameter,
                            makeDecoration(F.getContext(),
                                           Decoration::BufferLocationINTEL,
                                           Location));
}

SPIRV_PLUGIN(SPV_INTEL_fpga_buffer_location) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.TranslateMetadata.push_back(translateBufferLocations);
}};
