//===- SPV_ARM_cooperative_matrix_layouts.cpp -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_cooperative_matrix.h"
#include "Support/SPIRVContext.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A block has 4 rows of 16 bytes. The stride counts the blocks that are
/// interleaved, along the rows or down the columns.
static const char *checkBlockedLayout(const InstrInfo &Instr, Type *Result,
                                      ArrayRef<Value *> Arguments) {
  constexpr unsigned RowsOfBlock = 4;
  constexpr unsigned BitsOfRow = 128;
  bool IsLoad = Instr.Opcode == OpCooperativeMatrixLoadKHR;
  const ConstantInt *Layout = findMatrixLayout(Instr, Arguments);
  if (!Layout || Layout->getZExtValue() <
                     CooperativeMatrixLayout::RowBlockedInterleavedARM)
    return nullptr;
  if (!IsLoad && Instr.Opcode != OpCooperativeMatrixStoreKHR)
    return "only a plain load or store takes a layout of blocks";
  const auto *Stride = Arguments.size() > Instr.NumRequired
                           ? dyn_cast<ConstantInt>(Arguments[Instr.NumRequired])
                           : nullptr;
  uint64_t Blocks = Stride ? Stride->getLimitedValue() : 0;
  if (Blocks != 1 && Blocks != 2 && Blocks != 4)
    return "a layout of blocks needs the constant stride 1, 2 or 4";
  std::optional<MatrixType> Matrix =
      MatrixType::get(IsLoad ? Result : Arguments[1]->getType());
  bool IsByRows =
      Layout->equalsInt(CooperativeMatrixLayout::RowBlockedInterleavedARM);
  if (Matrix &&
      (Matrix->Rows % (RowsOfBlock * (IsByRows ? 1 : Blocks)) ||
       uint64_t(Matrix->Columns) * Matrix->Element->getScalarSizeInBits() %
           (BitsOfRow * (IsByRows ? Blocks : 1))))
    return "the matrix must be made of whole groups of blocks, each with 4 "
           "rows of 16 bytes";
  return nullptr;
}

SPIRV_PLUGIN(SPV_ARM_cooperative_matrix_layouts) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.CheckCall.push_back(checkBlockedLayout);
}};
