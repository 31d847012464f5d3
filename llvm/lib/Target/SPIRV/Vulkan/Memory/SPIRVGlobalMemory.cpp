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
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/IR/InstIterator.h"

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
  /// At an address, a vector needs only the alignment of a lane. In a view it
  /// is an element, and the buffer may end before the fourth lane of three.
  bool IsAtAddress;
};
} // namespace

/// Returns the type by which a vector can be moved all at once, or null.
Type *UntypedMemory::findWholeType(const ShaderAccess &Access) const {
  Type *Ty = Access.Ty;
  const DataLayout &DL = B.M.getDataLayout();
  if (!Ty->isVectorTy() || Ty->isIntOrIntVectorTy(1))
    return nullptr;
  Type *Whole = Ty;
  if (!B.Target.storesAlone(Ty->getScalarSizeInBits())) {
    uint64_t Bytes = DL.getTypeStoreSize(Ty);
    if (Bytes % sizeof(Word))
      return nullptr;
    Whole = B.getInt32Ty();
    if (Bytes > sizeof(Word))
      Whole = FixedVectorType::get(Whole, Bytes / sizeof(Word));
  }
  Align Needed =
      DL.getABITypeAlign(IsAtAddress ? Whole->getScalarType() : Whole);
  return Access.Multiple >= Needed && (IsAtAddress || getLanes(Whole) != 3)
             ? Whole
             : nullptr;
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
                    Access.Ty, Access.getStored(), Access.Multiple);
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
    return Offset.addTo(B, Start);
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
                       /*IsAtAddress=*/true}
      .access(Access);
}

GlobalVariable &BufferViews::getView(GlobalVariable &Buffer, Type *Element) {
  GlobalVariable *&View = Buffers[&Buffer].Views[Element];
  if (View)
    return *View;
  std::string Name(Buffer.getName());
  View = &createSuccessor(Buffer,
                          getOwnType(Buffer.getContext(), BlockTypeName,
                                     ArrayType::get(Element, 0)),
                          StorageBufferSpace);
  Buffer.setName(Name);
  return *View;
}

Value *BufferViews::access(BuiltinBuilder &B, const ShaderAccess &Access,
                           GlobalVariable &Buffer) {
  Type *Int32 = B.getInt32Ty();
  // Only a pointer that may also be in other memory gets here with a store.
  if (Buffer.isConstant() && Access.I->mayWriteToMemory() &&
      !isa<LoadInst, CallInst>(Access.I))
    return PoisonValue::get(Access.I->getType());
  Usage &Own = Buffers[&Buffer];
  Own.User = Access.I->getFunction();
  if (Access.I->mayWriteToMemory()) {
    Own.IsWritten = true;
    Writes[Own.User].insert(Access.I);
  }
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
                       /*IsAtAddress=*/false}
      .access(Access);
}

Value *BufferViews::countWords(BuiltinBuilder &B, GlobalVariable &Buffer) {
  GlobalVariable &View = getView(Buffer, B.getInt32Ty());
  return createArrayLength(B, &View, View.getValueType());
}

/// Whether \p I may write to global memory, or let others' writes be seen, by
/// other means than a pointer.
static bool hasHiddenEffect(const Instruction &I) {
  if (const InstrInfo *Instr = getBuiltinInstr(I))
    return is_contained({OpControlBarrier, OpMemoryBarrier, OpImageWrite},
                        Instr->Opcode);
  const auto *Call = dyn_cast<CallInst>(&I);
  return isa<FenceInst>(I) || (Call && !Call->onlyReadsMemory() &&
                               !Call->getCalledFunction()->isIntrinsic());
}

/// Whether no load of \p Kernel could be put off until after a write: it has at
/// most one, which is the last thing that it does.
static bool writesOnlyAtItsEnd(const Function &Kernel,
                               const SmallPtrSetImpl<Instruction *> &Writes) {
  if (Writes.size() > 1 || any_of(instructions(Kernel), hasHiddenEffect))
    return false;
  return all_of(Writes, [](const Instruction *Write) {
    const Instruction *Next = Write->getNextNode();
    if (const auto *Jump = dyn_cast<BranchInst>(Next);
        Jump && Jump->isUnconditional())
      Next = &Jump->getSuccessor(0)->front();
    return isa<ReturnInst>(Next) && isa<StoreInst>(Write);
  });
}

/// The other views have the same memory, and so may another argument. Mesa
/// moves a load of what is NonWritable past any store, so that is only said
/// where no store can matter.
void BufferViews::finish() {
  DenseMap<const Function *, bool> EndsWithItsWrite;
  for (auto &[Buffer, Own] : Buffers) {
    bool IsRestricted = Buffer->hasAttribute(RestrictAttribute);
    bool IsUnchanged = Buffer->isConstant() || (!Own.IsWritten && IsRestricted);
    if (!IsUnchanged && !Own.IsWritten && Own.User && isEntryPoint(*Own.User) &&
        Buffer->getValueType()->isEmptyTy()) {
      auto [Known, IsNew] = EndsWithItsWrite.try_emplace(Own.User);
      if (IsNew)
        Known->second = writesOnlyAtItsEnd(*Own.User, Writes[Own.User]);
      IsUnchanged = Known->second;
    }
    for (GlobalVariable *View : make_second_range(Own.Views)) {
      if (IsUnchanged)
        addDecoration(*View, Decoration::NonWritable);
      if (IsRestricted && (IsUnchanged || Own.Views.size() == 1))
        addDecoration(*View, Decoration::Restrict);
      else if (!Buffer->isConstant())
        addDecoration(*View, Decoration::Aliased);
    }
  }
}
