//===- SPIRVExpandNewerIR.cpp - Intrinsics after LLVM 19 ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM 19 has no names for these, so a build against it leaves them out. It
// refuses a call of one, as it does that of any intrinsic that it does not
// know.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVCompat.h"
#include "Support/SPIRVTypes.h"
#include "Utils/SPIRVBuildIf.h"
#include "llvm/IR/IntrinsicsSPIRV.h"

using namespace llvm;
using namespace llvm::SPIRV;

#if SPIRV_HAS_NEWER_IR
static Value *makePair(IntrinsicInst &I, BuiltinBuilder &B, Value *First,
                       Value *Second) {
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(I.getType()), First, 0), Second, 1);
}

/// For an instruction of OpenCL.std that gives its second result in memory.
static Value *callForPair(IntrinsicInst &I, BuiltinBuilder &B,
                          unsigned Opcode) {
  Value *X = I.getArgOperand(0);
  Value *Slot = new AllocaInst(X->getType(), PrivateSpace, "",
                               I.getFunction()->getEntryBlock().begin());
  Value *First = B.createOp(Opcode, X->getType(), {X, Slot});
  return makePair(I, B, First, B.CreateLoad(X->getType(), Slot));
}

/// Long multiplication, with an exclusive or in place of each sum. A product
/// with one bit of the second factor has no carry to lose.
static Value *multiplyWithoutCarry(BuiltinBuilder &B, Value *X, Value *Y) {
  unsigned Width = X->getType()->getScalarSizeInBits();
  Value *Product = nullptr;
  for (unsigned Bit : seq(Width)) {
    Value *IsSet =
        B.CreateIsNotNull(B.CreateAnd(Y, APInt::getOneBitSet(Width, Bit)));
    Value *Row = B.CreateSelect(IsSet, B.CreateShl(X, Bit),
                                Constant::getNullValue(X->getType()));
    Product = Product ? B.CreateXor(Product, Row) : Row;
  }
  return Product;
}

static Value *expandNewerArithmetic(IntrinsicInst &I, BuiltinBuilder &B) {
  SmallVector<Value *, 3> Args(I.args());
  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  case Intrinsic::atan2:
    return B.createOp(ocl_atan2, I.getType(), Args);
  case Intrinsic::minimumnum:
  case Intrinsic::maximumnum:
    return expandWithSignedZeros(I, B, ID == Intrinsic::minimumnum);
  case Intrinsic::modf:
    return callForPair(I, B, ocl_modf);
  case Intrinsic::sincos:
    return callForPair(I, B, ocl_sincos);
  case Intrinsic::sincospi: {
    Value *Sine = B.createOp(ocl_sinpi, Args[0]->getType(), Args);
    return makePair(I, B, Sine,
                    B.createOp(ocl_cospi, Args[0]->getType(), Args));
  }
  case Intrinsic::clmul:
    return multiplyWithoutCarry(B, Args[0], Args[1]);
  default:
    return nullptr;
  }
}

static Value *extractLastActive(BuiltinBuilder &B, Value *Data, Value *Mask,
                                Value *Result) {
  for (unsigned Lane : seq(getLanes(Data->getType()))) {
    Value *IsOn = B.CreateExtractElement(Mask, Lane);
    Result = B.CreateSelect(IsOn, B.CreateExtractElement(Data, Lane), Result);
  }
  return Result;
}

static Value *matchAnyLane(BuiltinBuilder &B, Value *Data, Value *Wanted,
                           Value *Mask) {
  Value *Found = Constant::getNullValue(Mask->getType());
  for (unsigned Lane : seq(getLanes(Wanted->getType()))) {
    Value *Each = B.CreateVectorSplat(getLanes(Data->getType()),
                                      B.CreateExtractElement(Wanted, Lane));
    Found = B.CreateOr(B.CreateICmpEQ(Data, Each), Found);
  }
  return B.CreateAnd(Found, Mask);
}

/// The lanes that are safe are those below the distance of the two pointers. A
/// write that lies behind the read, or at it, is safe in every lane.
static Value *findIndependentLanes(IntrinsicInst &I, BuiltinBuilder &B,
                                   bool CountsBothWays) {
  Value *From = B.CreatePtrToInt(I.getArgOperand(0), B.getInt64Ty());
  Value *Bytes =
      B.CreateSub(B.CreatePtrToInt(I.getArgOperand(1), B.getInt64Ty()), From);
  if (CountsBothWays)
    Bytes = B.CreateBinaryIntrinsic(Intrinsic::abs, Bytes, B.getFalse());
  Value *Distance = B.CreateSDiv(Bytes, I.getArgOperand(2));
  Value *Limit = B.CreateSelect(B.CreateICmpSGT(Distance, B.getInt64(0)),
                                Distance, B.getInt64(getLanes(I.getType())));
  Limit = B.CreateVectorSplat(getLanes(I.getType()), Limit);
  return B.CreateICmpULT(B.CreateStepVector(Limit->getType()), Limit);
}

