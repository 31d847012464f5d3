//===- SPIRVRuntime.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Compilers and headers call functions that a C library would define. No driver
// has one, so they are built here, for whatever pointers the declaration has.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_RUNTIME_SPIRVRUNTIME_H
#define LLVM_LIB_TARGET_SPIRV_RUNTIME_SPIRVRUNTIME_H

#include "Steps/SPIRVInvariants.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

/// Defines the functions of C's runtime that the module only declares.
extern const Step SupplyRuntime;

/// What a runtime function is built from.
struct RuntimeCall {
  Value *operator[](unsigned Index) const { return Arguments[Index]; }

  IRBuilder<> &B;
  /// Without the letter for its type of float.
  StringRef Name;
  Type *Result;
  SmallVector<Value *> Arguments;
};

struct RuntimeFunction {
  /// With a space between two.
  StringLiteral Names;
  /// A letter for the result, and one for each parameter: f for the one type of
  /// float, i for an int, n for any integer, p for a pointer, v for void.
  StringLiteral Signature;
  /// Returns the result. That of a void function is ignored.
  Value *(*Build)(const RuntimeCall &);
};

struct Complex {
  Value *Real, *Imaginary;
};
Complex multiplyComplex(IRBuilderBase &B, Complex X, Complex Y);
Complex divideComplex(IRBuilderBase &B, Complex X, Complex Y);

/// These build no branch.
ArrayRef<RuntimeFunction> getMathFunctions();
ArrayRef<RuntimeFunction> getComplexFunctions();
ArrayRef<RuntimeFunction> getStringFunctions();

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_RUNTIME_SPIRVRUNTIME_H
