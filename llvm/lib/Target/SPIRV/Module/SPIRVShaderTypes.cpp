//===- SPIRVShaderTypes.cpp - Types of shaders ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVShaderTypes.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A type with a layout is another than the same type without, so none of
/// these is shared with private memory.
Word GlobalRegistry::getLaidOut(Type *Ty) {
  if (!Ty->isAggregateType())
    return getType(Ty);
  if (Word Known = LaidOutTypes.lookup(Ty))
    return Known;
  const DataLayout &DL = M.getDataLayout();
  if (auto *Array = dyn_cast<ArrayType>(Ty)) {
    Word Element = getLaidOut(Array->getElementType());
    Word Id = Array->getNumElements()
                  ? addGlobal(OpTypeArray,
                              {Element, getInt32(Array->getNumElements())})
                  : addGlobal(OpTypeRuntimeArray, Element);
    addDecoration(Id, Decoration::ArrayStride,
                  Word(DL.getTypeAllocSize(Array->getElementType())));
    return LaidOutTypes[Ty] = Id;
  }
  SmallVector<Word> Members;
  SmallVector<Word> Offsets;
  for (auto [Index, Member] : enumerate(Ty->subtypes()))
    if (!isPadding(Member)) {
      Members.push_back(getLaidOut(Member));
      Offsets.push_back(getMemberOffset(Ty, Index, DL));
    }
  Word Id = addGlobal(OpTypeStruct, Members);
  if (cast<StructType>(Ty)->hasName())
    addName(Id, Ty->getStructName());
  for (auto [Index, Offset] : enumerate(Offsets))
    add(Annotations, OpMemberDecorate,
        {Id, Word(Index), Decoration::Offset, Offset});
  return LaidOutTypes[Ty] = Id;
}

/// Memory that the host shares has capabilities for numbers below 32 bits.
void GlobalRegistry::requireForStorage(Type *Ty, unsigned AddressSpace) {
  using namespace Capability;
  if (TargetExtType *Block = findOwnType(Ty, BlockTypeName, 1, 0))
    Ty = Block->getTypeParameter(0);
  auto Require = [&](unsigned Width, Capability::Capability Cap) {
    if (containsType(Ty, [&](Type *Part) {
          return Part->getScalarSizeInBits() == Width;
        }))
      getRequirements().add(
          Cap, "a number of " + Twine(Width) + " bits in shared memory",
          getSite());
  };
  if (AddressSpace == StorageBufferSpace ||
      AddressSpace == DeviceAddressSpace) {
    Require(8, StorageBuffer8BitAccess);
    Require(16, StorageBuffer16BitAccess);
  } else if (AddressSpace == InputSpace || AddressSpace == OutputSpace) {
    Require(16, StorageInputOutput16);
  }
}

/// HLSL spells any type as its opcode, its size and alignment, and operands.
Word GlobalRegistry::buildInlineType(TargetExtType *Ty) {
  const InstrInfo *Instr = Ty->getNumIntParameters() == 3
                               ? findInstr(Core, Ty->getIntParameter(0))
                               : nullptr;
  if (!Instr || !Instr->Name.starts_with("Type"))
    return refuse(Ty, "names no type of SPIR-V that the backend knows");
  SmallVector<Word> Words;
  OperandCursor Cursor(*Instr);
  for (Type *Operand : Ty->type_params()) {
    const OperandInfo *Info = Cursor.peek();
    bool IsLiteral = isTargetType(Operand, "spirv.Literal");
    bool IsConstant = isTargetType(Operand, "spirv.IntegralConstant");
    ArrayRef<unsigned> Numbers =
        IsLiteral || IsConstant ? cast<TargetExtType>(Operand)->int_params()
                                : ArrayRef<unsigned>();
    if (!Info || IsLiteral == (Info->Form == OperandForm::Id) ||
        Info->Form == OperandForm::String ||
        ((IsLiteral || IsConstant) && Numbers.empty()) ||
        (IsConstant && !(Operand->getNumContainedTypes() == 1 &&
                         Operand->getContainedType(0)->isIntegerTy())) ||
        (Info->isSymbolic() && !lookupEnumerant(Info->Kind, Numbers.front())))
      return refuse(Ty, "has the wrong parameters");
    if (IsConstant)
      Words.push_back(getConstant(ConstantInt::get(
          Operand->getContainedType(0),
          Make_64(Numbers.size() > 1 ? Numbers[1] : 0, Numbers.front()))));
    else
      Words.push_back(IsLiteral ? Numbers.front() : getType(Operand));
    Cursor.advance(Words.back());
  }
  return Cursor.mayEnd() ? getGlobal(Instr->Opcode, Words)
                         : refuse(Ty, "has the wrong parameters");
}

