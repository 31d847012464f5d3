//===- SPIRVGlobalMemory.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVGlobalMemory.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVShaderTypes.h"
#include "Support/SPIRVVariables.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct UntypedMemory {
  Value *access(const ShaderAccess &Access) const;
  Type *findWholeType(const ShaderAccess &Access) const;
  Value *accessPiece(Instruction &Old, const LinearOffset &Offset, Type *Ty,
                     Value *Stored) const;

  BuiltinBuilder &B;
  /// Returns the address of a byte, as a number.
  function_ref<Value *(const LinearOffset &)> GetAddress;
  /// Returns a pointer to a type, at an offset that is a multiple of its size.
  function_ref<Value *(const LinearOffset &, Type *)> GetPointer;
  /// Returns a pointer to the word that holds the byte at an address.
  function_ref<Value *(Value *)> GetWord;
  /// The end of a buffer may come before the fourth lane of three.
  bool TakesThreeLanes;
};
} // namespace

/// Returns the type by which a vector can be moved all at once, or null.
Type *UntypedMemory::findWholeType(const ShaderAccess &Access) const {
  Type *Ty = Access.Ty;
  const DataLayout &DL = B.M.getDataLayout();
  if (!Ty->isVectorTy() || Access.Multiple < DL.getABITypeAlign(Ty))
    return nullptr;
  if (B.Target.storesAlone(Ty->getScalarSizeInBits()))
    return getLanes(Ty) != 3 || TakesThreeLanes ? Ty : nullptr;
  uint64_t Bytes = DL.getTypeStoreSize(Ty);
  if (Bytes == 2 * sizeof(Word))
    return FixedVectorType::get(B.getInt32Ty(), 2);
  return Bytes == sizeof(Word) ? B.getInt32Ty() : nullptr;
}

Value *UntypedMemory::accessPiece(Instruction &Old, const LinearOffset &Offset,
                                  Type *Ty, Value *Stored) const {
  if (B.Target.storesAlone(Ty->getScalarSizeInBits()))
    return accessAs(B, Old, GetPointer(Offset, Ty), Ty, Ty, Stored);
  Value *Address = GetAddress(Offset);
  Value *Shift = getShiftInUnit(B, Address, B.getInt32Ty());
  return accessInUnit(B, Old, GetWord(Address), Shift, Ty, Stored);
}

Value *UntypedMemory::access(const ShaderAccess &Access) const {
  if (Access.IsIndivisible)
    return repeatWithPointer(B, Access, GetPointer(Access.Offset, Access.Ty));
  if (Type *Whole = findWholeType(Access))
    return accessAs(B, *Access.I, GetPointer(Access.Offset, Whole), Whole,
                    Access.Ty, Access.getStored());
  return accessLanes(
      B, Access, Access.getStored(),
      [&](const ShaderAccess &Lane, Value *Stored) {
        return accessPieces(
            B, Lane, Stored, getPieceBytes(Lane),
            [&](const LinearOffset &Offset, Type *Ty, Value *Piece) {
              return accessPiece(*Access.I, Offset, Ty, Piece);
            });
      });
}

Value *SPIRV::accessDeviceAddress(BuiltinBuilder &B, const ShaderAccess &Access,
                                  Value *Start) {
  auto GetAddress = [&](const LinearOffset &Offset) {
    return Offset.Constant || !Offset.Terms.empty()
               ? B.CreateAdd(Start, Offset.emit(B, B.getInt64Ty()))
               : Start;
  };
  auto Cast = [&](Value *Address) -> Value * {
    return B.Insert(new IntToPtrInst(Address, B.getPtrTy(DeviceAddressSpace)));
  };
  auto GetPointer = [&](const LinearOffset &Offset, Type *) {
    return Cast(GetAddress(Offset));
  };
  auto GetWord = [&](Value *Address) {
    return Cast(B.CreateAnd(Address, ~uint64_t(sizeof(Word) - 1)));
  };
  return UntypedMemory{B, GetAddress, GetPointer, GetWord,
                       /*TakesThreeLanes=*/true}
      .access(Access);
}

GlobalVariable &BufferViews::getView(GlobalVariable &Buffer, Type *Element) {
  GlobalVariable *&View = Views[{&Buffer, Element}];
  if (View)
    return *View;
  std::string Name(Buffer.getName());
  View = &createSuccessor(Buffer,
                          getOwnType(Buffer.getContext(), BlockTypeName,
                                     ArrayType::get(Element, 0)),
                          StorageBufferSpace);
  Buffer.setName(Name);
  // The other views have the same memory, and so may another argument.
  addDecoration(*View, Buffer.isConstant() ? Decoration::NonWritable
                                           : Decoration::Aliased);
  return *View;
}

Value *BufferViews::access(BuiltinBuilder &B, const ShaderAccess &Access,
                           GlobalVariable &Buffer) {
  Type *Int32 = B.getInt32Ty();
  // Only a pointer that may also be in other memory gets here with a store.
  if (Buffer.isConstant() && Access.I->mayWriteToMemory() &&
      !isa<LoadInst, CallInst>(Access.I))
    return PoisonValue::get(Access.I->getType());
  auto GetElement = [&](Type *Ty, Value *Index) {
    return createAccessChain(B, {&getView(Buffer, Ty), B.getInt32(0), Index});
  };
  auto GetAddress = [&](const LinearOffset &Offset) {
    return Offset.emit(B, Int32);
  };
  auto GetPointer = [&](const LinearOffset &Offset, Type *Ty) {
    return GetElement(
        Ty, Offset.emit(B, Int32, B.M.getDataLayout().getTypeAllocSize(Ty)));
  };
  auto GetWord = [&](Value *Address) {
    return GetElement(Int32, B.CreateLShr(Address, Log2_32(sizeof(Word))));
  };
  return UntypedMemory{B, GetAddress, GetPointer, GetWord,
                       /*TakesThreeLanes=*/false}
      .access(Access);
}

Value *BufferViews::countWords(BuiltinBuilder &B, GlobalVariable &Buffer) {
  GlobalVariable &View = getView(Buffer, B.getInt32Ty());
  return createArrayLength(B, &View, View.getValueType());
}
