//===- SPIRVPassConfig.cpp - The pipeline ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V is compiled again by its consumer, so the pipeline does little but
// lower, and has no machine passes.
//
//===----------------------------------------------------------------------===//

#include "SPIRV.h"
#include "SPIRVDiagnostics.h"
#include "SPIRVPasses.h"
#include "SPIRVTargetMachine.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Not among getLowerings(), since it may leave blocks unreachable.
static Lowering RareIntrinsics = {"spirv-lower-rare-intrinsics",
                                  "SPIRV lower rare intrinsics",
                                  lowerRareIntrinsics};

namespace {
class LoweringPass : public ModulePass {
public:
  LoweringPass(Lowering &Step, const SPIRVSubtarget &ST)
      : ModulePass(Step.ID), Step(Step), ST(ST) {}

  bool runOnModule(Module &M) override {
    if (hasErrors(M))
      return false;
    // As instructions, debug intrinsics could change what a pass does.
    M.setIsNewDbgInfoFormat(true);
    Step.Run(M, ST);
    return true;
  }

private:
  const Lowering &Step;
  const SPIRVSubtarget &ST;
};

class SPIRVPassConfig : public TargetPassConfig {
public:
  SPIRVPassConfig(SPIRVTargetMachine &TM, PassManagerBase &PM)
      : TargetPassConfig(TM, PM), ST(*TM.getSubtargetImpl()) {}

  void addIRPasses() override {
    if (ST.getFeatures().getEnvironment() == VulkanEnv) {
      addPass(createLoopSimplifyPass());
      addPass(createSPIRVMergeRegionExitTargetsPass());
    }
    addPass(new LoweringPass(RareIntrinsics, ST));
  }

  void addCodeGenPrepare() override {}

  // Unreachable blocks have just been removed, which these rely on.
  void addISelPrepare() override {
    for (Lowering &Step : getLowerings())
      if (!Step.IsOptimization || getOptLevel() != CodeGenOptLevel::None)
        addPass(new LoweringPass(Step, ST));
  }

  bool addInstSelector() override {
    addPass(createSPIRVInstructionSelector());
    return false;
  }

  void addMachinePasses() override {}

private:
  const SPIRVSubtarget &ST;
};

struct LowerSourceAttributesPass : PassInfoMixin<LowerSourceAttributesPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    lowerSourceAttributes(M);
    return PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }
};
} // namespace

void SPIRV::initializePasses(PassRegistry &Registry) {
  static llvm::once_flag Once;
  llvm::call_once(Once, [&Registry] {
    auto Register = [&Registry](const Lowering &Step) {
      Registry.registerPass(*new PassInfo(Step.Name, Step.Argument, &Step.ID,
                                          nullptr, false, false),
                            /*ShouldFree=*/true);
    };
    Register(RareIntrinsics);
    for_each(getLowerings(), Register);
  });
  initializeGlobalRegistryPassPass(Registry);
  initializeSPIRVInstructionSelectorPass(Registry);
}

TargetPassConfig *SPIRV::createPassConfig(SPIRVTargetMachine &TM,
                                          legacy::PassManagerBase &PM) {
  return new SPIRVPassConfig(TM, PM);
}

// Before the optimizer sees them, annotations would keep functions alive, and
// -emit-llvm would show them in place of the metadata.
void SPIRV::registerPassBuilderCallbacks(PassBuilder &PB) {
  PB.registerPipelineStartEPCallback(
      [](ModulePassManager &PM, OptimizationLevel) {
        PM.addPass(LowerSourceAttributesPass());
      });
}
