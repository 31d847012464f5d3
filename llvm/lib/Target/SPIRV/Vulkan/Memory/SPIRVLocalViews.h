//===- SPIRVLocalViews.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Under Ability::LocalViews, the variables in local memory are blocks that all
// start at one address. Each holds its contents at an offset of its own. An
// object that is accessed as several types has a block for each, with the same
// offset:
//
//   local char bytes[64]           block { [64 x i8]    at 16 }
//   ((local float *)bytes)[i]  =>  block { [16 x float] at 16 }
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVLOCALVIEWS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVLOCALVIEWS_H

#include "Support/SPIRVContext.h"

namespace llvm::SPIRV {

class LocalLayout {
public:
  explicit LocalLayout(ModuleContext &Ctx);

  /// Whether local variables become blocks.
  bool isExplicit() const { return IsExplicit; }
  /// Returns an offset at which \p Variable meets no other of its kernels.
  Word place(const GlobalVariable &Variable);

private:
  bool IsExplicit;
  DenseMap<const Function *, uint64_t> Ends;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVLOCALVIEWS_H
