//===- SPIRVPipeline.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The order of the passes, and the environments for which each runs. What a
// pass needs of an earlier one is in its Step, and is checked. The comments
// here give the other reasons for its place.
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"
#include "Builtins/SPIRVBuiltinsSteps.h"
#include "ControlFlow/SPIRVControlFlowSteps.h"
#include "Globals/SPIRVGlobalsSteps.h"
#include "Input/SPIRVInputSteps.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Legalize/SPIRVLegalizeSteps.h"
#include "Metadata/SPIRVMetadataSteps.h"
#include "Module/SPIRVModuleAnalysis.h"
#include "Pointers/SPIRVPointersSteps.h"
#include "Runtime/SPIRVRuntime.h"
#include "Select/SPIRVInstructionSelector.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Math/SPIRVMathSteps.h"
#include "Vulkan/Memory/SPIRVMemorySteps.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr EnvironmentSet ForOpenCL = 1 << OpenCLKernels;
static constexpr EnvironmentSet ForVulkanKernels = 1 << VulkanKernels;
static constexpr EnvironmentSet ForVulkan =
    ForVulkanKernels | 1 << VulkanShaders;
static constexpr EnvironmentSet ForKernels = ForOpenCL | ForVulkanKernels;
static constexpr EnvironmentSet ForAll = ForOpenCL | ForVulkan;

const Step SPIRV::ExpandOperations = {
    "spirv-expand-operations", "SPIRV expand operations", /*Run=*/nullptr,
    /*Needs=*/{}, /*Leaves=*/{}};

namespace {
struct PipelineBuilder {
  Stage &add(const Step &Work, EnvironmentSet Environments) {
    return Stages.emplace_back(Stage{&Work, Environments});
  }
  void addExtensions(Phase When);

  void addInputPasses();
  void addBuiltinPasses();
  void addExpansions();
  void addLegalizers();
  void addWriters();

  SmallVector<Stage, 0> Stages;
};
} // namespace

void PipelineBuilder::addExtensions(Phase When) {
  for (const Plugin *Each : getPlugins())
    for (const PluginStep &Own : Each->Steps) {
      if (Own.When != When)
        continue;
      assert(Own.Work->Rules.empty() == (When != Phase::Expansion) &&
             "rules belong among the expansions, and nothing else does");
      Stage &Added = add(*Own.Work, ForAll);
      Added.IsOfExtension = true;
      Added.IsOptimization = When == Phase::Optimization;
    }
}

/// These check the input, and bring it into one form.
void PipelineBuilder::addInputPasses() {
  // No later pass spends time on what is not reached, or finds fault with it.
  add(ReduceToWholeProgram, ForAll);
  // One of its functions may be called through a pointer.
  add(SupplyRuntime, ForKernels);
  add(ResolveIndirectCalls, ForKernels);
  // These functions then take a pointer, which Vulkan has to inline.
  add(LowerVariadics, ForKernels);
  // Inlining moves convergence tokens, and frees traps and resources from their
  // calls. So it goes before the passes for those.
  add(InlineForShaders, ForVulkan);
  // It reads the tokens, which the next pass erases.
  add(KeepConvergence, ForVulkan);
  add(LowerRareIntrinsics, ForAll);
  add(UpgradeOldForms, ForAll);
  // A twin has copies of its kernel's annotations and metadata.
  add(FoldKernelTwins, ForAll);
  add(LowerAnnotations, ForAll);
  // It reads the lists of constructors, which the next pass erases.
  add(ResolveMetadata, ForAll);
  add(PrepareGlobals, ForAll);
  // A builtin's instruction depends on where its pointers point.
  add(RelocateGlobals, ForOpenCL);
}

