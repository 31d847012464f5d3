//===- SPIRVNormalizeSamplers.h ---------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVNORMALIZESAMPLERS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVNORMALIZESAMPLERS_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// Has kernels sample 3D images and arrays only with normalized samplers. For
/// each argument that the host has to normalize, returns a placeholder for the
/// mask that it was given with.
DenseMap<Argument *, Instruction *> normalizeSamplers(ModuleContext &Ctx);
/// Returns OpenCL C's CLK_ constants for a call of OpConstantSampler.
Word getSamplerMask(const CallInst &Literal);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVNORMALIZESAMPLERS_H
