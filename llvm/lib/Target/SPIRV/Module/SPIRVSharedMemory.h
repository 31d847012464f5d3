//===- SPIRVSharedMemory.h - Who needs a memory model -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In the memory model GLSL450, a barrier or a fence does not make an ordinary
// access to a buffer or an image visible to anyone. In the model Vulkan it
// does, if the access is marked as not private. That keeps the access out of a
// core's own cache, so only kernels that order such memory get the mark.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVSHAREDMEMORY_H
#define LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVSHAREDMEMORY_H

#include "Support/SPIRVContext.h"

namespace llvm::SPIRV {

/// The functions of the kernels that order global memory or images.
struct SharingFunctions : DenseSet<const Function *> {
  explicit SharingFunctions(ModuleContext &Ctx);

  /// Whether one of them uses \p Variable, a buffer or an image to write to.
  bool shares(const GlobalVariable &Variable) const;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVSHAREDMEMORY_H
