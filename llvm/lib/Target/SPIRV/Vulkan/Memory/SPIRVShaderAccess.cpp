//===- SPIRVShaderAccess.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVShaderAccess.h"
#include "Utils/SPIRVLanewise.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Its type is deduced from its users, so it must not outlive them.
Value *SPIRV::createAccessChain(BuiltinBuilder &B, ArrayRef<Value *> Operands) {
  auto *Chain = cast<CallInst>(B.createUncheckedOp(
      OpAccessChain, Operands.front()->getType(), Operands));
  markAsPure(*Chain->getCalledFunction());
  return Chain;
}

Value *SPIRV::createArrayLength(BuiltinBuilder &B, Value *Block,
                                Type *BlockTy) {
  auto *Length = cast<CallInst>(B.createUncheckedOp(
      OpArrayLength, B.getInt32Ty(), {Block, B.getInt32(0)}));
  Length->addParamAttr(
      0, Attribute::get(B.getContext(), Attribute::ElementType, BlockTy));
  return Length;
}

ShaderAccess SPIRV::getLane(const ShaderAccess &Access, unsigned Lane) {
  unsigned Start = Lane * Access.Ty->getScalarSizeInBits() / 8;
  return {Access.I,
          Access.Position,
          Access.Ty->getScalarType(),
          Access.Offset.plus(Start),
          commonAlignment(Access.Multiple, Start),
          Access.IsIndivisible};
}

Value *SPIRV::accessLanes(
    BuiltinBuilder &B, const ShaderAccess &Access, Value *Stored,
    function_ref<Value *(const ShaderAccess &, Value *)> AccessOne) {
  if (!Access.Ty->isVectorTy())
    return AccessOne(Access, Stored);
  if (!Stored)
    return buildByLanes(B, Access.Ty, {},
                        [&](ArrayRef<Value *>, unsigned Lane) {
                          return AccessOne(getLane(Access, Lane), nullptr);
                        });
  for (unsigned Lane : seq(getLanes(Access.Ty)))
    AccessOne(getLane(Access, Lane),
              B.CreateExtractElement(Stored, B.getInt32(Lane)));
  return PoisonValue::get(Access.Ty);
}

Value *SPIRV::accessPieces(
    BuiltinBuilder &B, const ShaderAccess &Access, Value *Stored,
    uint64_t Bytes,
    function_ref<Value *(const LinearOffset &, Type *, Value *)> AccessOne) {
  unsigned Width = std::max(8U, Access.Ty->getScalarSizeInBits());
  if (Width == 8 * Bytes && !Access.Ty->isIntegerTy(1))
    return AccessOne(Access.Offset, Access.Ty, Stored);
  Type *Bits = B.getIntNTy(Width);
  Type *Piece = B.getIntNTy(8 * Bytes);
  // A driver sees through this, and not through a shift of 64 bits.
  if (Width == 64 && Bytes == sizeof(Word)) {
    ShaderAccess Pair = Access;
    Pair.Ty = FixedVectorType::get(Piece, 2);
    Value *Words = accessLanes(
        B, Pair, Stored ? B.CreateBitCast(Stored, Pair.Ty) : nullptr,
        [&](const ShaderAccess &Half, Value *Part) {
          return AccessOne(Half.Offset, Piece, Part);
        });
    return B.CreateBitCast(Words, Access.Ty);
  }
  Value *Whole = Stored ? B.CreateZExtOrBitCast(Stored, Bits) : nullptr;
  for (unsigned Low = 0; Low < Width; Low += 8 * Bytes) {
    Value *Part = AccessOne(
        Access.Offset.plus(Low / 8), Piece,
        Stored ? B.CreateTrunc(Low ? B.CreateLShr(Whole, Low) : Whole, Piece)
               : nullptr);
    if (!Stored)
      Whole =
          Low ? B.CreateOr(Whole, B.CreateShl(B.CreateZExt(Part, Bits), Low))
              : B.CreateZExt(Part, Bits);
  }
  return B.CreateTruncOrBitCast(Whole, Access.Ty);
}

uint64_t SPIRV::getPieceBytes(const ShaderAccess &Access) {
  return std::clamp<uint64_t>(Access.Ty->getScalarSizeInBits() / 8, 1,
                              Access.Multiple.value());
}

Value *SPIRV::accessAs(BuiltinBuilder &B, Instruction &Old, Value *Pointer,
                       Type *Held, Type *Ty, Value *Stored, MaybeAlign Known) {
  if (Stored)
    return inheritFrom(Old,
                       B.CreateAlignedStore(B.CreateBitCast(Stored, Held),
                                            Pointer, Known, Old.isVolatile()));
  return B.CreateBitCast(
      inheritFrom(Old,
                  B.CreateAlignedLoad(Held, Pointer, Known, Old.isVolatile())),
      Ty);
}

Value *SPIRV::repeatWithPointer(BuiltinBuilder &B, const ShaderAccess &Access,
                                Value *Pointer) {
  auto *Call = dyn_cast<CallInst>(Access.I);
  if (!Call) {
    Instruction *Copy = B.Insert(Access.I->clone());
    Copy->setOperand(Access.Position, Pointer);
    return Copy;
  }
  SmallVector<Value *> Arguments(Call->args());
  Arguments[Access.Position] = Pointer;
  auto *Copy = cast<CallInst>(B.createUncheckedOp(
      getBuiltinInstr(*Call)->Opcode, Call->getType(), Arguments));
  Copy->setAttributes(Call->getAttributes());
  return inheritFrom(*Call, Copy);
}

Value *SPIRV::getShiftInUnit(IRBuilderBase &B, Value *Address, Type *Unit) {
  Value *Byte = B.CreateAnd(B.CreateZExtOrTrunc(Address, B.getInt32Ty()),
                            Unit->getScalarSizeInBits() / CHAR_BIT - 1);
  return B.CreateZExtOrTrunc(B.CreateShl(Byte, Log2_32(CHAR_BIT)), Unit);
}

Value *SPIRV::accessInUnit(BuiltinBuilder &B, Instruction &Old, Value *Pointer,
                           Value *Shift, Type *Ty, Value *Stored) {
  Type *Unit = Shift->getType();
  Type *Bits = B.getIntNTy(Ty->getScalarSizeInBits());
  auto Load = [&] { return accessAs(B, Old, Pointer, Unit, Unit, nullptr); };
  if (!Stored)
    return B.CreateBitCast(B.CreateTrunc(B.CreateLShr(Load(), Shift), Bits),
                           Ty);
  auto Widen = [&](Value *V) {
    return B.CreateShl(B.CreateZExt(B.CreateBitCast(V, Bits), Unit), Shift);
  };
  Value *Others = B.CreateNot(Widen(Constant::getAllOnesValue(Bits)));
  if (is_contained({PrivateSpace, InvocationSpace},
                   Pointer->getType()->getPointerAddressSpace())) {
    Value *Kept = B.CreateAnd(Load(), Others);
    return accessAs(B, Old, Pointer, Unit, Unit,
                    B.CreateOr(Kept, Widen(Stored)));
  }
  // Other work-items may be writing the rest of the unit.
  B.CreateAtomicRMW(AtomicRMWInst::And, Pointer, Others, std::nullopt,
                    AtomicOrdering::Monotonic);
  return B.CreateAtomicRMW(AtomicRMWInst::Or, Pointer, Widen(Stored),
                           std::nullopt, AtomicOrdering::Monotonic);
}
