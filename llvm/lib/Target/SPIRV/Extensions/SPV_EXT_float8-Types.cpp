//===- SPV_EXT_float8-Types.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_EXT_float8.h"
#include "Extensions/SPV_KHR_cooperative_matrix.h"
#include "Module/SPIRVGlobalRegistry.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
#define GET_SmallFloats_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace llvm::SPIRV

ArrayRef<SmallFloat> SPIRV::getSmallFloats() { return SmallFloats; }

/// Its parameters are the FPEncoding, or 0 for an i4, and the lanes.
static constexpr StringLiteral EncodedName = "encoded";

Type *SPIRV::getEncodedType(const SmallFloat *Format, Type *Shape) {
  Type *Own = getOwnType(Shape->getContext(), EncodedName, {},
                         {Format ? Format->Value : 0, getLanes(Shape)});
  auto *Matrix = dyn_cast<TargetExtType>(Shape);
  return Matrix ? TargetExtType::get(Shape->getContext(), Matrix->getName(),
                                     Own, Matrix->int_params())
                : Own;
}

Word SPIRV::buildEncodedType(GlobalRegistry &Registry, Type *Ty) {
  std::optional<MatrixType> Matrix = MatrixType::get(Ty);
  TargetExtType *Own =
      findOwnType(Matrix ? Matrix->Element : Ty, EncodedName, 0, 2);
  if (!Own)
    return 0;
  auto Require = [&](Capability::Capability Cap) {
    Registry.getRequirements().add(Cap, "the conversion", Registry.getSite());
  };
  const SmallFloat *Format = find_if(SmallFloats, [&](const SmallFloat &Each) {
    return Each.Value == Own->getIntParameter(0);
  });
  bool IsFloat = Format != std::end(SmallFloats);
  // The matrix itself is left to a later hook.
  if (Matrix) {
    if (IsFloat && !Format->ForMatrix)
      return Registry.refuse(Ty, "is a matrix of " + Format->Format +
                                     ", which no extension has");
    Require(IsFloat ? *Format->ForMatrix
                    : Capability::Int4CooperativeMatrixINTEL);
    return 0;
  }
  if (!IsFloat)
    Require(Capability::Int4TypeINTEL);
  Word Element =
      IsFloat ? Registry.getGlobal(OpTypeFloat, {Format->Width, Format->Value})
              : Registry.getGlobal(OpTypeInt, {4, 0});
  unsigned Lanes = Own->getIntParameter(1);
  if (Lanes > 4)
    Require(Capability::Vector16);
  return Lanes == 1 ? Element
                    : Registry.getGlobal(OpTypeVector, {Element, Lanes});
}
