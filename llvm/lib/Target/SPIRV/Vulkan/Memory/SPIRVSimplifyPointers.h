//===- SPIRVSimplifyPointers.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is done before pointers are resolved, in this order.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSIMPLIFYPOINTERS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSIMPLIFYPOINTERS_H

#include "Support/SPIRVContext.h"

namespace llvm::SPIRV {

/// Bounds the number of steps from a pointer back to its base.
void cutLongChains(ModuleContext &Ctx);
/// Replaces each memcpy by loads and stores.
void expandCopies(ModuleContext &Ctx);
/// Chooses between indices or values where it can, in place of addresses.
void separatePointers(ModuleContext &Ctx);
/// Marks a load or a store whose number was a pointer.
constexpr StringLiteral MovesPointerKind = "spirv.moves.pointer";
/// Leaves no pointer in memory, in a signature, or in a comparison.
void passPointersAsNumbers(ModuleContext &Ctx);
/// Joins the private or constant objects of which an access has many to choose
/// from.
void poolObjects(ModuleContext &Ctx);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSIMPLIFYPOINTERS_H
