//===- SPIRVExpandKernelOperations.cpp ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Expands the instructions of core SPIR-V that only OpenCL has.
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVOpenCLLowering.h"
#include "Support/SPIRVCarriers.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Math/SPIRVExpandForVulkan.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *expandGroupOperation(CallInst &I, const InstrInfo &Instr,
                                   BuiltinBuilder &B) {
  if (I.getArgOperand(0) != B.getInt32(Scope::Subgroup)) {
    B.fail(B.Ctx.Env.HostsKernels
               ? "Vulkan has it only for a subgroup or a work-group"
               : "Vulkan has it only for a subgroup");
    return nullptr;
  }
  unsigned Opcode = Instr.Opcode == OpGroupBroadcast
                        ? OpGroupNonUniformShuffle
                        : findInstr(("GroupNonUniform" +
                                     Instr.Name.drop_front(strlen("Group")))
                                        .str())
                              ->Opcode;
  return createLanewiseOp(B, Opcode, I.getType(),
                          to_vector_of<Value *>(I.args()));
}

/// Does an operation of a subgroup in words, if the target lacks its type. Of
/// a wide integer the halves can be exchanged, but not added up.
static Value *exchangeInWords(CallInst &I, const InstrInfo &Instr,
                              BuiltinBuilder &B) {
  SmallVector<Value *> Args(I.args());
  bool Combines = Instr.Operands.size() > 2 &&
                  ArrayRef(Instr.Operands)[1].Kind == GroupOperationOperand;
  unsigned Position = Combines ? 2 : 1;
  if (Args.size() <= Position)
    return nullptr;
  Value *Given = Args[Position];
  Type *Ty = Given->getType();
  unsigned Width = Ty->getScalarSizeInBits();
  // Before Vulkan 1.2, a device's subgroups may have nothing but words.
  constexpr Version VersionOfVulkan12 = 15;
  bool IsLacked =
      B.Target.emulates(Width) ||
      (B.Ctx.Env.HostsKernels && B.Target.getVersion() < VersionOfVulkan12 &&
       is_contained({8U, 16U, 64U}, Width));
  if (!Ty->isIntOrIntVectorTy() || !IsLacked || (Combines && Width == 64))
    return nullptr;
  bool IsSigned = Instr.Opcode == OpGroupNonUniformSMin ||
                  Instr.Opcode == OpGroupNonUniformSMax;
  Type *Words = Ty->getWithNewBitWidth(32);
  auto Exchange = [&](Value *Part) {
    Args[Position] = B.CreateIntCast(Part, Words, IsSigned);
    return createLanewiseOp(B, Instr.Opcode,
                            I.getType() == Ty ? Words : I.getType(), Args);
  };
  Value *Low = Exchange(Given);
  Value *High = Width == 64 ? Exchange(B.CreateLShr(Given, 32)) : nullptr;
  if (I.getType() != Ty)
    return High ? B.CreateAnd(Low, High) : Low;
  if (High)
    return B.CreateOr(B.CreateZExt(Low, Ty),
                      B.CreateShl(B.CreateZExt(High, Ty), 32));
  // An exclusive scan starts with the largest or the least word.
  if (Instr.Opcode == OpGroupNonUniformSMin)
    Low = B.CreateBinaryIntrinsic(Intrinsic::smin, Low,
                                  ConstantInt::get(Words, maxIntN(Width)));
  if (Instr.Opcode == OpGroupNonUniformSMax)
    Low = B.CreateBinaryIntrinsic(
        Intrinsic::smax, Low, ConstantInt::getSigned(Words, minIntN(Width)));
  return B.CreateTrunc(Low, Ty);
}

/// Mesa drops a lane of OpDot that has a zero, even if the other is a NaN.
static Value *expandDot(BuiltinBuilder &B, Value *X, Value *Y) {
  Value *Sum = nullptr;
  for (uint64_t Lane : seq(getLanes(X->getType()))) {
    Value *Left = B.CreateExtractElement(X, Lane);
    Value *Right = B.CreateExtractElement(Y, Lane);
    Sum = Sum ? B.CreateIntrinsic(Sum->getType(), Intrinsic::fmuladd,
                                  {Left, Right, Sum})
              : B.CreateFMul(Left, Right);
  }
  return Sum;
}

