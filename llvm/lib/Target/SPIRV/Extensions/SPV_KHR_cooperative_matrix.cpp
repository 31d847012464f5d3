//===- SPV_KHR_cooperative_matrix.cpp -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_KHR_cooperative_matrix.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVCarriers.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

std::optional<MatrixType> MatrixType::get(Type *Ty) {
  auto *Target = dyn_cast<TargetExtType>(Ty);
  if (!Target || getTypeClass(Ty) != CooperativeMatrixKHRClass ||
      Target->getNumTypeParameters() != 1 || Target->getNumIntParameters() != 4)
    return std::nullopt;
  ArrayRef<unsigned> P = Target->int_params();
  return MatrixType{Target->getTypeParameter(0), P[0], P[1], P[2], P[3]};
}

static Word buildMatrix(GlobalRegistry &Registry, Type *Ty) {
  if (getTypeClass(Ty) != CooperativeMatrixKHRClass)
    return 0;
  std::optional<MatrixType> Matrix = MatrixType::get(Ty);
  if (!Matrix || Matrix->Element->isVectorTy() ||
      !(isOwnType(Ty) || is_contained({IntegerClass, FloatClass},
                                      getTypeClass(Matrix->Element))) ||
      !lookupEnumerant(ScopeOperand, Matrix->Scope) ||
      Matrix->Use > MatrixType::Accumulator)
    return Registry.refuse(Ty, "has the wrong parameters");
  // A matrix of bfloat has a capability, which is missed in its own words.
  const Features &Target = Registry.getFeatures();
  if (!Matrix->Element->isBFloatTy() && isCarried(Matrix->Element, Target))
    return Registry.refuse(
        Ty, Target.explain(findTypeShortfall(Matrix->Element, Target)));

  auto *Handle = cast<TargetExtType>(Ty);
  SmallVector<Word> Words = {Registry.getType(Matrix->Element)};
  for (unsigned Number : Handle->int_params())
    Words.push_back(Registry.getInt32(Number));
  return Registry.getHandle(Handle, OpTypeCooperativeMatrixKHR, Words);
}

static bool areMatricesOfOneShape(Type *Result, ArrayRef<Value *> Arguments) {
  std::optional<MatrixType> Own = MatrixType::get(Result);
  return Own && all_of(Arguments, [&](Value *V) {
           std::optional<MatrixType> Other = MatrixType::get(V->getType());
           return Other && Other->getShape() == Own->getShape();
         });
}

static const char *checkProduct(const MatrixType &Result,
                                ArrayRef<Value *> Arguments) {
  std::optional<MatrixType> A = MatrixType::get(Arguments[0]->getType());
  std::optional<MatrixType> B = MatrixType::get(Arguments[1]->getType());
  std::optional<MatrixType> C = MatrixType::get(Arguments[2]->getType());
  if (!A || !B || !C || A->Rows != Result.Rows || A->Columns != B->Rows ||
      B->Columns != Result.Columns || C->Rows != Result.Rows ||
      C->Columns != Result.Columns)
    return "the shapes must be MxK, KxN and MxN, and the result's MxN";
  if (!all_equal({A->Scope, B->Scope, C->Scope, Result.Scope}))
    return "the matrices must have one scope";
  if (A->Use != MatrixType::LeftFactor || B->Use != MatrixType::RightFactor ||
      C->Use != MatrixType::Accumulator ||
      Result.Use != MatrixType::Accumulator)
    return "the uses must be A (0), B (1) and accumulator (2), and the "
           "result's accumulator";
  if (Arguments.size() > 3)
    for (auto [Bit, Matrix] : enumerate(std::array{*A, *B, *C, Result}))
      if (cast<ConstantInt>(Arguments[3])->getZExtValue() >> Bit & 1 &&
          !Matrix.Element->isIntegerTy())
        return "only a matrix of integers can have signed components";
  return nullptr;
}

static bool isLayout(const OperandInfo &Info) {
  return Info.Kind == MatrixLayoutIdOperand;
}

const ConstantInt *SPIRV::findMatrixLayout(const InstrInfo &Instr,
                                           ArrayRef<Value *> Arguments) {
  for (auto [Info, Argument] : zip(Instr.Operands, Arguments))
    if (isLayout(Info))
      return dyn_cast<ConstantInt>(Argument);
  return nullptr;
}

static const EnumerantInfo *describeLayout(const ConstantInt *Layout) {
  return Layout ? lookupEnumerant(CooperativeMatrixLayoutOperand,
                                  Layout->getZExtValue())
                : nullptr;
}

static void requireForLayout(RequirementSet &Reqs, const InstrInfo &Instr,
                             const CallBase &Call) {
  if (none_of(Instr.Operands, isLayout))
    return;
  const EnumerantInfo *Layout = describeLayout(
      findMatrixLayout(Instr, to_vector_of<Value *>(Call.args())));
  Reqs.add(Layout->Needs, "the layout " + Layout->Name, Call);
}

static const char *checkMatrixCall(const InstrInfo &Instr, Type *Result,
                                   ArrayRef<Value *> Arguments) {
  if (any_of(Instr.Operands, isLayout) &&
      !describeLayout(findMatrixLayout(Instr, Arguments)))
    return "the layout must be the constant 0 (rows), 1 (columns), 2 (packed), "
           "4202 or 4203 (blocks)";
  if (is_contained({OpCooperativeMatrixLoadKHR, OpCooperativeMatrixStoreKHR},
                   Instr.Opcode) &&
      Arguments.size() == Instr.NumRequired)
    return "the layout needs a stride";
  std::optional<MatrixType> Own = MatrixType::get(Result);
  return Own && Instr.Opcode == OpCooperativeMatrixMulAddKHR
             ? checkProduct(*Own, Arguments)
             : nullptr;
}

SPIRV_PLUGIN(SPV_KHR_cooperative_matrix) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.BuildType.push_back(buildMatrix);
  Ctx.Hooks.AppliesToElements.push_back(areMatricesOfOneShape);
  Ctx.Hooks.CheckCall.push_back(checkMatrixCall);
  Ctx.Hooks.RequireForCall.push_back(requireForLayout);
}};
