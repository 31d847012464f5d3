//===- SPIRVTightenArithmetic.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan promises less of a float operation than IR or OpenCL does. Its Fma
// need not be fused. Its quotient is bounded only for divisors up to 2^126, and
// for doubles only to a float's precision. And none of GLSL's functions has to
// keep a NaN, an infinity or the sign of a zero.
//
// Each such operation of a kernel becomes the cheapest code that does what its
// fast-math flags and its !fpmath ask for. That code has the same operations in
// it, within the range where Vulkan vouches for them, so this is done once.
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Math/SPIRVTightenArithmetic.h"
#include "Intrinsics/SPIRVFloatBits.h"
#include "Steps/SPIRVRewriter.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVOpcodes.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Math/SPIRVMathSteps.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// In units of the last place.
static constexpr float ErrorOfQuotient = 2.5, ErrorOfRefinedRoot = 2,
                       ErrorOfCompensatedFma = 1;

static Value *getMagnitude(BuiltinBuilder &B, Value *X) {
  Type *Ty = X->getType();
  return B.CreateBitCast(
      B.CreateAnd(getFloatBits(B, X), ~FloatFormat(Ty).getSignMask()), Ty);
}

/// Both operands are quartered if the divisor is too large. A dividend that
/// underflows by this would have given 0 anyway.
static Value *divideInRange(BuiltinBuilder &B, Value *X, Value *Y) {
  Type *Ty = X->getType();
  Value *IsLarge = B.CreateFCmpOGT(
      isa<Constant>(Y) ? getMagnitude(B, Y)
                       : B.CreateUnaryIntrinsic(Intrinsic::fabs, Y),
      ConstantFP::get(Ty, 0x1p126));
  if (PatternMatch::match(IsLarge, PatternMatch::m_Zero()))
    return nullptr;
  Value *Scale = B.CreateSelect(IsLarge, ConstantFP::get(Ty, 0.25),
                                ConstantFP::get(Ty, 1));
  X = B.CreateFMul(X, Scale);
  Value *Quotient = B.CreateFDiv(X, B.CreateFMul(Y, Scale));
  if (auto *Division = dyn_cast<Instruction>(Quotient))
    allowError(*Division, ErrorOfQuotient);
  return Quotient;
}

/// Completes a root, or an inverse one, that is right for a positive normal
/// float. A subnormal counts as zero.
static Value *completeRoot(BuiltinBuilder &B, Value *X, Value *Root,
                           bool IsInverse) {
  Type *Ty = X->getType();
  Constant *Zero = ConstantFP::getZero(Ty);
  Constant *Infinity = ConstantFP::getInfinity(Ty);
  Value *Special =
      B.CreateFMul(X, B.CreateSelect(B.CreateFCmpOLT(X, Zero),
                                     ConstantFP::getQNaN(Ty), Zero));
  if (IsInverse)
    Special = B.CreateBitCast(
        B.CreateOr(getFloatBits(B, Special), FloatFormat(Ty).Infinity), Ty);
  Root = B.CreateSelect(B.CreateFCmpOGE(X, ConstantFP::get(Ty, 0x1p-126)), Root,
                        Special);
  return B.CreateSelect(B.CreateFCmpOEQ(X, Infinity),
                        IsInverse ? Zero : Infinity, Root);
}

/// Vulkan's root may be 4.5 units off. One step of Newton's method mends that.
static Value *refineRoot(BuiltinBuilder &B, Value *X) {
  Type *Ty = X->getType();
  Constant *Half = ConstantFP::get(Ty, 0.5);
  Value *Inverse = createLanewiseOp(B, glsl_InverseSqrt, Ty, X);
  Value *Root = B.CreateFMul(X, Inverse);
  Value *Error = B.CreateIntrinsic(
      Ty, Intrinsic::fmuladd,
      {B.CreateFMul(Inverse, ConstantFP::get(Ty, -0.5)), Root, Half});
  return completeRoot(
      B, X, B.CreateIntrinsic(Ty, Intrinsic::fmuladd, {Root, Error, Root}),
      /*IsInverse=*/false);
}

