//===- Offload.cpp --------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HIP's toolchains link the device code as bitcode, and then run llvm-spirv.
// That job becomes one of clang itself, which runs the backend and no
// optimizer.
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Tool.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::driver;

static bool runsTranslator(const Command &Job) {
  return llvm::sys::path::filename(Job.getExecutable())
      .starts_with("llvm-spirv");
}

/// A folder that -B names has been chosen for its Translator.
static bool wantsTranslator(const Compilation &C, const Command &Job) {
  return llvm::any_of(C.getDriver().PrefixDirs, [&](StringRef Prefix) {
    return StringRef(Job.getExecutable()).starts_with(Prefix);
  });
}

static llvm::opt::ArgStringList getBackendArguments(const Compilation &C,
                                                    const Command &Job) {
  const llvm::opt::ArgList &Given = C.getArgs();
  llvm::Triple TT = Job.getCreator().getToolChain().getTriple();
  llvm::opt::ArgStringList Arguments = {"-cc1", "-emit-obj", "-O2",
                                        "-disable-llvm-passes",
                                        "-Wno-override-module"};
  auto AddOption = [&](StringRef Option) {
    Arguments.append({"-mllvm", Given.MakeArgString(Option)});
  };
  for (StringRef Each : Job.getArguments()) {
    if (Each.starts_with("--spirv-allow-unknown-intrinsics"))
      AddOption(Each);
    if (Each.consume_front("--spirv-max-version=") &&
        TT.getSubArch() == llvm::Triple::NoSubArch) {
      // A warp's functions need 1.3. Only a module that calls them declares it.
      TT.setArchName(
          (TT.getArchName() + "v" + std::max<StringRef>(Each, "1.3")).str());
      AddOption("-spirv-least-version");
    }
  }
  bool ChoosesExtensions = false;
  AddOption("-translator-compatibility-mode");
  for (StringRef Option : Given.getAllArgValues(options::OPT_mllvm)) {
    ChoosesExtensions |= Option.contains("-spirv-ext");
    if (Option.contains("-spirv-") || Option.contains("-translator-"))
      AddOption(Option);
  }
  if (!ChoosesExtensions)
    AddOption("-spirv-ext=all");
  Arguments.append({"-triple", Given.MakeArgString(TT.str()), "-o",
                    Given.MakeArgString(Job.getOutputFilenames().front()), "-x",
                    "ir", Job.getInputInfos().front().getFilename()});
  return Arguments;
}

void spirv::compileDeviceCodeWithBackend(Compilation &C) {
  for (Command &Job : C.getJobs())
    if (runsTranslator(Job) && !wantsTranslator(C, Job) &&
        llvm::any_of(Job.getArguments(), [](StringRef Each) {
          return Each.starts_with("--spirv-ext=");
        })) {
      Job.replaceArguments(getBackendArguments(C, Job));
      Job.replaceExecutable(C.getDriver().getClangProgramPath());
    }
}
