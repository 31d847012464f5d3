//===- SPIRVMatrices.cpp - Rules for cooperative matrices -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVMatrices.h"
#include "SPIRVTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned PackedLayout = 2;

namespace {
struct Matrix {
  Type *Element;
  unsigned Scope, Rows, Columns, Use;

  auto getShape() const { return std::tie(Scope, Rows, Columns, Use); }
};
} // namespace

static std::optional<Matrix> getMatrix(Type *Ty) {
  auto *Target = dyn_cast<TargetExtType>(Ty);
  if (!Target || getTypeClass(Ty) != CooperativeMatrixKHRClass ||
      Target->getNumTypeParameters() != 1 || Target->getNumIntParameters() != 4)
    return std::nullopt;
  ArrayRef<unsigned> P = Target->int_params();
  return Matrix{Target->getTypeParameter(0), P[0], P[1], P[2], P[3]};
}

bool SPIRV::isElementwiseOnMatrices(const InstrInfo &Instr, Type *Result,
                                    ArrayRef<Value *> Arguments) {
  std::optional<Matrix> Own = getMatrix(Result);
  return Own &&
         is_contained({OpConvertFToU,
                       OpConvertFToS,
                       OpConvertSToF,
                       OpConvertUToF,
                       OpUConvert,
                       OpSConvert,
                       OpFConvert,
                       OpConvertFToBF16INTEL,
                       OpConvertBF16ToFINTEL,
                       OpRoundFToTF32INTEL,
                       OpFNegate,
                       OpIAdd,
                       OpFAdd,
                       OpISub,
                       OpFSub,
                       OpIMul,
                       OpFMul,
                       OpUDiv,
                       OpSDiv,
                       OpFDiv},
                      Instr.Opcode) &&
         all_of(Arguments, [&](Value *V) {
           std::optional<Matrix> Other = getMatrix(V->getType());
           return Other && Other->getShape() == Own->getShape();
         });
}

static StringRef checkProduct(const Matrix &Result,
                              ArrayRef<Value *> Arguments) {
  std::optional<Matrix> A = getMatrix(Arguments[0]->getType()),
                        B = getMatrix(Arguments[1]->getType()),
                        C = getMatrix(Arguments[2]->getType());
  if (!A || !B || !C || A->Rows != Result.Rows || A->Columns != B->Rows ||
      B->Columns != Result.Columns || C->Rows != Result.Rows ||
      C->Columns != Result.Columns)
    return "the shapes must be MxK, KxN and MxN, and the result's MxN";
  if (!all_equal({A->Scope, B->Scope, C->Scope, Result.Scope}))
    return "the matrices must have one scope";
  return "";
}

StringRef SPIRV::checkMatrixCall(const InstrInfo &Instr, Type *Result,
                                 ArrayRef<Value *> Arguments) {
  for (auto [Info, Argument] : zip(Instr.Operands, Arguments))
    if (auto *Layout = dyn_cast<ConstantInt>(Argument);
        Info.Kind == MatrixLayoutIdOperand &&
        (!Layout || Layout->getZExtValue() > PackedLayout))
      return "the layout must be the constant 0 (rows), 1 (columns) or 2 "
             "(packed)";
  std::optional<Matrix> Own = getMatrix(Result);
  if (Own && Instr.Opcode == OpCooperativeMatrixMulAddKHR)
    return checkProduct(*Own, Arguments);
  if (Own && Instr.Opcode == OpCooperativeMatrixConstructCheckedINTEL &&
      Arguments.back()->getType() != Own->Element)
    return "the value must have the matrix's element type";
  return "";
}

void SPIRV::requireForMatrixCall(Requirements &Reqs, const InstrInfo &Instr,
                                 const CallBase &Call) {
  for (auto [Info, Argument] : zip(Instr.Operands, Call.args()))
    if (Info.Kind == MatrixLayoutIdOperand &&
        cast<ConstantInt>(Argument)->equalsInt(PackedLayout))
      Reqs.add(Capability::PackedCooperativeMatrixINTEL, "the packed layout",
               Call);
  if (!getMatrix(Call.getType()))
    return;
  if (Instr.Opcode == OpRoundFToTF32INTEL)
    Reqs.add(Capability::CooperativeMatrixTF32ComponentTypeINTEL,
             "rounding a matrix to TF32", Call);
  if (is_contained({OpConvertFToBF16INTEL, OpConvertBF16ToFINTEL},
                   Instr.Opcode))
    Reqs.add(Capability::CooperativeMatrixBFloat16ComponentTypeINTEL,
             "converting a matrix to or from bfloat16", Call);
}
