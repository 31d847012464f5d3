//===- SPIRVSelectValues.cpp - Select computations ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Select/SPIRVInstructionSelector.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVOpcodes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isBool(const Value *V) {
  return V->getType()->isIntOrIntVectorTy(1);
}

void FunctionSelector::visitUnaryOperator(UnaryOperator &I) {
  define(I, OpFNegate, use(I.getOperand(0)));
}

void FunctionSelector::visitBinaryOperator(BinaryOperator &I) {
  define(I, getOpcodeFor(I.getOpcode(), isBool(&I)),
         {use(I.getOperand(0)), use(I.getOperand(1))});
}

void FunctionSelector::comparePointers(CmpInst &I) {
  const Value *Left = I.getOperand(0);
  const Value *Right = I.getOperand(1);
  if (I.isEquality() && Target.hasInstr(OpPtrEqual) &&
      !Ctx.Opts.IsTranslatorCompatible) {
    Type *Ty = getTypeOf(isa<ConstantData>(Left) ? Right : Left);
    return define(
        I, I.getPredicate() == CmpInst::ICMP_EQ ? OpPtrEqual : OpPtrNotEqual,
        {use(Left, Ty), use(Right, Ty)});
  }
  Type *AddressTy = F.getDataLayout().getIntPtrType(Left->getType());
  define(I, getOpcodeFor(I.getPredicate(), /*IsBool=*/false),
         {emitValue(OpConvertPtrToU, AddressTy, use(Left)),
          emitValue(OpConvertPtrToU, AddressTy, use(Right))});
}

void FunctionSelector::visitCmpInst(CmpInst &I) {
  CmpInst::Predicate Predicate = I.getPredicate();
  const Value *Left = I.getOperand(0);
  const Value *Right = I.getOperand(1);
  if (Predicate == CmpInst::FCMP_TRUE || Predicate == CmpInst::FCMP_FALSE)
    return alias(
        I, ConstantInt::getBool(I.getType(), Predicate == CmpInst::FCMP_TRUE),
        I.getType());
  if (Left->getType()->isPointerTy())
    return comparePointers(I);

  unsigned Opcode = getOpcodeFor(Predicate, isBool(Left));
  if ((Opcode != OpOrdered && Opcode != OpUnordered) || Target.hasInstr(Opcode))
    return define(I, Opcode, {use(Left), use(Right)});
  Operand IsUnordered =
      emitValue(OpLogicalOr, I.getType(),
                {emitValue(OpIsNan, I.getType(), use(Left)),
                 emitValue(OpIsNan, I.getType(), use(Right))});
  if (Opcode == OpOrdered)
    return define(I, OpLogicalNot, IsUnordered);
  Values[&I] = {IsUnordered, I.getType()};
}

/// SPIR-V converts nothing from or to a bool.
void FunctionSelector::convertBool(CastInst &I) {
  const Value *Source = I.getOperand(0);
  Type *Ty = isBool(&I) ? Source->getType() : I.getType();
  if (Ty->isPointerTy())
    Ty = F.getDataLayout().getIntPtrType(Ty);
  else if (Ty->isFPOrFPVectorTy())
    Ty = Ty->getWithNewType(Type::getIntNTy(
        F.getContext(), Target.emulates(Ty->getScalarSizeInBits())
                            ? 32
                            : Ty->getScalarSizeInBits()));
  bool IsSigned = isa<SExtInst, SIToFPInst>(I);
  Operand Zero = use(Constant::getNullValue(Ty));
  Operand One =
      use(IsSigned ? Constant::getAllOnesValue(Ty) : ConstantInt::get(Ty, 1));

  if (isBool(&I)) {
    Operand Number = use(Source);
    if (!isa<TruncInst>(I))
      Number =
          emitValue(getOpcodeFor(I.getOpcode(), /*IsBool=*/false), Ty, Number);
    return define(I, OpINotEqual,
                  {emitValue(OpBitwiseAnd, Ty, {Number, One}), Zero});
  }
  if (Ty == I.getType())
    return define(I, OpSelect, {use(Source), One, Zero});
  define(I, getOpcodeFor(I.getOpcode(), /*IsBool=*/false),
         emitValue(OpSelect, Ty, {use(Source), One, Zero}));
}