Value *SPIRV::buildInverseRoot(BuiltinBuilder &B, Value *X) {
  Type *Ty = X->getType();
  if (Ty->getScalarType()->isDoubleTy())
    return B.CreateFDiv(ConstantFP::get(Ty, 1),
                        B.CreateUnaryIntrinsic(Intrinsic::sqrt, X));
  X = B.CreateFPExt(X, withLanesOf(B.getFloatTy(), Ty));
  Value *Inverse = createLanewiseOp(B, glsl_InverseSqrt, X->getType(), X);
  return B.CreateFPTrunc(completeRoot(B, X, Inverse, /*IsInverse=*/true), Ty);
}

/// Computes what the product and the sum lose to rounding, after Dekker and
/// Knuth, and adds that at the end. The result is exact whenever the sum is.
static Value *compensateFma(BuiltinBuilder &B, Value *X, Value *Y, Value *Z) {
  Type *Ty = X->getType();
  FloatFormat Format(Ty);
  auto Split = [&](Value *V) {
    APInt Unit = APInt::getOneBitSet(Format.Width, Format.MantissaBits / 2 + 1);
    Value *Rounded = B.CreateAdd(getFloatBits(B, V), B.getInt(Unit.lshr(1)));
    Value *High = B.CreateBitCast(B.CreateAnd(Rounded, -Unit), Ty);
    return std::array{High, B.CreateFSub(V, High)};
  };
  Value *Product = B.CreateFMul(X, Y);
  Value *Lost = B.CreateFNeg(Product);
  auto PartsOfY = Split(Y);
  for (Value *Left : Split(X))
    for (Value *Right : PartsOfY)
      Lost = B.CreateIntrinsic(Ty, Intrinsic::fmuladd, {Left, Right, Lost});
  Value *Sum = B.CreateFAdd(Product, Z);
  Value *Added = B.CreateFSub(Sum, Product);
  Value *LostOfProduct = B.CreateFSub(Product, B.CreateFSub(Sum, Added));
  Lost =
      B.CreateFAdd(Lost, B.CreateFAdd(LostOfProduct, B.CreateFSub(Z, Added)));
  // After an overflow the loss is a NaN.
  Value *Counts = B.CreateFCmpONE(Lost, ConstantFP::getZero(Ty));
  return B.CreateSelect(Counts, B.CreateFAdd(Sum, Lost), Sum);
}

/// Whatever is too large to have a fraction is its own result.
static Value *roundToWhole(BuiltinBuilder &B, Intrinsic::ID ID, Value *X) {
  Type *Ty = X->getType();
  FloatFormat Format(Ty);
  Value *Whole = B.CreateUnaryIntrinsic(ID, X);
  // These functions may flush a subnormal even where arithmetic keeps it.
  if (is_contained(B.Ctx.Opts.WidthsWithSubnormals, Format.Width) &&
      (ID == Intrinsic::floor || ID == Intrinsic::ceil)) {
    bool IsDown = ID == Intrinsic::floor;
    Whole = B.CreateSelect(IsDown ? B.CreateFCmpOGT(Whole, X)
                                  : B.CreateFCmpOLT(Whole, X),
                           ConstantFP::get(Ty, IsDown ? -1 : 1), Whole);
  }
  Value *HasFraction = B.CreateFCmpOLT(
      getMagnitude(B, X),
      ConstantFP::get(Ty, double(uint64_t(1) << Format.MantissaBits)));
  return B.CreateSelect(HasFraction, copyFloatSign(B, Whole, X), X);
}

/// Floats are ordered as their bits are, but in reverse if both are negative.
/// So no device can take two subnormals as equal.
static Value *chooseExtreme(BuiltinBuilder &B, Value *X, Value *Y,
                            bool IsMinimum) {
  if (isa<Constant>(X))
    std::swap(X, Y);
  if (const APFloat * Bound;
      PatternMatch::match(Y, PatternMatch::m_APFloat(Bound)) &&
      (Bound->isNormal() || Bound->isZero()))
    return B.CreateSelect(
        IsMinimum ? B.CreateFCmpOLT(X, Y) : B.CreateFCmpOGT(X, Y), X, Y);
  Value *Left = getFloatBits(B, X);
  Value *Right = getFloatBits(B, Y);
  Value *IsAhead =
      IsMinimum ? B.CreateICmpSLT(Left, Right) : B.CreateICmpSGT(Left, Right);
  IsAhead = B.CreateXor(IsAhead, B.CreateIsNeg(B.CreateAnd(Left, Right)));
  IsAhead = B.CreateAnd(IsAhead, B.CreateFCmpOEQ(X, X));
  return B.CreateSelect(B.CreateOr(IsAhead, B.CreateFCmpUNE(Y, Y)), X, Y);
}

