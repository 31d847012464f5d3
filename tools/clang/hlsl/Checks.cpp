//===- Checks.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Verifier.h"

using namespace clang;
using namespace clang::spirv;

static bool isMatrixOfBools(QualType Ty) {
  const auto *Matrix = Ty.getNonReferenceType()->getAs<ConstantMatrixType>();
  return Matrix && Matrix->getElementType()->isBooleanType();
}

void spirv::refuseMiscompiled(const Decl &Declaration) {
  const auto *Function = dyn_cast<FunctionDecl>(&Declaration);
  if (!Function || !Function->doesThisDeclarationHaveABody())
    return;
  for (const ParmVarDecl *Parameter : Function->parameters())
    if (isMatrixOfBools(Parameter->getType()))
      reportError(*Parameter, "clang 22 cannot pass a matrix of bools; pass "
                              "one of integers");
  if (isMatrixOfBools(Function->getReturnType()))
    reportError(*Function, "clang 22 cannot return a matrix of bools; return "
                           "one of integers");
}

void spirv::verifyGeneratedCode(CompilerInstance &Compiler) {
  mendBeforeOptimizing(Compiler, [](llvm::Module &M) {
    for (llvm::Function &F : M) {
      std::string Faults;
      llvm::raw_string_ostream OS(Faults);
      if (F.isDeclaration() || !llvm::verifyFunction(F, &OS))
        continue;
      // clang's own loops for copying arrays lack a token, which does no harm.
      StringRef First = StringRef(Faults).split('\n').first;
      if (First.contains_insensitive("convergence"))
        continue;
      M.getContext().diagnose(llvm::DiagnosticInfoUnsupported(
          F, "clang 22 writes invalid IR for '" + llvm::demangle(F.getName()) +
                 "': " + First));
      // The optimizer still runs, and expects valid IR.
      llvm::GlobalValue::LinkageTypes Linkage = F.getLinkage();
      F.deleteBody();
      F.setLinkage(Linkage);
      new llvm::UnreachableInst(
          M.getContext(), llvm::BasicBlock::Create(M.getContext(), "", &F));
    }
  });
}
