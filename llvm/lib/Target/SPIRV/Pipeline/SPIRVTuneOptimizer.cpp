//===- SPIRVTuneOptimizer.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Fits LLVM's optimizer to the target: one pass goes before it, and some of its
// own are skipped.
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVControlFlowSteps.h"
#include "Globals/SPIRVPrepareGlobals.h"
#include "Input/SPIRVInputSteps.h"
#include "Metadata/SPIRVAnnotations.h"
#include "Pipeline/SPIRVPipeline.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/SPIRV/WholeProgram.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct PrepareForOptimizerPass : PassInfoMixin<PrepareForOptimizerPass> {
  PrepareForOptimizerPass(const Triple &TT, const Options &Opts)
      : IsWholeProgram(Opts.IsWholeProgram), IsForLinking(Opts.IsForLinking),
        HostsKernels(getEnvironment(TT).HostsKernels) {}
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    if (!IsForLinking)
      foldKernelTwins(M);
    // Clang's list of them is ill-typed, and no bitcode could hold it.
    lowerSourceAttributes(M);
    if (IsForLinking)
      return PreservedAnalyses::none();
    matchKernelConventions(M);
    keepLoopsOfTokens(M);
    if (IsWholeProgram)
      cantFail(reduceToWholeProgram(M));
    if (IsWholeProgram && HostsKernels)
      narrowIds(M);
    return PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }

  bool IsWholeProgram;
  bool IsForLinking;
  bool HostsKernels;
};
} // namespace

/// These take time and gain nothing where there are no registers to fill and no
/// indirect calls to predict, and where a driver optimizes again.
static constexpr StringLiteral IdlePasses[] = {"CalledValuePropagationPass",
                                               "SLPVectorizerPass"};

/// A Vulkan driver makes shorter code of a loop that tests at its top, as
/// GLSL's do. But only from one that tests at its end can a load be hoisted,
/// and only that is unrolled on request.
static bool gainsByRotation(const Loop &L) {
  return (hasUnrollTransformation(&L) & TM_Enable) ||
         any_of(L.blocks(), [&](const BasicBlock *Block) {
           return any_of(*Block, [&](const Instruction &I) {
             return isa<LoadInst>(I) && L.hasLoopInvariantOperands(&I);
           });
         });
}

void SPIRV::tuneOptimizer(PassBuilder &PB, const Triple &TT,
                          const Options &Opts) {
  // Before the optimizer sees them, annotations would keep functions alive, and
  // -emit-llvm would show them in place of the metadata. And it would work on
  // the body of each kernel twice.
  PB.registerPipelineStartEPCallback(
      [TT, Opts](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(PrepareForOptimizerPass(TT, Opts));
      });
  if (PassInstrumentationCallbacks *Callbacks =
          PB.getPassInstrumentationCallbacks())
    Callbacks->registerShouldRunOptionalPassCallback(
        [IsForLinking = Opts.IsForLinking,
         HostsKernels = getEnvironment(TT).HostsKernels](StringRef Name,
                                                         const Any &Unit) {
          if (HostsKernels && Name == "LoopRotatePass" &&
              !gainsByRotation(*any_cast<const Loop *>(Unit)))
            return false;
          return !IsForLinking && !is_contained(IdlePasses, Name);
        });
}
