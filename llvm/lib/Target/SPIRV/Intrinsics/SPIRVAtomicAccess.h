//===- SPIRVAtomicAccess.h - Any atomic, described --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An atomic is an instruction of IR, or a call of one of SPIR-V's. The passes
// that do an atomic by other means treat both alike.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVATOMICACCESS_H
#define LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVATOMICACCESS_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// Whether \p I is an atomic load, store or update, in either form.
bool isAtomicAccess(const Instruction &I);
/// The type of what such an access reads or writes.
Type *getAtomicType(const Instruction &I);

struct AtomicAccess {
  /// For a call, what is not constant is taken at its strongest.
  static AtomicAccess describe(Instruction &I);

  /// Returns what the atomic leaves in memory that has held \p Old.
  Value *update(IRBuilderBase &B, Value *Old) const;
  /// Does the atomic on those bits of the integer at \p Address that start at
  /// \p Shift, or without that on all of them, with a loop around a
  /// compare-exchange. Returns the old value.
  Value *performInWord(BuiltinBuilder &B, Value *Address, Type *WordTy,
                       Value *Shift) const;
  /// Returns what replaces the instruction, if it has found \p Old.
  Value *getResult(IRBuilderBase &B, Value *Old) const;

  Instruction *I;
  Value *Pointer;
  Type *Ty;
  SyncScope::ID Scope;
  AtomicOrdering Ordering;
  /// None for a load.
  std::optional<AtomicRMWInst::BinOp> Operation = std::nullopt;
  Value *Operand = nullptr;
  /// Only for a compare-exchange.
  Value *Expected = nullptr;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_INTRINSICS_SPIRVATOMICACCESS_H
