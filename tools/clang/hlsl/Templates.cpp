//===- Templates.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

static void spellOutThisIn(CXXMethodDecl &Pattern) {
  for (SmallVector<Stmt *> Left = {Pattern.getBody()}; !Left.empty();) {
    Stmt *Each = Left.pop_back_val();
    if (!Each)
      continue;
    llvm::append_range(Left, Each->children());
    auto *Call = dyn_cast<CallExpr>(Each);
    auto *Method =
        Call ? dyn_cast<UnresolvedMemberExpr>(Call->getCallee()) : nullptr;
    if (!Method || !Method->isImplicitAccess())
      continue;
    ASTContext &Context = Pattern.getASTContext();
    TemplateArgumentListInfo Arguments;
    Method->copyTemplateArgumentsInto(Arguments);
    QualType Self = Pattern.getFunctionObjectParameterType();
    Call->setCallee(UnresolvedMemberExpr::Create(
        Context, Method->hasUnresolvedUsing(),
        CXXThisExpr::Create(Context, Method->getMemberLoc(), Self,
                            /*IsImplicit=*/false),
        Self, /*IsArrow=*/false, Method->getMemberLoc(),
        Method->getQualifierLoc(), Method->getTemplateKeywordLoc(),
        Method->getMemberNameInfo(),
        Method->hasExplicitTemplateArgs() ? &Arguments : nullptr,
        Method->decls_begin(), Method->decls_end()));
  }
}

void spirv::spellOutThis(Decl &Pattern) {
  if (auto *Template = dyn_cast<TemplateDecl>(&Pattern);
      Template && Template->getTemplatedDecl())
    spellOutThis(*Template->getTemplatedDecl());
  else if (auto *Method = dyn_cast<CXXMethodDecl>(&Pattern);
           Method && Method->isInstance())
    spellOutThisIn(*Method);
  else if (auto *Record = dyn_cast<CXXRecordDecl>(&Pattern))
    for (Decl *Member : Record->noload_decls())
      spellOutThis(*Member);
}
