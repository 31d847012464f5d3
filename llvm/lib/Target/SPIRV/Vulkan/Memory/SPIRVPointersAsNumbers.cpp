//===- SPIRVPointersAsNumbers.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan stores, passes and compares no pointer. Wherever IR does, a cast goes
// to a number and back, and a PointerNumbers says what that number is.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVConstantBits.h"
#include "Utils/SPIRVExpandConstants.h"
#include "Utils/SPIRVForwarders.h"
#include "Utils/SPIRVSymbols.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "Vulkan/Memory/SPIRVAddressMap.h"
#include "Vulkan/Memory/SPIRVSimplifyPointers.h"
#include "Vulkan/Memory/SPIRVTaggedAddresses.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Type *toNumberType(Type *Ty) {
  return Ty->isPointerTy() && Ty->getPointerAddressSpace() == GlobalSpace
             ? Type::getInt64Ty(Ty->getContext())
             : Ty;
}

/// \p V has been a pointer, and its users still expect one.
static void castUsesBack(Value &V, Type *Pointer, Type *Bits,
                         BasicBlock::iterator Where) {
  auto *Back = new IntToPtrInst(PoisonValue::get(Bits), Pointer, "", Where);
  V.mutateType(Pointer);
  V.replaceAllUsesWith(Back);
  V.mutateType(Back->getSrcTy());
  Back->setOperand(0, &V);
}

static void castUse(Use &U, Type *Bits) {
  IRBuilder<> B(cast<Instruction>(U.getUser()));
  U = B.Insert(new PtrToIntInst(U, Bits));
}

static void passAddressesAsNumbers(Function &Old) {
  FunctionType *Given = Old.getFunctionType();
  auto *Ty = FunctionType::get(
      toNumberType(Given->getReturnType()),
      to_vector(map_range(Given->params(), toNumberType)), Given->isVarArg());
  if (Ty == Given || Old.hasAddressTaken())
    return;
  Type *Bits = Type::getInt64Ty(Old.getContext());
  Old.setAttributes(AttributeList::get(Old.getContext(),
                                       AttributeList::FunctionIndex,
                                       Old.getAttributes().getFnAttrs()));
  Old.removeFnAttr(Attribute::Memory);
  Old.setMetadata(ParameterDecorationsKind, nullptr);
  Function &F = changeSignature(Old, Ty);
  for (auto [Parameter, Before] : zip(F.args(), Given->params()))
    if (Parameter.getType() != Before)
      castUsesBack(Parameter, Before, Bits, F.front().begin());
  bool ReturnsAddress = Ty->getReturnType() != Given->getReturnType();
  for (BasicBlock &Block : F)
    if (ReturnsAddress && isa<ReturnInst>(Block.getTerminator()))
      castUse(Block.getTerminator()->getOperandUse(0), Bits);
  for (User *U : F.users()) {
    auto &Call = *cast<CallInst>(U);
    for (Use &Argument : Call.args())
      if (Argument->getType() != toNumberType(Argument->getType()))
        castUse(Argument, Bits);
    Call.setAttributes({});
    Call.mutateFunctionType(Ty);
    if (ReturnsAddress)
      castUsesBack(Call, Given->getReturnType(), Bits,
                   std::next(Call.getIterator()));
  }
}

/// Two pointers into one object compare as their offsets do. A loop that counts
/// down may take one before the start.
static bool compareOffsets(ICmpInst &Compare) {
  const DataLayout &DL = Compare.getDataLayout();
  DecomposedPointer Left = decomposePointer(Compare.getOperand(0), DL);
  DecomposedPointer Right = decomposePointer(Compare.getOperand(1), DL);
  if (Left.Base != Right.Base || !getObject(Left.Base))
    return false;
  // A buffer may have offsets of 2 GB and more.
  if (isBoundBuffer(Left.Base) && !Compare.isEquality())
    return false;
  IRBuilder<> B(&Compare);
  if (Compare.isUnsigned())
    Compare.setPredicate(Compare.getSignedPredicate());
  Compare.setOperand(0, Left.Offset.emit(B, B.getInt32Ty()));
  Compare.setOperand(1, Right.Offset.emit(B, B.getInt32Ty()));
  return true;
}

