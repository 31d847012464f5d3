//===- SPIRVShaderImages.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's type of an image says what numbers its texels have, and OpenCL's
// does not. So an image gets a variable for each kind of number that is read
// from it, all with the same binding.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSHADERIMAGES_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSHADERIMAGES_H

#include "Vulkan/Memory/SPIRVMemoryObject.h"

namespace llvm::SPIRV {

/// One image or sampler, and which of them if it is an array.
struct ResourceUse {
  GlobalVariable *Resource;
  Value *Element;
  bool IsNonUniform;
};

class ShaderImages {
public:
  explicit ShaderImages(BuiltinBuilder &B) : B(B) {}

  /// For a load or a store through the address of a texel, as HLSL has it.
  Value *accessTexel(const ResourceUse &Image, const ShaderAccess &Access);
  Value *getWidth(const ResourceUse &Image);
  /// For an instruction of a kernel. Only one that samples has a sampler.
  Value *lower(CallInst &Call, const ResourceUse &Image,
               const ResourceUse *Sampler);

private:
  Type *getComponent(const ResourceUse &Image, Type *Texel = nullptr,
                     bool IsUnsigned = false);
  Value *load(const ResourceUse &Use, Type *Component);
  Value *read(unsigned Opcode, Type *Component, ArrayRef<Value *> Operands);
  Value *fetch(Value *Image, Value *Coordinate, Value *Level);
  Value *write(Value *Image, Value *Coordinate, Value *Texel);
  Value *querySize(Value *Image, Type *Ty, Value *Level);

  BuiltinBuilder &B;
  DenseMap<std::pair<GlobalVariable *, Type *>, GlobalVariable *> Variables;
  DenseMap<GlobalVariable *, Type *> Components;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSHADERIMAGES_H
