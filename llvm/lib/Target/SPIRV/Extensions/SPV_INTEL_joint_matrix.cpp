//===- SPV_INTEL_joint_matrix.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_cooperative_matrix.h"
#include "Support/SPIRVRequirements.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static const char *checkConstruction(const InstrInfo &Instr, Type *Result,
                                     ArrayRef<Value *> Arguments) {
  std::optional<MatrixType> Own = MatrixType::get(Result);
  if (Own && Instr.Opcode == OpCooperativeMatrixConstructCheckedINTEL &&
      Arguments.back()->getType() != Own->Element)
    return "the value must have the matrix's element type";
  return nullptr;
}

static void requireForMatrixCall(RequirementSet &Reqs, const InstrInfo &Instr,
                                 const CallBase &Call) {
  if (!MatrixType::get(Call.getType()))
    return;
  if (Instr.Opcode == OpRoundFToTF32INTEL)
    Reqs.add(Capability::CooperativeMatrixTF32ComponentTypeINTEL,
             "rounding a matrix to TF32", Call);
  if (is_contained({OpConvertFToBF16INTEL, OpConvertBF16ToFINTEL},
                   Instr.Opcode))
    Reqs.add(Capability::CooperativeMatrixBFloat16ComponentTypeINTEL,
             "converting a matrix to or from bfloat16", Call);
}

/// SYCL still declares the checked instructions with the operands of an earlier
/// draft, which had the stride before the size, and the position last.
static void reorderDraftArguments(const InstrInfo &Instr,
                                  SmallVectorImpl<Value *> &Arguments) {
  auto Reorder = [&](ArrayRef<unsigned> Order) {
    Arguments = to_vector(
        map_range(Order, [&](unsigned Index) { return Arguments[Index]; }));
  };
  size_t Count = Arguments.size();
  if (Instr.Opcode == OpCooperativeMatrixConstructCheckedINTEL && Count == 6)
    Reorder({4, 5, 1, 3, 0});
  else if (Instr.Opcode == OpCooperativeMatrixLoadCheckedINTEL && Count == 8 &&
           Arguments[3]->getType()->isIntegerTy(64))
    Reorder({0, 4, 5, 6, 2, 3, 1, 7});
  else if (Instr.Opcode == OpCooperativeMatrixStoreCheckedINTEL && Count == 9 &&
           MatrixType::get(Arguments[1]->getType()))
    Reorder({0, 5, 6, 1, 7, 3, 4, 2, 8});
}

SPIRV_PLUGIN(SPV_INTEL_joint_matrix) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.AdaptArguments.push_back(reorderDraftArguments);
  Ctx.Hooks.CheckCall.push_back(checkConstruction);
  Ctx.Hooks.RequireForCall.push_back(requireForMatrixCall);
}};
