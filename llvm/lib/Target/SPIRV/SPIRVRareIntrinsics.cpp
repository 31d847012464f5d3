//===- SPIRVRareIntrinsics.cpp - LLVM's passes for rare intrinsics --------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each of these passes searches every instruction for intrinsics that few
// modules have, so they run only on the functions that call one.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVPasses.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Scalar.h"

using namespace llvm;

static bool isRare(Intrinsic::ID ID) {
  return ID == Intrinsic::is_constant || ID == Intrinsic::objectsize ||
         VPIntrinsic::isVPIntrinsic(ID) || isConvergenceControlIntrinsic(ID);
}

void SPIRV::lowerRareIntrinsics(Module &M, const SPIRVSubtarget &) {
  SmallPtrSet<const Function *, 8> Callers;
  for (const Function &F : M)
    if (isRare(F.getIntrinsicID()))
      for (const User *U : F.users())
        if (const auto *Call = dyn_cast<CallInst>(U))
          Callers.insert(Call->getFunction());
  if (Callers.empty())
    return;

  legacy::FunctionPassManager Passes(&M);
  Passes.add(new TargetLibraryInfoWrapperPass(Triple(M.getTargetTriple())));
  Passes.add(createLowerConstantIntrinsicsPass());
  Passes.add(createExpandVectorPredicationPass());
  Passes.add(createSPIRVStripConvergenceIntrinsicsPass());
  Passes.doInitialization();
  for (Function &F : M)
    if (Callers.contains(&F))
      Passes.run(F);
  Passes.doFinalization();
}
