//===- SPIRVFunctionAnalyses.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVFUNCTIONANALYSES_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVFUNCTIONANALYSES_H

#include "llvm/IR/PassManager.h"

namespace llvm::SPIRV {

/// Returns what a step needs to run one of LLVM's function passes by itself.
/// PassBuilder would register all analyses, and need its whole library linked.
FunctionAnalysisManager createFunctionAnalyses();

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVFUNCTIONANALYSES_H
