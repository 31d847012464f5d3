//===- SPIRVUniformity.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Proves that all work-items of a group reach a block, or none. LLVM's own
// analysis is about one function, and asks a target about its registers.
//
// A walk goes back from the block through all that it depends on: the branches
// that lead to it, their conditions, the operands of those, and the callers.
// For
//
//   if (n * get_num_groups(0) > size) trap
//
// it ends at two arguments of the kernel and at a built-in variable, which are
// the same for all. It would fail at get_local_id, or at an atomic.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVUNIFORMITY_H
#define LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVUNIFORMITY_H

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Instructions.h"

namespace llvm::SPIRV {

/// Returns the calls that name \p F.
SmallVector<const CallInst *> findCalls(const Function &F);

class GroupUniformity {
public:
  /// What one walk has proved, the next does not look at again. So there is no
  /// next after a failure.
  bool isReachedByAllOrNone(const BasicBlock &BB);

private:
  /// Each adds what its argument depends on. Some can find it not uniform.
  bool follow(const Value &V);
  bool followArgument(const Argument &Parameter);
  bool followCall(const CallInst &Call);
  bool followVariable(const AllocaInst &Variable);
  void followBlock(const BasicBlock &BB);
  void addBranch(const BasicBlock &BB);
  void findDeciders(const Function &F);

  SetVector<const Value *> Causes;
  size_t NumFollowed = 0;
  /// For each block, those whose branches decide whether it is reached.
  DenseMap<const BasicBlock *, SmallVector<const BasicBlock *, 1>> Deciders;
  SmallPtrSet<const Function *, 8> Analyzed;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVUNIFORMITY_H
