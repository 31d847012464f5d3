//===- SPIRVLowerRareIntrinsics.cpp ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM has passes for these, but each searches every instruction for something
// that few modules have. So they run only on the functions that have it.
//
//===----------------------------------------------------------------------===//

#include "Input/SPIRVInputSteps.h"
#include "Support/SPIRVCompat.h"
#include "Utils/SPIRVFunctionAnalyses.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Verifier.h"
#include "llvm/TargetParser/Triple.h"
#include "llvm/Transforms/Scalar/LowerConstantIntrinsics.h"
#include "llvm/Transforms/Scalar/LowerMatrixIntrinsics.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/LowerInvoke.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isMatrixIntrinsic(Intrinsic::ID ID) {
  return is_contained({Intrinsic::matrix_column_major_load,
                       Intrinsic::matrix_column_major_store,
                       Intrinsic::matrix_multiply, Intrinsic::matrix_transpose},
                      ID);
}

static bool isRare(Intrinsic::ID ID) {
  return isMatrixIntrinsic(ID) || ID == Intrinsic::is_constant ||
         ID == Intrinsic::objectsize || VPIntrinsic::isVPIntrinsic(ID) ||
         isConvergenceControlIntrinsic(ID);
}

/// SPIR-V has no tokens. In a shader, the control flow now says the same.
static void removeConvergenceTokens(Function &F) {
  SmallVector<Instruction *> Replaced;
  for (Instruction &I : instructions(F)) {
    auto *Call = dyn_cast<CallInst>(&I);
    if (!Call)
      continue;
    Value *New = nullptr;
    if (isConvergenceControlIntrinsic(Call->getIntrinsicID())) {
      New = UndefValue::get(I.getType());
    } else if (Call->getOperandBundle(LLVMContext::OB_convergencectrl)) {
      CallBase *Plain = CallBase::removeOperandBundle(
          Call, LLVMContext::OB_convergencectrl, Call->getIterator());
      Plain->copyMetadata(I);
      New = Plain;
    } else {
      continue;
    }
    I.replaceAllUsesWith(New);
    Replaced.push_back(&I);
  }
  for (Instruction *I : Replaced)
    I->eraseFromParent();
}

/// The verifier takes llvm.vp.add of floats, and LLVM's expansion would crash.
static bool hasWrongElements(const VPIntrinsic &Call) {
  constexpr unsigned OnFloats[] = {Instruction::FNeg, Instruction::FAdd,
                                   Instruction::FSub, Instruction::FMul,
                                   Instruction::FDiv, Instruction::FRem,
                                   Instruction::FCmp};
  bool WantsFloats;
  unsigned Opcode = Call.getFunctionalOpcode().value_or(Instruction::Call);
  if (isa<VPReductionIntrinsic>(Call))
    WantsFloats = Call.getCalledFunction()->getName().contains(".reduce.f");
  else if (Instruction::isUnaryOp(Opcode) || Instruction::isBinaryOp(Opcode) ||
           isa<VPCmpIntrinsic>(Call))
    WantsFloats = is_contained(OnFloats, Opcode);
  else
    return false;
  Type *Element = Call.getArgOperand(0)->getType()->getScalarType();
  if (Element->isPointerTy())
    return Opcode != Instruction::ICmp;
  return WantsFloats ? !Element->isFloatingPointTy() : !Element->isIntegerTy();
}

/// LLVM 19's expansion looks for a mask, which llvm.vp.merge does not have.
static void expandMerge(VPIntrinsic &Merge) {
  IRBuilder<> B(&Merge);
  Value *Length = B.CreateVectorSplat(Merge.getStaticVectorLength(),
                                      Merge.getVectorLengthParam());
  Value *IsActive =
      B.CreateICmpULT(B.CreateStepVector(Length->getType()), Length);
  Merge.replaceAllUsesWith(
      B.CreateSelect(B.CreateAnd(IsActive, Merge.getArgOperand(0)),
                     Merge.getArgOperand(1), Merge.getArgOperand(2)));
  Merge.eraseFromParent();
}

static void lowerPredicatedCalls(Function &F, ModuleContext &Ctx) {
  SetVector<StringRef> Callees;
  bool IsSound = true;
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Call = dyn_cast<VPIntrinsic>(&I)) {
      if (Call->getIntrinsicID() == Intrinsic::vp_merge) {
        expandMerge(*Call);
        continue;
      }
      Callees.insert(Call->getCalledFunction()->getName());
      // Whether what replaces it keeps the name depends on LLVM's version.
      Call->setName("");
      IsSound &= !hasWrongElements(*Call);
    }
  if (Callees.empty())
    return;
  if (IsSound)
    expandVectorPredication(F);
  // Those that become another intrinsic are left to that one's signature.
  if (!IsSound || verifyFunction(F))
    Ctx.error(F, "'" + join(Callees, "' or '") +
                     "' is called on the wrong type of element");
}

static void lowerRareIntrinsics(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  SmallPtrSet<const Function *, 8> Wanted;
  for (const Function &F : M) {
    // Only a function with a personality can have an invoke.
    if (F.hasPersonalityFn())
      Wanted.insert(&F);
    // LLVM's lowering would put a scalar in its place.
    if (F.getIntrinsicID() == Intrinsic::objectsize &&
        F.getReturnType()->isVectorTy() && !F.use_empty())
      return Ctx.error(M,
                       "the intrinsic '" + F.getName() + "' is not supported");
    if (isRare(F.getIntrinsicID()))
      for (const User *U : F.users())
        if (const auto *Call = dyn_cast<CallInst>(U))
          Wanted.insert(Call->getFunction());
  }

  if (!Wanted.empty()) {
    FunctionAnalysisManager Analyses = createFunctionAnalyses();
    for (Function &F : M)
      if (Wanted.contains(&F)) {
        LowerMatrixIntrinsicsPass(/*Minimal=*/true).run(F, Analyses);
        LowerConstantIntrinsicsPass().run(F, Analyses);
        lowerPredicatedCalls(F, Ctx);
        LowerInvokePass().run(F, Analyses);
        removeConvergenceTokens(F);
      }
  }
  for (Function &F : M)
    if (!F.isDeclaration())
      EliminateUnreachableBlocks(F);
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
    "every block is reachable, and there is no invoke or rare intrinsic",
    [](ModuleContext &Ctx) {
      return none_of(Ctx.M, hasUnreachableBlock) &&
             hasNoInstruction(Ctx, IsaPred<InvokeInst>) &&
             none_of(Ctx.M, [](const Function &F) {
               return isRare(F.getIntrinsicID()) && !F.use_empty() &&
                      !VPIntrinsic::isVPIntrinsic(F.getIntrinsicID());
             });
    }};

const Step SPIRV::LowerRareIntrinsics = {"spirv-lower-rare-intrinsics",
                                         "SPIRV lower rare intrinsics",
                                         lowerRareIntrinsics,
                                         /*Needs=*/{&TokensInsideLoops},
                                         /*Leaves=*/{&PlainControlFlow}};
