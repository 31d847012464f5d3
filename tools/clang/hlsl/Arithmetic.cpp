//===- Arithmetic.cpp -----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where clang computes in another type than DXC does.
//
//===----------------------------------------------------------------------===//

#include "Expressions.h"
#include "Mends.h"
#include "clang/Sema/Sema.h"
#include "clang/adapter/Workarounds.h"

using namespace clang;
using namespace clang::spirv;

/// Returns the operand of \p Value if that is a conversion which the source
/// does not spell, or null.
static Expr *getConverted(Expr *Value, CastKind Kind) {
  auto *Cast = dyn_cast<ImplicitCastExpr>(Value);
  return Cast && Cast->getCastKind() == Kind ? Cast->getSubExpr() : nullptr;
}

/// clang would first round the factor of `integers *= 1.5`.
static Expr *updateInFloats(CompoundAssignOperator &Update, Expr *Floats,
                            Sema &S) {
  SourceLocation Place = Update.getOperatorLoc();
  OpaqueValueExpr *Given = createShared(Floats, S.Context);
  OpaqueValueExpr *Target = createShared(Update.getLHS(), S.Context);
  ExprResult Result = S.CreateBuiltinBinOp(
      Place, BinaryOperator::getOpForCompoundAssignment(Update.getOpcode()),
      Target, Given);
  if (Result.isUsable())
    Result = S.CreateBuiltinBinOp(Place, BO_Assign, Target, Result.get());
  if (!Result.isUsable())
    return &Update;
  return PseudoObjectExpr::Create(S.Context, createIndex(0, Place, S.Context),
                                  {Given, Target, Result.get()},
                                  /*resultIndex=*/2);
}

/// Returns what to write in its place, if the result of \p Value has a wrong
/// type.
static const char *findWrongType(Expr &Value) {
  auto *Binary = dyn_cast<BinaryOperator>(&Value);
  auto *Unary = dyn_cast<UnaryOperator>(&Value);
  const auto *Vector = Value.getType()->getAs<VectorType>();
  if (Vector && Vector->getElementType()->isBooleanType() &&
      ((Binary && (Binary->isAdditiveOp() || Binary->isShiftOp())) ||
       (Unary && llvm::is_contained({UO_Minus, UO_Not}, Unary->getOpcode()))))
    return "cast the bools to integers";
  if (!Binary || Binary->isAssignmentOp())
    return nullptr;
  for (Expr *Side : {Binary->getLHS(), Binary->getRHS()}) {
    if (Value.getType()->isConstantMatrixType() &&
        !Side->getType()->isConstantMatrixType() &&
        getConverted(Side, CK_FloatingToIntegral))
      return "cast the matrix to floats";
    if (Vector && Vector->getNumElements() == 1 &&
        getConverted(Side, CK_HLSLVectorTruncation))
      return "use the one lane as a number";
  }
  return nullptr;
}

void spirv::mendArithmetic(Stmt &Parent, Sema &S) {
  if (auto *Value = dyn_cast<Expr>(&Parent))
    if (const char *Advice =
            Value->getType().isNull() ? nullptr : findWrongType(*Value))
      reportError(S.getDiagnostics(),
                  Twine("clang 22 would compute this in the wrong type; ") +
                      Advice,
                  Value->getExprLoc());
  for (Stmt *&Child : Parent.children())
    if (auto *Update = dyn_cast_if_present<CompoundAssignOperator>(Child);
        Update && Update->getType()->isVectorType())
      if (Expr *Floats = getConverted(Update->getRHS(), CK_FloatingToIntegral))
        Child = updateInFloats(*Update, Floats, S);
}
