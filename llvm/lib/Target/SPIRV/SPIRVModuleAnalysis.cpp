//===- SPIRVModuleAnalysis.cpp - Complete a module ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVModuleAnalysis.h"
#include "DebugInfo/SPIRVDebugEntities.h"
#include "Extensions/SPIRVFloatControls.h"
#include "SPIRVGlobalRegistry.h"
#include "SPIRVMetadata.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned MaxIds = 4194303;
static constexpr unsigned MaxGlobalVariables = 65535;

static const MDNode *getFirstNode(const Module &M, StringRef Name) {
  const NamedMDNode *List = M.getNamedMetadata(Name);
  return List && List->getNumOperands() ? List->getOperand(0) : nullptr;
}

static void addMemoryModel(GlobalRegistry &Registry) {
  const Module &M = Registry.getModule();
  Word Addressing = AddressingModel::Logical, Memory = MemoryModel::GLSL450;
  if (Registry.getFeatures().getEnvironment() == OpenCLEnv) {
    Addressing = M.getDataLayout().getPointerSizeInBits() == 32
                     ? AddressingModel::Physical32
                     : AddressingModel::Physical64;
    Memory = MemoryModel::OpenCL;
  }
  if (const MDNode *Node = getFirstNode(M, MemoryModelKind)) {
    Memory = getNumber(*Node, 1);
    if (getNumber(*Node, 0) != Addressing)
      reportWarning(M, "the pointer size in !" + MemoryModelKind +
                           " is ignored: the target has another");
  }
  Registry.getRequirements().add(
      Registry.getFeatures().getEnvironment() == OpenCLEnv ? Capability::Kernel
                                                           : Capability::Shader,
      "the module", M);
  Registry.add(ModuleBuilder::MemoryModel, OpMemoryModel, {Addressing, Memory});
}

static void addSource(GlobalRegistry &Registry) {
  const Module &M = Registry.getModule();
  SetVector<StringRef> Extensions;
  if (const NamedMDNode *Lists = M.getNamedMetadata(SourceExtensionsKind))
    for (const MDNode *List : Lists->operands())
      for (const MDOperand &Name : List->operands())
        Extensions.insert(cast<MDString>(Name)->getString());
  for (StringRef Name : Extensions) {
    SmallVector<Word> Words;
    appendString(Words, Name);
    Registry.add(ModuleBuilder::Sources, OpSourceExtension, Words);
  }

  Word Language = SourceLanguage::Unknown, Number = 0;
  if (const MDNode *Node = getFirstNode(M, SourceVersionKind)) {
    Language = SourceLanguage::OpenCL_C;
    Word Parts[] = {2, 0, 0};
    for (unsigned Index : seq(Node->getNumOperands()))
      Parts[Index] = getNumber(*Node, Index);
    Number = std::max(1U, Parts[0]) * 100000 + Parts[1] * 1000 + Parts[2];
  } else if (Registry.getFeatures().getEnvironment() == OpenCLEnv) {
    // Drivers stumble over an unknown language.
    Language = SourceLanguage::OpenCL_CPP;
    Number = 100000;
  }
  for (const DICompileUnit *Unit : M.debug_compile_units())
    Registry.add(
        ModuleBuilder::Sources, OpSource,
        {Language, Number, Registry.getString(getPath(Unit->getFile()))});
  if (M.debug_compile_units().empty())
    Registry.add(ModuleBuilder::Sources, OpSource, {Language, Number});
}

void SPIRV::beginModule(GlobalRegistry &Registry) {
  if (Registry.getFeatures().getEnvironment() == OpenCLEnv)
    Registry.getImport(OpenCLStd);
  addMemoryModel(Registry);
}

using Interfaces = DenseMap<const Function *, SmallVector<Word, 4>>;

/// Adds \p Variable to the interface of each entry point that reaches it.
static void addToInterfaces(const GlobalVariable &Variable, Word Id,
                            Interfaces &Result) {
  SmallSetVector<const Value *, 16> Reached;
  Reached.insert(&Variable);
  for (unsigned I = 0; I < Reached.size(); ++I) {
    const auto *F = dyn_cast<Function>(Reached[I]);
    if (F && isEntryPoint(*F))
      Result[F].push_back(Id);
    for (const User *U : Reached[I]->users()) {
      const auto *UserInstr = dyn_cast<Instruction>(U);
      Reached.insert(UserInstr ? UserInstr->getFunction() : U);
    }
  }
}

static Interfaces addVariables(GlobalRegistry &Registry) {
  const Module &M = Registry.getModule();
  Registry.checkLimit(M.global_size(), MaxGlobalVariables, "global variables");
  Interfaces Result;
  for (const GlobalVariable &Variable : M.globals()) {
    Word Id = Registry.getVariable(Variable);
    if (Registry.getFeatures().getVersion() >= 14 ||
        Variable.getAddressSpace() == InputSpace)
      addToInterfaces(Variable, Id, Result);
  }
  return Result;
}

static void addEntryPoint(GlobalRegistry &Registry, const Function &F,
                          ArrayRef<Word> Interface) {
  Word Id = Registry.getFunction(F);
  SmallVector<Word> Words = {Registry.getFeatures().getEnvironment() ==
                                     OpenCLEnv
                                 ? ExecutionModel::Kernel
                                 : ExecutionModel::GLCompute,
                             Id};
  appendString(Words, F.getName());
  append_range(Words, Interface);
  Registry.add(ModuleBuilder::EntryPoints, OpEntryPoint, Words);

  SmallVector<const MDNode *> Modes;
  for (const MDOperand &Mode : F.getMetadata(ResolvedModesKind)->operands())
    Modes.push_back(cast<MDNode>(Mode));
  useFastMathDefaults(Modes, Registry);
  for (const MDNode *Mode : Modes) {
    Words = {Id};
    const EnumerantInfo &Info =
        Registry.appendEnumerant(Words, ExecutionModeOperand, *Mode);
    // The grammar names one capability for these, and drivers expect another.
    if (Info.Group == "operation mode")
      Registry.getRequirements().add(Capability::FloatingPointModeINTEL,
                                     Info.Name, F);
    Registry.add(ModuleBuilder::ExecutionModes,
                 Info.takesIds() ? OpExecutionModeId : OpExecutionMode, Words);
  }
}

static void addRequirements(GlobalRegistry &Registry) {
  Requirements &Reqs = Registry.getRequirements();
  Reqs.finish();
  for (Word Cap : Reqs.getCapabilities())
    Registry.add(ModuleBuilder::Capabilities, OpCapability, Cap);
  for (Extension::Extension Ext : Reqs.getExtensions()) {
    SmallVector<Word> Words;
    appendString(Words, Registry.getFeatures().getExtensions().Aliased[Ext]
                            ? getExtension(Ext).Alias
                            : getExtension(Ext).Name);
    Registry.add(ModuleBuilder::Extensions, OpExtension, Words);
  }
}

void SPIRV::finishModule(GlobalRegistry &Registry) {
  const Module &M = Registry.getModule();
  Registry.setSite(M);
  Interfaces Variables = addVariables(Registry);

  bool HasEntryPoint = false;
  for (const Function &F : M)
    if (isEntryPoint(F)) {
      HasEntryPoint = true;
      Registry.setSite(F);
      addEntryPoint(Registry, F, Variables[&F]);
    }

  Registry.setSite(M);
  if (!HasEntryPoint)
    Registry.getRequirements().add(Capability::Linkage, "a library", M);
  addSource(Registry);
  addDebugInfo(Registry);
  Registry.checkLimit(Registry.getBound(), MaxIds, "ids");
  addRequirements(Registry);
}
