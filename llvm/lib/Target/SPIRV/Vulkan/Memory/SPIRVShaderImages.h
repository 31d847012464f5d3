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

#include "Support/SPIRVShaderTypes.h"
#include "Vulkan/Memory/SPIRVMemoryObject.h"

namespace llvm::SPIRV {

/// One image or sampler, and which of them if it is an array.
struct ResourceUse {
  GlobalVariable *Resource;
  Value *Element;
  bool IsNonUniform;
};

/// Returns the coordinates of a texel, without that of its layer.
unsigned countAxes(unsigned Dimension);
/// \p Image is what ShaderImages::load gives.
unsigned getImageParameter(Value *Image, ImageParameter Which);
/// Returns the four components that an instruction reads.
Type *getTexelType(Type *Component);
/// A texel's components have 32 bits, even where the language has halves.
Value *convertComponent(IRBuilderBase &B, Value *V, Type *Ty, bool IsSigned);

class ShaderImages {
public:
  explicit ShaderImages(BuiltinBuilder &B) : B(B) {}

  /// For an access through the address of a texel. \p Given has its
  /// coordinates, unless there is only one.
  Value *accessTexel(const ResourceUse &Image, const ShaderAccess &Access,
                     Value *Given);
  Value *getWidth(const ResourceUse &Image);
  /// For an instruction of a kernel. Only one that samples has a sampler.
  Value *lower(CallInst &Call, const ResourceUse &Image,
               const ResourceUse *Sampler);

  BuiltinBuilder &getBuilder() { return B; }
  /// Returns a number, or one of SignedTypeName.
  Type *getComponent(const ResourceUse &Image, Type *Texel = nullptr,
                     bool IsUnsigned = false);
  Value *load(const ResourceUse &Image, Type *Component);
  /// \p Handle is what load() has given for \p Image.
  Value *combine(Value *Handle, const ResourceUse &Image,
                 const ResourceUse &Sampler);
  Value *read(unsigned Opcode, Type *Component, ArrayRef<Value *> Operands);
  Value *querySize(Value *Image, Type *Ty, Value *Level);

private:
  static Word getFormat(const ResourceUse &Image);
  Type *getImageType(const ResourceUse &Image, Type *Component, Word Format);
  Value *getAddress(const ResourceUse &Use, Type *Ty);
  Value *loadAs(const ResourceUse &Use, Type *Ty);
  Value *fetch(Value *Image, Value *Coordinate, Value *Level);
  Value *write(Value *Image, Value *Coordinate, Value *Texel);
  Value *updateTexel(const ResourceUse &Image, Instruction &Atomic,
                     Value *Coordinate);

  BuiltinBuilder &B;
  DenseMap<std::pair<GlobalVariable *, Type *>, GlobalVariable *> Variables;
  DenseMap<std::pair<Function *, Value *>, Value *> Handles;
  DenseMap<GlobalVariable *, Type *> Components;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSHADERIMAGES_H
