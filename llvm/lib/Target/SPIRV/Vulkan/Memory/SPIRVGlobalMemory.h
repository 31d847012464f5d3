//===- SPIRVGlobalMemory.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A kernel's global memory has no type, so each access chooses its own. A
// device address is cast to a pointer to that type. A buffer with a descriptor
// gets one variable for each type, a view, and all its views have the same
// binding:
//
//   load <4 x float>, (@b + 16 * %i)      =>      @b.as_float4[%i]
//   store i16, (@b + 2)                           @b.as_short[1]
//
// Where the device cannot access a narrow number, the word around it is used.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVGLOBALMEMORY_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVGLOBALMEMORY_H

#include "Vulkan/Memory/SPIRVShaderAccess.h"

namespace llvm::SPIRV {

/// Each returns the result of the access, or null if it has none.
Value *accessDeviceAddress(BuiltinBuilder &B, const ShaderAccess &Access,
                           Value *Start);

class BufferViews {
public:
  Value *access(BuiltinBuilder &B, const ShaderAccess &Access,
                GlobalVariable &Buffer);
  /// Returns how many whole words the host has bound.
  Value *countWords(BuiltinBuilder &B, GlobalVariable &Buffer);
  /// Decorates the views, while the old accesses are still there.
  void finish();

private:
  struct Usage {
    SmallMapVector<Type *, GlobalVariable *, 2> Views;
    /// For an argument, its kernel.
    const Function *User = nullptr;
    bool IsWritten = false;
  };
  GlobalVariable &getView(GlobalVariable &Buffer, Type *Element);

  MapVector<GlobalVariable *, Usage> Buffers;
  DenseMap<const Function *, SmallPtrSet<Instruction *, 2>> Writes;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVGLOBALMEMORY_H
