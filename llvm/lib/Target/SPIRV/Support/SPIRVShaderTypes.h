//===- SPIRVShaderTypes.h - What only shaders have --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes for Vulkan leave variables of these types, and the registry
// declares them.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVSHADERTYPES_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVSHADERTYPES_H

#include "Support/SPIRVTypes.h"

namespace llvm::SPIRV {

/// A Block around its one type, which is laid out as in IR or is a HostType. An
/// array of no length is one whose length the host decides. The struct of a
/// HostType is the Block itself.
constexpr StringLiteral BlockTypeName = "block";
/// A Block in local memory. Its number is the offset of its one type.
constexpr StringLiteral LocalBlockName = "local";
inline TargetExtType *findLocalBlock(Type *Ty) {
  return findOwnType(Ty, LocalBlockName, 1, 1);
}
/// Marks such a variable if an earlier one stands for the same bytes.
constexpr StringLiteral FurtherViewAttribute = "spirv-further-view";
/// Its type is that of a texel's component, and its numbers OpTypeImage's.
constexpr StringLiteral ShaderImageName = "image";
constexpr StringLiteral SampledShaderImageName = "sampled";
/// Its type is an integer or a vector of them, which is signed. Only images
/// tell those from unsigned.
constexpr StringLiteral SignedTypeName = "signed";

/// An array whose length the host gives by a specialization constant.
struct SizedArray {
  static constexpr StringLiteral Name = "sized";

  static std::optional<SizedArray> get(Type *Ty) {
    TargetExtType *Own = findOwnType(Ty, Name, 1, 2);
    if (!Own || !Own->getIntParameter(1))
      return std::nullopt;
    return SizedArray{Own->getTypeParameter(0), Own->getIntParameter(0),
                      Own->getIntParameter(1)};
  }
  Type *getType() const {
    return getOwnType(Element->getContext(), Name, Element,
                      {SpecId, PartsOfElement});
  }

  Type *Element;
  Word SpecId;
  /// The host counts the bytes or shorts that are packed into the elements, so
  /// none is lost if it rounds down.
  Word PartsOfElement = 1;
};

/// The numbers of a shader's image type.
enum ImageParameter : uint8_t {
  ImageDim,
  ImageDepth,
  ImageArrayed,
  ImageMultisampled,
  ImageSampled,
  ImageFormatNumber,
  NumImageParameters
};
/// The values of ImageSampled.
constexpr unsigned WithSampler = 1, AsStorage = 2;

/// Each node has the name of a resource, and then a node of numbers: the format
/// that overrules that of its type, or a decoration.
constexpr StringLiteral ImageFormatsKind = "spirv.image.formats";
constexpr StringLiteral ResourceDecorationsKind = "spirv.resource.decorations";

inline bool isTargetType(const Type *Ty, StringRef Name) {
  return Ty->isTargetExtTy() && Ty->getTargetExtName() == Name;
}

/// Returns the type in IR of an image's \p Component, which may be signed.
inline Type *withoutSign(Type *Component) {
  TargetExtType *Signed = findOwnType(Component, SignedTypeName, 1, 0);
  return Signed ? Signed->getTypeParameter(0) : Component;
}

/// Such a member of a struct only takes room.
inline bool isPadding(const Type *Ty) {
  return isTargetType(Ty, "spirv.Padding");
}

/// The specialization constants of a module of kernels. The first two kinds
/// have one for each dimension, and the last two one for each local argument
/// and for each binding.
enum KernelSpecId : uint16_t {
  GroupSizeId = 0,
  GlobalOffsetId = 3,
  WorkDimId = 6,
  FirstLocalSizeId = 7,
  FirstBufferIdentityId = 10000
};

/// Each node is a reflection instruction: its name, and operands. A function
/// stands for its Kernel instruction, a node for another instruction, and a
/// SizedArray for the size of what the host counts.
constexpr StringLiteral ReflectionKind = "spirv.Reflection";

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVSHADERTYPES_H
