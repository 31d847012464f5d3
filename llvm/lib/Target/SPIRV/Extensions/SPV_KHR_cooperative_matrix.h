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

namespace llvm::SPIRV {

/// After rows (0) and columns (1), the last layout that a call may name.
constexpr unsigned PackedMatrixLayout = 2;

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
