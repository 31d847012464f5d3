//===- SPIRVRunStep.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs one step, and checks what it needs and leaves.
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"
#include "Steps/SPIRVRewriter.h"
#include "Support/SPIRVCompat.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool verifiesPasses([[maybe_unused]] const ModuleContext &Ctx) {
#ifdef NDEBUG
  return Ctx.Opts.VerifiesPasses;
#else
  return true;
#endif
}

static const Stage *findStage(const Step &S) {
  const Stage *Found = find_if(
      getPipeline(), [&](const Stage &Each) { return Each.Work == &S; });
  assert(Found != getPipeline().end() && "each step is in the pipeline");
  return Found;
}

/// Returns the first pass that leaves \p Need in this environment, or null.
static const Step *findPassFor(const Invariant &Need, const Environment &Env) {
  for (const Stage &Each : getPipeline())
    if (Each.runsFor(Env) && is_contained(Each.Work->Leaves, &Need))
      return Each.Work->Rules.empty() ? Each.Work : &ExpandOperations;
  return nullptr;
}

bool SPIRV::require(const Invariant &Need, StringRef User, ModuleContext &Ctx) {
  if (Ctx.hasErrors())
    return false;
  bool IsTestedAnyway = Need.Holds && verifiesPasses(Ctx);
  if (Ctx.Established.contains(&Need) && !IsTestedAnyway)
    return true;
  const Step *Provider = findPassFor(Need, Ctx.Env);
  if (!Provider)
    return true;
  if (!Need.Holds)
    runStep(*Provider, Ctx);
  else if (!Need.Holds(Ctx))
    Ctx.error(Ctx.M, User + " needs that " + Need.Description + "; run " +
                         Provider->Argument + " first");
  return !Ctx.hasErrors();
}

/// Returns the steps whose work the pass \p S does.
static SmallVector<const Step *> findParts(const Step &S,
                                           const Environment &Env) {
  if (&S != &ExpandOperations)
    return {&S};
  SmallVector<const Step *> Parts;
  for (const Stage &Each : getPipeline())
    if (Each.runsFor(Env) && !Each.Work->Rules.empty())
      Parts.push_back(Each.Work);
  return Parts;
}

/// The core cannot name what extensions leave. So each of its passes needs that
/// of the extensions that have run since its last one.
static SmallVector<const Invariant *>
findExtensionResults(const Stage &Own, const Environment &Env) {
  SmallVector<const Invariant *> Results;
  if (Own.IsOfExtension || !Own.Work->Rules.empty())
    return Results;
  for (const Stage &Earlier :
       reverse(make_range(getPipeline().begin(), &Own))) {
    if (Earlier.IsOfExtension)
      append_range(Results, Earlier.Work->Leaves);
    else if (Earlier.runsFor(Env) && Earlier.Work->Rules.empty())
      break;
  }
  return Results;
}

/// What later passes have put into the context is about the IR as they saw it.
/// Only a pipeline that a user has put together runs \p Own after them.
static void forgetLaterResults(const Stage &Own, ModuleContext &Ctx) {
  for (const Stage &Later : make_range(&Own, getPipeline().end()))
    for (const Invariant *Result : Later.Work->Leaves)
      if (!Result->Holds)
        Ctx.Established.erase(Result);
}

static void runStage(const Stage &Own, ModuleContext &Ctx) {
  StringRef Name = Own.Work->Argument;
  SmallVector<const Step *> Parts = findParts(*Own.Work, Ctx.Env);
  SmallSetVector<const Invariant *, 16> Needs;
  SmallSetVector<const Invariant *, 16> Leaves;
  SmallVector<const Rule *, 32> Rules;
  for (const Step *Part : Parts) {
    Needs.insert(Part->Needs.begin(), Part->Needs.end());
    Leaves.insert(Part->Leaves.begin(), Part->Leaves.end());
    append_range(Rules, make_pointer_range(Part->Rules));
  }
  Needs.set_union(findExtensionResults(Own, Ctx.Env));
  for (const Invariant *Need : Needs)
    require(*Need, Name, Ctx);
  if (Ctx.hasErrors())
    return;

  forgetLaterResults(Own, Ctx);
  if (!Rules.empty())
    applyRules(Ctx, Rules);
  for (const Step *Part : Parts)
    if (Part->Run && !Ctx.hasErrors())
      Part->Run(Ctx);
  if (Ctx.hasErrors())
    return;

  for (const Invariant *Promise : Leaves) {
    if (verifiesPasses(Ctx) && Promise->Holds && !Promise->Holds(Ctx))
      report_fatal_error(Name + " has not made sure that " +
                         Promise->Description);
    Ctx.Established.insert(Promise);
  }
}

void SPIRV::runStep(const Step &S, ModuleContext &Ctx) {
  if (Ctx.hasErrors())
    return;
  const Stage &Own = *findStage(S);
  if (!Own.runsFor(Ctx.Env))
    return Ctx.error(
        Ctx.M, S.Argument +
                   " is no pass for this target; see llc --spirv-list-passes");
  // As instructions, debug intrinsics could change what a pass does.
  useDebugRecords(Ctx.M);
  runStage(Own, Ctx);
  while (std::exchange(Ctx.HasNewCode, false)) {
    assert(!Own.ForNewCode.empty() && "no pass would lower the new code");
    for (const Step *Again : Own.ForNewCode)
      runStage(*findStage(*Again), Ctx);
  }
}
