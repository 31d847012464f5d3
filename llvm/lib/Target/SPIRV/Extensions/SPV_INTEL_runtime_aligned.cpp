//===- SPV_INTEL_runtime_aligned.cpp --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void translateRuntimeAlignment(ModuleContext &Ctx) {
  LLVMContext &Context = Ctx.M.getContext();
  unsigned Kind = Context.getMDKindID("kernel_arg_runtime_aligned");
  for (Function &F : Ctx.M)
    if (const MDNode *List = F.getMetadata(Kind))
      for (auto [Parameter, Flag] : zip(F.args(), List->operands()))
        if (const auto *IsAligned =
                mdconst::dyn_extract_or_null<ConstantInt>(Flag);
            IsAligned && !IsAligned->isZero() &&
            Parameter.getType()->isPointerTy())
          decorateParameter(
              Parameter,
              makeDecoration(
                  Context, Decoration::FuncParamAttr,
                  getInt32Metadata(
                      Context,
                      FunctionParameterAttribute::RuntimeAlignedINTEL)));
}

SPIRV_PLUGIN(SPV_INTEL_runtime_aligned) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Extension::SPV_INTEL_runtime_aligned))
    return;
  Ctx.Hooks.TranslateMetadata.push_back(translateRuntimeAlignment);
}};
