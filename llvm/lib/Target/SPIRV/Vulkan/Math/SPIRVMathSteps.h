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

/// Expands the operations that Vulkan lacks or leaves open, or calls libclc.
extern const Step LowerMathForVulkan;
/// Gives those calls their functions.
extern const Step LinkLibclc;
/// Makes the float operations of kernels as accurate as their IR says.
extern const Step TightenArithmetic;
/// Joins the products and sums that may be fused, but not rearranged.
extern const Step FormMultiplyAdds;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVMATHSTEPS_H
