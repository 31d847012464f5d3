//===- SPIRVPipeline.h - The passes in order --------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Puts the layers and the extensions together, for either pass manager.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_PIPELINE_SPIRVPIPELINE_H
#define LLVM_LIB_TARGET_SPIRV_PIPELINE_SPIRVPIPELINE_H

#include "Steps/SPIRVStep.h"

namespace llvm {
class PassBuilder;

namespace SPIRV {

/// Has the bit of each EnvironmentKind.
using EnvironmentSet = unsigned;

/// A step at its place in the pipeline.
struct Stage {
  bool runsFor(const Environment &Env) const {
    return Environments >> Env.Kind & 1;
  }

  const Step *Work;
  EnvironmentSet Environments;
  /// It is left out at -O0.
  bool IsOptimization = false;
  bool IsOfExtension = false;
  /// These run, in this order, for as long as the step brings in new code.
  SmallVector<const Step *, 0> ForNewCode = {};
};

ArrayRef<const Plugin *> getPlugins();
/// The steps of the core and of the extensions, in the order in which they run.
ArrayRef<Stage> getPipeline();
/// The pass that applies the rules of all steps.
extern const Step ExpandOperations;

/// Returns a context that has the hooks of the extensions.
std::unique_ptr<ModuleContext> createContext(Module &M, const Triple &TT,
                                             const Options &Opts);

/// Runs \p S unless there has been an error. Where the passes before it have
/// not run, it is an error if the IR is not what they would have left.
void runStep(const Step &S, ModuleContext &Ctx);
/// Does that check for one thing that the pass \p User needs. Returns false
/// after any error.
bool require(const Invariant &Need, StringRef User, ModuleContext &Ctx);

/// What the command line says. A caller of the library has its own options.
Options readCommandLine();

/// Gives the passes to `opt -passes=`. They read the command line.
void registerPasses(PassBuilder &PB, const Triple &TT);
/// Gives the optimizer the pass that it needs, and keeps it from idle ones.
void tuneOptimizer(PassBuilder &PB, const Triple &TT, const Options &Opts);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_PIPELINE_SPIRVPIPELINE_H
