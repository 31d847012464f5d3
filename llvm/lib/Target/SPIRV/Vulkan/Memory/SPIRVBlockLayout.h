//===- SPIRVBlockLayout.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Whether every device takes the layout of a buffer as it is.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVBLOCKLAYOUT_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVBLOCKLAYOUT_H

#include "Support/SPIRVContext.h"

namespace llvm::SPIRV {

/// \p Contents is laid out as in IR, or is a HostType. \p Space is the address
/// space of the block.
bool hasBlockLayout(Type *Contents, unsigned Space, const ModuleContext &Ctx);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVBLOCKLAYOUT_H
