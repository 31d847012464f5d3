//===- SPIRVArguments.h - The driver's flags for SPIR-V ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CLANG_TOOLS_DRIVER_SPIRVARGUMENTS_H
#define CLANG_TOOLS_DRIVER_SPIRVARGUMENTS_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/StringSaver.h"

namespace clang {
class DiagnosticsEngine;
namespace driver {
class Compilation;
} // namespace driver

/// Turns --spirv-ext=, --spirv-max-registers= and -fspv-extension= into -mllvm
/// options. The table of options is part of the prebuilt driver library, so
/// they cannot be added there. Returns false after an error.
bool translateSPIRVArguments(llvm::SmallVectorImpl<const char *> &Args,
                             llvm::StringSaver &Saver,
                             DiagnosticsEngine &Diags);

/// Adds those flags to the driver's help, if that has been printed.
void printSPIRVHelp(const driver::Compilation &C);

/// What -fwhole-program passes to the front end, after -mllvm.
constexpr const char *WholeProgramOption = "-spirv-whole-program";
/// And what a source gets that will be linked with others.
constexpr const char *ForLinkingOption = "-spirv-for-linking";

} // namespace clang

#endif // CLANG_TOOLS_DRIVER_SPIRVARGUMENTS_H
