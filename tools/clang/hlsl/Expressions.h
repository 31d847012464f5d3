//===- Expressions.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the mends of the AST build.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_EXPRESSIONS_H
#define TOOLS_CLANG_HLSL_EXPRESSIONS_H

#include "clang/AST/Expr.h"

namespace clang {
class Sema;

namespace spirv {

/// Returns an unsigned constant.
Expr *createIndex(unsigned Number, SourceLocation Place, ASTContext &Context);
/// Returns `Matrix[Row][Column]`.
Expr *createElement(Expr *Matrix, Expr *Row, unsigned Column,
                    ASTContext &Context);
/// As a step of a PseudoObjectExpr, the result evaluates \p Source once.
OpaqueValueExpr *createShared(Expr *Source, ASTContext &Context);
/// Returns what an initializer list of \p Items gives, or null after an error.
Expr *buildFromList(QualType Ty, ArrayRef<Expr *> Items, Sema &S);
/// Has \p Cast give that.
void castByList(CastExpr &Cast, ArrayRef<Expr *> Items, Sema &S);

} // namespace spirv
} // namespace clang

#endif // TOOLS_CLANG_HLSL_EXPRESSIONS_H
