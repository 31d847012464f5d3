//===- SPIRVGlobalConstants.cpp - Declare constants -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVTypeRequirements.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

void GlobalRegistry::appendBits(SmallVectorImpl<Word> &Words,
                                const APInt &Bits) {
  for (unsigned Low = 0, Width = Bits.getBitWidth(); Low < Width; Low += 32)
    Words.push_back(
        Bits.extractBitsAsZExtValue(std::min(32U, Width - Low), Low));
}

static APInt getBits(const Constant *Number) {
  if (const auto *Float = dyn_cast<ConstantFP>(Number))
    return Float->getValue().bitcastToAPInt();
  return Number->getUniqueInteger();
}

Type *GlobalRegistry::getTypeOf(const Constant *C) {
  if (const auto *F = dyn_cast<Function>(C))
    return getPointerTo(Ctx.getSignature(*F), F->getAddressSpace());
  return Deduced.get(C);
}

Word GlobalRegistry::getInt32(Word Value) {
  return getConstant(ConstantInt::get(Type::getInt32Ty(M.getContext()), Value));
}

Word GlobalRegistry::getConstant(const Constant *C, Type *Ty) {
  if (Word Known = Constants.lookup({C, Ty}))
    return Known;
  Word Id = buildConstant(C, Ty);
  return Constants[{C, Ty}] = Id;
}

Word GlobalRegistry::getOperation(unsigned Opcode, Type *Ty,
                                  ArrayRef<Word> Operands) {
  SmallVector<Word> Words = {getType(Ty), getInstr(Opcode).Number};
  append_range(Words, Operands);
  return *Specialized.insert(getGlobal(OpSpecConstantOp, Words)).first;
}

Word GlobalRegistry::buildConstant(const Constant *C, Type *Ty) {
  Word TypeId = getType(Ty);
  if (Ctx.hasErrors())
    return TypeId;
  if (isa<ConstantExpr>(C) && Ty->isVectorTy())
    if (Constant *Lanes = splitIntoLanes(const_cast<Constant *>(C)))
      return getConstant(Lanes, Ty);
  if (getCarrier(C->getType(), Target)) {
    if (Constant *Carried = getCarried(const_cast<Constant *>(C), Target))
      return getConstant(Carried, toTyped(Carried->getType()));
    return refuse(C->getType(), "is not supported in a constant expression");
  }
  if (isa<PoisonValue>(C) && Target.has(Ability::PoisonValues))
    return Ctx.Hooks.BuildConstant.ask(*this, C, TypeId);
  if (isa<UndefValue>(C))
    return getGlobal(OpUndef, TypeId);
  requireForValue(getRequirements(), Ty, getSite());
  if (C->getType()->isIntegerTy(1) && isa<ConstantInt>(C))
    return getGlobal(C->isOneValue() ? OpConstantTrue : OpConstantFalse,
                     TypeId);
  bool IsLongZero =
      C->isNullValue() && Ty->isIntegerTy(64) && Ctx.Env.HasNullForLongZero;
  if (isa<ConstantInt, ConstantFP>(C) && !Ty->isVectorTy() && !IsLongZero) {
    SmallVector<Word> Words = {TypeId};
    appendBits(Words, getBits(C));
    return getGlobal(OpConstant, Words);
  }
  if (C->isNullValue()) {
    if (Ty->isTargetExtTy() && !hasNullValue(Ty))
      return refuse(Ty, "has no null value");
    return getGlobal(OpConstantNull, TypeId);
  }
  // What is left of these two is a vector with the same number in each lane.
  if (isa<ConstantAggregate, ConstantDataSequential, ConstantInt, ConstantFP>(
          C))
    return buildComposite(C, Ty);

  if (Type *Own = getTypeOf(C); getType(Own) != TypeId)
    return getOperation(OpBitcast, Ty, getConstant(C, Own));
  if (const auto *Variable = dyn_cast<GlobalVariable>(C))
    return getVariable(*Variable);
  if (Word Id = Ctx.Hooks.BuildConstant.ask(*this, C, TypeId))
    return Id;
  if (const auto *E = dyn_cast<ConstantExpr>(C))
    return buildExpression(E, Ty);
  fail("SPIR-V cannot take the address of a block or of an indirect symbol");
  return TypeId;
}

Word GlobalRegistry::buildComposite(const Constant *C, Type *Ty) {
  SmallVector<Word> Words = {getType(Ty)};
  if (Word Id = Ctx.Hooks.BuildComposite.ask(*this, C, Words.front()))
    return Id;
  bool IsSpecialized = false;
  for (unsigned I = 0; const Constant *Member = getConstantPart(*C, I); ++I) {
    Type *MemberTy = toTyped(Ty->getContainedType(Ty->isStructTy() ? I : 0));
    // Without addresses, a member that is a pointer is a number.
    if (!Ctx.Env.HasAddresses && isa<ConstantData>(Member) &&
        Member->getType()->isPointerTy())
      MemberTy = Member->getType();
    Word Id = getConstant(Member, MemberTy);
    // A variable is no constant, but the result of an operation on it is.
    if (isa<GlobalVariable>(Member) && MemberTy == getTypeOf(Member))
      Id = getOperation(OpBitcast, MemberTy, Id);
    IsSpecialized |= Specialized.contains(Id);
    Words.push_back(Id);
  }
  if (!IsSpecialized)
    return getGlobal(OpConstantComposite, Words);
  return *Specialized.insert(getGlobal(OpSpecConstantComposite, Words)).first;
}

