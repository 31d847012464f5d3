//===- SPV_KHR_cooperative_matrix.h -----------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For the extensions that build on this one.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_COOPERATIVE_MATRIX_H
#define LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_COOPERATIVE_MATRIX_H

#include "Support/SPIRVTypes.h"
#include "llvm/IR/Constants.h"

namespace llvm::SPIRV {

namespace CooperativeMatrixLayout {
#define GET_CooperativeMatrixLayout_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace CooperativeMatrixLayout

/// Returns null unless the call has a layout, and that is a constant.
const ConstantInt *findMatrixLayout(const InstrInfo &Instr,
                                    ArrayRef<Value *> Arguments);

/// The parameters of target("spirv.CooperativeMatrixKHR").
struct MatrixType {
  enum UseKind : uint8_t { LeftFactor, RightFactor, Accumulator };
  static std::optional<MatrixType> get(Type *Ty);

  auto getShape() const { return std::tie(Scope, Rows, Columns, Use); }

  Type *Element;
  unsigned Scope, Rows, Columns, Use;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_COOPERATIVE_MATRIX_H
