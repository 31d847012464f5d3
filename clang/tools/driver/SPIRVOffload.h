//===- SPIRVOffload.h - HIP without the Translator --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_TOOLS_DRIVER_SPIRVOFFLOAD_H
#define LLVM_CLANG_TOOLS_DRIVER_SPIRVOFFLOAD_H

namespace clang {
namespace driver {
class Compilation;
} // namespace driver

/// Gives the backend the jobs that HIP's toolchains have planned for the
/// Khronos Translator, unless the user has asked for that.
void compileDeviceCodeWithBackend(driver::Compilation &C);

} // namespace clang

#endif // LLVM_CLANG_TOOLS_DRIVER_SPIRVOFFLOAD_H
