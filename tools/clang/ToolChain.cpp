//===- ToolChain.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In clang 22 the toolchain for SPIR-V is part of the prebuilt driver library.
// So what the series patches in clang 19 is done to its jobs here. This file
// can go when those patches are upstream.
//
//===----------------------------------------------------------------------===//

#include "clang/Driver/ToolChain.h"
#include "Parts.h"
#include "ToolChains/SPIRVLink.h"
#include "adapter/ArgumentEditor.h"
#include "clang/Driver/Action.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace clang;
using namespace clang::driver;

/// Returns a job that does the work of \p Job with the Khronos Translator.
static std::unique_ptr<Command> useTranslator(Compilation &C,
                                              const Command &Job) {
  const InputInfo &Input = Job.getInputInfos().front();
  InputInfo Output(Job.getSource().getType(),
                   C.getArgs().MakeArgString(Job.getOutputFilenames().front()),
                   Input.getBaseInput());
  llvm::opt::ArgStringList Arguments = {Input.getFilename()};
  if (Input.getType() == types::TY_PP_Asm)
    Arguments.push_back("-to-binary");
  if (Output.getType() == types::TY_PP_Asm)
    Arguments.push_back("--spirv-tools-dis");
  Arguments.append({"-o", Output.getFilename()});
  std::string Program =
      Job.getCreator().getToolChain().GetProgramPath("llvm-spirv");
  return std::make_unique<Command>(
      Job.getSource(), Job.getCreator(), ResponseFileSupport::None(),
      C.getArgs().MakeArgString(Program), Arguments, Input, Output);
}

/// The driver has not seen -fspv-extension, and so allows every extension in a
/// shader. The adapter has said what is allowed, before that.
static void dropDefaultExtensions(const Compilation &C, Command &Job) {
  spirv::ArgumentEditor Line(Job);
  for (const llvm::opt::Arg *Each :
       Line.getGiven().filtered_reverse(options::OPT_mllvm))
    if (Each->containsValue("-spirv-ext=all")) {
      Line.erase(*Each);
      return Job.replaceArguments(Line.getResult(C.getArgs()));
    }
}

static bool writesSPIRV(const Command &Job) {
  const Action &Source = Job.getSource();
  return isa<BackendJobAction, AssembleJobAction>(Source) &&
         llvm::is_contained({types::TY_PP_Asm, types::TY_Object},
                            Source.getType());
}

void clang::adjustToolChainJobs(Compilation &C) {
  // The list has no way to replace one job.
  for (auto &Job : const_cast<JobList::list_type &>(C.getJobs().getJobs())) {
    const ToolChain &Tools = Job->getCreator().getToolChain();
    if (!Tools.getTriple().isSPIRV())
      continue;
    if (C.getDriver().IsDXCMode())
      dropDefaultExtensions(C, *Job);
    else if (llvm::sys::path::filename(Job->getExecutable())
                 .ends_with("spirv-link"))
      Job = std::make_unique<tools::SPIRV::LinkCommand>(*Job);
    else if (writesSPIRV(*Job) && !Tools.useIntegratedBackend())
      Job = useTranslator(C, *Job);
  }
}

/// The toolchain plans no link if it misses spirv-link, unless the jobs are
/// only to be shown. Sources need no such linker, and our job for modules names
/// the package.
Compilation *clang::planWithoutLinker(Driver &D,
                                      SmallVectorImpl<const char *> &Args) {
  bool OnlyPretends =
      !llvm::is_contained(Args, StringRef("-###")) &&
      llvm::any_of(Args,
                   [](const char *Each) {
                     return Each &&
                            (StringRef(Each).starts_with("spirv") ||
                             StringRef(Each).starts_with("--target=spirv"));
                   }) &&
      !llvm::sys::findProgramByName("spirv-link");
  if (OnlyPretends)
    Args.insert(Args.begin() + 1, "-###");
  Compilation *C = D.BuildCompilation(Args);
  if (OnlyPretends)
    C->getArgs().eraseArg(options::OPT__HASH_HASH_HASH);
  return C;
}
