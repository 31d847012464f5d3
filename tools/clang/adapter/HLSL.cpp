//===- HLSL.cpp -----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;

void spirv::disableLifetimesInHLSL(DriverLine &Line) {
  if (Line.IsDXC)
    Line.prepend({"-Xclang", "-disable-lifetime-markers"});
}

void spirv::disableGuardsInHLSL(DriverLine &Line) {
  if (Line.IsDXC)
    Line.prepend({"-Xclang", "-fno-threadsafe-statics"});
}

void spirv::passLayoutFlags(DriverLine &Line) {
#if LLVM_VERSION_MAJOR >= 22
  auto PassOn = [&](const llvm::opt::Arg &Flag) {
    Line.replace(Flag, {"-Xclang", "-plugin-arg-spirv-hlsl", "-Xclang",
                        Flag.getOption().getName().str()});
  };
  const llvm::opt::Arg *Chosen = nullptr;
  for (const llvm::opt::Arg *Flag : Line.getGiven().filtered(
           options::OPT_fvk_use_dx_layout, options::OPT_fvk_use_gl_layout,
           options::OPT_fvk_use_scalar_layout)) {
    if (Chosen && !Chosen->getOption().matches(Flag->getOption().getID()))
      reportError(Line.Diags, Chosen->getSpelling() + " and " +
                                  Flag->getSpelling() + " exclude each other");
    Chosen = Flag;
    PassOn(*Flag);
  }
  // With -Zpc too, the driver reports the clash.
  if (!Line.getGiven().hasArg(options::OPT_dxc_col_major))
    llvm::for_each(llvm::make_pointee_range(
                       Line.getGiven().filtered(options::OPT_dxc_row_major)),
                   PassOn);
#else
  (void)Line;
#endif
}

void spirv::checkHLSLHeader(Compilation &C) {
  const Driver &D = C.getDriver();
  const llvm::opt::ArgList &Args = C.getArgs();
  if (!Args.hasArg(options::OPT_spirv) ||
      Args.hasArg(options::OPT_dxc_no_stdinc, options::OPT__HASH_HASH_HASH))
    return;
  std::vector<std::string> Folders = Args.getAllArgValues(options::OPT_I);
  Folders.push_back(D.ResourceDir + "/include");
  if (C.getJobs().empty() || llvm::any_of(Folders, [](StringRef Folder) {
        return llvm::sys::fs::exists(Folder + "/hlsl.h");
      }))
    return;
  D.Diag(D.getDiags().getCustomDiagID(
      DiagnosticsEngine::Error,
      "hlsl.h, which declares HLSL's types and functions, is missing; name the "
      "folder clang/lib/Headers of LLVM %0's source with -I, or do without it "
      "with -hlsl-no-stdinc"))
      << LLVM_VERSION_MAJOR;
  C.setContainsError();
}
