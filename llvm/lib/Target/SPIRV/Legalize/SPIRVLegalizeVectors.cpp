//===- SPIRVLegalizeVectors.cpp - Splits vector operations ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Legalize/SPIRVLegalizer.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVOpcodes.h"
#include "Support/SPIRVTypes.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *cloneCall(CarrierBuilder &B, CallInst &I, unsigned First,
                        Type *Piece) {
  SmallVector<Value *, 3> Arguments;
  for (auto [Index, Argument] : enumerate(I.args())) {
    // Such as the exponents of frexp, which go through a pointer.
    Type *Pointee = I.getParamElementType(Index);
    Arguments.push_back(Pointee ? B.CreateConstInBoundsGEP1_32(
                                      Pointee->getScalarType(), Argument, First)
                                : takeLanes(B, Argument, First, Piece));
  }
  const InstrInfo *Instr = getBuiltinInstr(I);
  if (!Instr)
    return B.CreateIntrinsic(Piece, I.getIntrinsicID(), Arguments);
  bool IsProduct = Instr->Opcode == OpVectorTimesScalar && !Piece->isVectorTy();
  return B.createOp(IsProduct ? OpFMul : Instr->Opcode, Piece, Arguments);
}

static Value *splitLanewise(CarrierBuilder &B, Instruction &I) {
  auto Clone = [&](unsigned First, Type *Piece) -> Value * {
    if (auto *Call = dyn_cast<CallInst>(&I))
      return inheritFrom(I, cloneCall(B, *Call, First, Piece));
    Instruction *Copy = I.clone();
    for (Use &Operand : Copy->operands())
      Operand = takeLanes(B, Operand, First, Piece);
    Copy->mutateType(Piece);
    return B.Insert(Copy);
  };
  if (all_of(I.operand_values(), [&](Value *V) {
        return !V->getType()->isVectorTy() ||
               canBeElement(V->getType()->getScalarType(), B.Target);
      }))
    return buildFromCorePieces(B, I.getType(), Clone);
  return buildFromLanes(B, I.getType(), [&](unsigned Lane) {
    return Clone(Lane, I.getType()->getScalarType());
  });
}

static Value *splitShuffle(CarrierBuilder &B, ShuffleVectorInst &I) {
  return buildFromPieces(B, I.getType(), [&](unsigned First, Type *Piece) {
    return gatherLanes(B, {I.getOperand(0), I.getOperand(1)},
                       I.getShuffleMask().slice(First, getLanes(Piece)), Piece);
  });
}

/// Returns whether \p Index is in the piece, and a lane that is valid either
/// way: in SPIR-V one out of range is undefined behavior, not poison.
static std::pair<Value *, Value *> locate(CarrierBuilder &B, Value *Index,
                                          unsigned First, Type *Piece) {
  Value *Lane = B.CreateSub(Index, B.getInt32(First));
  Value *IsHere = B.CreateICmpULT(Lane, B.getInt32(getLanes(Piece)));
  return {IsHere, Piece->isVectorTy()
                      ? B.CreateSelect(IsHere, Lane, B.getInt32(0))
                      : nullptr};
}

static Value *splitExtract(CarrierBuilder &B, Value *Vector, Value *Index) {
  auto *Ty = cast<FixedVectorType>(Vector->getType());
  if (auto *Known = dyn_cast<ConstantInt>(Index))
    return takeLane(B, Vector, Known->getLimitedValue(getLanes(Ty) - 1));
  Index = B.CreateZExtOrTrunc(Index, B.getInt32Ty());
  Value *Result = nullptr;
  unsigned First = 0;
  for (Type *Piece : getPieces(Ty, B.Target)) {
    auto [IsHere, Lane] = locate(B, Index, First, Piece);
    Value *Here = takeLanes(B, Vector, First, Piece);
    Here = Lane ? B.CreateExtractElement(Here, Lane) : Here;
    Result = Result ? B.CreateSelect(IsHere, Here, Result) : Here;
    First += getLanes(Piece);
  }
  return Result;
}

