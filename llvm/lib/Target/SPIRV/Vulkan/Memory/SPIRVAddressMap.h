//===- SPIRVAddressMap.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pointer of 32 bits has no room for both the number of its object and its
// offset, since a buffer may have gigabytes. So the objects whose addresses
// become numbers are laid out in one made-up space, with gaps between them:
//
//   0        null, and small numbers
//   2^16     private memory, and constant tables
//   2^27     local memory
//   2^28     the program's variables, and then the kernel's buffers
//
// Only the places of the buffers depend on the launch. The kernel computes them
// at its start, each from the length of the one before. A number stands for the
// nearest of the objects that it may be in. A buffer without a whole word is at
// 0, which is how a host passes null. Two arguments that are one buffer have
// the address of the first, if the host says so by a specialization constant.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVADDRESSMAP_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVADDRESSMAP_H

#include "Vulkan/Memory/SPIRVGlobalMemory.h"

namespace llvm::SPIRV {

class AddressMap : public PointerNumbers {
public:
  AddressMap(ModuleContext &Ctx, BufferViews &Buffers);

  Value *toNumber(IRBuilderBase &B, ArrayRef<NumberedObject> Objects,
                  const PointerLocation &Place) override;
  PointerLocation fromNumber(IRBuilderBase &B, ArrayRef<NumberedObject> Objects,
                             Value *Number) override;
  /// Builds the test whether \p Number points into \p Space.
  static Value *pointsInto(IRBuilderBase &B, Value *Number, unsigned Space);

private:
  struct Slot {
    Value *Start;
    /// The start, unless a buffer is null or the same as another.
    Value *Address;
    /// Of two objects, the one at the higher address has the higher rank.
    uint64_t Rank;
  };
  struct Region {
    uint64_t Free, End;
  };
  struct PlacedBuffer {
    /// Equal for the arguments that are one buffer.
    Value *Identity;
    Value *Start;
    bool IsConstant;
  };
  struct Launch {
    Instruction *NextStart = nullptr;
    SmallVector<PlacedBuffer> Buffers;
  };
  Slot getSlot(Value *Object, Function &User);
  Slot placeFixed(Value *Object);
  Slot placeBuffer(GlobalVariable &Buffer, Function &Kernel);

  ModuleContext &Ctx;
  BufferViews &Buffers;
  Region Private, Local, Global;
  DenseMap<Value *, Slot> Slots;
  DenseMap<Function *, Launch> Launches;
};

/// clvk does not say which arguments are one buffer. This refuses a comparison
/// or a difference of pointers that asks just that.
void checkComparedBuffers(ModuleContext &Ctx, const PointerOrigins &Origins);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVADDRESSMAP_H
