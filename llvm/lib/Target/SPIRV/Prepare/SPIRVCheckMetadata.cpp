//===- SPIRVCheckMetadata.cpp - Check the remaining metadata --------------===//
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

#include "Prepare/SPIRVPrepareSteps.h"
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
        Node && !hasOnlyStrings(*Node))
      return Ctx.error(F, "invalid !" + Kind +
                              ": expected a string for each parameter");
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

static void checkNodes(ModuleContext &Ctx, StringRef Kind,
                       const Twine &Expectation,
                       function_ref<bool(const MDNode &)> IsValid) {
  if (const NamedMDNode *List = Ctx.M.getNamedMetadata(Kind))
    if (!all_of(List->operands(),
                [&](const MDNode *Node) { return IsValid(*Node); }))
      Ctx.error(Ctx.M, "invalid !" + Kind + ": expected " + Expectation);
}

static bool isNumberIn(const MDOperand &Operand, Word Min, Word Max) {
  return expectedToOptional(readNumber(Operand, Min, Max)).has_value();
}

static void checkModule(ModuleContext &Ctx) {
  checkNodes(Ctx, SourceExtensionsKind, "lists of strings", hasOnlyStrings);
  checkNodes(Ctx, SourceVersionKind, "up to three version numbers",
             [](const MDNode &Node) {
               return Node.getNumOperands() <= 3 &&
                      all_of(Node.operands(), [](const MDOperand &N) {
                        return isNumberIn(N, 0, 999);
                      });
             });

  const Environment &Env = Ctx.Env;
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

void SPIRV::checkOtherMetadata(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  checkModule(Ctx);
  unsigned Kind = M.getMDKindID(DecorationsKind);
  for (GlobalVariable &Variable : M.globals())
    checkDecorations(Variable, Kind, OnVariable, Ctx);
  for (Function &F : M) {
    if (F.hasMetadata())
      checkParameters(F, Ctx);
    for (Instruction &I : instructions(F))
      if (I.hasMetadataOtherThanDebugLoc())
        checkDecorations(I, Kind, getTargetKinds(I), Ctx);
  }
}
