//===- SPIRVLowerToIR.cpp - Builtins that IR has too ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A call such as __spirv_Bitcast becomes the instruction that IR has for the
// same. So it works on every type, as that does.
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVOpenCLLowering.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// What the first argument points to, by its origin or by the mangled name.
Type *OpenCLLowering::findChainBase() const {
  if (Args.empty() || !Args[0]->getType()->isPointerTy())
    return nullptr;
  if (Type *Declared = Callee.getParameter(0).Ty;
      Declared && Declared->isSized())
    return Declared;
  Value *Origin = Args[0];
  while (auto *Cast = dyn_cast<AddrSpaceCastOperator>(Origin))
    Origin = Cast->getPointerOperand();
  if (auto *Alloca = dyn_cast<AllocaInst>(Origin))
    return Alloca->getAllocatedType();
  if (auto *GEP = dyn_cast<GEPOperator>(Origin))
    return GEP->getResultElementType();
  auto *Variable = dyn_cast<GlobalVariable>(Origin);
  return Variable ? Variable->getValueType() : nullptr;
}

bool OpenCLLowering::mayPointToMatrix() const {
  Type *Base = findChainBase();
  return !Base || !Base->getNumContainedTypes() ||
         containsType(Base, isCompositeHandle);
}

Value *OpenCLLowering::lowerAccessChain(unsigned Opcode) {
  Type *Base = findChainBase();
  if (!Base || !Base->isSized())
    return fail("it is not known what the base points to; mangle its type into "
                "the name");
  SmallVector<Value *> Indices(drop_begin(Args));
  if (Opcode == OpAccessChain || Opcode == OpInBoundsAccessChain)
    Indices.insert(Indices.begin(), B.getInt32(0));
  if (Result != Args[0]->getType() || Indices.empty() ||
      !all_of(Indices, [](Value *V) { return V->getType()->isIntegerTy(); }) ||
      !GetElementPtrInst::getIndexedType(Base, Indices))
    return fail("the indices must lead into " + quote(Base) +
                ", and the result be in its address space");
  return Opcode == OpAccessChain || Opcode == OpPtrAccessChain
             ? B.CreateGEP(Base, Args[0], Indices)
             : B.CreateInBoundsGEP(Base, Args[0], Indices);
}

/// Returns the part of \p Whole, or with a \p Part, the whole with that in
/// its place. Returns null for a wrong index or type.
static Value *accessPart(BuiltinBuilder &B, Value *Whole,
                         ArrayRef<Value *> Indices, Value *Part) {
  Type *Ty = Whole->getType();
  if (Indices.empty()) {
    if (!Part)
      return Whole;
    return Part->getType() == Ty ? Part : nullptr;
  }
  auto *Known = dyn_cast<ConstantInt>(Indices.front());
  bool IsVector = isa<FixedVectorType>(Ty);
  if (!Known || !(IsVector || Ty->isAggregateType()) ||
      Known->uge(IsVector ? getLanes(Ty) : getNumMembers(Ty)))
    return nullptr;
  unsigned Index = Known->getZExtValue();
  Value *Inner = accessPart(B,
                            IsVector ? B.CreateExtractElement(Whole, Index)
                                     : B.CreateExtractValue(Whole, Index),
                            Indices.drop_front(), Part);
  if (!Inner || !Part)
    return Inner;
  return IsVector ? B.CreateInsertElement(Whole, Inner, Index)
                  : B.CreateInsertValue(Whole, Inner, Index);
}

Value *OpenCLLowering::lowerCompositeAccess(unsigned Opcode) {
  unsigned Whole = Opcode == OpCompositeInsert ? 1 : 0;
  Value *V =
      Args.size() > Whole + 1
          ? accessPart(B, Args[Whole], ArrayRef(Args).drop_front(Whole + 1),
                       Whole ? Args[0] : nullptr)
          : nullptr;
  return V && V->getType() == Result ? V
                                     : fail("the indices must be constants "
                                            "that lead to a part of that type");
}

