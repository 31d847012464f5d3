//===- Copies.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The copies of structs, arrays and arguments that clang gets wrong.
//
//===----------------------------------------------------------------------===//

#include "Expressions.h"
#include "Mends.h"
#include "clang/AST/Expr.h"
#include "clang/Sema/Sema.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace clang;
using namespace clang::spirv;

void spirv::defineAssignment(CXXRecordDecl &Record,
                             CompilerInstance &Compiler) {
  if (Record.isDependentType() || Record.isInvalidDecl() ||
      !Record.getNumBases())
    return;
  Sema &S = Compiler.getSema();
  S.ForceDeclarationOfImplicitMembers(&Record);
  // clang reaches a base through `*this`, which only C++ allows.
  Compiler.getLangOpts().HLSL = false;
  for (CXXMethodDecl *Method : Record.methods()) {
    if (!Method->isImplicit() || Method->isDeleted())
      continue;
    if (Method->isCopyAssignmentOperator())
      S.DefineImplicitCopyAssignment(Record.getLocation(), Method);
    else if (Method->isMoveAssignmentOperator())
      S.DefineImplicitMoveAssignment(Record.getLocation(), Method);
  }
  Compiler.getLangOpts().HLSL = true;
}

/// Returns the array that \p Value is a copy of, or null.
static Expr *getCopiedArray(Stmt *Value) {
  if (auto *Loop = dyn_cast_if_present<ArrayInitLoopExpr>(Value))
    return Loop->getCommonExpr()->getSourceExpr();
  auto *Copy = dyn_cast_if_present<ImplicitCastExpr>(Value);
  return Copy && Copy->isPRValue() && Copy->getType()->isConstantArrayType()
             ? Copy->getSubExpr()
             : nullptr;
}

void spirv::copyResourceArrays(Stmt &Parent, Sema &S) {
  for (Stmt *&Child : Parent.children()) {
    Expr *Source = getCopiedArray(Child);
    auto *Named =
        Source ? dyn_cast<DeclRefExpr>(Source->IgnoreParenImpCasts()) : nullptr;
    const auto *Array = Named ? dyn_cast<VarDecl>(Named->getDecl()) : nullptr;
    if (Array && Array->isFileVarDecl() && getResourceClass(*Array))
      if (Expr *Elements = buildFromList(Array->getType(), Named, S))
        Child = Elements;
  }
}

void spirv::widenBoolArguments(CompilerInstance &Compiler) {
  mendBeforeOptimizing(Compiler, [](llvm::Module &M) {
    for (llvm::Function &F : M)
      for (llvm::Instruction &I : instructions(F)) {
        auto *Variable = dyn_cast<llvm::AllocaInst>(&I);
        if (!Variable || !Variable->getAllocatedType()->isIntOrIntVectorTy(1) ||
            llvm::none_of(I.users(), llvm::IsaPred<llvm::CallInst>))
          continue;
        Variable->setAllocatedType(
            Variable->getAllocatedType()->getWithNewBitWidth(32));
        Variable->setAlignment(
            M.getDataLayout().getABITypeAlign(Variable->getAllocatedType()));
      }
  });
}
