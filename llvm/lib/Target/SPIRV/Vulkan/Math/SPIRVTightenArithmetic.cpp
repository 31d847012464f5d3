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
// it, within the range where Vulkan vouches for them, so this is done once. All
// but the shortest is a function, which keeps the module small.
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

static bool keepsSubnormalFloats(const BuiltinBuilder &B) {
  return B.Ctx.Opts.WidthsWithSubnormals & 32;
}

/// A power of two that brings each subnormal float among the normal ones.
static constexpr double Lift = 0x1p32;

static Value *isSubnormal(BuiltinBuilder &B, Value *Size) {
  return B.CreateFCmpOLT(Size, ConstantFP::get(Size->getType(), 0x1p-126));
}

/// Returns what brings the divisor \p Y into the range that Vulkan vouches for.
static Value *getScaleOfDivisor(BuiltinBuilder &B, Value *Y) {
  Type *Ty = Y->getType();
  Value *Size = isa<Constant>(Y) ? getMagnitude(B, Y)
                                 : B.CreateUnaryIntrinsic(Intrinsic::fabs, Y);
  Value *Scale = ConstantFP::get(Ty, 1);
  if (keepsSubnormalFloats(B))
    Scale =
        B.CreateSelect(isSubnormal(B, Size), ConstantFP::get(Ty, Lift), Scale);
  return B.CreateSelect(B.CreateFCmpOGT(Size, ConstantFP::get(Ty, 0x1p126)),
                        ConstantFP::get(Ty, 0.25), Scale);
}

/// Both operands are scaled. If the dividend underflows or overflows by that,
/// the quotient would have too.
static Value *divideInRange(BuiltinBuilder &B, Value *X, Value *Y) {
  Value *Scale = getScaleOfDivisor(B, Y);
  X = B.CreateFMul(X, Scale);
  Value *Quotient = B.CreateFDiv(X, B.CreateFMul(Y, Scale));
  allowError(*cast<Instruction>(Quotient), ErrorOfQuotient);
  return Quotient;
}