Value *OpenCLLowering::lowerShuffle() {
  if (Args.size() != 2 + getLanes(Result) || !isa<FixedVectorType>(Result) ||
      !all_of(ArrayRef(Args).take_front(2), [&](Value *V) {
        return isa<FixedVectorType>(V->getType()) &&
               V->getType()->getScalarType() == Result->getScalarType();
      }))
    return fail();
  unsigned First = getLanes(Args[0]->getType());
  Value *V = PoisonValue::get(Result);
  // The two vectors may differ in length, which IR's shuffle does not allow.
  for (auto [Lane, Choice] : enumerate(drop_begin(Args, 2))) {
    auto *Known = dyn_cast<ConstantInt>(Choice);
    if (Known && Known->isMinusOne())
      continue;
    if (!Known || Known->uge(First + getLanes(Args[1]->getType())))
      return fail("each component must be a constant that names a lane");
    uint64_t Index = Known->getZExtValue();
    V = B.CreateInsertElement(
        V,
        Index < First ? B.CreateExtractElement(Args[0], Index)
                      : B.CreateExtractElement(Args[1], Index - First),
        Lane);
  }
  return V;
}

/// Returns null unless the two types differ only in their names.
static Value *copyMembers(BuiltinBuilder &B, Value *From, Type *Ty) {
  if (From->getType() == Ty)
    return From;
  if (!Ty->isAggregateType() ||
      From->getType()->getTypeID() != Ty->getTypeID() ||
      getNumMembers(From->getType()) != getNumMembers(Ty))
    return nullptr;
  Value *Copy = PoisonValue::get(Ty);
  for (unsigned Index : seq<unsigned>(getNumMembers(Ty))) {
    Value *Member = copyMembers(B, B.CreateExtractValue(From, Index),
                                ExtractValueInst::getIndexedType(Ty, Index));
    if (!Member || !B.isWithinBudget(B.M))
      return nullptr;
    Copy = B.CreateInsertValue(Copy, Member, Index);
  }
  return Copy;
}

Value *OpenCLLowering::lowerToIR(unsigned Opcode) {
  Type *First = Args.empty() ? B.getVoidTy() : Args[0]->getType();
  switch (Opcode) {
  case OpUndef:
    return Args.empty() && Result->isSized() ? UndefValue::get(Result) : fail();
  case OpBitcast:
    if (Args.size() != 1 || !CastInst::isBitOrNoopPointerCastable(
                                First, Result, B.M.getDataLayout()))
      return fail("the result must have as many bits as the one operand");
    return B.CreateBitOrPointerCast(Args[0], Result);
  case OpCopyLogical: {
    Value *Copy = Args.size() == 1 ? copyMembers(B, Args[0], Result) : nullptr;
    return Copy ? Copy
                : fail("the result must have the members of the one operand");
  }
  case OpPtrCastToGeneric:
  case OpGenericCastToPtr:
    if (Args.size() != 1 || !First->isPointerTy() || !Result->isPointerTy() ||
        (Opcode == OpPtrCastToGeneric ? Result : First) !=
            B.getPtrTy(GenericSpace))
      return fail();
    return B.CreateAddrSpaceCast(Args[0], Result);
  case OpPtrEqual:
  case OpPtrNotEqual:
    if (Args.size() != 2 || !First->isPointerTy() ||
        Args[1]->getType() != First || !Result->isIntegerTy())
      return fail("it takes two pointers into one address space");
    return B.CreateZExt(Opcode == OpPtrEqual ? B.CreateICmpEQ(Args[0], Args[1])
                                             : B.CreateICmpNE(Args[0], Args[1]),
                        Result);
  case OpCompositeExtract:
  case OpCompositeInsert:
    return lowerCompositeAccess(Opcode);
  case OpVectorShuffle:
    return lowerShuffle();
  default:
    return lowerAccessChain(Opcode);
  }
}