static bool isResourceType(Type *Ty) {
  return isOwnType(Ty) || getTypeClass(Ty) == SamplerClass;
}

/// Returns 0 for a type that is the same as in a kernel.
Word GlobalRegistry::buildShaderType(Type *Ty) {
  auto Require = [&](Capability::Capability Cap) {
    getRequirements().add(Cap, "a resource", getSite());
  };
  // Within a struct or an array, an address is a number.
  if (Ty->isPointerTy())
    return getType(Type::getInt64Ty(M.getContext()));
  if (auto *Pointer = dyn_cast<TypedPointerType>(Ty)) {
    Type *Pointee = Pointer->getElementType();
    requireForStorage(Pointee, Pointer->getAddressSpace());
    if (is_contained({StorageClass::CrossWorkgroup, StorageClass::Generic},
                     getStorageClass(Pointer->getAddressSpace())))
      fail("Vulkan has no variables in address space " +
           Twine(Pointer->getAddressSpace()) + "; pass a buffer");
    return 0;
  }
  if (Ty->isArrayTy() && !Ty->getArrayNumElements() &&
      isResourceType(Ty->getArrayElementType())) {
    Require(Capability::RuntimeDescriptorArray);
    return getGlobal(OpTypeRuntimeArray, getType(Ty->getArrayElementType()));
  }
  if (isTargetType(Ty, "spirv.Type"))
    return buildInlineType(cast<TargetExtType>(Ty));
  if (isPadding(Ty))
    return getType(Type::getInt32Ty(M.getContext()));
  if (TargetExtType *Block = findOwnType(Ty, BlockTypeName, 1, 0)) {
    Word Id = addGlobal(OpTypeStruct, getLaidOut(Block->getTypeParameter(0)));
    addDecoration(Id, Decoration::Block);
    add(Annotations, OpMemberDecorate, {Id, 0, Decoration::Offset, 0});
    return Id;
  }
  if (TargetExtType *Array = findOwnType(Ty, SizedArrayName, 1, 1))
    return getGlobal(
        OpTypeArray,
        {getType(Array->getTypeParameter(0)),
         getSpecConstant(
             Array->getIntParameter(0),
             ConstantInt::get(Type::getInt32Ty(M.getContext()), 1))});
  if (TargetExtType *Signed = findOwnType(Ty, SignedTypeName, 1, 0)) {
    Type *Plain = Signed->getTypeParameter(0);
    if (!Plain->isIntOrIntVectorTy(32) && !Plain->isIntOrIntVectorTy(64))
      return refuse(Ty, "has the wrong parameters");
    if (Plain->isIntOrIntVectorTy(64))
      Require(Capability::Int64);
    Word Element = getGlobal(OpTypeInt, {Plain->getScalarSizeInBits(), 1});
    return Plain->isVectorTy()
               ? getGlobal(OpTypeVector, {Element, getLanes(Plain)})
               : Element;
  }
  if (TargetExtType *Sampled = findOwnType(Ty, SampledShaderImageName, 1, 0))
    return getGlobal(OpTypeSampledImage, getType(Sampled->getTypeParameter(0)));
  TargetExtType *Image =
      findOwnType(Ty, ShaderImageName, 1, NumImageParameters);
  if (!Image)
    return 0;
  if (!areValidLiterals(ArrayRef(getInstr(OpTypeImage).Operands).drop_front(),
                        Image->int_params()))
    return refuse(Ty, "has the wrong parameters");
  if (Image->getIntParameter(ImageSampled) == AsStorage) {
    if (Image->getIntParameter(ImageDim) == Dim::Dim1D)
      Require(Capability::Image1D);
    if (Image->getIntParameter(ImageDim) == Dim::DimBuffer)
      Require(Capability::ImageBuffer);
  }
  SmallVector<Word> Words = {getType(Image->getTypeParameter(0))};
  append_range(Words, Image->int_params());
  return getGlobal(OpTypeImage, Words);
}
