//===- SPIRVLowerVariadics.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V has no variadic functions. One that the module defines takes the
// address of a buffer instead, in which each extra argument starts at a
// multiple of 8 bytes. A va_list holds the address of the next one.
//
//   call @sum(i32 2, i32 %a, double %b)   =>   store i32 %a, ptr %buffer
//                                              store double %b, ptr %buffer + 8
//                                              call @sum(i32 2, ptr %buffer)
//
// LLVM's ExpandVariadics has conventions only for a fixed list of targets.
//
//===----------------------------------------------------------------------===//

#include "Input/SPIRVInputSteps.h"
#include "Steps/SPIRVInvariants.h"
#include "Utils/SPIRVForwarders.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr Align SlotAlignment = Align::Constant<8>();

static uint64_t getSlotSize(Type *Ty, const DataLayout &DL) {
  return alignTo(DL.getTypeAllocSize(Ty).getKnownMinValue(), SlotAlignment);
}

static FunctionType *withBuffer(FunctionType *Variadic) {
  SmallVector<Type *> Parameters(Variadic->params());
  Parameters.push_back(PointerType::get(Variadic->getContext(), PrivateSpace));
  return FunctionType::get(Variadic->getReturnType(), Parameters,
                           /*isVarArg=*/false);
}

static AllocaInst *createSlot(Type *Ty, Align Alignment, Function &F) {
  return new AllocaInst(Ty, PrivateSpace, nullptr, Alignment, "",
                        F.getEntryBlock().begin());
}

/// A struct that is passed by value is copied, and va_arg gives its address.
static Value *getExtraArgument(CallInst &Call, unsigned Index, IRBuilder<> &B) {
  Value *Argument = Call.getArgOperand(Index);
  Type *Ty = Call.getParamByValType(Index);
  if (!Ty)
    return Argument;
  const DataLayout &DL = Call.getDataLayout();
  Align Alignment =
      DL.getValueOrABITypeAlignment(Call.getParamAlign(Index), Ty);
  Value *Copy = createSlot(Ty, Alignment, *Call.getFunction());
  B.CreateMemCpy(Copy, Alignment, Argument, Alignment, DL.getTypeAllocSize(Ty));
  return B.CreateAddrSpaceCast(Copy, Argument->getType());
}

static void passBuffer(CallInst &Call) {
  IRBuilder<> B(&Call);
  unsigned NumFixed = Call.getFunctionType()->getNumParams();
  AllocaInst *Buffer =
      createSlot(B.getInt64Ty(), SlotAlignment, *Call.getFunction());
  AttributeList Attributes = Call.getAttributes();
  uint64_t Size = 0;
  for (unsigned Index : seq<unsigned>(NumFixed, Call.arg_size())) {
    Value *Extra = getExtraArgument(Call, Index, B);
    B.CreateAlignedStore(Extra,
                         B.CreateConstGEP1_64(B.getInt8Ty(), Buffer, Size),
                         SlotAlignment);
    Size += getSlotSize(Extra->getType(), Call.getDataLayout());
    Attributes = Attributes.removeParamAttributes(B.getContext(), Index);
  }
  Buffer->setAllocatedType(ArrayType::get(
      B.getInt64Ty(), std::max<uint64_t>(1, Size / SlotAlignment.value())));
  SmallVector<Value *> Arguments(Call.arg_begin(), Call.arg_begin() + NumFixed);
  Arguments.push_back(Buffer);
  CallInst *New = B.CreateCall(withBuffer(Call.getFunctionType()),
                               Call.getCalledOperand(), Arguments);
  New->setCallingConv(Call.getCallingConv());
  New->setAttributes(
      Attributes.removeFnAttribute(B.getContext(), Attribute::Memory));
  New->takeName(&Call);
  Call.replaceAllUsesWith(New);
}

/// \p CursorTy is the type of what a va_list holds.
static void lowerListAccess(Instruction &I, Type *CursorTy) {
  IRBuilder<> B(&I);
  Value *List = I.getOperand(0);
  if (isa<VAStartInst>(I)) {
    Function &F = *I.getFunction();
    B.CreateStore(B.CreateAddrSpaceCast(F.getArg(F.arg_size() - 1), CursorTy),
                  List);
  } else if (isa<VACopyInst>(I)) {
    B.CreateStore(B.CreateLoad(CursorTy, I.getOperand(1)), List);
  } else if (isa<VAArgInst>(I)) {
    Value *Cursor = B.CreateLoad(CursorTy, List);
    B.CreateStore(
        B.CreateConstGEP1_64(B.getInt8Ty(), Cursor,
                             getSlotSize(I.getType(), I.getDataLayout())),
        List);
    I.replaceAllUsesWith(
        B.CreateAlignedLoad(I.getType(), Cursor, SlotAlignment));
  }
}

/// A declaration may be a builtin, such as printf.
static bool callsVariadicDefinition(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->getFunctionType()->isVarArg() || Call->isInlineAsm())
    return false;
  const auto *Callee = dyn_cast<Function>(
      Call->getCalledOperand()->stripPointerCastsAndAliases());
  return !Callee || !Callee->isDeclarationForLinker();
}

static bool isVariadicDefinition(const Function &F) {
  return F.isVarArg() && !F.isDeclarationForLinker();
}

static void lowerVariadics(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  if (none_of(M, [](const Function &F) {
        return (F.isVarArg() && !F.isDeclaration()) ||
               F.getIntrinsicID() == Intrinsic::vacopy;
      }))
    return;

  SmallVector<Instruction *> Replaced;
  // Where the language's pointers are generic, a list is passed around as one.
  Type *CursorTy = PointerType::get(M.getContext(), PrivateSpace);
  for (Function &F : M)
    for (Instruction &I : instructions(F)) {
      if (isa<VAStartInst, VACopyInst, VAEndInst, VAArgInst>(I)) {
        Replaced.push_back(&I);
        if (I.getOperand(0)->getType()->getPointerAddressSpace() ==
            GenericSpace)
          CursorTy = I.getOperand(0)->getType();
      } else if (callsVariadicDefinition(I)) {
        Replaced.push_back(&I);
        if (F.isVarArg() && cast<CallBase>(I).isMustTailCall())
          return Ctx.error(I, "a musttail call cannot pass on variadic "
                              "arguments; pass a va_list");
      }
    }
  for (Function &F : make_early_inc_range(M))
    if (isVariadicDefinition(F))
      changeSignature(F, withBuffer(F.getFunctionType()))
          .removeFnAttr(Attribute::Memory);
  for (Instruction *I : Replaced) {
    if (auto *Invoke = dyn_cast<InvokeInst>(I))
      I = changeToCall(Invoke);
    if (isa<VAArgInst, IntrinsicInst>(I))
      lowerListAccess(*I, CursorTy);
    else
      passBuffer(cast<CallInst>(*I));
    I->eraseFromParent();
  }
}

const Invariant SPIRV::NoVariadicFunctions = {
    "no variadic function has a body",
    [](ModuleContext &Ctx) { return none_of(Ctx.M, isVariadicDefinition); }};

const Step SPIRV::LowerVariadics = {
    "spirv-lower-variadics", "SPIRV lower variadic functions", lowerVariadics,
    /*Needs=*/{&NoIndirectCalls},
    /*Leaves=*/{&NoVariadicFunctions}};
