//===- SPIRVShaderInterface.h - What the host of a shader sees --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVSHADERINTERFACE_H
#define LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVSHADERINTERFACE_H

#include "Module/SPIRVGlobalRegistry.h"

namespace llvm::SPIRV {

/// Adds the modes that Vulkan wants of an entry point, and that IR implies.
void completeShaderModes(GlobalRegistry &Registry, const Function &F,
                         SmallVectorImpl<const MDNode *> &Modes);
/// Writes what the passes have listed under ReflectionKind.
void addReflection(GlobalRegistry &Registry);

/// Lets the host choose the size of a group, for all kernels.
void addGroupSize(GlobalRegistry &Registry);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVSHADERINTERFACE_H
