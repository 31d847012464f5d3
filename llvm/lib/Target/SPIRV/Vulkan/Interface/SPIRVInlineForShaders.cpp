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
// Callees come first, so that what is copied often has been simplified once.
// But a function with a single call waits for its caller, since along a chain
// of those each would be copied again by the next.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVGlobalsSteps.h"
#include "Support/SPIRVComponents.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVForwarders.h"
#include "Utils/SPIRVFunctionAnalyses.h"
#include "Utils/SPIRVValues.h"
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
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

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

/// SROA would take quadratic time for these, in a long function.
static void promoteScatteredVariables(Function &F) {
  SmallVector<AllocaInst *> Scattered;
  for (Instruction &I : F.front())
    if (auto *Variable = dyn_cast<AllocaInst>(&I);
        Variable && !Variable->use_empty() && isAllocaPromotable(Variable) &&
        !Variable->isUsedByMetadata() &&
        all_of(I.users(), IsaPred<LoadInst, StoreInst>) &&
        any_of(I.users(), [&](User *U) {
          return cast<Instruction>(U)->getParent() !=
                 I.user_back()->getParent();
        }))
      Scattered.push_back(Variable);
  DominatorTree Tree(F);
  promoteToValues(Scattered, Tree);
}

static void promoteVariables(Function &F, const Features &Target) {
  if (F.size() > MaxBlocksOfShortFunction)
    promoteScatteredVariables(F);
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

static void refuseRecursion(ArrayRef<const Value *> Cycle, ModuleContext &Ctx) {
  auto IsDispatcher = [](const Value *F) {
    return F->getName().starts_with(DispatcherName);
  };
  Ctx.error(*cast<Function>(*find_if_not(Cycle, IsDispatcher)),
            Twine("Vulkan has no recursion") +
                (any_of(Cycle, IsDispatcher)
                     ? ", and a call through a pointer may lead back to this "
                       "function; give it another type than that pointer has"
                     : ""));
}

namespace {
class ShaderInliner {
public:
  explicit ShaderInliner(ModuleContext &Ctx)
      : Ctx(Ctx), M(Ctx.M), Handles(findHandleVariables(M)),
        Interpolates(any_of(M, isInterpolation)) {}
  void run();

private:
  void findRooted();
  SmallVector<Function *> orderCalleesFirst();
  bool isInlined(const Function &F) const {
    return !F.isDeclaration() &&
           (Rooted.contains(&F) || passesReference(F, Ctx.Target));
  }
  SmallVector<CallInst *> findCalls(Function &F) const;
  void simplify(Function &F);
  bool isTooLarge(uint64_t Size, CallInst &Call);
  void estimateSizes(ArrayRef<Function *> Functions);
  void flatten(Function &F, SmallVector<CallInst *> Calls);

  ModuleContext &Ctx;
  Module &M;
  SmallVector<GlobalVariable *> Handles;
  bool Interpolates;
  /// These belong in the entry point itself, and so do their callers.
  SmallPtrSet<const Function *, 8> Rooted;
  uint64_t NumCopied = 0;
};
} // namespace

/// A trap would later be told to the caller through a pointer, and an
/// interpolation has to find its input.
void ShaderInliner::findRooted() {
  auto AddUsers = [&](const Value &V) {
    for (const User *U : V.users())
      if (const auto *I = dyn_cast<Instruction>(U))
        Rooted.insert(I->getFunction());
  };
  for (const GlobalVariable *Variable : Handles)
    AddUsers(*Variable);
  for (const Function &F : M)
    if (is_contained({Intrinsic::trap, Intrinsic::ubsantrap},
                     F.getIntrinsicID()) ||
        isInterpolation(F))
      AddUsers(F);
}

SmallVector<Function *> ShaderInliner::orderCalleesFirst() {
  SmallVector<const Value *> Defined;
  for (const Function &F : M)
    if (!F.isDeclaration())
      Defined.push_back(&F);
  SmallVector<Function *> Order;
  forEachComponent(
      Defined, findCallees,
      [&](ArrayRef<const Value *> Component, bool HasCycle) {
        Order.push_back(cast<Function>(const_cast<Value *>(Component.front())));
        if (HasCycle)
          refuseRecursion(Component, Ctx);
      });
  return Order;
}

SmallVector<CallInst *> ShaderInliner::findCalls(Function &F) const {
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I);
        Call && Call->getCalledFunction() &&
        isInlined(*Call->getCalledFunction()))
      Calls.push_back(Call);
  return Calls;
}

