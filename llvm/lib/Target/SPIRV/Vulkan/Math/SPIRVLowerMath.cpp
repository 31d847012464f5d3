//===- SPIRVLowerMath.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan leaves some results open that IR defines: the remainder of a negative
// number, the rounding of a half, the power of a negative base. It has bit
// operations for 32 bits only, and nothing of OpenCL.std.
//
//===----------------------------------------------------------------------===//

#include "Intrinsics/SPIRVFloatBits.h"
#include "Steps/SPIRVRewriter.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVOpcodes.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Math/SPIRVExpandForVulkan.h"
#include "Vulkan/Math/SPIRVLinkLibclc.h"
#include "Vulkan/Math/SPIRVMathSteps.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *roundAwayFromZero(BuiltinBuilder &B, Value *X) {
  Type *Ty = X->getType();
  Value *Size = B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  Value *Whole = B.CreateUnaryIntrinsic(Intrinsic::floor, Size);
  Value *GoesUp =
      B.CreateFCmpOGE(B.CreateFSub(Size, Whole), ConstantFP::get(Ty, 0.5));
  return copyFloatSign(
      B,
      B.CreateSelect(GoesUp, B.CreateFAdd(Whole, ConstantFP::get(Ty, 1)),
                     Whole),
      X);
}

/// On a processor without AVX-512, Mesa's lavapipe gets Trunc and RoundEven
/// wrong for doubles. Its Floor is right.
static Value *roundByFloor(BuiltinBuilder &B, IntrinsicInst &I) {
  auto Apply = [&](Intrinsic::ID ID, Value *V) {
    return inheritFrom(I, B.CreateUnaryIntrinsic(ID, V));
  };
  Value *X = I.getArgOperand(0);
  Value *Size = Apply(Intrinsic::fabs, X);
  Value *Whole = Apply(Intrinsic::floor, Size);
  if (I.getIntrinsicID() == Intrinsic::trunc)
    return copyFloatSign(B, Whole, X);
  Constant *Half = ConstantFP::get(I.getType(), 0.5);
  Value *Rest = B.CreateFSub(Size, Whole);
  Value *Pairs = B.CreateFMul(Whole, Half);
  Value *IsOdd = B.CreateFCmpONE(Pairs, Apply(Intrinsic::floor, Pairs));
  Value *IsOddTie = B.CreateAnd(B.CreateFCmpOEQ(Rest, Half), IsOdd);
  Value *GoesUp = B.CreateOr(B.CreateFCmpOGT(Rest, Half), IsOddTie);
  Value *Next = B.CreateFAdd(Whole, ConstantFP::get(I.getType(), 1));
  return copyFloatSign(B, B.CreateSelect(GoesUp, Next, Whole), X);
}

/// GLSL's is for a positive base, or 0 with a positive exponent.
static Value *expandPower(BuiltinBuilder &B, Value *X, Value *Y) {
  Type *Ty = X->getType();
  Constant *Zero = ConstantFP::get(Ty, 0);
  Constant *One = ConstantFP::get(Ty, 1);
  auto IsWhole = [&](Value *V) {
    return B.CreateFCmpOEQ(B.CreateUnaryIntrinsic(Intrinsic::trunc, V), V);
  };
  Value *Size = B.CreateUnaryIntrinsic(Intrinsic::fabs, X);
  Value *V = createLanewiseOp(B, glsl_Pow, Ty, {Size, Y});
  auto Unless = [&](Value *Condition, Value *Other) {
    V = B.CreateSelect(Condition, Other, V);
  };
  Value *IsPole = B.CreateFCmpOEQ(X, Zero);
  Unless(B.CreateAnd(IsPole, B.CreateFCmpOLT(Y, Zero)),
         ConstantFP::getInfinity(Ty));
  Value *IsTrivial = B.CreateFCmpOEQ(Y, Zero);
  Unless(B.CreateOr(IsTrivial, B.CreateFCmpOEQ(Size, One)), One);
  Value *IsInteger = IsWhole(Y);
  Value *IsEven = IsWhole(B.CreateFMul(Y, ConstantFP::get(Ty, 0.5)));
  Value *IsOdd = B.CreateXor(IsInteger, IsEven);
  Unless(IsOdd, copyFloatSign(B, V, X));
  Value *IsNegative = B.CreateFCmpOLT(X, Zero);
  Unless(B.CreateAnd(IsNegative, B.CreateNot(IsInteger)),
         ConstantFP::getQNaN(Ty));
  return V;
}

