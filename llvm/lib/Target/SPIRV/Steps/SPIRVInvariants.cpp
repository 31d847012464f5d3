//===- SPIRVInvariants.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A type that is past the limits is left as it is by every pass, and refused by
// the selector. So no invariant is about the instructions that have one.
//
//===----------------------------------------------------------------------===//

#include "Steps/SPIRVInvariants.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool hasNone(ModuleContext &Ctx, function_ref<bool(Instruction &)> Is) {
  return !hasInstruction(Ctx.M, [&](Instruction &I) {
    return Is(I) && !involvesOversizedType(I);
  });
}

static bool hasUnreachableBlock(Function &F) {
  if (F.empty())
    return false;
  // A shader names the end of each construct, even if nothing gets there.
  auto IsOnlyNamed = [](BasicBlock &BB) {
    return BB.hasAddressTaken() && pred_empty(&BB) && succ_empty(&BB);
  };
  return range_size(depth_first(&F)) + count_if(F, IsOnlyNamed) != F.size();
}

const Invariant SPIRV::PlainControlFlow = {
    "every block is reachable, and there is no invoke", [](ModuleContext &Ctx) {
      return none_of(Ctx.M, hasUnreachableBlock) &&
             hasNone(Ctx, IsaPred<InvokeInst>);
    }};

const Invariant SPIRV::NoAnnotations = {
    "no pointer or variable is annotated by an intrinsic",
    [](ModuleContext &Ctx) {
      return none_of(Ctx.M, [](const Function &F) {
        return !F.use_empty() && is_contained({Intrinsic::ptr_annotation,
                                               Intrinsic::var_annotation},
                                              F.getIntrinsicID());
      });
    }};

const Invariant SPIRV::ResolvedMetadata = {
    "all metadata is checked, and the context has the modes"};

static bool callsEntryPoint(Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->getCalledFunction() &&
         isEntryPoint(*Call->getCalledFunction());
}

const Invariant SPIRV::PlainSymbols = {
    "there is no alias, no available_externally body and no call of an entry "
    "point",
    [](ModuleContext &Ctx) {
      return Ctx.M.alias_empty() &&
             none_of(Ctx.M,
                     [](const Function &F) {
                       return F.hasAvailableExternallyLinkage();
                     }) &&
             hasNone(Ctx, callsEntryPoint);
    }};

const Invariant SPIRV::NoConstantExpressions = {
    "no instruction has a constant expression for an operand",
    [](ModuleContext &Ctx) {
      return hasNone(Ctx, [](Instruction &I) {
        return any_of(I.operand_values(), IsaPred<ConstantExpr>);
      });
    }};

static bool isWrongCall(Instruction &I, const ModuleContext &Ctx) {
  const InstrInfo *Instr = getBuiltinInstr(I);
  if (!Instr ||
      any_of(cast<CallInst>(I).getFunctionType()->subtypes(), isOwnType))
    return false;
  auto Arguments = to_vector_of<Value *>(cast<CallInst>(I).args());
  // The backend also makes calls that have no type rules: of constants alone,
  // or with the hints of a loop.
  if (!Instr->IsBuiltin)
    return !Ctx.Env.HasResources && !Instr->IsTerminator &&
           !all_of(Arguments, IsaPred<ConstantInt, ConstantFP, BlockAddress>);
  SmallVector<Type *> Pointees;
  return errorToBool(
      checkInstructionCall(*Instr, I.getType(), Arguments, Ctx, Pointees));
}

const Invariant SPIRV::CheckedCalls = {
    "each call of llvm.spv.op fits its instruction", [](ModuleContext &Ctx) {
      return hasNone(Ctx, [&](Instruction &I) { return isWrongCall(I, Ctx); });
    }};

const Invariant SPIRV::NoConstrainedIntrinsics = {
    "there is no constrained floating-point intrinsic", [](ModuleContext &Ctx) {
      return hasNone(Ctx, IsaPred<ConstrainedFPIntrinsic>);
    }};

const Invariant SPIRV::ExpandedIntrinsics = {
    "there is no memset, memmove or arithmetic with overflow",
    [](ModuleContext &Ctx) {
      return hasNone(Ctx, IsaPred<MemSetInst, MemMoveInst, WithOverflowInst>);
    }};

static bool needsExpansion(Instruction &I, const Features &Target) {
  if (auto *RMW = dyn_cast<AtomicRMWInst>(&I))
    return RMW->getType()->isPointerTy() ||
           getOpcodeFor(RMW->getOperation()) == OpUndef;
  if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
    return Exchange->getCompareOperand()->getType()->isPointerTy();
  if (isa<LoadInst, StoreInst>(I))
    return I.isAtomic() && getLoadStoreType(&I)->isPointerTy();
  return I.isIntDivRem() && isWide(I.getType()->getScalarType(), Target);
}

const Invariant SPIRV::ExpandedOperations = {
    "each atomic is one of SPIR-V's, and no integer in limbs is divided",
    [](ModuleContext &Ctx) {
      return hasNone(
          Ctx, [&](Instruction &I) { return needsExpansion(I, Ctx.Target); });
    }};

const Invariant SPIRV::ExactVariables = {
    "SPIR-V lays out each variable as LLVM does", [](ModuleContext &Ctx) {
      return !Ctx.Env.HasAddresses ||
             all_of(Ctx.M.globals(), [&](GlobalVariable &Variable) {
               Type *Ty = Variable.getValueType();
               return Variable.getAddressSpace() == InputSpace ||
                      !Ty->isSized() || hasExactLayout(Ty, Ctx.Target);
             });
    }};

static bool computesOnCarrier(Instruction &I, const Features &Target) {
  if (!isa<UnaryOperator, BinaryOperator, CmpInst>(I))
    return false;
  Type *Ty = I.getOperand(0)->getType();
  return isCarried(Ty, Target) ||
         (Ty->isIntOrIntVectorTy(1) && isa<BinaryOperator>(I) &&
          !I.isBitwiseLogicOp());
}

const Invariant SPIRV::LegalOperations = {
    "all arithmetic is on types that the target has", [](ModuleContext &Ctx) {
      return hasNone(Ctx, [&](Instruction &I) {
        return computesOnCarrier(I, Ctx.Target);
      });
    }};

const Invariant SPIRV::DeducedPointees = {
    "the context has the types of the pointers"};
const Invariant SPIRV::SelectedFunctions = {
    "the registry has the words of each function"};
const Invariant SPIRV::FinishedModule = {"the registry has the whole module"};
