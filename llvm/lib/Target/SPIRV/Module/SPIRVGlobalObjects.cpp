//===- SPIRVGlobalObjects.cpp - Declare variables, and linkage -----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Calls/SPIRVTypeRequirements.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Module/SPIRVSharedMemory.h"
#include "Support/SPIRVComponents.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

const EnumerantInfo &
GlobalRegistry::appendEnumerant(SmallVectorImpl<Word> &Words, OperandKind Kind,
                                const MDNode &Node) {
  auto GetNumber = [](const MDOperand &Operand) -> Word {
    return mdconst::extract<ConstantInt>(Operand)->getZExtValue();
  };
  const EnumerantInfo &Info =
      *lookupEnumerant(Kind, GetNumber(Node.getOperand(0)));
  Words.push_back(Info.Value);
  for (const MDOperand &Operand : drop_begin(Node.operands())) {
    if (auto *Text = dyn_cast<MDString>(Operand))
      appendString(Words, Text->getString());
    else if (auto *Witness = mdconst::dyn_extract<PoisonValue>(Operand))
      Words.push_back(getType(Witness->getType()));
    else
      Words.push_back(Info.takesIds() ? getInt32(GetNumber(Operand))
                                      : GetNumber(Operand));
  }
  return Info;
}

void GlobalRegistry::addDecorations(Word Id, const MDNode *List) {
  if (!List)
    return;
  for (const MDOperand &Node : List->operands()) {
    SmallVector<Word> Words;
    appendEnumerant(Words, DecorationOperand, *cast<MDNode>(Node));
    addDecoration(Id, Words.front(), ArrayRef(Words).drop_front());
  }
}

/// The linkages of a definition that say more than that it is exported.
static StringRef getLinkageName(const GlobalValue &Global) {
  switch (Global.getLinkage()) {
  case GlobalValue::LinkOnceAnyLinkage:
    return "linkonce";
    // They differ only in whether an unused definition may be dropped.
  case GlobalValue::LinkOnceODRLinkage:
  case GlobalValue::WeakODRLinkage:
    return "linkonce_odr";
  case GlobalValue::WeakAnyLinkage:
    return "weak";

  default:
    return "";
  }
}

void GlobalRegistry::addLinkage(Word Id, const GlobalValue &Global) {
  if (Global.hasLocalLinkage())
    return;
  // A shader is linked with nothing, and the host fills in its interface.
  if (!Ctx.Env.HasLinking &&
      (isa<GlobalVariable>(Global) || any_of(M, isEntryPoint))) {
    if (isa<Function>(Global) && Global.isDeclaration())
      fail("'" + Global.getName() +
           "' is not defined, and Vulkan imports no functions");
    return;
  }
  Word Linkage = LinkageType::Import;
  if (!Global.isDeclarationForLinker()) {
    Linkage = LinkageType::Export;
    for (const EnumerantInfo *Info : Askable)
      if (Info->Kind == LinkageTypeOperand &&
          Info->AskedForBy == getLinkageName(Global))
        Linkage = Info->Value;
  }

  SmallVector<Word, 16> Words;
  appendString(Words,
               Global.hasName()
                   ? GlobalValue::dropLLVMManglingEscape(Global.getName()).str()
                   : "__unnamed_" + std::to_string(++NumUnnamed));
  Words.push_back(Linkage);
  addDecoration(Id, Decoration::LinkageAttributes, Words);
}

/// The variables that an initializer names come first, and a list of them may
/// be too long for recursion.
Word GlobalRegistry::getVariable(const GlobalVariable &Variable) {
  if (Word Known = Objects.lookup(&Variable))
    return Known;
  forEachComponent(
      &Variable,
      [&](const Value &From, SmallVectorImpl<const Value *> &Edges) {
        if (Explored.insert(&From).second)
          findConstantEdges(From, Edges);
      },
      [&](ArrayRef<const Value *> Component, bool HasCycle) {
        for (const Value *V : reverse(Component)) {
          const auto *Each = dyn_cast<GlobalVariable>(V);
          if (!Each || Objects.contains(Each))
            continue;
          // After an error, no initializer is built.
          if (std::exchange(HasCycle, false))
            Ctx.error(
                *Each,
                "the initializer leads back to '" + Each->getName() +
                    "'; SPIR-V allows no such cycle among constant variables");
          Word Id = declareVariable(*Each);
          Objects[Each] = Id;
        }
      });
  return Objects.lookup(&Variable);
}

Word GlobalRegistry::declareVariable(const GlobalVariable &Variable) {
  Site User = getSite();
  const EnumerantInfo *BuiltIn = findBuiltInVariable(Variable.getName());
  if (!BuiltIn || !getSite().Global)
    setSite(Variable);

  StorageClass::StorageClass Class =
      getStorageClass(Variable.getAddressSpace());
  if (Class == StorageClass::Function || Class == StorageClass::Generic)
    fail("a global variable cannot be in address space " +
         Twine(Variable.getAddressSpace()) +
         "; use 1 (global), 2 (constant) or "
         "3 (local)");
  Ctx.Hooks.CheckVariable.run(*this, Variable, Class);
  if (Class == StorageClass::Output)
    requireForOutput(getRequirements(), Variable);

  Word Initializer = 0;
  if (Variable.hasInitializer() && !isa<UndefValue>(Variable.getInitializer()))
    Initializer =
        getConstant(Variable.getInitializer(), Deduced.getContents(Variable));
  SmallVector<Word> Words = {getType(getTypeOf(&Variable)), Class};
  unsigned Opcode = OpVariable;
  if (pickUntypedForm(Opcode))
    Words.push_back(getType(Deduced.getContents(Variable)));
  if (Initializer)
    Words.push_back(Initializer);
  Word Id = addGlobal(Opcode, Words);

  addName(Id, Variable.getName());
  addDecorations(Id, Variable.getMetadata(DecorationsKind));
  if (Ctx.Env.HasKernelDecorations && Variable.isConstant() &&
      !Variable.isExternallyInitialized())
    addDecoration(Id, Decoration::Constant);
  if (uint64_t Alignment = Variable.getAlign().valueOrOne().value();
      Ctx.Env.HasKernelDecorations && Alignment > 1 && isUInt<32>(Alignment))
    addDecoration(Id, Decoration::Alignment, Word(Alignment));
  if (Target.bindsBuffers() && !HasVulkanMemoryModel &&
      Ctx.get<SharingFunctions>().shares(Variable))
    addDecoration(Id, Decoration::Coherent);
  if (Ctx.Env.ImportsBuiltIns || !BuiltIn)
    addLinkage(Id, Variable);
  if (BuiltIn)
    addDecoration(Id, Decoration::BuiltIn, BuiltIn->Value);
  setSite(User);
  return Id;
}
