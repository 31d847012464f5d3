//===- SPIRVExpandVectorIntrinsics.cpp - Reductions and masks -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's own passes work on the whole vector for each step or lane, which is
// quadratic once that vector has been split.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVCompat.h"
#include "Support/SPIRVDiagnostics.h"
#include "Support/SPIRVTypes.h"
#include "Utils/SPIRVBuildIf.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include <numeric>

using namespace llvm;
using namespace llvm::SPIRV;

/// Unless the order is fixed, combines whole core vectors, then the halves of
/// the result down to one lane, and last the lanes that were left over. The sum
/// of 37 lanes adds two vectors of 16, halves that four times, and adds 5
/// lanes.
static Value *expandReduction(IntrinsicInst &I, BuiltinBuilder &B) {
  Intrinsic::ID ID = I.getIntrinsicID();
  RecurKind Kind = ID == Intrinsic::vector_reduce_fminimum ? RecurKind::FMinimum
                   : ID == Intrinsic::vector_reduce_fmaximum
                       ? RecurKind::FMaximum
                       : getMinMaxReductionRecurKind(ID);
  auto Combine = [&](Value *X, Value *Y) {
    if (!X)
      return Y;
    if (Kind != RecurKind::None)
      return B.CreateBinaryIntrinsic(getMinMaxReductionIntrinsicOp(Kind), X, Y);
    return B.CreateBinOp(
        Instruction::BinaryOps(getArithmeticReductionInstruction(ID)), X, Y);
  };
  auto AddLanes = [&](Value *Result, Value *Vector, unsigned First) {
    SmallVector<Value *> Lanes;
    for (unsigned Lane : seq(First, getLanes(Vector->getType())))
      Lanes.push_back(B.CreateExtractElement(Vector, Lane));
    return std::accumulate(Lanes.begin(), Lanes.end(), Result, Combine);
  };
  IRBuilderBase::FastMathFlagGuard Guard(B);
  if (isa<FPMathOperator>(I))
    B.setFastMathFlags(I.getFastMathFlags());
  Value *Start = I.arg_size() == 2 ? I.getArgOperand(0) : nullptr;
  Value *Vector = I.getArgOperand(I.arg_size() - 1);
  unsigned Lanes = getLanes(Vector->getType());
  if (Start && !I.hasAllowReassoc()) {
    for (unsigned Lane : seq(Lanes))
      Start = Combine(Start, B.CreateExtractElement(Vector, Lane));
    return Start;
  }

  unsigned Step = std::min(bit_floor(Lanes), getWidestCoreLength(B.Target));
  if (Lanes < 4 && (Lanes != 2 || isa<FPMathOperator>(I)))
    return AddLanes(Start, Vector, 0);
  Value *Folded = nullptr;
  for (unsigned First = 0; First + Step <= Lanes; First += Step)
    Folded = Combine(Folded,
                     Step == Lanes
                         ? Vector
                         : B.CreateShuffleVector(
                               Vector, createSequentialMask(First, Step, 0)));
  for (unsigned Half = Step / 2; Half; Half /= 2)
    Folded = Combine(
        Folded, B.CreateShuffleVector(
                    Folded, createSequentialMask(Half, Half, Step - Half)));
  return AddLanes(Combine(Start, B.CreateExtractElement(Folded, B.getInt32(0))),
                  Vector, alignDown(Lanes, Step));
}

namespace {
/// The operands of the six masked intrinsics, whichever order they come in.
struct MaskedAccess {
  /// What is stored, or what a load gives for the lanes that are off.
  Value *Data;
  /// One pointer, or one for each lane.
  Value *Base;
  Value *Mask;
  MaybeAlign Alignment;
  /// The lanes that are on lie next to each other in memory.
  bool IsPacked;
};
} // namespace

static MaskedAccess getMaskedAccess(IntrinsicInst &I) {
  auto Get = [&](unsigned Index) { return I.getArgOperand(Index); };
  // The mask and the lanes that are off come last, whatever is before them.
  unsigned Last = I.arg_size() - 1;
  switch (I.getIntrinsicID()) {
  case Intrinsic::masked_load:
  case Intrinsic::masked_gather:
    return {Get(Last), Get(0), Get(Last - 1), getMaskedAlignment(I, 0),
            /*IsPacked=*/false};
  case Intrinsic::masked_store:
  case Intrinsic::masked_scatter:
    return {Get(0), Get(1), Get(Last), getMaskedAlignment(I, 1),
            /*IsPacked=*/false};
  case Intrinsic::masked_expandload:
    return {Get(2), Get(0), Get(1), I.getParamAlign(0).valueOrOne(),
            /*IsPacked=*/true};
  case Intrinsic::masked_compressstore:
    return {Get(0), Get(1), Get(2), I.getParamAlign(1).valueOrOne(),
            /*IsPacked=*/true};
  default:
    llvm_unreachable("not a masked intrinsic");
  }
}

