//===- Parts.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_PARTS_H
#define TOOLS_CLANG_PARTS_H

#include "llvm/ADT/SmallVector.h"

namespace clang {
namespace driver {
class Compilation;
class Driver;
} // namespace driver

/// Runs the command line `clang -cc1 ...`, and returns the exit status.
int runFrontEnd(llvm::SmallVectorImpl<const char *> &Args);

/// Builds the compilation as \p D would if it had found spirv-link.
driver::Compilation *
planWithoutLinker(driver::Driver &D, llvm::SmallVectorImpl<const char *> &Args);

/// Makes the jobs for SPIR-V what the series' patches make them in clang 19.
void adjustToolChainJobs(driver::Compilation &C);
} // namespace clang

#endif // TOOLS_CLANG_PARTS_H
