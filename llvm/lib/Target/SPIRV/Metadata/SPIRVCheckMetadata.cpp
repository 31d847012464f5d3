//===- SPIRVCheckMetadata.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The decorations of variables, parameters and instructions, the information
// on kernel arguments, and the module's own metadata.
//
//===----------------------------------------------------------------------===//

#include "Metadata/SPIRVCheckMetadata.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isConversion(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return Call->getCalledOperand()->getName().contains_insensitive("convert");
  return isa<FPToSIInst, FPToUIInst, SIToFPInst, UIToFPInst, FPTruncInst,
             FPExtInst, TruncInst, SExtInst, ZExtInst>(I) &&
         !I.getType()->isIntOrIntVectorTy(1) &&
         !I.getOperand(0)->getType()->isIntOrIntVectorTy(1);
}

static unsigned getTargetKinds(const Instruction &I) {
  if (I.getType()->isVoidTy())
    return 0;
  if (I.getType()->isPointerTy())
    return isa<AllocaInst>(I) ? OnLocalVariable : OnPointerResult;
  if (isConversion(I))
    return OnConversion;
  if (isa<OverflowingBinaryOperator>(I))
    return OnIntegerArithmetic;
  return isFloatArithmetic(I) ? OnFloatArithmetic : OnOtherResult;
}

template <typename Holder>
static void checkDecorations(Holder &H, unsigned Kind, unsigned TargetKinds,
                             ModuleContext &Ctx) {
  const MDNode *List = H.getMetadata(Kind);
  if (!List)
    return;
  EnumerantList Decorations(Ctx, H, TargetKinds, H.getType());
  Decorations.addAll(List, "!" + DecorationsKind);
  H.setMetadata(Kind, Decorations.toMetadata());
}

static bool hasOnlyStrings(const MDNode &Node) {
  return all_of(Node.operands(), [](const MDOperand &Operand) {
    return isa_and_present<MDString>(Operand.get());
  });
}

static void checkParameters(Function &F, ModuleContext &Ctx) {
  for (StringRef Kind : {"kernel_arg_access_qual", "kernel_arg_type_qual"})
    if (const MDNode *Node = F.getMetadata(Kind);
        Node &&
        (!hasOnlyStrings(*Node) || Node->getNumOperands() != F.arg_size())) {
      bool IsUsable = hasOnlyStrings(*Node);
      Ctx.warning(F, "!" + Kind +
                         (IsUsable ? " is incomplete" : " is ignored") +
                         ": expected a string for each parameter");
      if (!IsUsable)
        F.setMetadata(Kind, nullptr);
    }
  const MDNode *Qualifiers = F.getMetadata("kernel_arg_type_qual");
  const MDNode *Given = F.getMetadata(ParameterDecorationsKind);
  if (Given && Given->getNumOperands() != F.arg_size())
    return Ctx.error(F, "invalid !" + ParameterDecorationsKind +
                            ": expected one list for each parameter");
  if (!Given && !Qualifiers)
    return;

  SmallVector<Metadata *> Lists;
  for (const Argument &Parameter : F.args()) {
    unsigned Index = Parameter.getArgNo();
    bool IsPointer = Parameter.getType()->isPointerTy();
    EnumerantList Decorations(Ctx, F,
                              IsPointer ? OnPointerParameter : OnOtherParameter,
                              Parameter.getType());
    if (IsPointer && Qualifiers && Index < Qualifiers->getNumOperands() &&
        cast<MDString>(Qualifiers->getOperand(Index))
            ->getString()
            .contains("volatile"))
      Decorations.add(
          EnumerantUse{lookupEnumerant(DecorationOperand, Decoration::Volatile),
                       {}},
          "!kernel_arg_type_qual");
    if (Given)
      Decorations.addAll(Given->getOperand(Index),
                         "!" + ParameterDecorationsKind + " of parameter " +
                             Twine(Index + 1));
    Lists.push_back(Decorations.toMetadata());
  }
  F.setMetadata(ParameterDecorationsKind, MDNode::get(F.getContext(), Lists));
}

static bool hasOnly(const Module &M, StringRef Kind,
                    function_ref<bool(const MDNode &)> IsValid) {
  const NamedMDNode *List = M.getNamedMetadata(Kind);
  return !List || all_of(List->operands(),
                         [&](const MDNode *Node) { return IsValid(*Node); });
}

static void checkNodes(ModuleContext &Ctx, StringRef Kind,
                       const Twine &Expectation,
                       function_ref<bool(const MDNode &)> IsValid) {
  if (!hasOnly(Ctx.M, Kind, IsValid))
    Ctx.error(Ctx.M, "invalid !" + Kind + ": expected " + Expectation);
}