void ShaderInliner::simplify(Function &F) {
  if (any_of(F.front(), [&](Instruction &I) {
        return isa<AllocaInst>(I) &&
               (Ctx.Env.HostsKernels || Interpolates ||
                holdsReference(cast<AllocaInst>(I).getAllocatedType(),
                               Ctx.Target));
      }))
    promoteVariables(F, Ctx.Target);
}

bool ShaderInliner::isTooLarge(uint64_t Size, CallInst &Call) {
  if (Size > MaxIds)
    Ctx.error(Call, "for Vulkan, the functions that take pointers are inlined, "
                    "and that gives more instructions than the limit of " +
                        Twine(MaxIds));
  return Size > MaxIds;
}

/// Refuses a tree of calls that would explode, before any of it is copied.
void ShaderInliner::estimateSizes(ArrayRef<Function *> Functions) {
  DenseMap<const Function *, uint64_t> Sizes;
  for (Function *F : Functions) {
    simplify(*F);
    uint64_t Size = F->getInstructionCount();
    for (CallInst *Call : findCalls(*F)) {
      if (Rooted.contains(Call->getCalledFunction()))
        Rooted.insert(F);
      if (isTooLarge(Size += Sizes.at(Call->getCalledFunction()), *Call))
        return;
    }
    Sizes[F] = Size;
  }
}

/// Splitting a block moves what follows, so the last call goes first.
void ShaderInliner::flatten(Function &F, SmallVector<CallInst *> Calls) {
  bool HasChanged = !Calls.empty() || (isEntryPoint(F) && !Handles.empty());
  while (!Calls.empty()) {
    CallInst &Call = *Calls.pop_back_val();
    Function &Callee = *Call.getCalledFunction();
    if (isTooLarge(NumCopied += Callee.getInstructionCount(), Call))
      return;
    InlineFunctionInfo Info;
    if (InlineResult Result =
            InlineFunction(Call, Info, /*MergeAttributes=*/false, nullptr,
                           /*InsertLifetime=*/false);
        !Result.isSuccess())
      return Ctx.error(
          Call, "Vulkan needs '" + Callee.getName() +
                    "' inlined, which fails: " + Result.getFailureReason());
    for (CallBase *Copy : Info.InlinedCallSites)
      if (Copy->getCalledFunction() && isInlined(*Copy->getCalledFunction()))
        Calls.push_back(cast<CallInst>(Copy));
  }
  if (!HasChanged)
    return;
  if (isEntryPoint(F))
    for (GlobalVariable *Variable : Handles)
      moveToStack(*Variable, F);
  EliminateUnreachableBlocks(F);
  simplify(F);
}

void ShaderInliner::run() {
  findRooted();
  SmallVector<Function *> Functions = orderCalleesFirst();
  if (!Ctx.hasErrors())
    estimateSizes(Functions);
  for (Function *F : Functions) {
    if (Ctx.hasErrors())
      return;
    SmallVector<CallInst *> Calls = findCalls(*F);
    if (any_of(Calls, [&](CallInst *Call) {
          return Rooted.contains(Call->getCalledFunction());
        }))
      Rooted.insert(F);
    bool Waits = isInlined(*F) && !isEntryPoint(*F) && F->hasLocalLinkage() &&
                 F->hasOneUse() && !F->hasAddressTaken();
    if (!Waits)
      flatten(*F, Calls);
    if (!Waits && mayReachArguments(*F, Ctx.Target))
      Rooted.insert(F);
  }
  if (Ctx.hasErrors())
    return;
  for (Function *F : reverse(Functions))
    if (isInlined(*F) && F->use_empty() && F->hasLocalLinkage() &&
        !isEntryPoint(*F))
      F->eraseFromParent();
  for (GlobalVariable *Variable : Handles)
    if (Variable->use_empty())
      Variable->eraseFromParent();
}

static void inlineForShaders(ModuleContext &Ctx) {
  resolveCallees(Ctx);
  for (Function &F : Ctx.M)
    if (Ctx.Env.HostsKernels && F.hasOptNone() && !F.isDeclaration())
      keepLoopsRolled(F);
  if (!Ctx.hasErrors())
    ShaderInliner(Ctx).run();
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
    /*Needs=*/{&SuppliedRuntime, &NoIndirectCalls, &NoVariadicFunctions},
    /*Leaves=*/{&InlinedReferences}};