/// The optimizer makes this of a shader's pow(x, 5), which is not worth
/// libclc's tables.
static Value *expandWholePower(CallInst &Call, BuiltinBuilder &B) {
  IRBuilderBase::FastMathFlagGuard Guard(B);
  B.setFastMathFlags(Call.getFastMathFlags());
  Value *Square = Call.getArgOperand(0);
  Type *Ty = Call.getType();
  const APInt *Exponent = nullptr;
  if (!PatternMatch::match(Call.getArgOperand(1),
                           PatternMatch::m_APInt(Exponent)))
    return expandPower(B, Square, B.CreateSIToFP(Call.getArgOperand(1), Ty));
  Value *Product = nullptr;
  for (uint64_t Left = Exponent->abs().getZExtValue(); Left; Left /= 2) {
    if (Left % 2)
      Product = Product ? B.CreateFMul(Product, Square) : Square;
    if (Left > 1)
      Square = B.CreateFMul(Square, Square);
  }
  Constant *One = ConstantFP::get(Ty, 1);
  if (!Product)
    return One;
  return Exponent->isNegative() ? B.CreateFDiv(One, Product) : Product;
}

static bool hasZeroLane(const Value *V) {
  const auto *C = dyn_cast<Constant>(V);
  const auto *Ty = dyn_cast<FixedVectorType>(V->getType());
  if (!C || !Ty)
    return C && C->isNullValue();
  return any_of(seq(Ty->getNumElements()), [C](unsigned Lane) {
    const Constant *Part = getConstantPart(*C, Lane);
    return Part && Part->isNullValue();
  });
}

/// Vulkan defines a division by a constant zero, but Mesa's lavapipe leaves its
/// result undefined. A product with infinity has the same value, so
/// X / <0, 3> becomes X * <inf, 1> / <1, 3>.
static Value *expandDivisionByZero(Instruction &I, BuiltinBuilder &B) {
  auto *Divisor = cast<Constant>(I.getOperand(1));
  bool IsVector = I.getType()->isVectorTy();
  Constant *One = ConstantFP::get(I.getType()->getScalarType(), 1);
  Constant *Zero = ConstantFP::getZero(One->getType());
  // Lane by lane, since LLVM 19 does not fold a ConstantFP that is a vector.
  SmallVector<Constant *> Factors;
  SmallVector<Constant *> Divisors;
  for (unsigned Lane : seq(getLanes(I.getType()))) {
    Constant *Part = IsVector ? getConstantPart(*Divisor, Lane) : Divisor;
    Value *IsZero = B.CreateFCmpOEQ(Part, Zero);
    Factors.push_back(
        cast<Constant>(B.CreateSelect(IsZero, B.CreateFDiv(One, Part), One)));
    Divisors.push_back(cast<Constant>(B.CreateSelect(IsZero, One, Part)));
  }
  auto Join = [&](ArrayRef<Constant *> Parts) {
    return IsVector ? ConstantVector::get(Parts) : Parts.front();
  };
  Value *Product = B.CreateFMul(I.getOperand(0), Join(Factors));
  return inheritFrom(I, B.CreateFDiv(Product, Join(Divisors)));
}

/// Does a count or a reversal of bits in words.
static Value *expandInWords(BuiltinBuilder &B, Intrinsic::ID ID, Value *X) {
  Type *Ty = X->getType();
  Type *Words = Ty->getWithNewBitWidth(32);
  unsigned Width = Ty->getScalarSizeInBits();
  auto Apply = [&](Value *V) {
    return B.CreateUnaryIntrinsic(ID, B.CreateZExtOrTrunc(V, Words));
  };
  if (Width < 32)
    return B.CreateTrunc(
        ID == Intrinsic::ctpop ? Apply(X) : B.CreateLShr(Apply(X), 32 - Width),
        Ty);
  Value *Low = B.CreateZExt(Apply(X), Ty);
  Value *High = B.CreateZExt(Apply(B.CreateLShr(X, 32)), Ty);
  return B.CreateAdd(ID == Intrinsic::ctpop ? Low : B.CreateShl(Low, 32), High);
}

static Value *expandIntrinsicForVulkan(IntrinsicInst &I, BuiltinBuilder &B) {
  SmallVector<Value *, 3> Args(I.args());
  Type *Ty = I.getType();
  switch (Intrinsic::ID ID = I.getIntrinsicID()) {
  case Intrinsic::ctpop:
  case Intrinsic::bitreverse:
    return Ty->isIntOrIntVectorTy(32) ? nullptr : expandInWords(B, ID, Args[0]);
  case Intrinsic::copysign:
    return copyFloatSign(B, Args[0], Args[1]);
  case Intrinsic::round:
    return roundAwayFromZero(B, Args[0]);
  case Intrinsic::nearbyint:
  case Intrinsic::rint:
  case Intrinsic::roundeven:
  case Intrinsic::trunc:
    return Ty->getScalarType()->isDoubleTy() ? roundByFloor(B, I) : nullptr;
  case Intrinsic::exp10:
    return inheritFrom(I, B.createOp(ocl_exp10, Ty, Args));
  default:
    break;
  }
  // These are the ones from Sin to Log2, which GLSL has only roughly.
  const InstrInfo *Instr = findInstrFor(I.getIntrinsicID(), B.Target);
  if (!Instr || Instr->Set != GLSLStd450 ||
      Instr->Number < getInstr(glsl_Sin).Number ||
      Instr->Number > getInstr(glsl_Log2).Number)
    return nullptr;
  if (Ty->getScalarType()->isDoubleTy() ||
      (B.Ctx.Env.HostsKernels &&
       (!I.hasApproxFunc() || Ty->getScalarType()->isHalfTy())))
    return callLibclc(B, Instr->getNameInSet().lower(), Ty, Args);
  return Instr->Opcode == glsl_Pow && !I.hasApproxFunc()
             ? expandPower(B, Args[0], Args[1])
             : nullptr;
}

static Value *expandCallForVulkan(Instruction &I, BuiltinBuilder &B) {
  const InstrInfo *Instr = getBuiltinInstr(I);
  if (Instr && Instr->Opcode == ocl_pown && !B.Ctx.Env.HostsKernels &&
      I.hasApproxFunc() && !I.getType()->getScalarType()->isDoubleTy())
    return expandWholePower(cast<CallInst>(I), B);
  if (Instr)
    return Instr->Set == OpenCLStd
               ? expandOpenCLStd(cast<CallInst>(I), *Instr, B)
               : expandKernelOperation(I, B);
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call ? expandIntrinsicForVulkan(*Call, B) : nullptr;
}

static Value *expandSignedRemainder(Instruction &I, BuiltinBuilder &B) {
  Value *Quotient = B.CreateSDiv(I.getOperand(0), I.getOperand(1));
  return B.CreateSub(I.getOperand(0), B.CreateMul(Quotient, I.getOperand(1)));
}

static bool dividesByZero(const Instruction &I, const Features &) {
  return hasZeroLane(I.getOperand(1));
}

static bool isExactRemainder(const Instruction &I, const Features &) {
  return !I.hasApproxFunc();
}

static Value *callRemainder(Instruction &I, BuiltinBuilder &B) {
  return callLibclc(B, "fmod", I.getType(), {I.getOperand(0), I.getOperand(1)});
}

static const Rule VulkanRules[] = {
    {{Instruction::Trunc, Instruction::ZExt, Instruction::SExt,
      Instruction::FPTrunc, Instruction::FPExt, Instruction::FPToSI,
      Instruction::FPToUI, Instruction::SIToFP, Instruction::UIToFP,
      Instruction::Call},
     matchesAlways,
     expandConversion},
    {{Instruction::Call}, matchesAlways, expandCallForVulkan},
    {{Instruction::SRem}, matchesAlways, expandSignedRemainder},
    {{Instruction::FDiv}, dividesByZero, expandDivisionByZero},
    {{Instruction::FRem}, isExactRemainder, callRemainder}};

const Invariant SPIRV::VulkanOperations = {
    "there is no instruction of OpenCL.std, and no signed remainder",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, [](Instruction &I) {
        const InstrInfo *Instr = getBuiltinInstr(I);
        return Instr ? Instr->Set == OpenCLStd
                     : I.getOpcode() == Instruction::SRem;
      });
    }};

const Step SPIRV::LowerMathForVulkan = {
    "spirv-lower-math-for-vulkan",
    "SPIRV lower the mathematics for Vulkan",
    /*Run=*/nullptr,
    /*Needs=*/{&CheckedCalls},
    /*Leaves=*/{&VulkanOperations, &CheckedCalls},
    VulkanRules};
