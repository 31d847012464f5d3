//===- SPIRVOperand.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPERAND_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPERAND_H

#include "Spec/SPIRVTables.h"

namespace llvm::SPIRV {

/// One word of an instruction that is being selected. A result or a block has
/// only an index until its function is complete.
class Operand {
public:
  enum KindType : uint8_t { Final, Result, Block };

  Operand() = default;
  Operand(KindType Kind, Word Value) : Kind(Kind), Value(Value) {}
  static Operand literal(Word W) { return {Final, W}; }
  /// An id from the registry.
  static Operand global(Word Id) { return {Final, Id}; }

  KindType getKind() const { return Kind; }
  bool isResult() const { return Kind == Result; }
  Word getValue() const { return Value; }

private:
  KindType Kind = Final;
  Word Value = 0;
};

using Operands = SmallVector<Operand, 8>;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPERAND_H