Value *SPIRV::expandKernelOperation(Instruction &I, BuiltinBuilder &B) {
  const InstrInfo &Instr = *getBuiltinInstr(I);
  auto &Call = cast<CallInst>(I);
  SmallVector<Value *> Args(Call.args());
  Type *Ty = I.getType();
  switch (Instr.Opcode) {
  case OpIsFinite:
    return B.createIsFPClass(Args[0], fcFinite);
  case OpIsNormal:
    return B.createIsFPClass(Args[0], fcNormal);
  case OpSignBitSet:
    return B.CreateIsNeg(B.CreateBitCast(
        Args[0],
        Ty->getWithNewBitWidth(Args[0]->getType()->getScalarSizeInBits())));
  case OpOrdered:
    return B.CreateFCmpORD(Args[0], Args[1]);
  case OpUnordered:
    return B.CreateFCmpUNO(Args[0], Args[1]);
  case OpLessOrGreater:
    return B.CreateFCmpONE(Args[0], Args[1]);
  case OpDot:
    return B.Ctx.Env.HostsKernels && !I.hasNoNaNs()
               ? expandDot(B, Args[0], Args[1])
               : nullptr;
  case OpBitCount:
    return B.CreateZExtOrTrunc(
        B.CreateUnaryIntrinsic(Intrinsic::ctpop, Args[0]), Ty);
  case OpBitFieldInsert:
  case OpBitFieldSExtract:
  case OpBitFieldUExtract:
    if (Ty->isIntOrIntVectorTy(32))
      break;
    // Vulkan has these only for 32 bits.
    return expandBitField(B, Instr.Opcode, Ty, Args);
  case OpBitReverse:
    return B.CreateUnaryIntrinsic(Intrinsic::bitreverse, Args[0]);
  case OpAny:
    return isSplit(Args[0]->getType(), B.Target) ? B.CreateOrReduce(Args[0])
                                                 : nullptr;
  case OpAll:
    return isSplit(Args[0]->getType(), B.Target) ? B.CreateAndReduce(Args[0])
                                                 : nullptr;
  case OpLoad:
    return B.CreateLoad(Ty, Args[0]);
  case OpStore:
    return B.CreateStore(Args[1], Args[0]);
  case OpAtomicFlagTestAndSet:
    Args.push_back(B.getInt32(1));
    return B.CreateIsNotNull(
        B.createOp(OpAtomicExchange, B.getInt32Ty(), Args));
  case OpAtomicFlagClear:
    Args.push_back(B.getInt32(0));
    return B.createOp(OpAtomicStore, Ty, Args);
  case OpControlBarrier:
    if (Args[0] != B.getInt32(Scope::Workgroup) &&
        Args[0] != B.getInt32(Scope::Subgroup))
      B.fail("Vulkan has barriers only for a work-group or a subgroup");
    return nullptr;
  case OpGenericCastToPtrExplicit:
  case OpGenericPtrMemSemantics:
    // These wait until pointers are resolved.
    return nullptr;
  default:
    break;
  }
  if (is_contained(Instr.Needs.Capabilities, Capability::Groups))
    return expandGroupOperation(Call, Instr, B);
  if (Instr.Name.starts_with("GroupNonUniform"))
    if (Value *InWords = exchangeInWords(Call, Instr, B))
      return InWords;
  // The selector would refuse it too, but its pointer cannot be resolved first.
  if (any_of(Args, [](Value *V) { return V->getType()->isPointerTy(); }))
    if (Shortfall Lack = B.Target.findShortfall(Instr.Needs))
      B.fail("it " + B.Target.explain(Lack));
  // What is left of OpenCL's long vectors works lane by lane.
  bool IsLanewise =
      isSplit(Ty, B.Target) && Instr.IsBuiltin &&
      all_of(Args,
             [&](Value *V) {
               return !V->getType()->isVectorTy() ||
                      getLanes(V->getType()) == getLanes(Ty);
             }) &&
      any_of(Args, [](Value *V) { return V->getType()->isVectorTy(); });
  return IsLanewise && Instr.Opcode != OpVectorInsertDynamic
             ? createLanewiseOp(B, Instr.Opcode, Ty, Args)
             : nullptr;
}