/// Has \p Build take the root, or the inverse one, of a float that is no
/// subnormal.
static Value *withoutSubnormals(BuiltinBuilder &B, Value *X, bool IsInverse,
                                function_ref<Value *(Value *)> Build) {
  if (!keepsSubnormalFloats(B))
    return Build(X);
  Value *IsSmall = isSubnormal(B, X);
  auto ScaleBy = [&](Value *V, double Factor) {
    Type *Ty = V->getType();
    return B.CreateFMul(V, B.CreateSelect(IsSmall, ConstantFP::get(Ty, Factor),
                                          ConstantFP::get(Ty, 1)));
  };
  return ScaleBy(Build(ScaleBy(X, Lift * Lift)), IsInverse ? Lift : 1 / Lift);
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
  auto Invert = [&](Value *Normal) {
    Value *Inverse =
        createLanewiseOp(B, glsl_InverseSqrt, Normal->getType(), Normal);
    return completeRoot(B, Normal, Inverse, /*IsInverse=*/true);
  };
  X = B.CreateFPExt(X, withLanesOf(B.getFloatTy(), Ty));
  return B.CreateFPTrunc(withoutSubnormals(B, X, /*IsInverse=*/true, Invert),
                         Ty);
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
  if ((B.Ctx.Opts.WidthsWithSubnormals & Format.Width) &&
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
  Value *Left = getFloatBits(B, X);
  Value *Right = getFloatBits(B, Y);
  Value *IsAhead =
      IsMinimum ? B.CreateICmpSLT(Left, Right) : B.CreateICmpSGT(Left, Right);
  IsAhead = B.CreateXor(IsAhead, B.CreateIsNeg(B.CreateAnd(Left, Right)));
  IsAhead = B.CreateAnd(IsAhead, B.CreateFCmpOEQ(X, X));
  return B.CreateSelect(B.CreateOr(IsAhead, B.CreateFCmpUNE(Y, Y)), X, Y);
}

static Value *tightenQuotient(Instruction &I, BuiltinBuilder &B) {
  Value *X = I.getOperand(0);
  Value *Y = I.getOperand(1);
  if (!I.getType()->getScalarType()->isFloatTy() ||
      cast<FPMathOperator>(I).getFPAccuracy() < ErrorOfQuotient)
    return buildExactQuotient(B, X, Y, FPRoundingMode::RTE);
  if (isa<Constant>(Y) &&
      PatternMatch::match(getScaleOfDivisor(B, Y), PatternMatch::m_FPOne()))
    return nullptr;
  return callWholeHelper(
      B, "scaled_divide", I.getType(), {X, Y},
      [&](ArrayRef<Value *> Own) { return divideInRange(B, Own[0], Own[1]); });
}

static Value *tightenExtreme(Value *X, Value *Y, bool IsMinimum,
                             BuiltinBuilder &B) {
  if (isa<Constant>(X))
    std::swap(X, Y);
  if (const APFloat * Bound;
      PatternMatch::match(Y, PatternMatch::m_APFloat(Bound)) &&
      (Bound->isNormal() || Bound->isZero()))
    return B.CreateSelect(
        IsMinimum ? B.CreateFCmpOLT(X, Y) : B.CreateFCmpOGT(X, Y), X, Y);
  return callWholeHelper(B, IsMinimum ? "fmin" : "fmax", X->getType(), {X, Y},
                         [&](ArrayRef<Value *> Own) {
                           return chooseExtreme(B, Own[0], Own[1], IsMinimum);
                         });
}

/// Returns the name that the function has in OpenCL C.
static StringRef getPlainName(Intrinsic::ID ID) {
  if (ID == Intrinsic::maxnum || ID == Intrinsic::minnum)
    return ID == Intrinsic::maxnum ? "fmax" : "fmin";
  return Intrinsic::getBaseName(ID).drop_front(strlen("llvm."));
}

/// Whether the user vouches for the device's own instruction.
static bool isNative(const IntrinsicInst &Call, const Options &Opts) {
  return Opts.NativeFunctions.contains(getPlainName(Call.getIntrinsicID())) &&
         !Call.getType()->getScalarType()->isDoubleTy();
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
  if (!Call)
    return MayApproximate ? nullptr : tightenQuotient(I, B);
  SmallVector<Value *, 3> Args(Call->args());
  bool IsNative = isNative(*Call, B.Ctx.Opts);
  bool IsPlain =
      IsNative || (I.hasNoNaNs() && I.hasNoInfs() && I.hasNoSignedZeros());
  switch (Intrinsic::ID ID = Call->getIntrinsicID()) {
  case Intrinsic::fma:
    if (MayApproximate || IsNative ||
        pickEquivalent(glsl_Fma, B.Target) != glsl_Fma)
      return nullptr;
    if (Error < ErrorOfCompensatedFma)
      return buildExactFma(B, Args, FPRoundingMode::RTE);
    return callHelper(B, "compensated_fma", I.getType(), Args,
                      [&](ArrayRef<Value *> Own) {
                        return compensateFma(B, Own[0], Own[1], Own[2]);
                      });
  case Intrinsic::sqrt:
    // A root that is to be rounded correctly is beyond what the user can know.
    if (IsNative && Error >= ErrorOfRefinedRoot)
      I.setHasApproxFunc(true);
    if (I.hasApproxFunc())
      return nullptr;
    if (!Lane->isFloatTy() || Error < ErrorOfRefinedRoot)
      return buildExactRoot(B, Args[0], FPRoundingMode::RTE);
    return callWholeHelper(
        B, "refined_root", I.getType(), Args, [&](ArrayRef<Value *> Own) {
          return withoutSubnormals(B, Own[0], /*IsInverse=*/false,
                                   [&](Value *X) { return refineRoot(B, X); });
        });
  case Intrinsic::fabs:
    return IsPlain ? nullptr : getMagnitude(B, Args[0]);
  case Intrinsic::ceil:
  case Intrinsic::floor:
  case Intrinsic::nearbyint:
  case Intrinsic::rint:
  case Intrinsic::roundeven:
  case Intrinsic::trunc:
    if (IsPlain)
      return nullptr;
    return callWholeHelper(
        B, getPlainName(ID), I.getType(), Args,
        [&](ArrayRef<Value *> Own) { return roundToWhole(B, ID, Own[0]); });
  case Intrinsic::maxnum:
  case Intrinsic::minnum:
    return IsPlain
               ? nullptr
               : tightenExtreme(Args[0], Args[1], ID == Intrinsic::minnum, B);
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
  if (!Ctx.Target.has(ExecutionModeOperand,
                      ExecutionMode::SignedZeroInfNanPreserve))
    testClassesByBits(Ctx);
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
