//===- SPIRVLinkSources.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_DRIVER_SPIRVLINKSOURCES_H
#define LLVM_CLANG_TOOLS_DRIVER_SPIRVLINKSOURCES_H

namespace clang {
namespace driver {
class Compilation;
} // namespace driver

/// Where all inputs of spirv-link would be compiled first, links them as IR
/// instead, before they are optimized.
void linkSourcesAsIR(driver::Compilation &C);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_DRIVER_SPIRVLINKSOURCES_H
