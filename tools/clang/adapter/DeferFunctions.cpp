//===- DeferFunctions.cpp -------------------------------------------------===//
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
// C leaves the body of a function that is only inline to another file, unless
// the optimizer may inline it. A whole program has no other file, so such a
// function becomes a weak one, of which the linker keeps one body.
//
// This can go when clang's code generator knows of whole programs.
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "llvm/Config/llvm-config.h"

using namespace clang;
using namespace clang::spirv;

#if LLVM_VERSION_MAJOR >= 22
using KernelAttr = DeviceKernelAttr;
#else
using KernelAttr = OpenCLKernelAttr;
#endif

namespace {
/// It sees each declaration just before the code generator does.
class FunctionDeferrer : public ASTConsumer {
public:
  FunctionDeferrer(bool Defers, bool Optimizes)
      : Defers(Defers), Optimizes(Optimizes) {}

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    restore();
    for (Decl *Each : Group)
      if (auto *Function = dyn_cast<FunctionDecl>(Each);
          Function && Function->doesThisDeclarationHaveABody())
        handleDefinition(*Function);
    return true;
  }

  void HandleTranslationUnit(ASTContext &) override { restore(); }

private:
  void handleDefinition(FunctionDecl &Function) {
    if (lacksBody(Function))
      Function.addAttr(WeakAttr::CreateImplicit(Function.getASTContext()));
    else if (Defers && mayWait(Function))
      for (FunctionDecl *Declaration : Function.redecls()) {
        Declaration->setInlineSpecified(true);
        Changed.push_back(Declaration);
      }
  }

  bool lacksBody(const FunctionDecl &Function) const {
    return Function.isInlined() && !Function.hasAttr<AlwaysInlineAttr>() &&
           !Function.hasAttr<GNUInlineAttr>() &&
           (!Optimizes || Function.hasAttr<NoInlineAttr>()) &&
           !Function.getASTContext().getLangOpts().CPlusPlus &&
           Function.getASTContext().GetGVALinkageForFunction(&Function) ==
               GVA_AvailableExternally;
  }

  static bool mayWait(const FunctionDecl &Function) {
    return !Function.isInlined() && Function.isExternallyVisible() &&
           !Function.hasAttr<KernelAttr>();
  }

  void restore() {
    for (FunctionDecl *Declaration : std::exchange(Changed, {}))
      Declaration->setInlineSpecified(false);
  }

  bool Defers;
  bool Optimizes;
  SmallVector<FunctionDecl *> Changed;
};

class DeferFunctionsAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<FunctionDeferrer>(
        Compiler.getLangOpts().OpenCL &&
            hasOption(Compiler, WholeProgramOption),
        Compiler.getCodeGenOpts().OptimizationLevel != 0);
  }

  static bool hasOption(const CompilerInstance &Compiler, StringRef Option) {
    return llvm::is_contained(Compiler.getFrontendOpts().LLVMArgs, Option);
  }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &) override {
    return hasOption(Compiler, WholeProgramOption) ||
           hasOption(Compiler, ForLinkingOption);
  }

  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

static FrontendPluginRegistry::Add<DeferFunctionsAction>
    DeferFunctions("spirv-defer-functions",
                   "Generate only the functions that are called");
