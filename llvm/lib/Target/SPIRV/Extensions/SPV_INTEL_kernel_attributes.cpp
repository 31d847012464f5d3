//===- SPV_INTEL_kernel_attributes.cpp ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void checkWorkgroupSizes(ModuleContext &Ctx, Function &F,
                                EnumerantList &Modes) {
  for (const EnumerantUse *Size : Modes.getGroup(LocalSizeGroup))
    for (const EnumerantUse *Limit : Modes.getGroup("MaxWorkgroupSizeINTEL"))
      if (any_of(seq(3), [&](int Axis) {
            return Size->getNumber(Axis) > Limit->getNumber(Axis);
          }))
        Ctx.error(F, "the required work-group size (" + Size->describe() +
                         ") conflicts with the largest one (" +
                         Limit->describe() + ")");
}

static void checkDimensions(ModuleContext &Ctx, Function &F,
                            EnumerantList &Modes) {
  for (const EnumerantUse *Size : Modes.getGroup(LocalSizeGroup))
    for (const EnumerantUse *Limit : Modes.getGroup("MaxWorkDimINTEL"))
      if (any_of(seq<Word>(Limit->getNumber(0), 3),
                 [&](Word Axis) { return Size->getNumber(Axis) != 1; }))
        Ctx.error(F, "the required work-group size (" + Size->describe() +
                         ") conflicts with the most dimensions (" +
                         Limit->describe() + ")");
}

SPIRV_PLUGIN(SPV_INTEL_kernel_attributes) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.CompleteModes.push_back(checkWorkgroupSizes);
  Ctx.Hooks.CompleteModes.push_back(checkDimensions);
}};
