//===- SPIRVPipeline.cpp - The passes in order ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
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
#include "Select/SPIRVInstructionSelector.h"
#include "Support/SPIRVCompat.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Math/SPIRVMathSteps.h"
#include "Vulkan/Memory/SPIRVMemorySteps.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
#define SPIRV_HAS_PLUGIN(Name) extern const Plugin Name##_Plugin;
#include "SPIRVPlugins.def"
} // namespace llvm::SPIRV

ArrayRef<const Plugin *> SPIRV::getPlugins() {
  static const std::initializer_list<const Plugin *> Plugins = {
#define SPIRV_HAS_PLUGIN(Name) &Name##_Plugin,
#include "SPIRVPlugins.def"
  };
  return Plugins;
}

static SmallVector<const Step *, 0> gatherSteps() {
  SmallVector<const Step *, 0> Steps;
  for (const Step *Core :
       {&ReduceToWholeProgram, &InlineForShaders,      &KeepConvergence,
        &LowerRareIntrinsics,  &UpgradeOldForms,       &LowerVariadics,
        &FoldKernelTwins,      &LowerAnnotations,      &ResolveMetadata,
        &PrepareGlobals,       &RelocateGlobals,       &LowerBuiltins,
        &LowerTraps,           &InitializeLocalMemory, &BindResources,
        &LowerKernelInterface, &LowerShaderIntrinsics, &BreakCycles,
        &LowerRounding,        &LowerIntrinsics,       &ExpandOperations,
        &LowerMathForVulkan,   &OrderAtomics,          &LegalizeVariables,
        &LegalizeOperations,   &ResolvePointers,       &OffsetsToIndices,
        &JoinSwitchEdges,      &AddLoopControls,       &Structurize,
        &EmitIntrinsics,       &SelectInstructions,    &ModuleAnalysis}) {
    Steps.push_back(Core);
    for (const Plugin *Each : getPlugins())
      copy_if(Each->Steps, std::back_inserter(Steps),
              [&](const Step *Own) { return Own->After == Core->Argument; });
  }
  for (const Plugin *Each : getPlugins())
    for (const Step *Own : Each->Steps)
      if (!is_contained(Steps, Own))
        report_fatal_error(Own->Argument + " follows no pass of the core");
  return Steps;
}

ArrayRef<const Step *> SPIRV::getSteps() {
  static const SmallVector<const Step *, 0> Steps = gatherSteps();
  return Steps;
}

std::unique_ptr<ModuleContext> SPIRV::createContext(Module &M, const Triple &TT,
                                                    const Options &Opts) {
  Options Fitted = Opts;
  for (const Plugin *Each : getPlugins())
    if (Each->FitOptions)
      Each->FitOptions(M, Fitted);
  auto Ctx = std::make_unique<ModuleContext>(M, TT, Fitted);
  if (Error E = checkVulkanVersion(TT))
    Ctx->error(M, toString(std::move(E)));
  for (const Plugin *Each : getPlugins())
    if (Each->AddHooks)
      Each->AddHooks(*Ctx);
  return Ctx;
}

static bool verifiesPasses([[maybe_unused]] const ModuleContext &Ctx) {
#ifdef NDEBUG
  return Ctx.Opts.VerifiesPasses;
#else
  return true;
#endif
}

bool SPIRV::require(const Invariant &Need, StringRef User, ModuleContext &Ctx) {
  if (Ctx.hasErrors())
    return false;
  bool IsTestedAnyway = Need.Holds && verifiesPasses(Ctx);
  if (Ctx.Established.contains(&Need) && !IsTestedAnyway)
    return true;
  const Step &Provider = **find_if(getSteps(), [&](const Step *S) {
    return is_contained(S->Leaves, &Need);
  });
  if (!Need.Holds)
    runStep(Provider, Ctx);
  else if (!Need.Holds(Ctx))
    Ctx.error(Ctx.M, User + " needs that " + Need.Description + "; run " +
                         Provider.Argument + " first");
  return !Ctx.hasErrors();
}

/// What later passes have put into the context is about the IR as they saw it.
/// Only a pipeline that a user has put together runs \p S after them.
static void forgetLaterResults(const Step &S, ModuleContext &Ctx) {
  for (const Step *Later : make_range(find(getSteps(), &S), getSteps().end()))
    for (const Invariant *Result : Later->Leaves)
      if (!Result->Holds)
        Ctx.Established.erase(Result);
}

void SPIRV::runStep(const Step &S, ModuleContext &Ctx) {
  // As instructions, debug intrinsics could change what a pass does.
  useDebugRecords(Ctx.M);
  if (Ctx.hasErrors() || !all_of(S.Needs, [&](const Invariant *Need) {
        return require(*Need, S.Argument, Ctx);
      }))
    return;
  forgetLaterResults(S, Ctx);
  S.Run(Ctx);
  if (Ctx.hasErrors())
    return;
  for (const Invariant *Promise : S.Leaves) {
    if (verifiesPasses(Ctx) && Promise->Holds && !Promise->Holds(Ctx))
      report_fatal_error(S.Argument + " has not made sure that " +
                         Promise->Description);
    Ctx.Established.insert(Promise);
  }
}
