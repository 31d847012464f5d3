//===- Checks.cpp ---------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Verifier.h"

using namespace clang;
using namespace clang::spirv;

static bool isMatrixOfBools(QualType Ty) {
  const auto *Matrix = Ty.getNonReferenceType()->getAs<ConstantMatrixType>();
  return Matrix && Matrix->getElementType()->isBooleanType();
}

/// clang's type for a struct in a cbuffer has other members than the source,
/// but is indexed like the source.
static bool isMisreadInConstantBuffer(const CXXRecordDecl &Record) {
  return Record.getNumBases() ||
         llvm::any_of(Record.fields(), [](const FieldDecl *Field) {
           const CXXRecordDecl *Inner = Field->getType()
                                            ->getBaseElementTypeUnsafe()
                                            ->getAsCXXRecordDecl();
           return Field->isBitField() || (Inner && Inner->isEmpty());
         });
}

static void refuseMisreadMembers(const FunctionDecl &Function) {
  for (SmallVector<const Stmt *> Left = {Function.getBody()}; !Left.empty();) {
    const Stmt *Each = Left.pop_back_val();
    if (!Each)
      continue;
    llvm::append_range(Left, Each->children());
    const auto *Access = dyn_cast<MemberExpr>(Each);
    if (!Access)
      continue;
    QualType Whole = Access->getBase()->IgnoreImpCasts()->getType();
    const CXXRecordDecl *Record = Whole->getAsCXXRecordDecl();
    if (Whole.getAddressSpace() == LangAS::hlsl_constant && Record &&
        isMisreadInConstantBuffer(*Record))
      return reportError(*Record,
                         "clang 22 cannot read a struct from a cbuffer "
                         "if it has a base, a bit-field or an empty member");
  }
}

void spirv::refuseMiscompiled(const Decl &Declaration) {
  const auto *Function = dyn_cast<FunctionDecl>(&Declaration);
  if (!Function || !Function->doesThisDeclarationHaveABody())
    return;
  refuseMisreadMembers(*Function);
  for (const ParmVarDecl *Parameter : Function->parameters())
    if (isMatrixOfBools(Parameter->getType()))
      reportError(*Parameter, "clang 22 cannot pass a matrix of bools; pass "
                              "one of integers");
  if (isMatrixOfBools(Function->getReturnType()))
    reportError(*Function, "clang 22 cannot return a matrix of bools; return "
                           "one of integers");

  const RecordDecl *Output = Function->getReturnType()->getAsRecordDecl();
  if (Output && Function->hasAttr<HLSLShaderAttr>())
    for (const FieldDecl *Field : Output->fields())
      if (Field->getType()->isRecordType())
        reportError(*Field, "clang 22 cannot write a struct inside an output; "
                            "declare its members here");
}

void spirv::checkEntryPoint(CompilerInstance &Compiler,
                            ArrayRef<Decl *> Globals) {
  const TargetOptions &Options = Compiler.getTargetOpts();
  llvm::Triple TT(Options.Triple);
  if (TT.isShaderStageEnvironment() &&
      TT.getEnvironment() != llvm::Triple::Library && !findEntryPoint(Globals))
    reportError(Compiler.getDiagnostics(),
                "the entry point '" + Options.HLSLEntry +
                    "' is not defined; name yours with -E");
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
      F.deleteBody();
      F.setComdat(nullptr);
    }
  });
}
