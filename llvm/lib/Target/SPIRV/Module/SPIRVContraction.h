//===- SPIRVContraction.h - Kernels that must not fuse ----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVCONTRACTION_H
#define LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVCONTRACTION_H

#include "llvm/ADT/DenseSet.h"

namespace llvm {
class Function;

namespace SPIRV {
class GlobalRegistry;

/// Returns the entry points that need the mode ContractionOff.
DenseSet<const Function *>
findUncontractedKernels(const GlobalRegistry &Registry);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVCONTRACTION_H
