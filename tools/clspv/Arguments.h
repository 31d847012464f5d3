//===- Arguments.h ----------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The OpenCL runtime clvk runs a program named clspv. Under that name, clang
// takes that program's command line, and turns it into one job of its own.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLSPV_ARGUMENTS_H
#define TOOLS_CLSPV_ARGUMENTS_H

#include "clang/Basic/Diagnostic.h"
#include "llvm/Support/StringSaver.h"

namespace clang::clspv {

bool isCalledAsClspv(StringRef Program);

/// Replaces all of \p Args but the first. After --help, the process ends.
void translateArguments(SmallVectorImpl<const char *> &Args,
                        llvm::StringSaver &Saver, DiagnosticsEngine &Diags);

} // namespace clang::clspv

#endif // TOOLS_CLSPV_ARGUMENTS_H
