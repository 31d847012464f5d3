//===- Floats.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace clang;
using namespace clang::spirv;

template <typename Holder>
static void allowAnyFloat(Holder &Called, unsigned NumParameters) {
  Called.removeRetAttr(llvm::Attribute::NoFPClass);
  for (unsigned Index : llvm::seq(NumParameters))
    Called.removeParamAttr(Index, llvm::Attribute::NoFPClass);
}

static void splitMultiplyAdd(llvm::IntrinsicInst &Call) {
  llvm::IRBuilder<> B(&Call);
  Call.replaceAllUsesWith(
      B.CreateFAdd(B.CreateFMul(Call.getArgOperand(0), Call.getArgOperand(1)),
                   Call.getArgOperand(2)));
  Call.eraseFromParent();
}

static void restrainOptimizer(llvm::Function &F, bool IsPrecise) {
  allowAnyFloat(F, F.arg_size());
  F.removeFnAttr("no-infs-fp-math");
  F.removeFnAttr("no-nans-fp-math");
  for (llvm::Instruction &I : llvm::make_early_inc_range(instructions(F))) {
    if (auto *Call = dyn_cast<llvm::CallInst>(&I))
      allowAnyFloat(*Call, Call->arg_size());
    if (!isa<llvm::FPMathOperator>(I))
      continue;
    I.setHasNoInfs(false);
    I.setHasNoNaNs(false);
    if (!IsPrecise)
      continue;
    // The functions of the device stay as rough as they are.
    llvm::FastMathFlags Kept;
    Kept.setApproxFunc(I.hasApproxFunc());
    I.copyFastMathFlags(Kept);
    if (auto *Call = dyn_cast<llvm::IntrinsicInst>(&I);
        Call && Call->getIntrinsicID() == llvm::Intrinsic::fmuladd)
      splitMultiplyAdd(*Call);
  }
}

void spirv::keepSpecialFloats(CompilerInstance &Compiler,
                              const ShaderOptions &Options) {
  bool IsPrecise = Options.IsPrecise || Options.has("Gis");
  mendBeforeOptimizing(Compiler, [IsPrecise](llvm::Module &M) {
    for (llvm::Function &F : M)
      restrainOptimizer(F, IsPrecise);
  });
  // Without the flags, the module would need a property of the device.
  if (Compiler.getLangOpts().NoHonorNaNs && !Options.has("Gis"))
    mendAfterOptimizing(Compiler, [](llvm::Module &M) {
      for (llvm::Function &F : M)
        for (llvm::Instruction &I : instructions(F))
          if (isa<llvm::FPMathOperator>(I)) {
            I.setHasNoInfs(true);
            I.setHasNoNaNs(true);
          }
    });
}
