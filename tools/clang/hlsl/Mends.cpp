//===- Mends.cpp ----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The plugin that calls the mends in their order, and what they share.
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/IR/Constants.h"

using namespace clang;
using namespace clang::spirv;

const CXXRecordDecl *spirv::getResourceClass(const VarDecl &Variable) {
  const Type *Element = Variable.getType()->getBaseElementTypeUnsafe();
  return Element->isHLSLResourceRecord() &&
                 Variable.getStorageClass() != SC_Static
             ? Element->getAsCXXRecordDecl()
             : nullptr;
}

SmallVector<const VarDecl *> spirv::getConstants(const HLSLBufferDecl &Buffer) {
  SmallVector<const VarDecl *> Constants;
  for (const Decl *Each : Buffer.buffer_decls())
    if (const auto *Variable = dyn_cast<VarDecl>(Each);
        Variable &&
        Variable->getType().getAddressSpace() == LangAS::hlsl_constant)
      Constants.push_back(Variable);
  return Constants;
}

const FunctionDecl *spirv::findEntryPoint(ArrayRef<Decl *> Globals) {
  for (const Decl *Each : Globals)
    if (const auto *Function = dyn_cast<FunctionDecl>(Each);
        Function && Function->hasAttr<HLSLShaderAttr>() &&
        Function->doesThisDeclarationHaveABody() && Function->getIdentifier() &&
        Function->getName() ==
            Each->getASTContext().getTargetInfo().getTargetOpts().HLSLEntry)
      return Function;
  return nullptr;
}

void spirv::reportError(const Decl &Place, const Twine &Message) {
  reportError(Place.getASTContext().getDiagnostics(), Message,
              Place.getLocation());
}

llvm::MDNode *spirv::getNumbersNode(llvm::LLVMContext &Context,
                                    ArrayRef<unsigned> Numbers) {
  SmallVector<llvm::Metadata *, 3> Operands;
  for (unsigned Number : Numbers)
    Operands.push_back(llvm::ConstantAsMetadata::get(
        llvm::ConstantInt::get(llvm::Type::getInt32Ty(Context), Number)));
  return llvm::MDNode::get(Context, Operands);
}

namespace {
class HLSLMender : public ASTConsumer {
public:
  HLSLMender(CompilerInstance &Compiler, ArrayRef<std::string> LayoutFlags)
      : Compiler(Compiler), LayoutFlags(LayoutFlags) {}

private:
  void mend(Decl &Declaration) {
    if (Declaration.isTemplated() || Declaration.isInvalidDecl())
      return;
    refuseMiscompiled(Declaration);
    convertTruthToOne(Declaration);
    if (auto *Scope = dyn_cast<DeclContext>(&Declaration);
        Scope && !Scope->isFunctionOrMethod())
      for (Decl *Member : Scope->noload_decls())
        mend(*Member);
    if (Declaration.isDefinedOutsideFunctionOrMethod())
      Globals.insert(&Declaration);
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *Each : Group)
      mend(*Each);
    return true;
  }

  /// For the methods of a local class, which no scope at file level has.
  void HandleInlineFunctionDefinition(FunctionDecl *Method) override {
    if (!Method->isTemplated())
      convertTruthToOne(*Method);
  }

  void HandleTranslationUnit(ASTContext &) override {
    if (Compiler.getDiagnostics().hasErrorOccurred())
      return;
    checkEntryPoint(Compiler, Globals.getArrayRef());
    verifyGeneratedCode(Compiler);
    leaveSharedMemoryAlone(Compiler);
    numberBindings(Compiler, Globals.getArrayRef());
    makeRoomForWideVectors(Compiler, Globals.getArrayRef());
    placeOutputs(Compiler, Globals.getArrayRef());
    storeOnlyChangedLanes(Compiler);
    layOutBuffers(Compiler, Globals.getArrayRef(), LayoutFlags);
  }

  CompilerInstance &Compiler;
  std::vector<std::string> LayoutFlags;
  /// In the order of the source, but a scope comes after its members.
  llvm::SetVector<Decl *> Globals;
};

class HLSLMendsAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<HLSLMender>(Compiler, LayoutFlags);
  }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &Arguments) override {
    LayoutFlags = Arguments;
    return Compiler.getLangOpts().HLSL &&
           Compiler.getTarget().getTriple().isSPIRV();
  }

  ActionType getActionType() override { return AddBeforeMainAction; }

  std::vector<std::string> LayoutFlags;
};
} // namespace

static FrontendPluginRegistry::Add<HLSLMendsAction>
    HLSLMends("spirv-hlsl", "Compile HLSL as DXC does");
