//===- Alignment.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// clang packs each struct of HLSL, so a float4 may lie at offset 2. Yet it
// reads a lane of that vector as if it were aligned like a float. So each
// member is aligned like its numbers, as DXC does for a struct outside of a
// buffer:
//
//   struct S { uint16_t a; float4 b; };    b moves from offset 2 to 4
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/AST/Attr.h"

using namespace clang;

static QualType getNumberOrStruct(QualType Member, const ASTContext &Context) {
  QualType Element = Context.getBaseElementType(Member);
  if (const auto *Vector = Element->getAs<VectorType>())
    return Vector->getElementType();
  if (const auto *Matrix = Element->getAs<MatrixType>())
    return Matrix->getElementType();
  return Element;
}

void spirv::alignMembers(CXXRecordDecl &Record) {
  if (Record.isTemplated() || Record.isInvalidDecl() ||
      !Record.hasAttr<PackedAttr>())
    return;
  ASTContext &Context = Record.getASTContext();
  for (FieldDecl *Member : Record.fields()) {
    if (Member->isBitField() || Member->isInvalidDecl())
      continue;
    QualType Model = getNumberOrStruct(Member->getType(), Context);
    auto *Aligned =
        AlignedAttr::CreateImplicit(Context, /*IsAlignmentExpr=*/false,
                                    Context.getTrivialTypeSourceInfo(Model));
    Aligned->setCachedAlignmentValue(Context.getTypeAlign(Model));
    Member->addAttr(Aligned);
  }
}
