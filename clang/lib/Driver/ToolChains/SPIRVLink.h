//===- SPIRVLink.h - Running spirv-link -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SPIRVLINK_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SPIRVLINK_H

#include "clang/Basic/Diagnostic.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/Options.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

namespace clang::driver::tools::SPIRV {

/// Says how to get a linker that is missing, or adds the flags that it needs.
inline void prepareLinker(const Compilation &C, StringRef Linker,
                          llvm::opt::ArgStringList &Flags) {
  if (C.getArgs().hasArg(options::OPT__HASH_HASH_HASH))
    return;
  if (!llvm::sys::fs::can_execute(Linker)) {
    DiagnosticsEngine &Diags = C.getDriver().getDiags();
    Diags.Report(Diags.getCustomDiagID(
        DiagnosticsEngine::Error,
        "linking needs spirv-link; install the package spirv-tools, from "
        "Debian or conda-forge, or compile each file with -c"));
    return;
  }
  // Each module deduces pointee types on its own, so an import may differ from
  // its export. Linkers before 2025 do not have the flag.
  const char *Lenient = "--allow-pointer-mismatch";
  if (llvm::sys::ExecuteAndWait(Linker, {Linker, Lenient, "--version"}, {},
                                {"", "", ""}) == 0)
    Flags.push_back(Lenient);
}

} // namespace clang::driver::tools::SPIRV

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SPIRVLINK_H
