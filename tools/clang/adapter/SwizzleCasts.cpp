//===- SwizzleCasts.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// For __builtin_bit_cast(uint, v.w), clang reads the first lane of v, whichever
// is named. HLSL's asuint is often spelled so. A copy of the lane is cast
// instead.
//
// This can go when clang casts the lane that is named.
//
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

static void copySwizzles(Stmt *Root, ASTContext &Context) {
  for (SmallVector<Stmt *> Left = {Root}; !Left.empty();) {
    Stmt *Each = Left.pop_back_val();
    if (!Each)
      continue;
    llvm::append_range(Left, Each->children());
    auto *Cast = dyn_cast<BuiltinBitCastExpr>(Each);
    if (!Cast || !Cast->getSubExpr()->refersToVectorElement())
      continue;
    QualType Ty = Cast->getSubExpr()->getType().getUnqualifiedType();
    Cast->setSubExpr(new (Context) MaterializeTemporaryExpr(
        Ty,
        ImplicitCastExpr::Create(Context, Ty, CK_LValueToRValue,
                                 Cast->getSubExpr(), nullptr, VK_PRValue, {}),
        /*BoundToLvalueReference=*/true));
  }
}

static void copySwizzles(Decl &Declaration) {
  if (Declaration.isTemplated())
    return;
  if (auto *Function = dyn_cast<FunctionDecl>(&Declaration))
    copySwizzles(Function->getBody(), Function->getASTContext());
  else if (auto *Scope = dyn_cast<DeclContext>(&Declaration))
    for (Decl *Member : Scope->decls())
      copySwizzles(*Member);
}

namespace {
class SwizzleCopier : public ASTConsumer {
  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *Each : Group)
      copySwizzles(*Each);
    return true;
  }
};

class SwizzleCastsAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<SwizzleCopier>();
  }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    return Compiler.getLangOpts().HLSL &&
           Compiler.getTarget().getTriple().isSPIRV();
  }

  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

static FrontendPluginRegistry::Add<SwizzleCastsAction>
    SwizzleCasts("spirv-swizzle-casts", "Cast the lanes that a swizzle names");
