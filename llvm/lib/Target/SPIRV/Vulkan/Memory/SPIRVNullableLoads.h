//===- SPIRVNullableLoads.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// If all lanes share an address, Mesa's lavapipe loads from it even when none
// of them has reached the load. So it crashes on `while (p) p = p->next`. It
// heeds the lanes if it cannot tell that they share the address, and so such a
// load adds a zero that is computed from the lane's number.
//
// That takes a GPU's scalar loads away too. So optimized code has it only for
// pointers that the kernel itself sets to null, or tests for it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVNULLABLELOADS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVNULLABLELOADS_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

class NullableLoads {
public:
  explicit NullableLoads(ModuleContext &Ctx);

  /// Returns what \p Access has to use for the device address \p Address.
  Value *guard(BuiltinBuilder &B, const Instruction &Access, Value *Pointer,
               Value *Address) const;

private:
  /// Pointers, and numbers that may become such.
  DenseSet<const Value *> Nullable;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVNULLABLELOADS_H
