//===- SPIRVInlineForShaders.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each access has to be traced to its object, which is hard across a call and
// through memory. A driver inlines everything anyway. So the functions that
// pass pointers or handles are inlined here, and the variables that hold them,
// as in unoptimized code, become values.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVComponents.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVForwarders.h"
#include "Utils/SPIRVFunctionAnalyses.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A device address is a number, and travels as one.
static bool holdsReference(Type *Ty, const Features &Target) {
  return containsType(Ty, [&](Type *Part) {
    return isResourceHandle(Part) || getTypeClass(Part) == EventClass ||
           (Part->isPtrOrPtrVectorTy() &&
            (Target.bindsBuffers() ||
             Part->getPointerAddressSpace() != GlobalSpace));
  });
}

static bool passesReference(const Function &F, const Features &Target) {
  return any_of(F.getFunctionType()->subtypes(),
                [&](Type *Ty) { return holdsReference(Ty, Target); });
}

/// Such a pointer may be in any buffer of a kernel. Another kernel that calls
/// \p F has other bindings, and must not name those of the first.
static bool mayReachArguments(const Function &F, const Features &Target) {
  return Target.bindsBuffers() &&
         any_of(instructions(F), [&](const Instruction &I) {
           return isa<IntToPtrInst>(I) ||
                  (isa<LoadInst>(I) && holdsReference(I.getType(), Target)) ||
                  any_of(I.operand_values(), [](const Value *Operand) {
                    return Operator::getOpcode(Operand) ==
                           Instruction::IntToPtr;
                  });
         });
}

static void promoteVariables(Function &F, const Features &Target) {
  FunctionAnalysisManager Analyses = createFunctionAnalyses();
  // A variable is free once those that have held its address are gone.
  auto CountHolders = [&] {
    return count_if(F.front(), [&](Instruction &I) {
      return isa<AllocaInst>(I) &&
             holdsReference(cast<AllocaInst>(I).getAllocatedType(), Target);
    });
  };
  size_t Before = SIZE_MAX;
  for (size_t Now = CountHolders(); Now < Before; Now = CountHolders()) {
    Analyses.invalidate(F, SROAPass(SROAOptions::PreserveCFG).run(F, Analyses));
    Before = Now;
  }
}

/// Vulkan has no optnone. Mesa unrolls nests of short loops without a limit,
/// which for code that was not optimized before can take it gigabytes.
static void keepLoopsRolled(Function &F) {
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  for (Loop *Each : Loops.getLoopsInPreorder())
    if (hasUnrollTransformation(Each) == TM_Unspecified)
      Each->setLoopAlreadyUnrolled();
}

static bool isCBufferHandle(const GlobalVariable &Variable) {
  const NamedMDNode *List = Variable.getParent()->getNamedMetadata("hlsl.cbs");
  return List && any_of(List->operands(), [&](const MDNode *Node) {
           return Node->getNumOperands() &&
                  mdconst::dyn_extract_or_null<GlobalVariable>(
                      Node->getOperand(0)) == &Variable;
         });
}

/// HLSL keeps each resource in a variable that its entry point fills first.
static SmallVector<GlobalVariable *> findHandleVariables(Module &M) {
  SmallVector<GlobalVariable *> Found;
  for (GlobalVariable &Variable : M.globals())
    if (Variable.hasInitializer() &&
        containsType(Variable.getValueType(), isResourceHandle) &&
        !isCBufferHandle(Variable)) {
      Constant *C = &Variable;
      convertUsersOfConstantsToInstructions(C);
      Found.push_back(&Variable);
    }
  return Found;
}

static void moveToStack(GlobalVariable &Variable, Function &F) {
  auto IsInside = [&](Use &U) {
    auto *I = dyn_cast<Instruction>(U.getUser());
    return I && I->getFunction() == &F;
  };
  if (none_of(Variable.uses(), IsInside))
    return;
  IRBuilder<> B(&F.front(), F.front().begin());
  Value *Slot = B.CreateAlloca(Variable.getValueType());
  if (!isa<UndefValue>(Variable.getInitializer()))
    B.CreateStore(Variable.getInitializer(), Slot);
  Variable.replaceUsesWithIf(B.CreateAddrSpaceCast(Slot, Variable.getType()),
                             IsInside);
}

static void findCallees(const Value &F,
                        SmallVectorImpl<const Value *> &Callees) {
  for (const Instruction &I : instructions(cast<Function>(F)))
    if (const auto *Call = dyn_cast<CallInst>(&I);
        Call && Call->getCalledFunction() &&
        !Call->getCalledFunction()->isDeclaration())
      Callees.push_back(Call->getCalledFunction());
}