static Value *splitInsert(CarrierBuilder &B, Value *Vector, Value *Element,
                          Value *Index) {
  Type *Ty = Vector->getType();
  if (auto *Known = dyn_cast<ConstantInt>(Index)) {
    unsigned Lane = Known->getLimitedValue(getLanes(Ty) - 1);
    PieceInfo Piece = findPiece(Ty, Lane, B.Target);
    if (Piece.Lanes > 1)
      Element = B.CreateInsertElement(B.getMember(Vector, Piece.Index), Element,
                                      B.getInt32(Lane - Piece.First));
    return B.setMember(Vector, Piece.Index, Element);
  }
  Index = B.CreateZExtOrTrunc(Index, B.getInt32Ty());
  return buildFromPieces(B, Ty, [&](unsigned First, Type *Piece) {
    auto [IsHere, Lane] = locate(B, Index, First, Piece);
    Value *Old = takeLanes(B, Vector, First, Piece);
    return B.CreateSelect(
        IsHere, Lane ? B.CreateInsertElement(Old, Element, Lane) : Element,
        Old);
  });
}

/// OpAny, OpAll and OpDot.
static Value *splitFold(CarrierBuilder &B, CallInst &I, unsigned Opcode) {
  Value *Result = nullptr;
  unsigned First = 0;
  for (Type *Piece : getPieces(
           cast<FixedVectorType>(I.getArgOperand(0)->getType()), B.Target)) {
    SmallVector<Value *, 2> Arguments;
    for (Value *Argument : I.args())
      Arguments.push_back(takeLanes(B, Argument, First, Piece));
    Value *Part = Arguments.front();
    if (Piece->isVectorTy())
      Part = B.createOp(Opcode, I.getType(), Arguments);
    else if (Opcode == OpDot)
      Part = B.CreateFMul(Part, Arguments.back());
    Result = !Result ? Part
                     : B.CreateBinOp(Opcode == OpDot   ? Instruction::FAdd
                                     : Opcode == OpAny ? Instruction::Or
                                                       : Instruction::And,
                                     Result, Part);
    First += getLanes(Piece);
  }
  return Result;
}

static bool isLanewise(CallInst &I, const InstrInfo &Instr) {
  if (!I.getType()->isVectorTy() || Instr.IsVariadic ||
      Instr.Opcode == OpLoad || Instr.IsAtomic)
    return false;
  bool HasVector = false;
  for (auto [Index, Argument] : enumerate(I.args())) {
    Type *Ty = Argument->getType()->isPointerTy() ? I.getParamElementType(Index)
                                                  : Argument->getType();
    if (!Ty || Ty->isTargetExtTy() ||
        (Ty->isVectorTy() && getLanes(Ty) != getLanes(I.getType())))
      return false;
    HasVector |= Ty->isVectorTy();
  }
  return HasVector;
}

static Value *legalizeCall(CarrierBuilder &B, CallInst &I) {
  auto IsSplit = [&](Type *Ty) { return isSplit(Ty, B.Target); };
  bool HasPieces = any_of(I.getFunctionType()->subtypes(), IsSplit);
  if (!HasPieces && !isLongVector(I.getType(), B.Target))
    return nullptr;
  const InstrInfo *Builtin = getBuiltinInstr(I);
  const InstrInfo *Instr =
      Builtin ? Builtin : findInstrFor(I.getIntrinsicID(), B.Target);
  // OpenCL.std has only the lengths of OpenCL C.
  if (!Instr || (!HasPieces && Instr->Set != OpenCLStd))
    return nullptr;
  switch (Instr->Opcode) {
  case OpAll:
  case OpAny:
  case OpDot:
    return splitFold(B, I, Instr->Opcode);
  case OpVectorExtractDynamic:
    return splitExtract(B, I.getOperand(0), I.getOperand(1));
  case OpVectorInsertDynamic:
    return splitInsert(B, I.getOperand(0), I.getOperand(1), I.getOperand(2));
  default:
    return !Builtin || isLanewise(I, *Instr) ? splitLanewise(B, I) : nullptr;
  }
}

Value *SPIRV::legalizeVector(CarrierBuilder &B, Instruction &I) {
  if (auto *Call = dyn_cast<CallInst>(&I))
    return legalizeCall(B, *Call);
  if (!I.getNumOperands() || (!isSplit(I.getType(), B.Target) &&
                              !isSplit(I.getOperand(0)->getType(), B.Target)))
    return nullptr;
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I))
    return splitShuffle(B, *Shuffle);
  if (isa<ExtractElementInst>(I))
    return splitExtract(B, I.getOperand(0), I.getOperand(1));
  if (isa<InsertElementInst>(I))
    return splitInsert(B, I.getOperand(0), I.getOperand(1), I.getOperand(2));
  if (isa<UnaryOperator, BinaryOperator, CastInst, CmpInst, SelectInst,
          GetElementPtrInst>(I))
    return splitLanewise(B, I);
  return nullptr;
}
