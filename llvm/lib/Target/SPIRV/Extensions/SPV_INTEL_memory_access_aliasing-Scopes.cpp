//===- SPV_INTEL_memory_access_aliasing-Scopes.cpp - Passes ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// llvm.experimental.noalias.scope.decl starts a scope anew each time that it is
// reached, so a scope that is declared in a loop says nothing of two different
// passes. SPIR-V has no such declaration, and its scopes always hold. So a
// scope that may be started twice is taken out of each !noalias. It stays in
// !alias.scope, where a shorter list would promise more.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPV_INTEL_memory_access_aliasing.h"
#include "Support/SPIRVComponents.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The calls that may run again in one run of their kernel, and so the
/// declarations of scopes that may.
static DenseSet<const CallInst *> findRepeatedCalls(const Module &M) {
  DenseSet<const CallInst *> Calls;
  SetVector<const Function *> Repeated;
  auto AddCalls = [&](const BasicBlock &BB) {
    for (const Instruction &I : BB)
      if (const auto *Call = dyn_cast<CallInst>(&I)) {
        Calls.insert(Call);
        if (const Function *Callee = Call->getCalledFunction())
          Repeated.insert(Callee);
      }
  };
  for (const Function *F : findRecursions(M))
    Repeated.insert(F);
  for (const Function &F : M) {
    if (F.isDeclaration())
      continue;
    if (F.hasAddressTaken())
      Repeated.insert(&F);
    for (const Value *BB : findBlocksInCycles(F))
      AddCalls(*cast<BasicBlock>(BB));
  }
  for (size_t Next = 0; Next < Repeated.size(); ++Next)
    for_each(*Repeated[Next], AddCalls);
  return Calls;
}

static DenseSet<const Metadata *> findRepeatedScopes(const ModuleContext &Ctx) {
  Module &M = Ctx.M;
  const Function *Declare =
      M.getFunction("llvm.experimental.noalias.scope.decl");
  if (!Declare || !Ctx.Target.has(Extension::SPV_INTEL_memory_access_aliasing))
    return {};
  DenseSet<const CallInst *> RepeatedCalls = findRepeatedCalls(M);
  DenseSet<const Metadata *> Declared;
  DenseSet<const Metadata *> Repeated;
  for (const User *U : Declare->users())
    for (const Metadata *Scope :
         cast<NoAliasScopeDeclInst>(U)->getScopeList()->operands())
      if (!Declared.insert(Scope).second ||
          RepeatedCalls.contains(cast<CallInst>(U)))
        Repeated.insert(Scope);
  return Repeated;
}

static void dropRepeatedScopes(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  DenseSet<const Metadata *> Repeated = findRepeatedScopes(Ctx);
  if (Repeated.empty())
    return;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (const MDNode *List = I.getMetadata(LLVMContext::MD_noalias)) {
        auto Scopes = to_vector_of<Metadata *>(List->operands());
        erase_if(Scopes,
                 [&](Metadata *Scope) { return Repeated.contains(Scope); });
        I.setMetadata(LLVMContext::MD_noalias,
                      Scopes.empty() ? nullptr
                                     : MDNode::get(M.getContext(), Scopes));
      }
}

static const Invariant LastingScopes = {
    "each scope in a !noalias holds for a whole run of a kernel",
    [](ModuleContext &Ctx) {
      DenseSet<const Metadata *> Repeated = findRepeatedScopes(Ctx);
      return hasNoInstruction(Ctx, [&](Instruction &I) {
        const MDNode *List = I.getMetadata(LLVMContext::MD_noalias);
        return List && any_of(List->operands(), [&](const MDOperand &Scope) {
                 return Repeated.contains(Scope);
               });
      });
    }};

const Step SPIRV::DropRepeatedScopes = {"spirv-drop-repeated-scopes",
                                        "SPIRV drop repeated alias scopes",
                                        dropRepeatedScopes,
                                        /*Needs=*/{},
                                        /*Leaves=*/{&LastingScopes}};
