//===- SPV_INTEL_subgroup_requirements.cpp --------------------------------===//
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

/// DPC++ writes the primary size as -1.
static void namePrimarySize(ModuleContext &Ctx) {
  LLVMContext &Context = Ctx.M.getContext();
  unsigned Kind = Context.getMDKindID("intel_reqd_sub_group_size");
  for (Function &F : Ctx.M)
    if (const MDNode *Node = F.getMetadata(Kind);
        Node && Node->getNumOperands() == 1)
      if (const auto *Size =
              mdconst::dyn_extract_or_null<ConstantInt>(Node->getOperand(0));
          Size && Size->isMinusOne())
        F.setMetadata(
            Kind,
            MDNode::get(
                Context,
                MDString::get(
                    Context,
                    getEnumerants(NamedSubgroupSizeOperand).front().Name)));
}

SPIRV_PLUGIN(SPV_INTEL_subgroup_requirements) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.TranslateMetadata.push_back(namePrimarySize);
}};
