//===- SPIRVPossibleCallees.h -----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Which functions of a whole program a call through a pointer may reach. Any
// whose address is taken would be right. But one too many can close a cycle of
// calls, and most drivers have no recursion.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVPOSSIBLECALLEES_H
#define LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVPOSSIBLECALLEES_H

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Instructions.h"

namespace llvm::SPIRV {

class PossibleCallees {
public:
  /// \p Taken are all functions whose address is taken.
  PossibleCallees(Module &M, ArrayRef<Function *> Taken);

  /// Returns them in the order of \p Taken.
  std::vector<Function *> find(const CallBase &Call) const;

private:
  using FunctionSet = SmallPtrSet<const Value *, 8>;

  bool addFromSlot(const LoadInst &Load, FunctionSet &Found) const;
  bool addSources(const Value *Pointer, FunctionSet &Found) const;

  const DataLayout &DL;
  DenseMap<FunctionType *, SmallVector<Function *>> ByType;
  /// Each virtual table, with an offset at which objects point into it.
  SmallVector<std::pair<Constant *, APInt>> AddressPoints;
  /// Those whose address is also somewhere else than in such a table.
  FunctionSet Loose;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_GLOBALS_SPIRVPOSSIBLECALLEES_H
