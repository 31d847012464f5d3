//===- SPV_INTEL_memory_access_aliasing.h - Its pass ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_INTEL_MEMORY_ACCESS_ALIASING_H
#define LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_INTEL_MEMORY_ACCESS_ALIASING_H

#include "Steps/SPIRVStep.h"

namespace llvm::SPIRV {

/// Leaves only the alias scopes that hold for a whole run of a kernel.
extern const Step DropRepeatedScopes;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_INTEL_MEMORY_ACCESS_ALIASING_H