/// A lane that is off must not touch memory, so each gets a branch of its own:
///
///   if (Mask[0]) Result[0] = Base[0];
///   if (Mask[1]) Result[1] = Base[IsPacked ? Mask[0] : 1];
static Value *expandMasked(IntrinsicInst &I, BuiltinBuilder &B) {
  bool IsLoad = !I.getType()->isVoidTy();
  MaskedAccess Access = getMaskedAccess(I);
  Value *Data = Access.Data;
  Value *Base = Access.Base;
  Type *Element = Data->getType()->getScalarType();
  const DataLayout &DL = I.getDataLayout();
  uint64_t Size = DL.getTypeStoreSize(Element);
  bool HasPointers = Base->getType()->isVectorTy();
  if (!HasPointers && !DL.typeSizeEqualsStoreSize(Element)) {
    B.fail("the lanes of " + quote(Data->getType()) + " have no addresses");
    return PoisonValue::get(I.getType());
  }
  Align Alignment = Access.Alignment.value_or(DL.getABITypeAlign(Element));
  if (!HasPointers)
    Alignment = commonAlignment(Alignment, Size);

  Value *Result = IsLoad ? Data : PoisonValue::get(I.getType());
  Value *Offset = B.getInt32(0);
  buildWithBranches(B, [&] {
    for (unsigned Lane : seq(getLanes(Data->getType()))) {
      Value *IsOn = B.CreateExtractElement(Access.Mask, Lane);
      Value *Own = B.CreateExtractElement(Data, Lane);
      Value *Loaded =
          buildIf(B, IsOn, IsLoad ? Own : nullptr, [&]() -> Value * {
            Value *Address = HasPointers ? B.CreateExtractElement(Base, Lane)
                                         : B.CreatePtrAdd(Base, Offset);
            if (IsLoad)
              return B.CreateAlignedLoad(Element, Address, Alignment);
            return B.CreateAlignedStore(Own, Address, Alignment);
          });
      if (IsLoad)
        Result = B.CreateInsertElement(Result, Loaded, Lane);
      Value *Step = B.getInt32(Size);
      Offset = B.CreateAdd(
          Offset,
          Access.IsPacked ? B.CreateSelect(IsOn, Step, B.getInt32(0)) : Step);
    }
  });
  return Result;
}

/// Several lanes may name one bucket, so they take turns.
Value *SPIRV::expandHistogram(IntrinsicInst &I, BuiltinBuilder &B,
                              Intrinsic::ID Update) {
  Value *Buckets = I.getArgOperand(0);
  Value *Step = I.getArgOperand(1);
  buildWithBranches(B, [&] {
    for (unsigned Lane : seq(getLanes(Buckets->getType())))
      buildIf(B, B.CreateExtractElement(I.getArgOperand(2), Lane), nullptr,
              [&] {
                Value *Bucket = B.CreateExtractElement(Buckets, Lane);
                Value *Old = B.CreateLoad(Step->getType(), Bucket);
                return B.CreateStore(
                    Update ? B.CreateBinaryIntrinsic(Update, Old, Step)
                           : B.CreateAdd(Old, Step),
                    Bucket);
              });
  });
  return PoisonValue::get(I.getType());
}

static Value *countTrailingZeroLanes(Value *Vector, Type *Ty,
                                     BuiltinBuilder &B) {
  unsigned Lanes = getLanes(Vector->getType());
  auto GetCount = [&](unsigned Count) {
    return B.CreateZExtOrTrunc(B.getInt32(Count), Ty);
  };
  Value *Result = GetCount(Lanes);
  for (unsigned Lane : reverse(seq(Lanes)))
    Result =
        B.CreateSelect(B.CreateIsNotNull(B.CreateExtractElement(Vector, Lane)),
                       GetCount(Lane), Result);
  return Result;
}

/// The sum of the base and a lane's number does not wrap.
static Value *findActiveLanes(IntrinsicInst &I, BuiltinBuilder &B) {
  Value *Left = B.CreateBinaryIntrinsic(Intrinsic::usub_sat, I.getArgOperand(1),
                                        I.getArgOperand(0));
  if (Left->getType()->getIntegerBitWidth() < 32)
    Left = B.CreateZExt(Left, B.getInt32Ty());
  Left = B.CreateVectorSplat(getLanes(I.getType()), Left);
  return B.CreateICmpULT(B.CreateStepVector(Left->getType()), Left);
}

