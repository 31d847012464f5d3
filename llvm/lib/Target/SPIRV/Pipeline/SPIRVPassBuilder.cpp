//===- SPIRVPassBuilder.cpp - The new pass manager ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// With it a pass runs alone, from text to text:
//
//   opt -mtriple=spirv64 -passes=spirv-lower-builtins -S in.ll
//
// `print<spirv-context>` shows what the passes before it have put into the
// context.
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
/// The context lasts until a pass that is not ours changes the module.
class ContextAnalysis : public AnalysisInfoMixin<ContextAnalysis> {
public:
  struct Result {
    std::unique_ptr<ModuleContext> Ctx;
  };

  ContextAnalysis(const Triple &TT, const Options &Given)
      : TT(TT), Opts(Given) {
    Opts.VerifiesPasses = true;
  }

  Result run(Module &M, ModuleAnalysisManager &) {
    return {createContext(M, TT, Opts)};
  }

  static AnalysisKey Key;

private:
  Triple TT;
  Options Opts;
};

struct StepPass : PassInfoMixin<StepPass> {
  explicit StepPass(const Step &S) : S(S) {}

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &Analyses) {
    runStep(S, *Analyses.getResult<ContextAnalysis>(M).Ctx);
    PreservedAnalyses Preserved;
    Preserved.preserve<ContextAnalysis>();
    return Preserved;
  }
  void printPipeline(raw_ostream &OS, function_ref<StringRef(StringRef)>) {
    OS << S.Argument;
  }
  static bool isRequired() { return true; }

  const Step &S;
};

constexpr StringLiteral PrintContextName = "print<spirv-context>";

struct PrintContextPass : PassInfoMixin<PrintContextPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &Analyses) {
    Analyses.getResult<ContextAnalysis>(M).Ctx->print(errs());
    return PreservedAnalyses::all();
  }
  void printPipeline(raw_ostream &OS, function_ref<StringRef(StringRef)>) {
    OS << PrintContextName;
  }
  static bool isRequired() { return true; }
};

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

AnalysisKey ContextAnalysis::Key;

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

static bool parsePass(StringRef Name, ModulePassManager &Passes,
                      ArrayRef<PassBuilder::PipelineElement>) {
  if (Name == PrintContextName) {
    Passes.addPass(PrintContextPass());
    return true;
  }
  for (const Stage &Each : getPipeline())
    if (Each.Work->Argument == Name) {
      Passes.addPass(StepPass(*Each.Work));
      return true;
    }
  return false;
}

void SPIRV::registerPassBuilderCallbacks(PassBuilder &PB, const Triple &TT,
                                         const Options &Opts) {
  PB.registerAnalysisRegistrationCallback(
      [TT, Opts](ModuleAnalysisManager &Analyses) {
        Analyses.registerPass([&] { return ContextAnalysis(TT, Opts); });
      });
  PB.registerPipelineParsingCallback(parsePass);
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
