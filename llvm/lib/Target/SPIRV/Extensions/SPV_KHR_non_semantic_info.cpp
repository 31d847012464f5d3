//===- SPV_KHR_non_semantic_info.cpp --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Lines need no extension, so the debug information joins in whether or not
// this one is on. It adds types, scopes and variables.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_non_semantic_info.h"
#include "DebugInfo/SPIRVDebugEntities.h"
#include "DebugInfo/SPIRVDebugMarks.h"
#include "Support/SPIRVFlagValues.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr StringLiteral DebugInfoFlag =
    "spv-emit-nonsemantic-debug-info";

static constexpr StringLiteral AuxDataFlag = "spirv-preserve-auxdata";

template <const StringLiteral &Name>
static Error setNonSemanticSwitch(Options &Opts, StringRef Value) {
  return parseSwitch(Value).moveInto(Opts.ExtensionFlags[Name]);
}

static constexpr Flag DebugInfoFlags[] = {
    {DebugInfoFlag, "", "The same as --spirv-ext=+SPV_KHR_non_semantic_info",
     setNonSemanticSwitch<DebugInfoFlag>},
    {AuxDataFlag, "",
     "Keep the attributes and metadata of symbols for the Translator's reader",
     setNonSemanticSwitch<AuxDataFlag>}};

/// The flag loses against "-NAME", wherever that stands.
static void allowDebugInfo(const Module &, Options &Opts) {
  if (Opts.ExtensionFlags.lookup(DebugInfoFlag))
    consumeError(Opts.Extensions.add("+SPV_KHR_non_semantic_info"));
}

static FunctionObserver *observeSubprogram(ModuleContext &Ctx,
                                           const Function &F) {
  return F.getSubprogram() ? &Ctx.get<DebugMarker>() : nullptr;
}

static void nameCompileUnits(GlobalRegistry &Registry,
                             SmallVectorImpl<Word> &Files) {
  for (const DICompileUnit *Unit : Registry.getModule().debug_compile_units())
    Files.push_back(Registry.getString(getPath(Unit->getFile())));
}

static void addDebugInfoHooks(ModuleContext &Ctx) {
  Ctx.Hooks.Observe.push_back(observeSubprogram);
  Ctx.Hooks.NameSourceFiles.push_back(nameCompileUnits);
  Ctx.Hooks.FinishModule.push_back(addDebugInfo);
  if (Ctx.Opts.ExtensionFlags.lookup(AuxDataFlag)) {
    Ctx.Hooks.CheckOptions.push_back(noteAuxData);
    Ctx.Hooks.FinishModule.push_back(addAuxData);
  }
}

SPIRV_PLUGIN(SPV_KHR_non_semantic_info) = {addDebugInfoHooks, /*Steps=*/{},
                                           DebugInfoFlags, allowDebugInfo};
