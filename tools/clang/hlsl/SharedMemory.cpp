//===- SharedMemory.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "Notes.h"
#include "Support/SPIRVTypes.h"
#include "Support/SPIRVVariables.h"
#include "clang/AST/Mangle.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/IR/Constants.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Scalar/InferAddressSpaces.h"

using namespace clang;
using namespace clang::spirv;
namespace spv = llvm::SPIRV;

/// It gets the linkage that clang gives a groupshared variable, so that the
/// optimizer expects others to write to it.
static void moveToSharedMemory(llvm::GlobalVariable &Static) {
  llvm::GlobalVariable &Shared =
      spv::createSuccessor(Static, Static.getValueType(), spv::LocalSpace);
  Shared.setInitializer(Static.getInitializer());
  Shared.setLinkage(llvm::GlobalValue::ExternalLinkage);
  Shared.setVisibility(llvm::GlobalValue::HiddenVisibility);
  Static.replaceAllUsesWith(
      llvm::ConstantExpr::getAddrSpaceCast(&Shared, Static.getType()));
  Static.eraseFromParent();
}

void spirv::placeSharedMemory(CompilerInstance &Compiler,
                              ArrayRef<Decl *> Globals) {
  ASTNameGenerator Names(Compiler.getASTContext());
  std::vector<std::string> Statics;
  for (const Decl *Each : Globals)
    if (findNote(*Each, "groupshared")) {
      const Expr *Given = cast<VarDecl>(Each)->getInit();
      if (Given && !isa<CXXConstructExpr>(Given))
        reportError(*Each, "a groupshared variable cannot have an initializer");
      Statics.push_back(Names.getName(Each));
    }

  mendBeforeOptimizing(Compiler, [Statics](llvm::Module &M) {
    for (StringRef Name : Statics)
      if (llvm::GlobalVariable *Static = M.getNamedGlobal(Name))
        moveToSharedMemory(*Static);
    for (llvm::GlobalVariable &Variable : M.globals())
      if (Variable.getAddressSpace() == spv::LocalSpace &&
          Variable.hasInitializer() && Variable.getInitializer()->isNullValue())
        Variable.setInitializer(llvm::UndefValue::get(Variable.getValueType()));
  });
  if (!Statics.empty())
    Compiler.getCodeGenOpts().PassBuilderCallbacks.emplace_back(
        [](llvm::PassBuilder &Builder) {
          Builder.registerPipelineStartEPCallback(
              [](llvm::ModulePassManager &Passes, llvm::OptimizationLevel) {
                Passes.addPass(createModuleToFunctionPassAdaptor(
                    llvm::InferAddressSpacesPass(spv::InvocationSpace)));
              });
        });
}
