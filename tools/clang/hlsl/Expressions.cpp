//===- Expressions.cpp ----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Expressions.h"
#include "clang/Sema/Initialization.h"
#include "clang/Sema/Sema.h"

using namespace clang;

Expr *spirv::createIndex(unsigned Number, SourceLocation Place,
                         ASTContext &Context) {
  return IntegerLiteral::Create(Context, llvm::APInt(32, Number),
                                Context.UnsignedIntTy, Place);
}

Expr *spirv::createElement(Expr *Matrix, Expr *Row, unsigned Column,
                           ASTContext &Context) {
  SourceLocation Place = Matrix->getExprLoc();
  return new (Context) MatrixSubscriptExpr(
      Matrix, Row, createIndex(Column, Place, Context),
      Matrix->getType()->castAs<ConstantMatrixType>()->getElementType(), Place);
}

OpaqueValueExpr *spirv::createShared(Expr *Source, ASTContext &Context) {
  return new (Context)
      OpaqueValueExpr(Source->getExprLoc(), Source->getType(),
                      Source->getValueKind(), Source->getObjectKind(), Source);
}

Expr *spirv::buildFromList(QualType Ty, ArrayRef<Expr *> Items, Sema &S) {
  SourceLocation Place = Items.front()->getExprLoc();
  SmallVector<Expr *> Copy(Items);
  return S
      .PerformCopyInitialization(InitializedEntity::InitializeTemporary(Ty),
                                 Place, S.BuildInitList(Place, Copy, Place))
      .get();
}

void spirv::castByList(CastExpr &Cast, ArrayRef<Expr *> Items, Sema &S) {
  if (Expr *Built = buildFromList(Cast.getType(), Items, S)) {
    Cast.setSubExpr(Built);
    Cast.setCastKind(CK_NoOp);
  }
}
