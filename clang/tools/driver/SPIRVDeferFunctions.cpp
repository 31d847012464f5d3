//===- SPIRVDeferFunctions.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In a whole program, a function that is no kernel needs code only if something
// calls it. clang's code generator waits for that with an inline function. So
// each is inline for as long as the generator first looks at it.
//
//===----------------------------------------------------------------------===//

#include "SPIRVArguments.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {
/// It sees each declaration just before the code generator does.
class FunctionDeferrer : public ASTConsumer {
public:
  explicit FunctionDeferrer(bool DefinesInline)
      : DefinesInline(DefinesInline) {}

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    restore();
    for (Decl *Each : Group)
      if (auto *Function = dyn_cast<FunctionDecl>(Each);
          Function && mayWait(*Function))
        for (FunctionDecl *Declaration : Function->redecls()) {
          Declaration->setInlineSpecified(true);
          Changed.push_back(Declaration);
        }
    return true;
  }

  void HandleTranslationUnit(ASTContext &) override { restore(); }

private:
  bool mayWait(const FunctionDecl &Function) const {
    // Versions of clang differ in their class for this attribute.
    auto IsKernel = [](const Attr *A) {
      return StringRef(A->getSpelling()).contains("kernel");
    };
    return Function.doesThisDeclarationHaveABody() &&
           (DefinesInline || !Function.isInlined()) &&
           Function.isExternallyVisible() &&
           llvm::none_of(Function.attrs(), IsKernel);
  }

  void restore() {
    for (FunctionDecl *Declaration : std::exchange(Changed, {}))
      Declaration->setInlineSpecified(false);
  }

  /// Without optimization, C leaves the body of an inline function to another
  /// file. A whole program has none, so the function becomes an ordinary one.
  bool DefinesInline;
  SmallVector<FunctionDecl *> Changed;
};

class DeferFunctionsAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<FunctionDeferrer>(
        !Compiler.getCodeGenOpts().OptimizationLevel &&
        !Compiler.getLangOpts().CPlusPlus);
  }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    return Compiler.getLangOpts().OpenCL &&
           llvm::is_contained(Compiler.getFrontendOpts().LLVMArgs,
                              WholeProgramOption);
  }

  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

static FrontendPluginRegistry::Add<DeferFunctionsAction>
    DeferFunctions("spirv-defer-functions",
                   "Generate only the functions that are called");
