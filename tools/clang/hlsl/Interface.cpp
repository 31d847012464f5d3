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

static constexpr unsigned LocationDecoration = 30;
static constexpr unsigned InputSpace = 7;
static constexpr unsigned OutputSpace = 8;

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
    for (llvm::GlobalVariable &Variable : M.globals())
      for (const auto &[Name, Location] : Locations)
        if (Variable.getAddressSpace() == OutputSpace &&
            Variable.getName().split('.').first == Name)
          setLocation(Variable, Location);
  });
}

/// Whether \p Owner, or a member of its type \p Ty, has a vk::location.
static bool namesLocation(const Decl &Owner, QualType Ty) {
  const RecordDecl *Struct = Ty.getNonReferenceType()->getAsRecordDecl();
  return Owner.hasAttr<HLSLVkLocationAttr>() ||
         (Struct && llvm::any_of(Struct->fields(), [](const FieldDecl *Field) {
            return namesLocation(*Field, Field->getType());
          }));
}

/// Returns the number of vectors in \p Ty that need a second location.
static unsigned countWideVectors(llvm::Type *Ty) {
  constexpr unsigned LocationBits = 128;
  if (Ty->isArrayTy())
    return Ty->getArrayNumElements() *
           countWideVectors(Ty->getArrayElementType());
  return Ty->getScalarSizeInBits() == 64 &&
         Ty->getPrimitiveSizeInBits() > LocationBits;
}

/// clang has made the variables of \p Space in the order of their locations.
static void spreadLocations(llvm::Module &M, unsigned Space) {
  unsigned Added = 0;
  for (llvm::GlobalVariable &Variable : M.globals()) {
    const llvm::MDNode *List = Variable.getMetadata("spirv.Decorations");
    if (Variable.getAddressSpace() != Space || !List)
      continue;
    auto GetNumber = [&](unsigned Index) {
      const auto *Decoration = cast<llvm::MDNode>(List->getOperand(0));
      return llvm::mdconst::extract<llvm::ConstantInt>(
                 Decoration->getOperand(Index))
          ->getZExtValue();
    };
    if (GetNumber(0) != LocationDecoration)
      continue;
    setLocation(Variable, GetNumber(1) + Added);
    Added += countWideVectors(Variable.getValueType());
  }
}

void spirv::makeRoomForWideVectors(CompilerInstance &Compiler,
                                   ArrayRef<Decl *> Globals) {
  const FunctionDecl *Entry = findEntryPoint(Globals);
  if (!Entry)
    return;
  bool NamesInputs =
      llvm::any_of(Entry->parameters(), [](const ParmVarDecl *Input) {
        return namesLocation(*Input, Input->getType());
      });
  bool NamesOutputs = namesLocation(*Entry, Entry->getReturnType());
  mendBeforeOptimizing(Compiler, [=](llvm::Module &M) {
    if (!NamesInputs)
      spreadLocations(M, InputSpace);
    if (!NamesOutputs)
      spreadLocations(M, OutputSpace);
  });
}