static Value *expandNewerVector(IntrinsicInst &I, BuiltinBuilder &B) {
  SmallVector<Value *, 3> Args(I.args());
  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  case Intrinsic::vector_partial_reduce_fadd:
    return expandPartialSum(I, B);
  case Intrinsic::vector_splice_right:
    return expandSplice(I, B,
                        getLanes(I.getType()) -
                            cast<ConstantInt>(Args[2])->getZExtValue());
  case Intrinsic::experimental_vector_extract_last_active:
    return extractLastActive(B, Args[0], Args[1], Args[2]);
  case Intrinsic::experimental_vector_match:
    return matchAnyLane(B, Args[0], Args[1], Args[2]);
  case Intrinsic::loop_dependence_raw_mask:
  case Intrinsic::loop_dependence_war_mask:
    return findIndependentLanes(I, B,
                                ID == Intrinsic::loop_dependence_raw_mask);
  case Intrinsic::experimental_vector_histogram_uadd_sat:
    return expandHistogram(I, B, Intrinsic::uadd_sat);
  case Intrinsic::experimental_vector_histogram_umax:
    return expandHistogram(I, B, Intrinsic::umax);
  case Intrinsic::experimental_vector_histogram_umin:
    return expandHistogram(I, B, Intrinsic::umin);
  default:
    return nullptr;
  }
}

/// The intrinsics of the target that clang's __builtin_spirv_ functions become.
static Value *expandKernelIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
  Type *Ty = I.getType();
  SmallVector<Value *, 3> Args(I.args());
  auto Load = [&](Word Variable) {
    return Args.empty() ? B.loadBuiltIn(Variable, Ty)
                        : B.loadBuiltInLane(Variable, Args[0], Ty);
  };
  auto InSubgroup = [&](unsigned Opcode) {
    Args.insert(Args.begin(), B.getInt32(Scope::Subgroup));
    return B.createOp(Opcode, Ty, Args);
  };
  switch (I.getIntrinsicID()) {
  case Intrinsic::spv_global_offset:
    return Load(BuiltIn::GlobalOffset);
  case Intrinsic::spv_global_size:
    return Load(BuiltIn::GlobalSize);
  case Intrinsic::spv_group_id:
    return Load(BuiltIn::WorkgroupId);
  case Intrinsic::spv_num_subgroups:
    return Load(BuiltIn::NumSubgroups);
  case Intrinsic::spv_num_workgroups:
    return Load(BuiltIn::NumWorkgroups);
  case Intrinsic::spv_subgroup_id:
    return Load(BuiltIn::SubgroupId);
  case Intrinsic::spv_subgroup_local_invocation_id:
    return Load(BuiltIn::SubgroupLocalInvocationId);
  case Intrinsic::spv_subgroup_max_size:
    return Load(BuiltIn::SubgroupMaxSize);
  case Intrinsic::spv_subgroup_size:
    return Load(BuiltIn::SubgroupSize);
  case Intrinsic::spv_thread_id_in_group:
    return Load(BuiltIn::LocalInvocationId);
  case Intrinsic::spv_workgroup_size:
    return Load(BuiltIn::WorkgroupSize);
  case Intrinsic::spv_generic_cast_to_ptr_explicit:
    // Vulkan has no generic pointer to ask, so there it is refused by name.
    return B.Ctx.Env.HasAddresses ? B.createCheckedCast(Args[0], Ty) : nullptr;
  case Intrinsic::spv_group_memory_barrier_with_group_sync:
    return B.createOp(OpControlBarrier, Ty,
                      {B.getInt32(Scope::Workgroup),
                       B.getInt32(Scope::Workgroup),
                       B.getInt32(MemorySemantics::AcquireRelease |
                                  B.Ctx.Env.GroupBarrierMemory)});
  case Intrinsic::spv_wave_ballot:
    return InSubgroup(OpGroupNonUniformBallot);
  case Intrinsic::spv_wave_readlane:
    return InSubgroup(OpGroupNonUniformShuffle);
  case Intrinsic::spv_distance:
    return B.createOp(ocl_distance, Ty, Args);
  case Intrinsic::spv_length:
    return B.createOp(ocl_length, Ty, Args);
  case Intrinsic::spv_smoothstep:
    return B.createOp(ocl_smoothstep, Ty, Args);
  default:
    return nullptr;
  }
}

static Value *fillWithPattern(MemSetPatternInst &I, BuiltinBuilder &B) {
  Type *Pattern = I.getValue()->getType();
  Align Alignment =
      commonAlignment(I.getDestAlign().valueOrOne(),
                      I.getDataLayout().getTypeAllocSize(Pattern));
  buildLoop(
      B, B.CreateZExtOrTrunc(I.getLength(), B.getIntPtrTy(I.getDataLayout())),
      [&](Value *Index) {
        B.CreateAlignedStore(
            I.getValue(), B.CreateInBoundsGEP(Pattern, I.getRawDest(), Index),
            Alignment, I.isVolatile());
      });
  return PoisonValue::get(I.getType());
}

Value *SPIRV::expandNewerIntrinsic(IntrinsicInst &I, BuiltinBuilder &B) {
  switch (I.getIntrinsicID()) {
  case Intrinsic::fake_use:
  case Intrinsic::reloc_none:
    return PoisonValue::get(I.getType());
  case Intrinsic::allow_sanitize_address:
  case Intrinsic::allow_sanitize_hwaddress:
  case Intrinsic::allow_sanitize_memory:
  case Intrinsic::allow_sanitize_thread:
    return B.getFalse();
  case Intrinsic::experimental_memset_pattern:
    return fillWithPattern(cast<MemSetPatternInst>(I), B);
  default:
    for (auto Expand :
         {expandNewerArithmetic, expandNewerVector, expandKernelIntrinsic})
      if (Value *New = Expand(I, B))
        return New;
    return nullptr;
  }
}
#else
Value *SPIRV::expandNewerIntrinsic(IntrinsicInst &, BuiltinBuilder &) {
  return nullptr;
}
#endif
