//===- SPIRVNeededWidths.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A Vulkan device need not have integers of 8, 16 or 64 bits. The optimizer,
// the expansions and libclc make them also for a kernel whose source has none.
// So the backend computes in words, unless the input has a real use for the
// width:
//
//   8 and 16 bits   memory that others share, or a builtin that takes them
//   64 bits         arithmetic, a builtin, or doubles, whose bits they hold
//
// Either answer gives the same results.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVNEEDEDWIDTHS_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVNEEDEDWIDTHS_H

#include "Support/SPIRVFeatures.h"

namespace llvm {
class Module;

namespace SPIRV {

/// Returns \p Target, which also emulates the widths that \p M does not need.
Features withNeededWidths(Features Target, const Module &M);

/// Keeps the choice in the IR, for a run that starts after code was added.
void recordWidths(const Features &Target, Module &M);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVNEEDEDWIDTHS_H
