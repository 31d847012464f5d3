//===- SPIRVModuleAnalysis.cpp - Complete a module ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The third of the four stages. The registry has had each type and constant
// once from the start, so there is nothing to merge. What is left is what
// depends on all functions: the entry points, their interfaces, and the
// capabilities.
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVModuleAnalysis.h"
#include "Module/SPIRVContraction.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Module/SPIRVInterfaces.h"
#include "Module/SPIRVShaderInterface.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned MaxGlobalVariables = 65535;

static const MDNode *getFirstNode(const Module &M, StringRef Name) {
  const NamedMDNode *List = M.getNamedMetadata(Name);
  return List && List->getNumOperands() ? List->getOperand(0) : nullptr;
}

static void addMemoryModel(GlobalRegistry &Registry) {
  const Module &M = Registry.getModule();
  ModuleContext &Ctx = Registry.getContext();
  Word Addressing = AddressingModel::Logical;
  Word Memory = Ctx.Env.MemoryModel;
  if (Ctx.Env.HasAddresses)
    Addressing = M.getDataLayout().getPointerSizeInBits() == 32
                     ? AddressingModel::Physical32
                     : AddressingModel::Physical64;
  if (const MDNode *Node = getFirstNode(M, MemoryModelKind)) {
    Memory = getNumber(*Node, 1);
    if (getNumber(*Node, 0) != Addressing)
      Ctx.warning(M, "the pointer size in !" + MemoryModelKind +
                         " is ignored: the target has another");
  }
  if (is_contained(Registry.getRequirements().getCapabilities(),
                   Capability::PhysicalStorageBufferAddresses))
    Addressing = AddressingModel::PhysicalStorageBuffer64;
  if (Registry.hasVulkanMemoryModel())
    Memory = MemoryModel::Vulkan;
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

  const ModuleContext &Ctx = Registry.getContext();
  Word Language = Ctx.Env.DefaultLanguage;
  Word Number = Ctx.Env.DefaultLanguageVersion;
  if (const MDNode *Node = getFirstNode(M, SourceVersionKind)) {
    Language = SourceLanguage::OpenCL_C;
    Word Parts[] = {2, 0, 0};
    for (unsigned Index : seq(Node->getNumOperands()))
      Parts[Index] = getNumber(*Node, Index);
    Number = std::max(1U, Parts[0]) * 100000 + Parts[1] * 1000 + Parts[2];
  }
  SmallVector<Word> Files;
  Ctx.Hooks.NameSourceFiles.run(Registry, Files);
  for (Word File : Files)
    Registry.add(ModuleBuilder::Sources, OpSource, {Language, Number, File});
  if (Files.empty())
    Registry.add(ModuleBuilder::Sources, OpSource, {Language, Number});
}

void SPIRV::beginModule(GlobalRegistry &Registry) {
  const Environment &Env = Registry.getContext().Env;
  if (Env.ImportsMathSet)
    Registry.getImport(Env.MathSet);
  Registry.getRequirements().add(Env.Capability, "the module",
                                 Registry.getModule());
  if (!Env.DerivesMemoryModel)
    addMemoryModel(Registry);
}

/// Returns those that an entry point has to list, if it reaches them.
static SmallVector<const Value *> addVariables(GlobalRegistry &Registry) {
  const Module &M = Registry.getModule();
  Registry.checkLimit(M.global_size(), MaxGlobalVariables, "global variables");
  for (const GlobalVariable &Variable : M.globals())
    Registry.getVariable(Variable);
  // The version decides what is listed, and only the modes can still raise it.
  RequirementSet &Reqs = Registry.getRequirements();
  for (const MDNode *Modes : make_second_range(Registry.getContext().Modes))
    for (const MDOperand &Mode : Modes->operands())
      if (const Availability &Needs =
              EnumerantUse::get(ExecutionModeOperand, *cast<MDNode>(Mode))
                  .Info->Needs;
          Registry.getFeatures().hasInCore(Needs))
        Reqs.addVersion(Needs.First);
  SmallVector<const Value *> Listed;
  for (const GlobalVariable &Variable : M.globals())
    if (Reqs.getVersion() >= VersionOfFullInterfaces ||
        is_contained({InputSpace, OutputSpace}, Variable.getAddressSpace()))
      Listed.push_back(&Variable);
  return Listed;
}

