//===- SPIRVPossibleLiterals.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVPOSSIBLELITERALS_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVPOSSIBLELITERALS_H

#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

struct LiteralString {
  GlobalVariable *Variable;
  int64_t Offset;
  StringRef Text;
};

/// Returns the strings that \p Pointer may be, or none if it may be anything
/// else. There can be several, since the optimizer merges calls that differ in
/// a string, and programs keep their strings in tables.
SmallVector<LiteralString, 1> findPossibleLiterals(Value *Pointer,
                                                   const DataLayout &DL);

/// Builds the value that \p Get gives for the index of the one of \p Choices
/// that \p Pointer is.
Value *selectByLiteral(IRBuilderBase &B, Value *Pointer,
                       ArrayRef<LiteralString> Choices,
                       function_ref<Value *(size_t)> Get);

/// Likewise, but only the code that \p Build makes for that string is run. It
/// gives a value of type \p Result.
Value *branchByLiteral(IRBuilderBase &B, Value *Pointer,
                       ArrayRef<LiteralString> Choices, Type *Result,
                       function_ref<Value *(StringRef)> Build);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVPOSSIBLELITERALS_H
