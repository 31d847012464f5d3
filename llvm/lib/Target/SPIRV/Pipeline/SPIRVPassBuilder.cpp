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

#include "Pipeline/SPIRVPipeline.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// The context lasts until a pass that is not ours changes the module.
class ContextAnalysis : public AnalysisInfoMixin<ContextAnalysis> {
public:
  struct Result {
    std::unique_ptr<ModuleContext> Ctx;
  };

  explicit ContextAnalysis(const Triple &TT) : TT(TT) {}

  Result run(Module &M, ModuleAnalysisManager &) {
    Options Opts = readCommandLine();
    Opts.VerifiesPasses = true;
    return {createContext(M, TT, Opts)};
  }

  static AnalysisKey Key;

private:
  Triple TT;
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
} // namespace

AnalysisKey ContextAnalysis::Key;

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

void SPIRV::registerPasses(PassBuilder &PB, const Triple &TT) {
  PB.registerAnalysisRegistrationCallback(
      [TT](ModuleAnalysisManager &Analyses) {
        Analyses.registerPass([&] { return ContextAnalysis(TT); });
      });
  PB.registerPipelineParsingCallback(parsePass);
}