static void addEntryPoint(GlobalRegistry &Registry, const Function &F,
                          ArrayRef<Word> Interface, bool IsUncontracted) {
  Word Id = Registry.addEntryFunction(F);
  const ModuleContext &Ctx = Registry.getContext();
  SmallVector<Word> Words = {
      getExecutionModel(F, Ctx.Env).value_or(Ctx.Env.ExecutionModel), Id};
  appendString(Words, GlobalValue::dropLLVMManglingEscape(F.getName()));
  append_range(Words, Interface);
  Registry.add(ModuleBuilder::EntryPoints, OpEntryPoint, Words);

  SmallVector<const MDNode *> Modes;
  for (const MDOperand &Mode : Ctx.Modes.at(&F)->operands())
    Modes.push_back(cast<MDNode>(Mode));
  if (IsUncontracted)
    addPlainMode(Modes, ExecutionMode::ContractionOff, F.getContext());
  if (Ctx.Env.NeedsCompleteModes)
    completeShaderModes(Registry, F, Modes);
  Ctx.Hooks.FinishModes.run(Registry, Modes);
  for (const MDNode *Mode : Modes) {
    Words = {Id};
    const EnumerantInfo &Info =
        Registry.appendEnumerant(Words, ExecutionModeOperand, *Mode);
    if (Info.ExtraCapability)
      Registry.getRequirements().add(*Info.ExtraCapability, Info.Name, F);
    Registry.add(ModuleBuilder::ExecutionModes,
                 Info.takesIds() ? OpExecutionModeId : OpExecutionMode, Words);
  }
}

/// The Translator's reader finds these by their text: "KIND.KERNEL.int,char*,".
static void addArgumentTypes(GlobalRegistry &Registry, const Function &Kernel) {
  for (StringRef Kind : {"kernel_arg_type", "kernel_arg_type_qual"})
    if (const MDNode *List = Kernel.getMetadata(Kind)) {
      std::string Text = (Kind + "." + Kernel.getName() + ".").str();
      for (const Metadata *Each : List->operands()) {
        if (const auto *Name = dyn_cast_if_present<MDString>(Each))
          Text += Name->getString();
        Text += ',';
      }
      Registry.getString(Text);
    }
}

static void addRequirements(GlobalRegistry &Registry) {
  RequirementSet &Reqs = Registry.getRequirements();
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

static void finishModule(ModuleContext &Ctx) {
  const Module &M = Ctx.M;
  auto &Registry = Ctx.get<GlobalRegistry>();
  Registry.setSite(M);
  SmallVector<const Value *> Variables = addVariables(Registry);
  Interfaces Reached = findInterfaces(M, Variables);

  DenseSet<const Function *> Uncontracted = findUncontractedKernels(Registry);
  bool HasEntryPoint = false;
  for (const Function &F : M)
    if (isEntryPoint(F)) {
      HasEntryPoint = true;
      Registry.setSite(F);
      SmallVector<Word> Interface;
      for (unsigned Index : Reached[&F])
        Interface.push_back(
            Registry.getVariable(*cast<GlobalVariable>(Variables[Index])));
      addEntryPoint(Registry, F, Interface, Uncontracted.contains(&F));
      if (Ctx.Opts.KeepsArgumentTypes)
        addArgumentTypes(Registry, F);
    }

  Registry.setSite(M);
  if (!HasEntryPoint)
    Registry.getRequirements().add(Capability::Linkage, "a library", M);
  if (Ctx.Env.DerivesMemoryModel)
    addMemoryModel(Registry);
  if (Ctx.Env.HostsKernels) {
    addGroupSize(Registry);
    addReflection(Registry);
  }
  addSource(Registry);
  Ctx.Hooks.FinishModule.run(Registry);
  Registry.checkLimit(Registry.getBound(), MaxIds, "ids");
  addRequirements(Registry);
}

const Invariant SPIRV::FinishedModule = {"the registry has the whole module"};

const Step SPIRV::ModuleAnalysis = {
    "spirv-module-analysis", "SPIRV module analysis", finishModule,
    /*Needs=*/{&ResolvedMetadata, &ExactVariables, &SelectedFunctions},
    /*Leaves=*/{&FinishedModule}};
