//===- SPIRVEmitIntrinsics.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The first of the four stages: it says what IR leaves unsaid, the type of each
// pointer. In LLVM 19 it said so in calls of intrinsics, hence its name. Here
// it fills in the context: a signature for each function, and a type for each
// value whose type does not follow from its operands.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Pointers/SPIRVDeducePointees.h"
#include "Pointers/SPIRVImageAccess.h"
#include "Pointers/SPIRVPointersSteps.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Whether the selector is free to choose the type of the pointer \p I.
static bool hasFreeType(const Instruction &I) {
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    return Alloca->getAllocatedType()->isPointerTy();
  return isa<LoadInst, PHINode, SelectInst, IntToPtrInst>(I) ||
         getBuiltinInstr(I);
}

/// An address or a variable has its type from the start. So most accesses have
/// nothing to add.
static bool mayTellOfPointees(const Instruction &I) {
  auto IsTyped = [](const Value *Pointer) {
    const auto *GEP = dyn_cast<GetElementPtrInst>(Pointer);
    const auto *Alloca = dyn_cast<AllocaInst>(Pointer);
    return (GEP && !GEP->getResultElementType()->isPointerTy()) ||
           (Alloca && !Alloca->getAllocatedType()->isPointerTy());
  };
  if (isa<GetElementPtrInst>(I))
    return !IsTyped(I.getOperand(0));
  if (isa<AllocaInst>(I))
    return hasFreeType(I);
  if (isa<LoadInst>(I))
    return isPointer(&I) || !IsTyped(I.getOperand(0));
  if (isa<StoreInst>(I))
    return isPointer(I.getOperand(0)) || !IsTyped(I.getOperand(1));
  return !isa<BinaryOperator>(I) && !I.isLifetimeStartOrEnd() &&
         (isPointer(&I) || any_of(I.operand_values(), isPointer));
}

static void applyImageAccess(ModuleContext &Ctx, const Value &V, Word Access) {
  if (const auto *Parameter = dyn_cast<Argument>(&V)) {
    FunctionType *&Signature = Ctx.Signatures[Parameter->getParent()];
    SmallVector<Type *> Parameters(Signature->params());
    Type *&Ty = Parameters[Parameter->getArgNo()];
    Ty = withImageAccess(Ty, Access);
    Signature = FunctionType::get(Signature->getReturnType(), Parameters,
                                  Signature->isVarArg());
    return;
  }
  Type *Ty = Ctx.getDeducedType(V);
  if (const auto *Alloca = dyn_cast<AllocaInst>(&V);
      Alloca && !hasFreeType(*Alloca))
    Ty = getPointerTo(Alloca->getAllocatedType(), Alloca->getAddressSpace());
  Ctx.DeducedTypes[&V] = withImageAccess(Ty, Access);
}

/// Only its type says how much is copied for a parameter.
static FunctionType *keepCopiedPointees(const Function &F,
                                        FunctionType *Signature) {
  SmallVector<Type *> Parameters(Signature->params());
  for (auto [Parameter, Ty] : zip(F.args(), Parameters))
    if (Type *Copied = Parameter.getPointeeInMemoryValueType())
      Ty = getPointerTo(getKeptPointee(Copied),
                        Parameter.getType()->getPointerAddressSpace());
  return FunctionType::get(Signature->getReturnType(), Parameters,
                           Signature->isVarArg());
}

static void emitIntrinsics(ModuleContext &Ctx) {
  Ctx.DeducedTypes.clear();
  ImageAccesses Images = findImageAccesses(Ctx);
  SmallVector<Instruction *, 0> Relevant;
  for (Function &F : Ctx.M) {
    unsigned NumValues = F.arg_size();
    for (Instruction &I : instructions(F)) {
      prefetchBeyond(I);
      NumValues += !I.getType()->isVoidTy();
      if (mayTellOfPointees(I))
        Relevant.push_back(&I);
    }
    Ctx.NumValues[&F] = NumValues;
  }
  PointeeSolver Solver;
  Solver.solve(Relevant);

  for (Instruction *I : Relevant)
    if (isPointer(I) && hasFreeType(*I))
      if (Type *Ty = Solver.getType(I); Ty != toTyped(I->getType()))
        Ctx.DeducedTypes[I] = Ty;
  for (Function &F : Ctx.M)
    if (!F.isIntrinsic())
      Ctx.Signatures[&F] = Ctx.Target.has(Ability::UntypedPointers)
                               ? keepCopiedPointees(F, Solver.getSignature(F))
                               : Solver.getSignature(F);
  for (auto [V, Access] : Images)
    applyImageAccess(Ctx, *V, Access);
}

const Invariant SPIRV::DeducedPointees = {
    "the context has the types of the pointers"};

const Step SPIRV::EmitIntrinsics = {"emit-intrinsics",
                                    "SPIRV emit intrinsics",
                                    emitIntrinsics,
                                    /*Needs=*/
                                    {&ResolvedMetadata, &PlainSymbols,
                                     &CheckedCalls, &LegalOperations,
                                     &ResolvedPointers},
                                    /*Leaves=*/{&DeducedPointees}};
