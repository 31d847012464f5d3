//===- SPIRVMemoryObject.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An object keeps its type if each access is to a number or a vector in it. If
// one is not, it becomes an array of the narrowest number that is stored, or
// in private memory of words, and every access is put together from elements:
//
//   @v = {float, [2 x i32]}                 @v = [3 x i32]
//   load i64, (@v + 4)              =>      @v[1] | @v[2] << 32
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVMEMORYOBJECT_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVMEMORYOBJECT_H

#include "Vulkan/Memory/SPIRVShaderAccess.h"
#include "llvm/ADT/MapVector.h"

namespace llvm::SPIRV {

/// Whether it has an array that is too long for one constant.
bool hasLongInitializer(const Value &Object);

class MemoryObject {
public:
  MemoryObject(Value &Origin, ModuleContext &Ctx);

  /// All accesses have to be noted before the variable is made.
  void note(const ShaderAccess &Access);
  void createVariable();
  Value *access(BuiltinBuilder &B, const ShaderAccess &Access, Value *Element);
  /// The number of elements in a buffer.
  Value *getLength(BuiltinBuilder &B, Value *Element);

  /// Lanes may differ in which one of an array of resources they use.
  bool IsNonUniform = false;

private:
  using Path = SmallVector<LinearOffset, 4>;
  bool isBlock() const { return Space >= StorageBufferSpace; }
  bool isPrivate() const {
    return Space == PrivateSpace || Space == InvocationSpace;
  }
  ShaderAccess fitToMemory(ShaderAccess Access) const;
  bool staysWithin(const LinearOffset &Offset, Type *Ty, Type *Part) const;
  Type *enterPart(Type *Whole, const LinearOffset &Offset, LinearOffset &Index,
                  LinearOffset &Inner) const;
  Type *findPath(LinearOffset Offset, Type *Ty, bool IsExact,
                 Path &Indices) const;
  bool fitsType(const ShaderAccess &Access) const;
  void chooseUnit();
  void createViews();
  void createLocalBlock(Type *Ty);
  Value *emitIndex(BuiltinBuilder &B, const LinearOffset &Offset,
                   uint64_t Divisor = 1) const;
  Type *getUnitsType() const;
  Constant *getInitializer(Type *Ty);
  Value *createChain(BuiltinBuilder &B, Value *Element,
                     ArrayRef<Value *> Indices);
  Value *accessPart(BuiltinBuilder &B, const ShaderAccess &Access,
                    Value *Element, Value *Stored);
  Value *accessUnits(BuiltinBuilder &B, const ShaderAccess &Access,
                     Value *Element, Value *Stored);
  Value *accessPlainly(BuiltinBuilder &B, const ShaderAccess &Access,
                       Value *Element, Value *Stored);
  Value *getUnitAddress(BuiltinBuilder &B, const LinearOffset &Offset,
                        Value *Element);

  Value &Origin;
  ModuleContext &Ctx;
  const DataLayout &DL;
  /// The address space and the type that it is to have, if it can keep that.
  unsigned Space;
  Type *Contents;
  /// If a HostType describes it, that. Contents then only has its size.
  Type *Described = nullptr;
  bool KeepsType;
  /// It is an alloca, and another function than its own gets at it.
  bool IsSharedWithCallees = false;
  bool HasOnlyAtomicIndivisibles = true;
  /// What the accesses ask of an element: the narrowest piece, the type that
  /// all have, and that of the indivisible ones.
  uint64_t NarrowestBytes = UINT64_MAX;
  SmallSetVector<Type *, 2> Scalars, Indivisible;
  Type *Unit = nullptr;
  /// If the units are grouped, so many make a row.
  unsigned RowLength = 0;
  Value *Variable = nullptr;

  /// Where it lies, if local memory is laid out; see SPIRVLocalViews.h.
  std::optional<Word> LocalOffset;
  SmallVector<ShaderAccess, 0> LocalAccesses;
  /// By the type of their elements. They take the place of the variable.
  SmallMapVector<Type *, std::shared_ptr<MemoryObject>, 1> Views;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVMEMORYOBJECT_H