/// Each call has to name its function. C++ calls a constructor by an alias.
static void resolveCallees(ModuleContext &Ctx) {
  for (Function &F : Ctx.M)
    for (Instruction &I : make_early_inc_range(instructions(F))) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || Call->getCalledFunction() || Call->isInlineAsm())
        continue;
      auto *Callee = dyn_cast<Function>(
          Call->getCalledOperand()->stripPointerCastsAndAliases());
      if (!Callee)
        return Ctx.error(
            I, "Vulkan has no indirect calls; call the function by its name");
      if (Callee->getFunctionType() == Call->getFunctionType())
        Call->setCalledFunction(Callee);
      else if (findCalleeWithOtherPointers(*Call))
        castPointersOfCall(*Call, *Callee);
      else
        return Ctx.error(I, "'" + Callee->getName() +
                                "' is called with other types than it has");
    }
}

static bool isInterpolation(const Function &F) {
  return F.getName().starts_with("llvm.spv.interpolate.");
}

static void inlineForShaders(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  resolveCallees(Ctx);
  for (Function &F : M)
    if (Ctx.Env.HostsKernels && F.hasOptNone() && !F.isDeclaration())
      keepLoopsRolled(F);
  SmallVector<GlobalVariable *> Handles = findHandleVariables(M);
  // These belong in the entry point itself, and so do their callers. A trap
  // would later be told to the caller through a pointer, and an interpolation
  // has to find its input.
  SmallPtrSet<const Function *, 8> Rooted;
  auto AddUsers = [&](const Value &V) {
    for (const User *U : V.users())
      if (const auto *I = dyn_cast<Instruction>(U))
        Rooted.insert(I->getFunction());
  };
  for (const GlobalVariable *Variable : Handles)
    AddUsers(*Variable);
  SmallVector<const Value *> Defined;
  for (const Function &F : M)
    if (!F.isDeclaration())
      Defined.push_back(&F);
    else if (is_contained({Intrinsic::trap, Intrinsic::ubsantrap},
                          F.getIntrinsicID()) ||
             isInterpolation(F))
      AddUsers(F);

  bool Interpolates = any_of(M, isInterpolation);
  SmallSetVector<Function *, 8> Inlined;
  uint64_t NumCopied = 0;
  forEachComponent(
      Defined, findCallees,
      [&](ArrayRef<const Value *> Component, bool HasCycle) {
        auto &F = *cast<Function>(const_cast<Value *>(Component.front()));
        if (HasCycle)
          Ctx.error(F, "Vulkan has no recursion");
        if (Ctx.hasErrors())
          return;
        SmallVector<CallInst *> Calls;
        for (Instruction &I : instructions(F))
          if (auto *Call = dyn_cast<CallInst>(&I))
            if (Function *Callee = Call->getCalledFunction();
                Callee && !Callee->isDeclaration() &&
                (Rooted.contains(Callee) ||
                 passesReference(*Callee, Ctx.Target)))
              Calls.push_back(Call);
        // Splitting a block moves what follows, so the last goes first.
        for (CallInst *Call : reverse(Calls)) {
          Function *Callee = Call->getCalledFunction();
          if ((NumCopied += Callee->getInstructionCount()) > MaxIds)
            return Ctx.error(
                *Call,
                "for Vulkan, the functions that take pointers are inlined, and "
                "that gives more instructions than the limit of " +
                    Twine(MaxIds));
          if (Rooted.contains(Callee))
            Rooted.insert(&F);
          InlineFunctionInfo Info;
          if (InlineResult Result =
                  InlineFunction(*Call, Info, /*MergeAttributes=*/false,
                                 nullptr, /*InsertLifetime=*/false);
              !Result.isSuccess())
            return Ctx.error(*Call, "Vulkan needs '" + Callee->getName() +
                                        "' inlined, which fails: " +
                                        Result.getFailureReason());
          Inlined.insert(Callee);
        }
        if (isEntryPoint(F))
          for (GlobalVariable *Variable : Handles)
            moveToStack(*Variable, F);
        if (!Calls.empty())
          EliminateUnreachableBlocks(F);
        if (any_of(F.front(), [&](Instruction &I) {
              return isa<AllocaInst>(I) &&
                     (Ctx.Env.HostsKernels || Interpolates ||
                      holdsReference(cast<AllocaInst>(I).getAllocatedType(),
                                     Ctx.Target));
            }))
          promoteVariables(F, Ctx.Target);
        if (mayReachArguments(F, Ctx.Target))
          Rooted.insert(&F);
      });
  for (Function *F : Inlined)
    if (F->use_empty() && F->hasLocalLinkage() && !isEntryPoint(*F))
      F->eraseFromParent();
  for (GlobalVariable *Variable : Handles)
    if (Variable->use_empty())
      Variable->eraseFromParent();
}

const Invariant SPIRV::InlinedReferences = {
    "no call passes a resource, or a pointer other than a device address",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [&](Instruction &I) {
        const auto *Call = dyn_cast<CallInst>(&I);
        const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
        return Callee && !Callee->isDeclaration() &&
               passesReference(*Callee, Ctx.Target);
      });
    }};

const Step SPIRV::InlineForShaders = {
    "spirv-inline-for-shaders", "SPIRV inline for shaders", inlineForShaders,
    /*Needs=*/{},
    /*Leaves=*/{&InlinedReferences}};
