//===- SPIRVInPlace.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CLANG_TOOLS_DRIVER_SPIRVINPLACE_H
#define CLANG_TOOLS_DRIVER_SPIRVINPLACE_H

namespace clang {
namespace driver {
class Compilation;
} // namespace driver

/// IR may be optimized in place. But clang removes the output of a job that
/// fails, so such a job gets a draft to write.
void protectRewrittenInputs(driver::Compilation &C);

} // namespace clang

#endif // CLANG_TOOLS_DRIVER_SPIRVINPLACE_H
