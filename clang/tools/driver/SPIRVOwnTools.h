//===- SPIRVOwnTools.h ------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CLANG_TOOLS_DRIVER_SPIRVOWNTOOLS_H
#define CLANG_TOOLS_DRIVER_SPIRVOWNTOOLS_H

namespace clang {
namespace driver {
class Compilation;
} // namespace driver

/// Makes each job that runs a tool of LLVM run the one of clang's own version,
/// since an older one cannot read its bitcode. It is an error if there is none.
/// A tool that lies beside clang, or that -B names, is left as it is.
/// It is also an error if HLSL is compiled and its header is nowhere.
void useToolsOfOwnVersion(driver::Compilation &C);
} // namespace clang

#endif // CLANG_TOOLS_DRIVER_SPIRVOWNTOOLS_H
