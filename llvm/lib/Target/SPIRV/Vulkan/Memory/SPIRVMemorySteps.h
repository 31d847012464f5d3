//===- SPIRVMemorySteps.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has no pointers but to whole objects and their parts, and weaker
// atomics than OpenCL.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVMEMORYSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVMEMORYSTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Turns each asynchronous copy into a loop, and each wait into a barrier.
extern const Step ExpandAsyncCopies;
/// Gives a kernel's atomics the orders and the types that Vulkan has.
extern const Step OrderAtomics;
/// Gives each access a way from a variable, or a device address.
extern const Step ResolvePointers;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVMEMORYSTEPS_H
