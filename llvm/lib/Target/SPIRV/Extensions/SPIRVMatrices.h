//===- SPIRVMatrices.h - Rules for cooperative matrices ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVMATRICES_H
#define LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVMATRICES_H

#include "SPIRVRequirements.h"

namespace llvm {
class Value;

namespace SPIRV {

/// Whether the call applies an instruction on numbers to matrices of one shape.
bool isElementwiseOnMatrices(const InstrInfo &Instr, Type *Result,
                             ArrayRef<Value *> Arguments);

/// Returns what is wrong with a call that fits the records, or nothing.
StringRef checkMatrixCall(const InstrInfo &Instr, Type *Result,
                          ArrayRef<Value *> Arguments);

void requireForMatrixCall(Requirements &Reqs, const InstrInfo &Instr,
                          const CallBase &Call);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVMATRICES_H
