//===- SwizzleCasts.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

void spirv::castNamedLanes(Stmt &Each, ASTContext &Context) {
  auto *Cast = dyn_cast<BuiltinBitCastExpr>(&Each);
  if (!Cast || !Cast->getSubExpr()->refersToVectorElement())
    return;
  QualType Ty = Cast->getSubExpr()->getType().getUnqualifiedType();
  Cast->setSubExpr(new (Context) MaterializeTemporaryExpr(
      Ty,
      ImplicitCastExpr::Create(Context, Ty, CK_LValueToRValue,
                               Cast->getSubExpr(), nullptr, VK_PRValue, {}),
      /*BoundToLvalueReference=*/true));
}
