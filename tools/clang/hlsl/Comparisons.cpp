//===- Comparisons.cpp ----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A comparison of vectors has integers for its lanes, which clang makes -1
// where it holds. Each is masked, so that `float2 f = a > b` gives 0 or 1:
//
//   a > b        =>   (a > b) & 1
//
// clang's choice between vectors looks only at the top bit of each lane, so its
// condition is brought back to that form:
//
//   c ? x : y    =>   c != 0 ? x : y
//
// Neither changes its own result, so a body may be mended more than once.
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"

using namespace clang;
using namespace clang::spirv;

static bool hasIntegerLanes(const Expr &Value) {
  const auto *Vector = Value.getType()->getAs<VectorType>();
  return Vector && Vector->getElementType()->isIntegerType() &&
         !Vector->getElementType()->isBooleanType();
}

static bool makesTruthMinusOne(const Expr *Value) {
  // An initializer list evaluates a vector once, and names it for each lane.
  if (const auto *Shared = dyn_cast<OpaqueValueExpr>(Value))
    return Shared->getSourceExpr() &&
           makesTruthMinusOne(Shared->getSourceExpr());
  if (Value->getType().isNull() || !hasIntegerLanes(*Value))
    return false;
  if (const auto *Binary = dyn_cast<BinaryOperator>(Value))
    return Binary->isComparisonOp() || Binary->isLogicalOp();
  const auto *Unary = dyn_cast<UnaryOperator>(Value);
  return Unary && Unary->getOpcode() == UO_LNot;
}

static Expr *combineWith(Expr *Vector, BinaryOperatorKind Operation,
                         unsigned Number, ASTContext &Context) {
  QualType Ty = Vector->getType();
  QualType Lane = Ty->castAs<VectorType>()->getElementType();
  SourceLocation Place = Vector->getExprLoc();
  Expr *Scalar = IntegerLiteral::Create(
      Context, llvm::APInt(Context.getIntWidth(Lane), Number), Lane, Place);
  Expr *Splat = ImplicitCastExpr::Create(Context, Ty, CK_VectorSplat, Scalar,
                                         nullptr, VK_PRValue, {});
  return BinaryOperator::Create(Context, Vector, Splat, Operation, Ty,
                                VK_PRValue, OK_Ordinary, Place, {});
}

static Expr *maskTruth(Expr *Value, ASTContext &Context) {
  return makesTruthMinusOne(Value) ? combineWith(Value, BO_And, 1, Context)
                                   : Value;
}

static void maskComparisonsBelow(Stmt *Root, ASTContext &Context) {
  llvm::SmallSetVector<Stmt *, 32> Nodes;
  Nodes.insert(Root);
  for (size_t Next = 0; Next < Nodes.size(); ++Next) {
    Stmt *Node = Nodes[Next];
    if (auto *Shared = dyn_cast<OpaqueValueExpr>(Node);
        Shared && Shared->getSourceExpr())
      Nodes.insert(Shared->getSourceExpr());
    auto *Choice = dyn_cast<ConditionalOperator>(Node);
    for (Stmt *&Child : Node->children()) {
      if (!Child)
        continue;
      Nodes.insert(Child);
      auto *Value = dyn_cast<Expr>(Child);
      if (!Value)
        continue;
      if (Choice && Value == Choice->getCond() && hasIntegerLanes(*Value))
        Child = combineWith(Value, BO_NE, 0, Context);
      else
        Child = maskTruth(Value, Context);
    }
  }
}

void spirv::convertTruthToOne(Decl &Declaration) {
  ASTContext &Context = Declaration.getASTContext();
  if (auto *Function = dyn_cast<FunctionDecl>(&Declaration);
      Function && Function->doesThisDeclarationHaveABody()) {
    if (Function->getBody())
      maskComparisonsBelow(Function->getBody(), Context);
  } else if (auto *Variable = dyn_cast<VarDecl>(&Declaration);
             Variable && Variable->hasInit()) {
    maskComparisonsBelow(Variable->getInit(), Context);
    // This also forgets the value that Sema may have worked out.
    Variable->setInit(maskTruth(Variable->getInit(), Context));
  }
}