/// What only describes the module is no reason to refuse it.
static void checkDescription(ModuleContext &Ctx, StringRef Kind,
                             const Twine &Expectation,
                             function_ref<bool(const MDNode &)> IsValid) {
  if (hasOnly(Ctx.M, Kind, IsValid))
    return;
  Ctx.warning(Ctx.M, "!" + Kind + " is ignored: expected " + Expectation);
  Ctx.M.getNamedMetadata(Kind)->clearOperands();
}

static bool isNumberIn(const MDOperand &Operand, Word Min, Word Max) {
  return expectedToOptional(readNumber(Operand, Min, Max)).has_value();
}

static bool namesMember(const MDNode &Node) {
  auto *Witness =
      Node.getNumOperands() == 3
          ? mdconst::dyn_extract_or_null<Constant>(Node.getOperand(0))
          : nullptr;
  auto *Ty = Witness ? dyn_cast<StructType>(Witness->getType()) : nullptr;
  return Ty && Ty->getNumElements() &&
         isNumberIn(Node.getOperand(1), 0, Ty->getNumElements() - 1);
}

/// Leaves one node for each member.
static void checkMembers(ModuleContext &Ctx) {
  checkNodes(Ctx, MemberDecorationsKind,
             "a value of a struct, the index of a member and its decorations",
             namesMember);
  NamedMDNode *List = Ctx.M.getNamedMetadata(MemberDecorationsKind);
  if (!List || Ctx.hasErrors())
    return;
  LLVMContext &Context = Ctx.M.getContext();
  MapVector<std::pair<Type *, Word>, SmallVector<const Metadata *>> ByMember;
  for (const MDNode *Node : List->operands())
    ByMember[{mdconst::extract<Constant>(Node->getOperand(0))->getType(),
              getNumber(*Node, 1)}]
        .push_back(Node->getOperand(2));
  List->clearOperands();
  for (const auto &[Member, Given] : ByMember) {
    EnumerantList Decorations(Ctx, Ctx.M, OnMember);
    for (const Metadata *Each : Given)
      Decorations.addAll(Each, "the annotation of a member of " +
                                   quote(Member.first));
    List->addOperand(MDNode::get(
        Context,
        {ConstantAsMetadata::get(PoisonValue::get(Member.first)),
         getInt32Metadata(Context, Member.second), Decorations.toMetadata()}));
  }
}

static void checkModule(ModuleContext &Ctx) {
  checkDescription(Ctx, SourceExtensionsKind, "lists of strings",
                   hasOnlyStrings);
  checkDescription(Ctx, SourceVersionKind, "up to three version numbers",
                   [](const MDNode &Node) {
                     return Node.getNumOperands() <= 3 &&
                            all_of(Node.operands(), [](const MDOperand &N) {
                              return isNumberIn(N, 0, 999);
                            });
                   });

  const Environment &Env = Ctx.Env;
  // A kernel's models are OpenCL's, and give way to those of its shader.
  if (NamedMDNode *Models = Ctx.M.getNamedMetadata(MemoryModelKind);
      Models && Env.HostsKernels)
    Models->clearOperands();
  auto Addressing =
      Env.HasAddresses
          ? std::pair(AddressingModel::Physical32, AddressingModel::Physical64)
          : std::pair(AddressingModel::Logical, AddressingModel::Logical);
  checkNodes(Ctx, MemoryModelKind,
             "an addressing model and a memory model that fit the target",
             [&](const MDNode &Node) {
               return Node.getNumOperands() == 2 &&
                      isNumberIn(Node.getOperand(0), Addressing.first,
                                 Addressing.second) &&
                      isNumberIn(Node.getOperand(1), Env.FirstMemoryModel,
                                 Env.MemoryModel);
             });
}

void SPIRV::checkOtherMetadata(ModuleContext &Ctx, bool HasDecorations) {
  Module &M = Ctx.M;
  checkModule(Ctx);
  checkMembers(Ctx);
  unsigned Kind = M.getMDKindID(DecorationsKind);
  for (GlobalVariable &Variable : M.globals())
    checkDecorations(Variable, Kind, OnVariable, Ctx);
  for (Function &F : M) {
    if (F.hasMetadata())
      checkParameters(F, Ctx);
    if (HasDecorations)
      for (Instruction &I : instructions(F))
        if (I.hasMetadataOtherThanDebugLoc())
          checkDecorations(I, Kind, getTargetKinds(I), Ctx);
  }
}
