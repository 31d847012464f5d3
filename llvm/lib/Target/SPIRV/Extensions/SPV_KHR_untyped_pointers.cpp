//===- SPV_KHR_untyped_pointers.cpp ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// All pointers into one address space get the same id, so no cast is left. A
// builtin that counts in a pointee, and a parameter that is copied, still get a
// typed pointer.
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Word buildUntypedPointer(GlobalRegistry &Registry, Type *Ty) {
  if (TargetExtType *Kept = findOwnType(Ty, KeptPointeeName, 1, 0))
    return Registry.getType(Kept->getTypeParameter(0));
  auto *Pointer = dyn_cast<TypedPointerType>(Ty);
  if (!Pointer || Pointer->getElementType()->isFunctionTy() ||
      isOwnType(Pointer->getElementType()))
    return 0;
  return Registry.getGlobal(
      OpTypeUntypedPointerKHR,
      Registry.getStorageClass(Pointer->getAddressSpace()));
}

SPIRV_PLUGIN(SPV_KHR_untyped_pointers) = {[](ModuleContext &Ctx) {
  if (!Ctx.Target.has(Ability::UntypedPointers))
    return;
  Ctx.Hooks.BuildType.push_back(buildUntypedPointer);
}};
