//===- SPIRVInterfaceSteps.h ------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes for what a host gives to a shader, or to a kernel on Vulkan.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVINTERFACESTEPS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVINTERFACESTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Inlines the functions that take or give a pointer or a resource.
extern const Step InlineForShaders;
/// Gives each of HLSL's resources a variable.
extern const Step BindResources;
/// Computes the work_group_ functions in local memory.
extern const Step LowerWorkGroupFunctions;
/// Turns each kernel into a shader that reads its arguments from the host.
extern const Step LowerKernelInterface;
/// Lowers the llvm.spv intrinsics that HLSL's functions become.
extern const Step LowerShaderIntrinsics;
/// Decorates the inputs of pixels, and checks initializers in shared memory.
extern const Step FinishInterface;

/// Tells the optimizer how small the ids of a whole program's work-items are.
void narrowIds(Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVINTERFACESTEPS_H
