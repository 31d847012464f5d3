//===- Flags.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The flags of DXC that clang 22's driver refuses or ignores. Each can go when
// it has it.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_FLAGS_H
#define TOOLS_CLANG_HLSL_FLAGS_H

#include "clang/Driver/Compilation.h"
#include "clang/Frontend/CompilerInstance.h"

namespace clang::spirv {

/// Has the driver pass them on. \p Args starts with the program.
void translateShaderFlags(SmallVectorImpl<const char *> &Args,
                          llvm::StringSaver &Saver, DiagnosticsEngine &Diags);
/// Adds them to --help.
void printShaderFlags(const driver::Compilation &C);
/// Runs the front end, with what the flags ask for before and after.
bool executeForShader(CompilerInstance &Compiler);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_FLAGS_H
