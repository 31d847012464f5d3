//===- SPIRVShaderTypes.cpp - Types of shaders ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVShaderTypes.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVHostTypes.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The stride of a matrix is said of the member that has it, also in an array.
void GlobalRegistry::layOutMember(Word Struct, Word Index, Type *Ty,
                                  Word Offset) {
  add(Annotations, OpMemberDecorate,
      {Struct, Index, Decoration::Offset, Offset});
  for (std::optional<HostType> Part = HostType::get(Ty);
       Part && !Part->isStruct();
       Part = HostType::get(Part->getParts().front()))
    if (Part->isMatrix()) {
      add(Annotations, OpMemberDecorate, {Struct, Index, Decoration::ColMajor});
      add(Annotations, OpMemberDecorate,
          {Struct, Index, Decoration::MatrixStride, Part->getStride()});
    }
}

Word GlobalRegistry::buildLaidOutArray(Type *Element, uint64_t Count,
                                       Word Stride) {
  Word Part = getLaidOut(Element);
  Word Id = Count ? addGlobal(OpTypeArray, {Part, getInt32(Count)})
                  : addGlobal(OpTypeRuntimeArray, Part);
  addDecoration(Id, Decoration::ArrayStride, Stride);
  return Id;
}

Word GlobalRegistry::buildHostType(const HostType &Ty) {
  ArrayRef<Type *> Parts = Ty.getParts();
  if (Ty.isMatrix())
    return getGlobal(OpTypeMatrix, {getType(Parts.front()), Ty.getCount()});
  if (!Ty.isStruct())
    return buildLaidOutArray(Parts.front(), Ty.getCount(), Ty.getStride());
  Word Id = addGlobal(OpTypeStruct, to_vector(map_range(Parts, [&](Type *Part) {
                        return getLaidOut(Part);
                      })));
  for (auto [Index, Part] : enumerate(Parts))
    layOutMember(Id, Index, Part, Ty.getOffset(Index));
  SmallVector<StringRef> Names = Ty.getNames(M);
  for (auto [Index, Name] : enumerate(Names))
    if (Index)
      addMemberName(Id, Index - 1, Name);
    else
      addName(Id, Name);
  return Id;
}

Word GlobalRegistry::buildBlock(Type *Contents, Word Offset) {
  Word Id = 0;
  if (std::optional<HostType> Host = HostType::get(Contents);
      Host && Host->isStruct()) {
    Id = buildHostType(*Host);
  } else {
    Id = addGlobal(OpTypeStruct, getLaidOut(Contents));
    layOutMember(Id, 0, Contents, Offset);
  }
  addDecoration(Id, Decoration::Block);
  return Id;
}

/// A type with a layout is another than the same type without, so none of
/// these is shared with private memory.
Word GlobalRegistry::getLaidOut(Type *Ty) {
  std::optional<HostType> Host = HostType::get(Ty);
  if (!Host && !Ty->isAggregateType())
    return getType(Ty);
  if (Word Known = LaidOutTypes.lookup(Ty))
    return Known;
  const DataLayout &DL = M.getDataLayout();
  if (Host || Ty->isArrayTy()) {
    Word Id = Host ? buildHostType(*Host)
                   : buildLaidOutArray(
                         Ty->getArrayElementType(), Ty->getArrayNumElements(),
                         DL.getTypeAllocSize(Ty->getArrayElementType()));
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
  if (findOwnType(Ty, BlockTypeName, 1, 0) || HostType::get(Ty)) {
    for (Type *Part : Ty->subtypes())
      requireForStorage(Part, AddressSpace);
    return;
  }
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
    // clvk enables their features but refuses their names. A kernel has Int8,
    // Int16 or Float16 too, with which SPIR-V allows the access.
    if (getContext().Opts.IsForClvk)
      return;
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

Word GlobalRegistry::buildSizedArray(const SizedArray &Array) {
  Type *Int32 = Type::getInt32Ty(M.getContext());
  Word Element = getType(Array.Element);
  Word Length = getSpecConstant(Array.SpecId, ConstantInt::get(Int32, 1));
  auto Apply = [&](unsigned Opcode, Word Number) {
    Length =
        getGlobal(OpSpecConstantOp, {getType(Int32), getInstr(Opcode).Number,
                                     Length, getInt32(Number)});
  };
  if (Array.PartsOfElement > 1) {
    Apply(OpIAdd, Array.PartsOfElement - 1);
    Apply(OpUDiv, Array.PartsOfElement);
  }
  return getGlobal(OpTypeArray, {Element, Length});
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
    return getType(
        Type::getIntNTy(M.getContext(), Target.getPointerNumberBits()));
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
  if (TargetExtType *Block = findOwnType(Ty, BlockTypeName, 1, 0))
    return buildBlock(Block->getTypeParameter(0), /*Offset=*/0);
  if (TargetExtType *Block = findLocalBlock(Ty))
    return buildBlock(Block->getTypeParameter(0), Block->getIntParameter(0));
  if (std::optional<SizedArray> Array = SizedArray::get(Ty))
    return buildSizedArray(*Array);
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
  if (Image->getIntParameter(ImageDim) == Dim::DimCube &&
      Image->getIntParameter(ImageArrayed))
    Require(Image->getIntParameter(ImageSampled) == AsStorage
                ? Capability::ImageCubeArray
                : Capability::SampledCubeArray);
  SmallVector<Word> Words = {getType(Image->getTypeParameter(0))};
  append_range(Words, Image->int_params());
  return getGlobal(OpTypeImage, Words);
}

Word GlobalRegistry::getSignedConstant(const Value *V, Type *Ty) {
  const auto *Known = dyn_cast<Constant>(V);
  if (!Known || isa<ConstantExpr>(V) || !V->getType()->isIntOrIntVectorTy(32) ||
      V->getType() == Ty || V->getType() != withoutSign(Ty))
    return 0;
  SmallVector<Word> Words = {getType(Ty)};
  if (!V->getType()->isVectorTy()) {
    const auto *Number = dyn_cast<ConstantInt>(V);
    Words.push_back(Number ? Number->getZExtValue() : 0);
    return getGlobal(OpConstant, Words);
  }
  Type *Lane =
      getOwnType(M.getContext(), SignedTypeName, V->getType()->getScalarType());
  for (unsigned Index : seq(getLanes(V->getType())))
    Words.push_back(getSignedConstant(Known->getAggregateElement(Index), Lane));
  return getGlobal(OpConstantComposite, Words);
}
