//===- SPIRVDeducePointees.h ------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finds what pointers point to, by unification. Each pointer has a node for the
// memory behind it. Pointers that ought to share a type, such as an argument
// and its parameter, have their nodes merged, and an access gives a node its
// type:
//
//   define void @f(ptr %q) { store float 1.0, ptr %q }
//   call void @f(ptr %p)
//
// merges the nodes of %p and %q, and both point to a float.
//
// A type is only a preference. Where two demands conflict the earlier one wins,
// and the selector casts. So the demands are made in the order of what a cast
// would cost: handles and the parameters of enqueued kernels, which cannot be
// cast, then copies, accesses and calls.
//
// -debug-only=spirv-pointees prints each demand, and each that has lost.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVDEDUCEPOINTEES_H
#define LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVDEDUCEPOINTEES_H

#include "Support/SPIRVLocality.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/Instructions.h"
#include <deque>

namespace llvm::SPIRV {

inline bool isPointer(const Value *V) { return V->getType()->isPointerTy(); }

/// What is known of the memory behind some pointers: nothing, its type, or
/// that it holds a pointer.
struct Memory {
  /// The node that this one has been merged into.
  Memory *Leader = nullptr;
  Type *Contents = nullptr;
  /// The pointers are not pointers at all, but handles of type Contents.
  bool IsHandle = false;
  /// If Contents is 'ptr': what lies behind that.
  Memory *Behind = nullptr;
};

class PointeeSolver {
public:
  /// \p Relevant are the instructions that take or give a pointer.
  void solve(ArrayRef<Instruction *> Relevant);
  Type *getType(const Value *V) { return getType(V->getType(), of(V)); }
  FunctionType *getSignature(const Function &F);

private:
  /// Memory that holds a pointer to itself has to end in bytes somewhere.
  static constexpr unsigned MaxDepth = 8;

  Memory *create(Type *Contents = nullptr, Memory *Behind = nullptr);
  Memory *createFixed(Type *Contents);
  Memory *of(const Value *Pointer);
  Memory *returnedBy(const Function *F);
  static Memory *find(Memory *Node);
  bool unify(Memory *A, Memory *B, unsigned Depth = 0);
  void share(Memory *A, Memory *B, const Value &Cause);
  void holds(const Value *Pointer, Type *Ty, Memory *Behind = nullptr);
  Type *getType(Type *PointerTy, Memory *Node, unsigned Depth = 0);

  void addHandle(const Instruction &I);
  void addInvocation(const Instruction &I);
  void addCopy(const Instruction &I);
  void addAccess(const Instruction &I);
  void addCall(const Instruction &I);
  void addLoaded(const LoadInst &I);

  std::deque<Memory> Nodes;
  ValueTable<Memory *> OfValue;
  DenseMap<const Function *, Memory *> OfResult;
  ConstantTypes Constants;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVDEDUCEPOINTEES_H
