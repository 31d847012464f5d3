//===- SPIRVLowerArithmetic.cpp - Arithmetic builtins ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVOpenCLLowering.h"
#include "Support/SPIRVCarriers.h"

using namespace llvm;
using namespace llvm::SPIRV;

Value *OpenCLLowering::lowerAnyAll() {
  if (Args.size() != 1 || !Args[0]->getType()->isIntOrIntVectorTy() ||
      !Result->isIntegerTy())
    return fail();
  Value *Lanes = Args[0];
  // OpenCL tests the sign bits; SYCL passes bools as bytes.
  if (!Lanes->getType()->isIntOrIntVectorTy(1))
    Lanes = Row.Family == AnyAllFamily ? B.CreateIsNeg(Lanes)
                                       : B.CreateIsNotNull(Lanes);
  if (Lanes->getType()->isVectorTy())
    Lanes = B.createOp(Row.ForSigned, B.getInt1Ty(), Lanes);
  return B.CreateZExt(Lanes, Result);
}

Value *SPIRV::expandBitField(BuiltinBuilder &B, unsigned Opcode, Type *Result,
                             ArrayRef<Value *> Args) {
  auto Broadcast = [&](Value *V) {
    V = B.CreateZExtOrTrunc(V, Result->getScalarType());
    return Result->isVectorTy() ? B.CreateVectorSplat(getLanes(Result), V) : V;
  };
  Value *Offset = Broadcast(Args[Args.size() - 2]);
  Value *Count = Broadcast(Args.back());
  Value *Spare = B.CreateSub(
      ConstantInt::get(Result, Result->getScalarSizeInBits()), Count);
  // An empty field would shift by the whole width.
  Value *IsEmpty = B.CreateIsNull(Count);
  if (Opcode == OpBitFieldInsert) {
    Value *Mask = B.CreateShl(
        B.CreateLShr(Constant::getAllOnesValue(Result), Spare), Offset);
    Value *Changes =
        B.CreateAnd(B.CreateXor(Args[0], B.CreateShl(Args[1], Offset)), Mask);
    return B.CreateSelect(IsEmpty, Args[0], B.CreateXor(Args[0], Changes));
  }
  Value *Top = B.CreateShl(Args[0], B.CreateSub(Spare, Offset));
  return B.CreateSelect(IsEmpty, Constant::getNullValue(Result),
                        Opcode == OpBitFieldSExtract
                            ? B.CreateAShr(Top, Spare)
                            : B.CreateLShr(Top, Spare));
}

Value *OpenCLLowering::lowerBitField() {
  unsigned Opcode = Row.ForSigned;
  if (B.Target.hasInstr(Opcode))
    return lowerDirect();
  SmallVector<Type *> Pointees;
  if (Error E =
          checkInstructionCall(getInstr(Opcode), Result, Args, B.Ctx, Pointees))
    return fail(toString(std::move(E)));
  if (Opcode == OpBitReverse)
    return B.CreateUnaryIntrinsic(Intrinsic::bitreverse, Args[0]);
  return expandBitField(B, Opcode, Result, Args);
}

/// Only the last addition saturates. Any other overflow is undefined.
Value *OpenCLLowering::lowerIntegerDot(unsigned Opcode) {
  const InstrInfo &Instr = getInstr(Opcode);
  SmallVector<Type *> Pointees;
  if (Error E = checkInstructionCall(Instr, Result, Args, B.Ctx, Pointees))
    return fail(toString(std::move(E)));
  Type *Given = Args[0]->getType();
  // The format says nothing about a vector.
  if (Given->isVectorTy())
    Args.truncate(Instr.NumRequired);
  bool IsPacked = Args.size() > Instr.NumRequired;
  if (IsPacked ? !Given->isIntegerTy(32) : !Given->isVectorTy())
    return fail(
        "the factors must be vectors, or 32-bit integers with a format");
  Type *Ty = IsPacked ? FixedVectorType::get(B.getInt8Ty(), 4) : Given;
  if (Ty->getScalarSizeInBits() > Result->getIntegerBitWidth())
    return fail("the result must be at least as wide as a lane");
  if (B.Target.hasInstr(Opcode) && !isCarried(Ty, B.Target) &&
      !isCarried(Result, B.Target))
    return B.createOp(Opcode, Result, Args);

  auto Widen = [&](Value *V, bool HasSign) {
    return B.CreateIntCast(B.CreateBitCast(V, Ty), withLanesOf(Result, Ty),
                           HasSign);
  };
  bool IsSigned = Instr.Name.starts_with("S");
  Value *Left = Widen(Args[0], IsSigned);
  Value *Sum = B.CreateAddReduce(
      B.CreateMul(Left, Widen(Args[1], Instr.Name.starts_with("SDot"))));
  if (!Instr.Name.ends_with("AccSat"))
    return Sum;
  return B.CreateBinaryIntrinsic(
      IsSigned ? Intrinsic::sadd_sat : Intrinsic::uadd_sat, Sum, Args[2]);
}

Value *OpenCLLowering::lowerDot() {
  if (Value *V = expandForAnyLength(B, OpDot, Result, Args))
    return V;
  if (Result->isFloatingPointTy())
    return B.createOp(
        !Args.empty() && Args[0]->getType()->isVectorTy() ? OpDot : OpFMul,
        Result, Args);

  bool Accumulates = Row.Name.contains("_acc");
  bool IsPacked = Row.Name.contains("packed");
  if (Args.size() != (Accumulates ? 3 : 2) || !Result->isIntegerTy(32) ||
      !hasIntegers(2) || Args[0]->getType() != Args[1]->getType() ||
      !Args[0]->getType()->isIntOrIntVectorTy() ||
      Args[0]->getType()->getPrimitiveSizeInBits() != 32)
    return fail();
  auto HasSign = [&](unsigned I) {
    return IsPacked ? Row.Name.split("packed_").second[I] == 's'
                    : !Callee.getParameter(I).IsUnsigned;
  };
  bool IsSigned = HasSign(0) || HasSign(1);
  if (Row.Name.starts_with("dot") &&
      (IsPacked || Args[0]->getType()->isVectorTy())) {
    StringRef Signs = HasSign(0) == HasSign(1) ? (IsSigned ? "S" : "U") : "SU";
    // The signed factor comes first.
    if (IsSigned && !HasSign(0))
      std::swap(Args[0], Args[1]);
    if (IsPacked)
      Args.push_back(
          B.getInt32(getEnumerants(PackedVectorFormatOperand).front().Value));
    return lowerIntegerDot(
        findInstr((Signs + (Accumulates ? "DotAccSat" : "Dot")).str())->Opcode);
  }

  // Arm's may overflow before the end. In 64 bits nothing does.
  Value *Factors[2];
  for (unsigned I : {0, 1})
    Factors[I] = B.CreateIntCast(
        Args[I], Args[I]->getType()->getWithNewBitWidth(64), HasSign(I));
  Value *Products = B.CreateMul(Factors[0], Factors[1]);
  Value *Sum = Products->getType()->isVectorTy() ? B.CreateAddReduce(Products)
                                                 : Products;
  if (Accumulates)
    Sum = B.CreateAdd(Sum, B.CreateIntCast(Args[2], Sum->getType(), IsSigned));
  if (!Row.Name.contains("_sat"))
    return B.CreateTrunc(Sum, Result);
  Value *Narrow = B.createOp(IsSigned ? OpSConvert : OpUConvert, Result, Sum);
  B.decorate(Narrow, Decoration::SaturatedConversion);
  return Narrow;
}

static std::optional<Word> getRounding(StringRef Name) {
  StringRef Letter = Name.split("_rt").second.take_front();
  if (const EnumerantInfo *Mode =
          findEnumerant(FPRoundingModeOperand, ("RT" + Letter).str()))
    return Mode->Value;
  return std::nullopt;
}

void OpenCLLowering::decorateConversion(Value *V, StringRef Suffixes) {
  if (Suffixes.contains("_sat") && Result->isIntOrIntVectorTy())
    B.decorate(V, Decoration::SaturatedConversion);
  std::optional<Word> Rounding = getRounding(Suffixes);
  if (Rounding && !Args.empty() &&
      (Result->isFPOrFPVectorTy() || Args[0]->getType()->isFPOrFPVectorTy()))
    B.decorate(V, {Decoration::FPRoundingMode, *Rounding});
}

/// The source's sign decides how a value is extended.
Value *OpenCLLowering::convertInteger(bool ToSigned, bool IsSaturated) {
  bool FromSigned = !isUnsigned();
  if (IsSaturated && FromSigned != ToSigned)
    return B.createOp(FromSigned ? OpSatConvertSToU : OpSatConvertUToS, Result,
                      Args);
  if (Args[0]->getType() == Result)
    return Args[0];
  Value *V = B.createOp(FromSigned ? OpSConvert : OpUConvert, Result, Args);
  if (IsSaturated)
    B.decorate(V, Decoration::SaturatedConversion);
  return V;
}

Value *OpenCLLowering::lowerConvert() {
  if (Args.size() != 1)
    return fail();
  bool FromFloat = Args[0]->getType()->isFPOrFPVectorTy();
  bool ToFloat = Result->isFPOrFPVectorTy();
  bool ToSigned = !Row.Name.starts_with("convert_u");
  if (!FromFloat && !ToFloat)
    return convertInteger(ToSigned, Row.Name.contains("_sat"));
  if (Args[0]->getType() == Result)
    return Args[0];
  unsigned Opcode = OpFConvert;
  if (!FromFloat)
    Opcode = isUnsigned() ? OpConvertUToF : OpConvertSToF;
  else if (!ToFloat)
    Opcode = ToSigned ? OpConvertFToS : OpConvertFToU;
  Value *V = B.createOp(Opcode, Result, Args);
  decorateConversion(V, Row.Name);
  return V;
}

Value *OpenCLLowering::lowerVectorAccess() {
  if (Row.Name.starts_with("vload") && Row.ForSigned != ocl_vload_half)
    Args.push_back(B.getInt32(getLanes(Result)));
  if (std::optional<Word> Rounding = getRounding(Row.Name))
    Args.push_back(B.getInt32(*Rounding));
  return adapt(Row.ForSigned, Result, Args);
}
