//===- Jobs.cpp - The driver's jobs for SPIR-V ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The toolchain for SPIR-V is part of the prebuilt driver library, and cannot
// be patched. So its jobs are changed after it has planned them.
//
//===----------------------------------------------------------------------===//

#include "Parts.h"
#include "ToolChains/SPIRVLink.h"
#include "clang/Driver/Action.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "clang/Driver/ToolChain.h"
#include "llvm/Support/Path.h"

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
/// shader. translateSPIRVArguments has already said what is allowed.
static void dropDefaultExtensions(Command &Job) {
  llvm::opt::ArgStringList Arguments = Job.getArguments();
  auto Last = llvm::find(llvm::reverse(Arguments), StringRef("-spirv-ext=all"));
  if (Last == Arguments.rend())
    return;
  // With the -mllvm before it.
  Arguments.erase(Last.base() - 2, Last.base());
  Job.replaceArguments(Arguments);
}

static bool writesSPIRV(const Command &Job) {
  const Action &Source = Job.getSource();
  return isa<BackendJobAction, AssembleJobAction>(Source) &&
         llvm::is_contained({types::TY_PP_Asm, types::TY_Object},
                            Source.getType());
}

void clang::adjustSPIRVJobs(Compilation &C) {
  // The list has no way to replace one job.
  for (auto &Job : const_cast<JobList::list_type &>(C.getJobs().getJobs())) {
    const ToolChain &Tools = Job->getCreator().getToolChain();
    if (!Tools.getTriple().isSPIRV())
      continue;
    if (C.getDriver().IsDXCMode())
      dropDefaultExtensions(*Job);
    else if (llvm::sys::path::filename(Job->getExecutable())
                 .ends_with("spirv-link"))
      Job = std::make_unique<tools::SPIRV::LinkCommand>(*Job);
    else if (writesSPIRV(*Job) && !Tools.useIntegratedBackend())
      Job = useTranslator(C, *Job);
  }
}
