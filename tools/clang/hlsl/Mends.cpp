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
#include "EntryPoints.h"
#include "Notes.h"
#include "Tokens.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"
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
        Variable && findNote(*Variable, "constant"))
      Constants.push_back(Variable);
  return Constants;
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

void spirv::setDecorations(llvm::GlobalVariable &Variable,
                           ArrayRef<SmallVector<unsigned, 2>> Decorations) {
  SmallVector<llvm::Metadata *> Nodes;
  for (ArrayRef<unsigned> Each : Decorations)
    Nodes.push_back(getNumbersNode(Variable.getContext(), Each));
  Variable.setMetadata("spirv.Decorations",
                       llvm::MDNode::get(Variable.getContext(), Nodes));
}

/// A typedef of this name follows the source.
static constexpr llvm::StringLiteral EndOfSource = "__end_of_source";

namespace {
class HLSLMender : public SemaConsumer {
public:
  HLSLMender(CompilerInstance &Compiler, ArrayRef<std::string> Flags)
      : Compiler(Compiler) {
    Options.Flags = Flags;
  }

private:
  /// The parser has not read a token yet.
  void InitializeSema(Sema &) override {
    Options.EntryName = std::exchange(Compiler.getTargetOpts().HLSLEntry, "");
    Preprocessor &PP = Compiler.getPreprocessor();
    TokenList Tokens = readAllTokens(PP, Options);
    Token End = Tokens.back();
    Tokens = rewriteTokens(PP, Tokens, Options);
    dropUnusedLibrary(Tokens);
    Tokens.pop_back();
    if (!checkProfile(Compiler))
      Tokens.clear();
    // The parser looks at the second semicolon while it hands on the typedef,
    // and after an error it may read past the end.
    llvm::append_range(Tokens, lexText(PP, "typedef int " + EndOfSource + ";;",
                                       End.getLocation()));
    Tokens.insert(Tokens.end(), 16, End);
    enterTokens(PP, Tokens);
  }

  void mendCode(Decl &Declaration) {
    Sema::ContextRAII Inside(Compiler.getSema(),
                             isa<FunctionDecl>(Declaration)
                                 ? cast<FunctionDecl>(&Declaration)
                                 : Declaration.getDeclContext());
    convertTruthToOne(Declaration);
    auto *Variable = dyn_cast<VarDecl>(&Declaration);
    llvm::SmallSetVector<Stmt *, 32> Nodes;
    Nodes.insert(Variable ? Variable->getInit() : Declaration.getBody());
    for (size_t Next = 0; Next < Nodes.size(); ++Next)
      if (Stmt *Each = Nodes[Next]) {
        castNamedLanes(*Each, Compiler.getASTContext());
        mendMatrices(*Each, Compiler.getSema());
        copyResourceArrays(*Each, Compiler.getSema());
        mendArithmetic(*Each, Compiler.getSema());
        mendRowSwizzles(*Each, Compiler.getSema());
        Nodes.insert_range(Each->children());
        if (auto *Shared = dyn_cast<OpaqueValueExpr>(Each))
          Nodes.insert(Shared->getSourceExpr());
      }
  }

  void mend(Decl &Declaration) {
    if (isa<FunctionTemplateDecl>(Declaration))
      Globals.insert(&Declaration);
    if (Declaration.isTemplated())
      spellOutThis(Declaration);
    if (Declaration.isTemplated() || Declaration.isInvalidDecl())
      return;
    refuseMiscompiled(Declaration);
    detachConstant(Declaration);
    mendCode(Declaration);
    if (auto *Scope = dyn_cast<DeclContext>(&Declaration);
        Scope && !Scope->isFunctionOrMethod())
      for (Decl *Member : Scope->noload_decls())
        mend(*Member);
    if (Declaration.isDefinedOutsideFunctionOrMethod())
      Globals.insert(&Declaration);
  }

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *Each : Group)
      if (auto *Name = dyn_cast<TypedefDecl>(Each);
          Name && Name->getName() == EndOfSource)
        writeEntryPoints(Compiler, Globals.getArrayRef(), Options);
      else
        mend(*Each);
    return true;
  }

  void HandleTagDeclDefinition(TagDecl *Tag) override {
    if (auto *Record = dyn_cast<CXXRecordDecl>(Tag)) {
      alignMembers(*Record);
      defineAssignment(*Record, Compiler);
    }
  }

  /// For the methods of a local class, which no scope at file level has.
  void HandleInlineFunctionDefinition(FunctionDecl *Method) override {
    if (!Method->isTemplated() &&
        Method->getParentFunctionOrMethod(/*LexicalParent=*/true))
      mendCode(*Method);
  }

  void HandleTranslationUnit(ASTContext &) override {
    if (Compiler.getDiagnostics().hasErrorOccurred())
      return;
    ArrayRef<Decl *> All = Globals.getArrayRef();
    verifyGeneratedCode(Compiler);
    makeTextures(Compiler, All);
    multiplyMatricesByLanes(Compiler);
    placeSharedMemory(Compiler, All);
    widenBoolArguments(Compiler);
    storeOnlyChangedLanes(Compiler);
    layOutBuffers(Compiler, All, numberBindings(Compiler, All, Options),
                  Options);
    keepSpecialFloats(Compiler, Options);
  }

  CompilerInstance &Compiler;
  ShaderOptions Options;
  /// In the order of the source, but a scope comes after its members.
  llvm::SetVector<Decl *> Globals;
};

class HLSLMendsAction : public PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<HLSLMender>(Compiler, Flags);
  }

  bool ParseArgs(const CompilerInstance &Compiler,
                 const std::vector<std::string> &Arguments) override {
    Flags = Arguments;
    return Compiler.getLangOpts().HLSL &&
           Compiler.getTarget().getTriple().isSPIRV() &&
           Compiler.getFrontendOpts().ProgramAction != frontend::GeneratePCH;
  }

  ActionType getActionType() override { return AddBeforeMainAction; }

  std::vector<std::string> Flags;
};
} // namespace

static FrontendPluginRegistry::Add<HLSLMendsAction>
    HLSLMends(MendsPluginName, "Compile HLSL as DXC does");