/// Returns what replaces \p I, or null if that may stay.
static Value *tighten(Instruction &I, BuiltinBuilder &B) {
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  Type *Lane = I.getType()->getScalarType();
  if ((!Call && I.getOpcode() != Instruction::FDiv) ||
      !(Lane->isHalfTy() || Lane->isFloatTy() || Lane->isDoubleTy()))
    return nullptr;
  float Error = cast<FPMathOperator>(I).getFPAccuracy();
  bool MayApproximate = I.hasApproxFunc();
  if (!Call) {
    Value *X = I.getOperand(0);
    Value *Y = I.getOperand(1);
    if (MayApproximate)
      return nullptr;
    return Lane->isFloatTy() && Error >= ErrorOfQuotient
               ? divideInRange(B, X, Y)
               : buildExactQuotient(B, X, Y, FPRoundingMode::RTE);
  }
  SmallVector<Value *, 3> Args(Call->args());
  bool IsPlain = I.hasNoNaNs() && I.hasNoInfs() && I.hasNoSignedZeros();
  switch (Intrinsic::ID ID = Call->getIntrinsicID()) {
  case Intrinsic::fma:
    if (MayApproximate || pickEquivalent(glsl_Fma, B.Target) != glsl_Fma)
      return nullptr;
    if (Error < ErrorOfCompensatedFma)
      return buildExactFma(B, Args, FPRoundingMode::RTE);
    return callHelper(B, "compensated_fma", I.getType(), Args,
                      [&](ArrayRef<Value *> Own) {
                        return compensateFma(B, Own[0], Own[1], Own[2]);
                      });
  case Intrinsic::sqrt:
    if (MayApproximate)
      return nullptr;
    return Lane->isFloatTy() && Error >= ErrorOfRefinedRoot
               ? refineRoot(B, Args[0])
               : buildExactRoot(B, Args[0], FPRoundingMode::RTE);
  case Intrinsic::fabs:
    return IsPlain ? nullptr : getMagnitude(B, Args[0]);
  case Intrinsic::ceil:
  case Intrinsic::floor:
  case Intrinsic::nearbyint:
  case Intrinsic::rint:
  case Intrinsic::roundeven:
  case Intrinsic::trunc:
    return IsPlain ? nullptr : roundToWhole(B, ID, Args[0]);
  case Intrinsic::maxnum:
  case Intrinsic::minnum:
    return IsPlain
               ? nullptr
               : chooseExtreme(B, Args[0], Args[1], ID == Intrinsic::minnum);
  default:
    return nullptr;
  }
}

void SPIRV::allowError(Instruction &I, float Units) {
  I.setMetadata(LLVMContext::MD_fpmath,
                MDBuilder(I.getContext()).createFPMath(Units));
}

static void tightenArithmetic(ModuleContext &Ctx) {
  SmallVector<Instruction *, 0> Operations;
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F))
      if (isFloatArithmetic(I))
        Operations.push_back(&I);
  BuiltinBuilder B(Ctx);
  for (Instruction *I : Operations)
    rewriteOnce(*I, B, tighten);
}

static bool asksMoreThanVulkanGives(Instruction &I) {
  Type *Lane = I.getType()->getScalarType();
  if (!isFloatArithmetic(I) || I.hasApproxFunc() ||
      !(Lane->isHalfTy() || Lane->isFloatTy() || Lane->isDoubleTy()))
    return false;
  if (I.getOpcode() == Instruction::FDiv)
    return !Lane->isFloatTy() ||
           cast<FPMathOperator>(I).getFPAccuracy() < ErrorOfQuotient;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getIntrinsicID() == Intrinsic::sqrt;
}

const Invariant SPIRV::TightArithmetic = {
    "each quotient and root that is left may be as inexact as Vulkan makes it",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, asksMoreThanVulkanGives);
    }};

const Step SPIRV::TightenArithmetic = {
    "spirv-tighten-arithmetic", "SPIRV tighten arithmetic for Vulkan",
    tightenArithmetic,
    /*Needs=*/{&VulkanOperations, &LinkedLibclc},
    /*Leaves=*/{&TightArithmetic}};