static void castAround(Instruction &I, Type *Bits) {
  Type *Ty = I.getType();
  auto IsPointer = [](const Use &U) { return U->getType()->isPointerTy(); };
  if (isa<LoadInst>(I) && Ty->isPointerTy()) {
    I.dropUnknownNonDebugMetadata();
    I.setMetadata(MovesPointerKind, MDNode::get(I.getContext(), {}));
    castUsesBack(I, Ty, Bits, std::next(I.getIterator()));
  } else if (isa<StoreInst>(I) && IsPointer(I.getOperandUse(0))) {
    I.setMetadata(MovesPointerKind, MDNode::get(I.getContext(), {}));
    castUse(I.getOperandUse(0), Bits);
  } else if (auto *Compare = dyn_cast<ICmpInst>(&I);
             Compare && IsPointer(I.getOperandUse(0))) {
    if (!compareOffsets(*Compare))
      for (Use &Side : I.operands()) {
        castUse(Side, Bits);
        cast<Instruction>(Side)->setMetadata(WithinObjectKind,
                                             I.getMetadata(WithinObjectKind));
      }
  } else if (isNumberAsPointer(&I) && Ty->isPointerTy()) {
    auto *Number = new PtrToIntInst(PoisonValue::get(Ty), Bits, "",
                                    std::next(I.getIterator()));
    I.replaceAllUsesWith(
        new IntToPtrInst(Number, Ty, "", std::next(Number->getIterator())));
    Number->setOperand(0, &I);
  } else if (isa<InsertValueInst>(I) || getReinterpreted(&I)) {
    if (Use &Member = I.getOperandUse(isa<InsertValueInst>(I));
        IsPointer(Member)) {
      Type *Pointer = Member->getType();
      castUse(Member, Bits);
      Member = new IntToPtrInst(Member, Pointer, "", I.getIterator());
    }
  }
}

/// Each invocation has its own copy of a table, so it can fill in the
/// addresses. One function does that for all entry points.
static void storeInitialAddresses(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  for (GlobalVariable &Table : Ctx.M.globals()) {
    if (!Table.hasInitializer() || Table.use_empty())
      continue;
    Function *Fill = nullptr;
    auto Store = [&](Constant *Address, uint64_t Offset) {
      if (!Fill)
        Fill = &createProcedure(B, Ctx.M, Table.getName() + ".fill");
      B.CreateStore(Address,
                    B.CreateConstGEP1_32(B.getInt8Ty(), &Table, Offset));
    };
    Table.setInitializer(
        takeAddresses(Table.getInitializer(), 0, Ctx.M.getDataLayout(), Store));
    if (!Fill)
      continue;
    // Another table may lead to this one, so any entry point may need it.
    for (Function &F : make_filter_range(Ctx.M, isEntryPoint)) {
      B.SetInsertPointPastAllocas(&F);
      B.CreateCall(Fill)->setCallingConv(Fill->getCallingConv());
    }
  }
}

/// These ask where a generic pointer points, which its number tells.
static void lowerQueriesOfSpaces(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  auto PointsInto = [&](IRBuilderBase &B, Value *Pointer, unsigned Space) {
    Value *Number = B.CreatePtrToInt(Pointer, getPointerNumberType(Ctx));
    return Ctx.Target.bindsBuffers()
               ? AddressMap::pointsInto(B, Number, Space)
               : TaggedAddresses::pointsInto(B, Number, Space);
  };
  for (CallInst *Call : findBuiltinCalls(M, OpGenericCastToPtrExplicit)) {
    IRBuilder<NoFolder> B(Call);
    auto *Ty = cast<PointerType>(Call->getType());
    Value *Pointer = Call->getArgOperand(0);
    Value *Fits = PointsInto(B, Pointer, Ty->getAddressSpace());
    replaceInstruction(*Call,
                       B.CreateSelect(Fits, B.CreateAddrSpaceCast(Pointer, Ty),
                                      ConstantPointerNull::get(Ty)));
  }
  for (CallInst *Call : findBuiltinCalls(M, OpGenericPtrMemSemantics)) {
    IRBuilder<NoFolder> B(Call);
    replaceInstruction(
        *Call,
        B.CreateSelect(PointsInto(B, Call->getArgOperand(0), LocalSpace),
                       B.getInt32(MemorySemantics::WorkgroupMemory),
                       B.getInt32(MemorySemantics::CrossWorkgroupMemory)));
  }
}

void SPIRV::passPointersAsNumbers(ModuleContext &Ctx) {
  storeInitialAddresses(Ctx);
  for (Function &F : Ctx.M)
    expandConstantExpressions(F);
  // A variable may also be a plain member of a constant.
  convertUsersOfConstantsToInstructions(
      SmallVector<Constant *>(make_pointer_range(Ctx.M.globals())));
  lowerQueriesOfSpaces(Ctx);
  for (Function &F : make_early_inc_range(Ctx.M))
    if (!F.isDeclaration() && !isEntryPoint(F) && !Ctx.Target.bindsBuffers())
      passAddressesAsNumbers(F);
  for (Function &F : Ctx.M)
    for (Instruction *I :
         SmallVector<Instruction *>(make_pointer_range(instructions(F))))
      castAround(*I, getPointerNumberType(Ctx));
}
