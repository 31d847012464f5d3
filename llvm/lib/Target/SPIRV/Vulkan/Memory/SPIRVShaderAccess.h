//===- SPIRVShaderAccess.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// One access to memory, and the ways to take it apart. Each function that does
// an access returns its result. \p Stored is null for a load.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSHADERACCESS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSHADERACCESS_H

#include "Vulkan/Memory/SPIRVPointerOrigins.h"

namespace llvm::SPIRV {

/// An instruction that reads or writes a number or a vector.
struct ShaderAccess {
  Instruction *I;
  /// The index of its pointer among its operands.
  unsigned Position;
  Type *Ty;
  LinearOffset Offset = {};
  /// What the offset, or the device address, is a multiple of.
  Align Multiple = Align();
  /// An atomic, or another instruction that needs a pointer to just its type.
  bool IsIndivisible = !isa<LoadInst, StoreInst>(I) || I->isAtomic();

  Value *getStored() const {
    return isa<StoreInst>(I) ? I->getOperand(0) : nullptr;
  }
};

/// Builds an OpAccessChain, which is erased with its last user.
Value *createAccessChain(BuiltinBuilder &B, ArrayRef<Value *> Operands);
/// Returns the length of the open array in \p Block, a pointer to \p BlockTy.
Value *createArrayLength(BuiltinBuilder &B, Value *Block, Type *BlockTy);

ShaderAccess getLane(const ShaderAccess &Access, unsigned Lane);
/// Does a load or a store of a vector lane by lane.
Value *
accessLanes(BuiltinBuilder &B, const ShaderAccess &Access, Value *Stored,
            function_ref<Value *(const ShaderAccess &, Value *)> AccessOne);

/// Returns the size of the largest pieces of a lane that are aligned.
uint64_t getPieceBytes(const ShaderAccess &Access);
/// Does a load or a store of a number in integers of \p Bytes each.
Value *accessPieces(
    BuiltinBuilder &B, const ShaderAccess &Access, Value *Stored,
    uint64_t Bytes,
    function_ref<Value *(const LinearOffset &, Type *, Value *)> AccessOne);

/// Loads or stores \p Ty in memory that holds as many bits of \p Held, and is
/// aligned for that unless it is \p Known otherwise.
Value *accessAs(BuiltinBuilder &B, Instruction &Old, Value *Pointer, Type *Held,
                Type *Ty, Value *Stored, MaybeAlign Known = std::nullopt);
/// Does an indivisible access as it is, but at \p Pointer.
Value *repeatWithPointer(BuiltinBuilder &B, const ShaderAccess &Access,
                         Value *Pointer);

/// Returns the bit of an integer \p Unit at which the byte \p Address starts.
Value *getShiftInUnit(IRBuilderBase &B, Value *Address, Type *Unit);
/// Loads or stores \p Ty in a wider integer, which has the type of \p Shift.
/// Its other bits stay as they are.
Value *accessInUnit(BuiltinBuilder &B, Instruction &Old, Value *Pointer,
                    Value *Shift, Type *Ty, Value *Stored);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVSHADERACCESS_H
