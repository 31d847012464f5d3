//===- OwnTools.cpp -------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// This clang is not installed beside the other tools of its LLVM. The driver
// then takes the first of each name on the PATH, which is the system's default
// one.
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace clang;
using namespace clang::driver;

static bool isToolOfLLVM(StringRef Name) {
  return Name.starts_with("llvm-") || Name.starts_with("clang-") ||
         llvm::is_contained({"llc", "lld", "opt"}, Name);
}

/// A plugin may be linked with the shared libLLVM, and then needs the system's
/// opt. Ours is only in a build folder.
static bool isChosen(StringRef Program, const Driver &D) {
  return (llvm::sys::path::parent_path(Program) == D.Dir &&
          llvm::sys::path::filename(Program) != "opt") ||
         llvm::any_of(D.PrefixDirs, [&](StringRef Prefix) {
           return Program.starts_with(Prefix);
         });
}

static bool saysItIsOfVersion(StringRef Program, StringRef Major) {
  SmallString<128> Path;
  if (llvm::sys::fs::createTemporaryFile("version", "txt", Path))
    return false;
  llvm::FileRemover Remover(Path);
  llvm::sys::ExecuteAndWait(Program, {Program, "--version"}, std::nullopt,
                            {"", Path.str(), ""});
  auto Answer = llvm::MemoryBuffer::getFile(Path);
  return Answer &&
         (*Answer)->getBuffer().contains(("version " + Major + ".").str());
}

/// A tool looks for its helpers beside the path that it is run by, as
/// clang-offload-bundler does for llvm-objcopy. So a link on the PATH gives way
/// to the tool's own folder. A link to a program of another name than \p Name
/// stays, since that program may act by the name that it is called.
static std::string getPathBesideHelpers(StringRef Program, StringRef Name) {
  SmallString<128> Real;
  if (llvm::sys::fs::real_path(Program, Real) ||
      llvm::sys::path::filename(Real) != Name)
    return Program.str();
  return Real.str().str();
}

void spirv::useToolsOfOwnVersion(Compilation &C) {
  const Driver &D = C.getDriver();
  std::string Major = std::to_string(LLVM_VERSION_MAJOR);
  for (Command &Job : C.getJobs()) {
    StringRef Program = Job.getExecutable();
    std::string Name = llvm::sys::path::filename(Program).str();
    if (!isToolOfLLVM(Name) || isChosen(Program, D) ||
        StringRef(Name).ends_with("-" + Major))
      continue;
    std::string Wanted = Name + "-" + Major;
    if (llvm::ErrorOr<std::string> Found =
            llvm::sys::findProgramByName(Wanted)) {
      Job.replaceExecutable(
          C.getArgs().MakeArgString(getPathBesideHelpers(*Found, Name)));
    } else if (saysItIsOfVersion(Program, Major)) {
      Job.replaceExecutable(
          C.getArgs().MakeArgString(getPathBesideHelpers(Program, Name)));
    } else {
      Job.replaceExecutable(C.getArgs().MakeArgString(Wanted));
      // With -###, the jobs are only shown.
      if (C.getArgs().hasArg(options::OPT__HASH_HASH_HASH))
        continue;
      D.Diag(D.getDiags().getCustomDiagID(
          DiagnosticsEngine::Error, "%0 of LLVM %1 is missing; put %0-%1 on "
                                    "the PATH, or name its folder with -B"))
          << Name << Major;
      return C.setContainsError();
    }
  }
}