/// For an index or an address, whose carrier would stand for another number.
Word GlobalRegistry::getInteger(const Constant *C, bool IsSigned) {
  Type *Ty = C->getType();
  if (!Ty->isIntegerTy(1) && !isCarried(Ty, Target))
    return getConstant(C);
  if (!isa<ConstantInt, UndefValue>(C) || Ty->isVectorTy())
    return refuse(Ty, "is not supported in a constant expression");
  const DataLayout &DL = M.getDataLayout();
  return getConstant(ConstantFoldIntegerCast(const_cast<Constant *>(C),
                                             DL.getIntPtrType(M.getContext()),
                                             IsSigned, DL));
}

Word GlobalRegistry::getChain(unsigned Opcode, Type *Ty, Type *Source,
                              SmallVector<Word> Operands) {
  if (pickUntypedForm(Opcode))
    Operands.insert(Operands.begin(), getType(Source));
  return getOperation(Opcode, Ty, Operands);
}

Word GlobalRegistry::buildAddress(const GEPOperator *GEP, Type *Ty) {
  const auto *Base = cast<Constant>(GEP->getPointerOperand());
  Type *Source = GEP->getSourceElementType();
  Type *Pointee = getPointee(getTypeOf(Base));
  unsigned Space = GEP->getPointerAddressSpace();
  SmallVector<Word> Operands;
  bool IsInBounds = GEP->isInBounds();

  // An offset from the start of an array needs no cast.
  const auto *First = dyn_cast<ConstantInt>(GEP->getOperand(1));
  if (Pointee->isArrayTy() && Pointee->getArrayElementType() == Source &&
      First && !First->isNegative() &&
      First->getValue().ule(Pointee->getArrayNumElements())) {
    Operands = {getConstant(Base), getInt32(0)};
    Source = Pointee;
    IsInBounds |= GEP->getNumIndices() == 1 && isa<GlobalVariable>(Base);
  } else if (hasExactLayout(Source, Target)) {
    Operands = {getConstant(Base, getPointerTo(Source, Space))};
  } else {
    const DataLayout &DL = M.getDataLayout();
    APInt Offset(DL.getIndexSizeInBits(Space), 0);
    if (!GEP->accumulateConstantOffset(DL, Offset))
      return refuse(Source, "is not supported in a constant expression");
    Type *Bytes = toTyped(GEP->getType());
    Word Address =
        getChain(OpPtrAccessChain, Bytes, getPointee(Bytes),
                 {getConstant(Base, Bytes),
                  getConstant(ConstantInt::get(M.getContext(), Offset))});
    return getType(Bytes) == getType(Ty) ? Address
                                         : getOperation(OpBitcast, Ty, Address);
  }

  checkLimit(GEP->getNumIndices(), MaxIndices, "indices");
  for (const Value *Index : GEP->indices())
    Operands.push_back(getInteger(cast<Constant>(Index), /*IsSigned=*/true));
  return getChain(IsInBounds ? OpInBoundsPtrAccessChain : OpPtrAccessChain, Ty,
                  Source, Operands);
}

Word GlobalRegistry::buildExpression(const ConstantExpr *E, Type *Ty) {
  if (const auto *GEP = dyn_cast<GEPOperator>(E))
    return buildAddress(GEP, Ty);

  if (E->getOpcode() == Instruction::AddrSpaceCast) {
    TypedPointerType *From = getPointerTo(
        getPointee(Ty), E->getOperand(0)->getType()->getPointerAddressSpace());
    Word Id = getConstant(E->getOperand(0), From);
    for (auto [Opcode, ResultTy] :
         getAddressCasts(From, E->getType()->getPointerAddressSpace()))
      Id = getOperation(Opcode, ResultTy, Id);
    return Id;
  }
  SmallVector<Word> Operands;
  for (const Value *Operand : E->operand_values())
    if (E->getOpcode() == Instruction::IntToPtr)
      Operands.push_back(
          getInteger(cast<Constant>(Operand), /*IsSigned=*/false));
    else if (hasPlainBits(Operand->getType(), Target))
      Operands.push_back(getConstant(cast<Constant>(Operand)));
    else
      return refuse(Operand->getType(),
                    "is not supported in a constant expression");

  if ((E->isCast() || Instruction::isBinaryOp(E->getOpcode())) &&
      !Ty->isIntOrIntVectorTy(1))
    return getOperation(getOpcodeFor(E->getOpcode(), /*IsBool=*/false), Ty,
                        Operands);
  fail("the constant expression '" + Twine(E->getOpcodeName()) + "' of type " +
       quote(E->getType()) + " is not supported in an initializer");
  return Operands.front();
}

Word GlobalRegistry::getSpecConstant(Word SpecId, const Constant *Default) {
  if (auto Found = SpecConstants.find(SpecId); Found != SpecConstants.end()) {
    if (Found->second.first != Default)
      fail("specialization constant " + Twine(SpecId) +
           " has two different defaults");
    return Found->second.second;
  }

  SmallVector<Word> Words = {getType(Default->getType())};
  requireForValue(getRequirements(), Default->getType(), getSite());
  unsigned Opcode = OpSpecConstant;
  if (Default->getType()->isIntegerTy(1))
    Opcode = Default->isOneValue() ? OpSpecConstantTrue : OpSpecConstantFalse;
  else
    appendBits(Words, getBits(Default));
  Word Id = addGlobal(Opcode, Words);
  addDecoration(Id, Decoration::SpecId, SpecId);
  SpecConstants[SpecId] = {Default, Id};
  return Id;
}