static Value *compress(IntrinsicInst &I, BuiltinBuilder &B) {
  Value *Result = I.getArgOperand(2);
  Value *Count = B.getInt32(0);
  for (unsigned Lane : seq(getLanes(I.getType()))) {
    Value *IsOn = B.CreateExtractElement(I.getArgOperand(1), Lane);
    Value *Element = B.CreateExtractElement(I.getArgOperand(0), Lane);
    Result = B.CreateSelect(IsOn, B.CreateInsertElement(Result, Element, Count),
                            Result);
    Count = B.CreateAdd(Count, B.CreateZExt(IsOn, B.getInt32Ty()));
  }
  return Result;
}

static Value *expandInterleave(IntrinsicInst &I, BuiltinBuilder &B) {
  SmallVector<Value *> Parts(I.args());
  return B.CreateShuffleVector(
      concatenateVectors(B, Parts),
      createInterleaveMask(getLanes(Parts.front()->getType()), Parts.size()));
}

static Value *expandDeinterleave(IntrinsicInst &I, BuiltinBuilder &B) {
  Value *Result = PoisonValue::get(I.getType());
  ArrayRef<Type *> Parts = I.getType()->subtypes();
  for (auto [Index, Part] : enumerate(Parts))
    Result = B.CreateInsertValue(
        Result,
        B.CreateShuffleVector(
            I.getArgOperand(0),
            createStrideMask(Index, Parts.size(), getLanes(Part))),
        Index);
  return Result;
}

Value *SPIRV::expandPartialSum(IntrinsicInst &I, BuiltinBuilder &B) {
  Value *Sum = I.getArgOperand(0);
  Value *Addends = I.getArgOperand(1);
  unsigned Lanes = getLanes(I.getType());
  for (unsigned First = 0; First < getLanes(Addends->getType());
       First += Lanes) {
    Value *Part =
        B.CreateShuffleVector(Addends, createSequentialMask(First, Lanes, 0));
    Sum = I.getType()->isFPOrFPVectorTy() ? B.CreateFAddFMF(Sum, Part, &I)
                                          : B.CreateAdd(Sum, Part);
  }
  return Sum;
}

Value *SPIRV::expandSplice(IntrinsicInst &I, BuiltinBuilder &B,
                           int64_t Offset) {
  unsigned Lanes = getLanes(I.getType());
  return B.CreateShuffleVector(
      I.getArgOperand(0), I.getArgOperand(1),
      createSequentialMask(Offset < 0 ? Lanes + Offset : Offset, Lanes, 0));
}

Value *SPIRV::expandVectorIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
  StringRef Name = I.getCalledFunction()->getName();
  if (Name.starts_with("llvm.vector.reduce."))
    return expandReduction(I, B);
  if (Name.starts_with("llvm.masked."))
    return expandMasked(I, B);
  if (Name.starts_with("llvm.vector.interleave"))
    return expandInterleave(I, B);
  if (Name.starts_with("llvm.vector.deinterleave"))
    return expandDeinterleave(I, B);
  if (I.getIntrinsicID() == StepVector)
    return B.CreateStepVector(I.getType());
  if (I.arg_empty())
    return nullptr;

  Value *X = I.getArgOperand(0);
  unsigned Lanes = getLanes(I.getType());
  auto GetIndex = [&] {
    return cast<ConstantInt>(I.getArgOperand(I.arg_size() - 1))->getSExtValue();
  };
  switch (I.getIntrinsicID()) {
  case Intrinsic::vector_reverse:
    return B.CreateVectorReverse(X);
  case SpliceLeft:
    return expandSplice(I, B, GetIndex());
  case Intrinsic::experimental_vector_histogram_add:
    return expandHistogram(I, B);
  case Intrinsic::experimental_cttz_elts:
    return countTrailingZeroLanes(X, I.getType(), B);
  case Intrinsic::experimental_vector_compress:
    return compress(I, B);
  case Intrinsic::get_active_lane_mask:
    return findActiveLanes(I, B);
  case PartialSum:
    return expandPartialSum(I, B);
  case Intrinsic::vector_extract:
    return B.CreateShuffleVector(X, createSequentialMask(GetIndex(), Lanes, 0));
  case Intrinsic::vector_insert: {
    Value *Part = I.getArgOperand(1);
    unsigned Count = getLanes(Part->getType());
    SmallVector<int, 16> Mask = createSequentialMask(0, Lanes, 0);
    std::iota(Mask.begin() + GetIndex(), Mask.begin() + GetIndex() + Count,
              Lanes);
    return B.CreateShuffleVector(
        X,
        B.CreateShuffleVector(Part,
                              createSequentialMask(0, Count, Lanes - Count)),
        Mask);
  }
  default:
    return nullptr;
  }
}
