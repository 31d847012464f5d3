//===- Interface.cpp ------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The variables that a shader shares with its group, and with the next stage.
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/IR/Constants.h"

using namespace clang;
using namespace clang::spirv;

void spirv::leaveSharedMemoryAlone(CompilerInstance &Compiler) {
  unsigned Shared =
      Compiler.getASTContext().getTargetAddressSpace(LangAS::hlsl_groupshared);
  mendBeforeOptimizing(Compiler, [Shared](llvm::Module &M) {
    for (llvm::GlobalVariable &Variable : M.globals())
      if (Variable.getAddressSpace() == Shared && Variable.hasInitializer() &&
          Variable.getInitializer()->isNullValue())
        Variable.setInitializer(llvm::UndefValue::get(Variable.getValueType()));
  });
}

static void setLocation(llvm::GlobalVariable &Variable, unsigned Location) {
  constexpr unsigned LocationDecoration = 30;
  llvm::LLVMContext &Context = Variable.getContext();
  llvm::Metadata *Decoration =
      getNumbersNode(Context, {LocationDecoration, Location});
  Variable.setMetadata("spirv.Decorations",
                       llvm::MDNode::get(Context, Decoration));
}

void spirv::placeOutputs(CompilerInstance &Compiler, ArrayRef<Decl *> Globals) {
  const FunctionDecl *Entry = findEntryPoint(Globals);
  if (!Entry)
    return;
  SmallVector<const Decl *> Outputs = {Entry};
  if (const RecordDecl *Struct = Entry->getReturnType()->getAsRecordDecl())
    Outputs.assign(Struct->field_begin(), Struct->field_end());

  // Sema has put the semantic of each output on the function, in their order.
  // A variable is named after it.
  std::vector<std::pair<std::string, unsigned>> Locations;
  for (auto [Output, Semantic] :
       llvm::zip(Outputs, Entry->specific_attrs<HLSLAppliedSemanticAttr>())) {
    StringRef Kind = Semantic->getAttrName()->getName();
    std::string Name = (Kind + Twine(Semantic->getSemanticIndex())).str();
    if (const auto *Given = Output->getAttr<HLSLVkLocationAttr>())
      Locations.emplace_back(Name, Given->getLocation());
    else if (Kind.equals_insensitive("SV_Target"))
      Locations.emplace_back(Name, Semantic->getSemanticIndex());
  }

  mendBeforeOptimizing(Compiler, [Locations](llvm::Module &M) {
    // An input may have the same semantic, and then one name has a suffix.
    constexpr unsigned OutputSpace = 8;
    for (llvm::GlobalVariable &Variable : M.globals())
      for (const auto &[Name, Location] : Locations)
        if (Variable.getAddressSpace() == OutputSpace &&
            Variable.getName().split('.').first == Name)
          setLocation(Variable, Location);
  });
}
