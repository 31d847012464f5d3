//===- Adapter.h ------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// clang's libraries are prebuilt, so its table of options, its toolchains and
// its targets cannot change. The adapter does from outside what belongs inside
// those. clang's main calls it at three points, and Workarounds.h lists what it
// does.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_ADAPTER_ADAPTER_H
#define TOOLS_CLANG_ADAPTER_ADAPTER_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/StringSaver.h"

namespace clang {
class CompilerInstance;
class DiagnosticsEngine;
namespace driver {
class Compilation;
} // namespace driver
} // namespace clang

namespace clang::spirv {

/// Before the driver parses \p Args. Returns false after an error.
bool adaptArguments(llvm::SmallVectorImpl<const char *> &Args,
                    llvm::StringSaver &Saver, DiagnosticsEngine &Diags);

/// After the driver has planned its jobs.
void adaptJobs(driver::Compilation &C);

/// In place of ExecuteCompilerInvocation.
bool executeFrontEnd(CompilerInstance &Compiler);

} // namespace clang::spirv

#endif // TOOLS_CLANG_ADAPTER_ADAPTER_H
