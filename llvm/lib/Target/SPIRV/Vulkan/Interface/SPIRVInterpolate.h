//===- SPIRVInterpolate.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVINTERPOLATE_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVINTERPOLATE_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// For llvm.spv.interpolate.*, which \p Opcode of GLSL is to do. Returns null
/// if the types do not fit.
Value *interpolateInput(CallInst &Call, unsigned Opcode, BuiltinBuilder &B);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVINTERPOLATE_H
