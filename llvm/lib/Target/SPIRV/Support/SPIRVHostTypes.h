//===- SPIRVHostTypes.h -----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A type of IR cannot say that a float follows three others at offset 12, or
// that an array has gaps. So a front end describes a buffer with these:
//
//   target("spirv.HostStruct", members..., tag, offsets...)
//   target("spirv.HostArray", element, length, stride)
//   target("spirv.HostMatrix", column, columns, stride)
//
// Their leaves are numbers and vectors. The tag tells apart structs that differ
// only in their names, which !spirv.host.names has as {type, struct,
// members...}. An array of length 0 has the length that the host chooses.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVHOSTTYPES_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVHOSTTYPES_H

#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// On the variable of a block, it has a poison value of the block's type.
constexpr StringLiteral ContentsKind = "spirv.contents";

class HostType {
public:
  struct Member {
    Type *Ty;
    uint64_t Offset;
    StringRef Name;
  };
  static Type *getStruct(Module &M, StringRef Name, ArrayRef<Member> Members);
  static Type *getArray(Type *Element, unsigned Count, unsigned Stride);
  static Type *getMatrix(Type *Column, unsigned Count, unsigned Stride);

  /// Returns nothing for a leaf, or for wrong parameters.
  static std::optional<HostType> get(Type *Ty);
  /// Whether getStruct has been called for \p M.
  static bool isUsedIn(const Module &M);
  /// Returns where the last number in \p Ty ends, which may also be a leaf.
  static uint64_t getSize(Type *Ty);

  bool isStruct() const;
  bool isMatrix() const;
  /// The members of a struct, or the one part that is repeated.
  ArrayRef<Type *> getParts() const { return Ty->type_params(); }
  unsigned getOffset(unsigned Index) const {
    return Ty->getIntParameter(Index + 1);
  }
  unsigned getCount() const { return Ty->getIntParameter(0); }
  unsigned getStride() const { return Ty->getIntParameter(1); }
  /// Returns the name of a struct and then those of its members, or none.
  SmallVector<StringRef> getNames(const Module &M) const;

private:
  explicit HostType(TargetExtType *Ty) : Ty(Ty) {}

  TargetExtType *Ty;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVHOSTTYPES_H
