//===- MatrixRows.cpp -----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// clang reads and writes a whole row of a matrix, or one of its numbers. For a
// swizzle of a row it takes other numbers, or writes invalid IR. So each
// becomes one of those two:
//
//   m[r].y          =>   m[r][1]
//   f(m[r].zx)      =>   f(copy_of(m[r]).zx)
//   m[r].zx += v    =>   m[r][2] += v[0], m[r][0] += v[1]
//
//===----------------------------------------------------------------------===//

#include "Expressions.h"
#include "Mends.h"
#include "clang/AST/Expr.h"
#include "clang/Sema/Sema.h"
#include "clang/adapter/Workarounds.h"

using namespace clang;
using namespace clang::spirv;

namespace {
/// Some numbers of a row, as an lvalue.
struct RowPart {
  MatrixSingleSubscriptExpr *Row;
  SmallVector<unsigned, 4> Columns;
  /// The swizzle that is nearest to the row, if there is any.
  ExtVectorElementExpr *First = nullptr;
};
} // namespace

static std::optional<RowPart> findRowPart(Expr *Value, ASTContext &Context) {
  Value = Value->IgnoreParens();
  if (!Value->isGLValue())
    return std::nullopt;
  if (auto *Row = dyn_cast<MatrixSingleSubscriptExpr>(Value))
    return RowPart{
        Row, llvm::to_vector<4>(llvm::seq(
                 Row->getType()->castAs<VectorType>()->getNumElements()))};
  SmallVector<uint32_t, 4> Lanes;
  std::optional<RowPart> Part;
  if (auto *Swizzle = dyn_cast<ExtVectorElementExpr>(Value)) {
    Swizzle->getEncodedElementAccess(Lanes);
    Part = findRowPart(Swizzle->getBase(), Context);
    if (Part && !Part->First)
      Part->First = Swizzle;
  } else if (auto *Subscript = dyn_cast<ArraySubscriptExpr>(Value)) {
    Part = findRowPart(Subscript->getBase(), Context);
    std::optional<llvm::APSInt> Lane =
        Part ? Subscript->getIdx()->getIntegerConstantExpr(Context)
             : std::nullopt;
    if (!Lane || Lane->uge(Part->Columns.size()))
      return std::nullopt;
    Lanes.push_back(Lane->getZExtValue());
  }
  if (!Part)
    return std::nullopt;
  for (uint32_t &Lane : Lanes)
    Lane = Part->Columns[Lane];
  Part->Columns = Lanes;
  return Part;
}

/// The result has no value.
static Expr *assignByLanes(BinaryOperator &Assignment, const RowPart &Target,
                           Sema &S) {
  ASTContext &Context = S.Context;
  SourceLocation Place = Assignment.getOperatorLoc();
  SmallVector<Expr *> Steps;
  auto EvaluateOnce = [&](Expr *Source) {
    return Steps.emplace_back(createShared(Source, Context));
  };
  Expr *Value = EvaluateOnce(Assignment.getRHS());
  Expr *Matrix = EvaluateOnce(Target.Row->getBase());
  Expr *Row = EvaluateOnce(Target.Row->getRowIdx());
  for (auto [Lane, Column] : llvm::enumerate(Target.Columns)) {
    Expr *Given = Value;
    if (const auto *Vector = Value->getType()->getAs<VectorType>())
      Given = new (Context) ArraySubscriptExpr(
          Value, createIndex(Lane, Place, Context), Vector->getElementType(),
          VK_PRValue, OK_Ordinary, Place);
    ExprResult Step = S.CreateBuiltinBinOp(
        Place, Assignment.getOpcode(),
        createElement(Matrix, Row, Column, Context), Given);
    if (!Step.isUsable())
      return &Assignment;
    Steps.push_back(Step.get());
  }
  return PseudoObjectExpr::Create(Context, createIndex(0, Place, Context),
                                  Steps, PseudoObjectExpr::NoResult);
}

static void refuseRowPart(const Expr &Part, Sema &S) {
  reportError(S.getDiagnostics(),
              "clang 22 cannot use a swizzle of a matrix's row here; copy the "
              "row to a variable",
              Part.getExprLoc());
}

static Expr *mendRowPart(Stmt &Parent, Expr &Child, Sema &S) {
  ASTContext &Context = S.Context;
  if (auto *Assignment = dyn_cast<BinaryOperator>(&Child);
      Assignment && Assignment->isAssignmentOp() && !isa<Expr>(Parent))
    if (std::optional<RowPart> Target =
            findRowPart(Assignment->getLHS(), Context);
        Target && Target->First && Target->Columns.size() > 1)
      return assignByLanes(*Assignment, *Target, S);

  std::optional<RowPart> Part = findRowPart(&Child, Context);
  if (!Part)
    return &Child;
  if (!Child.getType()->isVectorType())
    return createElement(Part->Row->getBase(), Part->Row->getRowIdx(),
                         Part->Columns.front(), Context);
  auto Copy = [&] {
    return ImplicitCastExpr::Create(Context, Part->Row->getType(),
                                    CK_LValueToRValue, Part->Row, nullptr,
                                    VK_PRValue, {});
  };
  // A swizzle that repeats a lane reads its base itself.
  auto *Cast = dyn_cast<ImplicitCastExpr>(&Parent);
  bool IsRepeated =
      isa<ExtVectorElementExpr>(Parent) && cast<Expr>(Parent).isPRValue();
  if (!Part->First)
    return IsRepeated ? Copy() : &Child;
  if (IsRepeated || (Cast && Cast->getCastKind() == CK_LValueToRValue))
    Part->First->setBase(Copy());
  else if (isa<Expr>(Parent))
    refuseRowPart(Child, S);
  return &Child;
}

void spirv::mendRowSwizzles(Stmt &Parent, Sema &S) {
  if (auto *Shared = dyn_cast<OpaqueValueExpr>(&Parent);
      Shared && Shared->getSourceExpr())
    if (std::optional<RowPart> Part =
            findRowPart(Shared->getSourceExpr(), S.Context);
        Part && Part->First)
      refuseRowPart(*Shared->getSourceExpr(), S);
  for (Stmt *&Child : Parent.children())
    if (auto *Value = dyn_cast_if_present<Expr>(Child))
      Child = mendRowPart(Parent, *Value, S);
}