/// These turn what the language calls by name into instructions and variables.
void PipelineBuilder::addBuiltinPasses() {
  addExtensions(Phase::BeforeBuiltins);
  add(LowerBuiltins, ForAll);
  addExtensions(Phase::AfterBuiltins);
  add(RespellFormats, ForOpenCL);
  // It brings barriers, and reads built-in variables.
  add(LowerWorkGroupFunctions, ForVulkanKernels);
  // It has to see the barriers, and those that the next pass adds do not count.
  add(LowerTraps, ForAll);
  // Its code reads built-in variables, which the kernel's interface replaces. A
  // shader has zeros or nothing, and a device can be asked for those.
  add(InitializeLocalMemory, ForKernels);
  // A counter is bound by the call that gives its buffer, so both are still
  // here.
  add(BindResources, ForVulkan);
  add(LowerKernelInterface, ForVulkanKernels);
  // Some of these mean another thing to the rules for LLVM's intrinsics.
  add(LowerShaderIntrinsics, ForVulkan);
  // It is the last pass to change what initializers name, and it builds
  // atomics.
  add(BreakCycles, ForAll);
}

/// These leave only operations that the target has, though on any type.
void PipelineBuilder::addExpansions() {
  // This one pass applies the rules of the steps that follow it. Where several
  // match an instruction, the earlier wins.
  add(ExpandOperations, ForAll);
  addExtensions(Phase::Expansion);
  // Any other rule would lose the direction.
  add(LowerRounding, ForAll);
  add(LowerIntrinsics, ForAll);
  add(ExpandAtomics, ForAll);
  add(GuardPoison, ForAll);
  // A conversion between a wide integer and a bfloat is first made narrow.
  add(ExpandWideIntegers, ForAll);
  add(ExpandBFloat, ForAll);
  // Vulkan's rules come last, and so only see what SPIR-V has.
  add(ExpandAsyncCopies, ForVulkan);
  add(LowerMathForVulkan, ForVulkan);

  // libclc is OpenCL C, and its code may call for more of it.
  add(LinkLibclc, ForVulkan).ForNewCode = {&LowerBuiltins, &InlineForShaders,
                                           &ExpandOperations, &LinkLibclc};
  // These three would match their own code again, so they are no rules.
  add(TightenArithmetic, ForVulkanKernels);
  add(FormMultiplyAdds, ForVulkan);
  add(OrderAtomics, ForVulkanKernels);
}

/// These leave only the types, pointers and control flow that the target has.
void PipelineBuilder::addLegalizers() {
  // On Vulkan, resolving the pointers gives each variable its layout.
  add(LegalizeVariables, ForOpenCL);
  // The expansions may build any type, and what is built here needs none.
  add(LegalizeOperations, ForAll);
  addExtensions(Phase::Optimization);
  // It splits accesses, and branches among objects.
  add(ResolvePointers, ForVulkan);
  // A byte that the last pass takes from a word may be of a type to emulate.
  add(LegalizeAccesses, ForVulkanKernels);
  // A driver would do this too, but has less to read then.
  add(CleanUp, ForVulkanKernels).IsOptimization = true;
  // Only now is it known which variables there are.
  add(FinishInterface, ForVulkan);
  // It looks at the accesses as they will be selected.
  add(OffsetsToIndices, ForOpenCL).IsOptimization = true;
  // No other pass may change the control flow after these.
  add(JoinSwitchEdges, ForAll);
  add(AddLoopControls, ForOpenCL);
  add(Structurize, ForVulkan);
}

/// These only read the IR.
void PipelineBuilder::addWriters() {
  add(EmitIntrinsics, ForAll);
  add(SelectInstructions, ForAll);
  add(ModuleAnalysis, ForAll);
}

ArrayRef<Stage> SPIRV::getPipeline() {
  static const SmallVector<Stage, 0> Stages = [] {
    PipelineBuilder Builder;
    Builder.addInputPasses();
    Builder.addBuiltinPasses();
    Builder.addExpansions();
    Builder.addLegalizers();
    Builder.addWriters();
    return Builder.Stages;
  }();
  return Stages;
}