void FunctionSelector::visitCastInst(CastInst &I) {
  const Value *Source = I.getOperand(0);
  if (Source->getType() == I.getType())
    return alias(I, Source, getTypeOf(Source));
  // In a shader, the only pointers to be cast are device addresses and numbers.
  if (!Ctx.Env.HasAddresses &&
      (I.getType()->isPointerTy()
           ? I.getType() != PointerType::get(F.getContext(), DeviceAddressSpace)
           : Source->getType()->isPointerTy())) {
    Type *Bits = Type::getIntNTy(F.getContext(), Target.getPointerNumberBits());
    Operand Id = use(Source, Bits);
    Values[&I] = {Id, Bits};
    return;
  }
  if (isBool(&I) || isBool(Source))
    return convertBool(I);
  unsigned Opcode = getOpcodeFor(I.getOpcode(), /*IsBool=*/false);
  if (Opcode == OpUndef)
    return visitInstruction(I);
  define(I, Opcode, use(Source));
}

void FunctionSelector::visitAddrSpaceCastInst(AddrSpaceCastInst &I) {
  const Value *Source = I.getPointerOperand();
  auto *From = dyn_cast<TypedPointerType>(getTypeOf(Source));
  if (!From)
    return alias(I, Source, getTypeOf(Source));
  auto Steps = Registry.getAddressCasts(From, I.getDestAddressSpace());
  if (Steps.empty())
    return alias(I, Source,
                 getPointerTo(From->getElementType(), I.getDestAddressSpace()));
  Operand Pointer = use(Source);
  for (auto [Opcode, Ty] : drop_end(Steps))
    Pointer = emitValue(Opcode, Ty, Pointer);
  define(I, Steps.back().first, Pointer, Steps.back().second);
}

void FunctionSelector::visitSelectInst(SelectInst &I) {
  Type *Ty = Ctx.getDeducedType(I);
  if (Ty->isTargetExtTy())
    Registry.fail("SPIR-V cannot select between values of type " + quote(Ty));
  if ((Ty->isVectorTy() || Ty->isAggregateType()) &&
      !I.getCondition()->getType()->isVectorTy())
    Registry.getRequirements().addVersion(14);
  define(I, OpSelect,
         {use(I.getCondition()), use(I.getTrueValue(), Ty),
          use(I.getFalseValue(), Ty)},
         Ty);
}

/// Poison has been kept away, but OpUndef may differ from one use to the next.
void FunctionSelector::visitFreezeInst(FreezeInst &I) {
  if (isFrozenByTarget(I, Target))
    return visitInstruction(I);
  // An earlier pass has filled the holes of every other operand.
  const Value *Source = I.getOperand(0);
  Type *Ty = getTypeOf(Source);
  if (isa<UndefValue>(Source) && !Ty->isTargetExtTy())
    Values[&I] = {Operand::global(Registry.getNull(Ty)), Ty};
  else
    alias(I, Source, Ty);
}

/// An index past the end gives poison, so any lane will do for it.
static Operand getLane(const ConstantInt *Index, const Value *Vector) {
  return Operand::literal(
      Index->getLimitedValue(getLanes(Vector->getType()) - 1));
}

void FunctionSelector::visitExtractElementInst(ExtractElementInst &I) {
  const Value *Vector = I.getVectorOperand();
  if (const auto *Index = dyn_cast<ConstantInt>(I.getIndexOperand()))
    return define(I, OpCompositeExtract, {use(Vector), getLane(Index, Vector)});
  define(I, OpVectorExtractDynamic, {use(Vector), use(I.getIndexOperand())});
}

void FunctionSelector::visitInsertElementInst(InsertElementInst &I) {
  Operand Vector = use(I.getOperand(0));
  Operand Element = use(I.getOperand(1));
  if (const auto *Index = dyn_cast<ConstantInt>(I.getOperand(2)))
    return define(I, OpCompositeInsert, {Element, Vector, getLane(Index, &I)});
  define(I, OpVectorInsertDynamic, {Vector, Element, use(I.getOperand(2))});
}

void FunctionSelector::visitShuffleVectorInst(ShuffleVectorInst &I) {
  Operands Ops = {use(I.getOperand(0)), use(I.getOperand(1))};
  append_range(Ops, map_range(I.getShuffleMask(), Operand::literal));
  define(I, OpVectorShuffle, Ops);
}

void FunctionSelector::visitExtractValueInst(ExtractValueInst &I) {
  Registry.checkLimit(I.getNumIndices(), MaxIndices, "indices");
  Operands Ops = {use(I.getAggregateOperand())};
  append_range(Ops, map_range(I.indices(), Operand::literal));
  define(I, OpCompositeExtract, Ops, getMemberType(I.getType()));
}

void FunctionSelector::visitInsertValueInst(InsertValueInst &I) {
  Registry.checkLimit(I.getNumIndices(), MaxIndices, "indices");
  const Value *Member = I.getInsertedValueOperand();
  Operands Ops = {use(Member, getMemberType(Member->getType())),
                  use(I.getAggregateOperand())};
  append_range(Ops, map_range(I.indices(), Operand::literal));
  define(I, OpCompositeInsert, Ops);
}
