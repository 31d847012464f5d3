//===- SPIRVTaggedAddresses.h -----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Of 64 bits, a pointer into an object has the bits 01 at its top, then the
// number of the object, and in the lower half its offset plus 2^31, so that it
// may step before the start. No device has such an address. Any other pointer,
// such as null or a device address, is just its number.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVTAGGEDADDRESSES_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVTAGGEDADDRESSES_H

#include "Vulkan/Memory/SPIRVPointerOrigins.h"

namespace llvm::SPIRV {

class TaggedAddresses : public PointerNumbers {
public:
  Value *toNumber(IRBuilderBase &B, ArrayRef<NumberedObject> Objects,
                  const PointerLocation &Place) override;
  PointerLocation fromNumber(IRBuilderBase &B, ArrayRef<NumberedObject> Objects,
                             Value *Number) override;
  /// Builds the test whether \p Number points into the private, global or local
  /// \p Space. Null counts as global.
  static Value *pointsInto(IRBuilderBase &B, Value *Number, unsigned Space);
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVTAGGEDADDRESSES_H
