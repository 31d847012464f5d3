//===- SPIRVMathSteps.h -----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has nothing of OpenCL.std, and promises less of its arithmetic than
// IR.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVMATHSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVMATHSTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Leaves only the arithmetic that Vulkan computes as IR or OpenCL means it.
extern const Step LowerMathForVulkan;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVMATHSTEPS_H
