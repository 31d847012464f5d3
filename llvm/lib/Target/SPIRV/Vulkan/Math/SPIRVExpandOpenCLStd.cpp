//===- SPIRVExpandOpenCLStd.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is exact in IR or in GLSL is computed there, and so is what may be
// approximate. The rest of the mathematics is libclc's.
//
//===----------------------------------------------------------------------===//

#include "Intrinsics/SPIRVFloatBits.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Math/SPIRVExpandForVulkan.h"
#include "Vulkan/Math/SPIRVLinkLibclc.h"
#include "Vulkan/Math/SPIRVTightenArithmetic.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class StdExpansion {
public:
  StdExpansion(CallInst &I, const InstrInfo &Instr, BuiltinBuilder &B)
      : I(I), Name(Instr.getNameInSet()), Args(I.args()), Ty(I.getType()),
        B(B) {}
  Value *expand();

private:
  Value *expandInteger(bool IsSigned);
  Value *expandVectorAccess();
  Value *expandChoice();
  Value *expandGeometry();
  Value *expandExact();
  Value *approximatePower();
  Value *approximate();
  Value *computeNatively();
  /// Gives \p New the freedoms that the call has, by its flags or its name.
  Value *inherit(Value *New);
  Value *getFloat(double Number) { return ConstantFP::get(Ty, Number); }

  CallInst &I;
  StringRef Name;
  SmallVector<Value *, 4> Args;
  Type *Ty;
  BuiltinBuilder &B;
  bool MayApproximate = false, HasHalfPrecision = false;
};
} // namespace

Value *StdExpansion::inherit(Value *New) {
  constexpr float ErrorOfHalfPrecision = 8192;
  if (auto *Own = dyn_cast<Instruction>(inheritFrom(I, New))) {
    if (MayApproximate)
      Own->setHasApproxFunc(true);
    if (HasHalfPrecision)
      allowError(*Own, ErrorOfHalfPrecision);
  }
  return New;
}

Value *StdExpansion::expandInteger(bool IsSigned) {
  unsigned Width = Ty->getScalarSizeInBits();
  Value *X = Args[0];
  Value *Y = Args.size() > 1 ? Args[1] : nullptr;
  auto Pick = [&](Intrinsic::ID Signed, Intrinsic::ID Unsigned, Value *Left,
                  Value *Right) {
    return B.CreateBinaryIntrinsic(IsSigned ? Signed : Unsigned, Left, Right);
  };
  auto Min = [&](Value *Left, Value *Right) {
    return Pick(Intrinsic::smin, Intrinsic::umin, Left, Right);
  };
  auto Max = [&](Value *Left, Value *Right) {
    return Pick(Intrinsic::smax, Intrinsic::umax, Left, Right);
  };
  auto Halve = [&](Value *V) {
    return IsSigned ? B.CreateAShr(V, 1) : B.CreateLShr(V, 1);
  };
  if (Name == "abs")
    return IsSigned ? B.CreateBinaryIntrinsic(Intrinsic::abs, X, B.getFalse())
                    : X;
  if (Name == "min")
    return Min(X, Y);
  if (Name == "max")
    return Max(X, Y);
  if (Name == "clamp")
    return Min(Max(X, Y), Args[2]);
  if (Name == "add_sat")
    return Pick(Intrinsic::sadd_sat, Intrinsic::uadd_sat, X, Y);
  if (Name == "sub_sat")
    return Pick(Intrinsic::ssub_sat, Intrinsic::usub_sat, X, Y);
  if (Name == "abs_diff") {
    Value *Larger = Max(X, Y);
    return B.CreateSub(Larger, Min(X, Y));
  }
  if (Name.ends_with("hadd")) {
    Value *Half = Halve(B.CreateXor(X, Y));
    return Name == "hadd" ? B.CreateAdd(B.CreateAnd(X, Y), Half)
                          : B.CreateSub(B.CreateOr(X, Y), Half);
  }
  if (Name == "upsample") {
    Value *High = B.CreateShl(B.CreateZExt(X, Ty), Width / 2);
    return B.CreateOr(High, B.CreateZExt(Y, Ty));
  }
  Value *Result = nullptr;
  if (Name.ends_with("24")) {
    Result = B.CreateMul(X, Y);
  } else {
    Type *Wide = Ty->getWithNewBitWidth(2 * Width);
    Value *Left = B.CreateIntCast(X, Wide, IsSigned);
    Value *Product = B.CreateMul(Left, B.CreateIntCast(Y, Wide, IsSigned));
    if (Name == "mad_sat") {
      auto GetBound = [&](const APInt &Bound) {
        return B.CreateIntCast(ConstantInt::get(Ty, Bound), Wide, IsSigned);
      };
      Value *Sum =
          Min(B.CreateAdd(Product, B.CreateIntCast(Args[2], Wide, IsSigned)),
              GetBound(IsSigned ? APInt::getSignedMaxValue(Width)
                                : APInt::getMaxValue(Width)));
      return B.CreateTrunc(
          IsSigned ? Max(Sum, GetBound(APInt::getSignedMinValue(Width))) : Sum,
          Ty);
    }
    Result = B.CreateTrunc(B.CreateLShr(Product, Width), Ty);
  }
  return Name.starts_with("mad") ? B.CreateAdd(Result, Args[2]) : Result;
}

Value *StdExpansion::expandVectorAccess() {
  Value *Stored = Name.starts_with("vstore") ? Args[0] : nullptr;
  ArrayRef<Value *> Place = ArrayRef(Args).drop_front(Stored ? 1 : 0);
  Type *Own = Stored ? Stored->getType() : Ty;
  Type *Held = Name.contains("half") ? withLanesOf(B.getInt16Ty(), Own) : Own;
  Type *Element = Held->getScalarType();
  unsigned Step =
      Name.contains("a_half") ? bit_ceil(getLanes(Own)) : getLanes(Own);
  Value *Address =
      B.CreateGEP(ArrayType::get(Element, Step), Place[1], Place[0]);
  // vloada_half and vstorea_half ask for the alignment of the whole vector.
  const DataLayout &DL = I.getDataLayout();
  Align Alignment = std::max(
      DL.getABITypeAlign(Name.contains("a_half") ? Held : Element),
      std::min(getKnownAlignment(Address, DL), DL.getABITypeAlign(Held)));
  if (!Stored) {
    Value *Loaded = B.CreateAlignedLoad(Held, Address, Alignment);
    return Held == Own ? Loaded : B.CreateFPCast(widenHalfBits(B, Loaded), Own);
  }
  Word Mode = Name.ends_with("_r")
                  ? cast<ConstantInt>(Args.back())->getZExtValue()
                  : Word(FPRoundingMode::RTE);
  if (Held != Own)
    Stored = narrowToBits(B, Stored, withLanesOf(B.getHalfTy(), Own), Mode);
  return B.CreateAlignedStore(Stored, Address, Alignment);
}

Value *StdExpansion::expandChoice() {
  if (Name == "select")
    return B.CreateSelect(Ty->isVectorTy() ? B.CreateIsNeg(Args[2])
                                           : B.CreateIsNotNull(Args[2]),
                          Args[1], Args[0]);
  if (Name == "bitselect") {
    Value *First = getFloatBits(B, Args[0]);
    Value *Changes = B.CreateXor(First, getFloatBits(B, Args[1]));
    return B.CreateBitCast(
        B.CreateXor(First, B.CreateAnd(Changes, getFloatBits(B, Args[2]))), Ty);
  }
  if (!Name.starts_with("shuffle"))
    return nullptr;
  unsigned Lanes = getLanes(Args[0]->getType());
  return buildByLanes(
      B, Ty, Args.back(), [&](ArrayRef<Value *> Choice, unsigned) {
        Value *Index = B.CreateZExtOrTrunc(Choice.front(), B.getInt32Ty());
        Value *Lane = B.CreateAnd(Index, Lanes - 1);
        Value *First = B.CreateExtractElement(Args[0], Lane);
        if (Name == "shuffle")
          return First;
        Value *IsFirst = B.CreateIsNull(B.CreateAnd(Index, Lanes));
        return B.CreateSelect(IsFirst, First,
                              B.CreateExtractElement(Args[1], Lane));
      });
}

Value *StdExpansion::expandGeometry() {
  if (Name == "cross") {
    auto Turn = [&](unsigned Index, int Steps) {
      SmallVector<int> Mask = {Steps, (Steps + 1) % 3, (Steps + 2) % 3, 4};
      return B.CreateShuffleVector(Args[Index], Constant::getNullValue(Ty),
                                   ArrayRef(Mask).take_front(getLanes(Ty)));
    };
    Value *Factors[] = {Turn(0, 1), Turn(1, 2), Turn(0, 2), Turn(1, 1)};
    Value *First = B.CreateFMul(Factors[0], Factors[1]);
    return B.CreateFSub(First, B.CreateFMul(Factors[2], Factors[3]));
  }
  StringRef Plain = Name;
  bool IsFast = Plain.consume_front("fast_");
  if (Plain == "normalize")
    return callLibclc(B, Plain, Ty, Args);
  if (Plain != "length" && Plain != "distance")
    return nullptr;
  Value *V = Plain == "length" ? Args[0] : B.CreateFSub(Args[0], Args[1]);
  return IsFast ? B.createOp(glsl_Length, Ty, V)
                : callLibclc(B, "length", Ty, V);
}

/// Returns null unless IR's own arithmetic is accurate enough.
Value *StdExpansion::expandExact() {
  if (Intrinsic::ID ID = StringSwitch<Intrinsic::ID>(Name)
                             .Case("ceil", Intrinsic::ceil)
                             .Case("copysign", Intrinsic::copysign)
                             .Case("fabs", Intrinsic::fabs)
                             .Case("floor", Intrinsic::floor)
                             .Case("fma", Intrinsic::fma)
                             .StartsWith("fmax", Intrinsic::maxnum)
                             .StartsWith("fmin", Intrinsic::minnum)
                             .Case("mad", Intrinsic::fmuladd)
                             .Case("popcount", Intrinsic::ctpop)
                             .Case("rint", Intrinsic::rint)
                             .Case("round", Intrinsic::round)
                             .Case("sqrt", Intrinsic::sqrt)
                             .Case("trunc", Intrinsic::trunc)
                             .Default(Intrinsic::not_intrinsic))
    return inherit(B.CreateIntrinsic(Ty, ID, Args));
  Value *X = Args[0];
  Value *Y = Args.size() > 1 ? Args[1] : nullptr;
  if (Name == "clz" || Name == "ctz")
    return B.CreateBinaryIntrinsic(
        Name == "clz" ? Intrinsic::ctlz : Intrinsic::cttz, X, B.getFalse());
  if (Name == "rotate")
    return B.CreateIntrinsic(Ty, Intrinsic::fshl, {X, X, Y});
  if (Name == "nan")
    return ConstantFP::getQNaN(Ty);
  if (Name == "rsqrt")
    return MayApproximate ? createLanewiseOp(B, glsl_InverseSqrt, Ty, Args)
                          : buildInverseRoot(B, X);
  if (Name == "divide")
    return inherit(B.CreateFDiv(X, Y));
  if (Name == "recip")
    return inherit(B.CreateFDiv(getFloat(1), X));
  if (Name == "degrees" || Name == "radians")
    return B.CreateFMul(
        X, getFloat(Name == "degrees" ? 180 / numbers::pi : numbers::pi / 180));
  if (Name == "fclamp")
    return inherit(B.CreateMinNum(inherit(B.CreateMaxNum(X, Y)), Args[2]));
  if (Name == "mix")
    return B.CreateIntrinsic(Ty, Intrinsic::fmuladd,
                             {B.CreateFSub(Y, X), Args[2], X});
  if (Name == "step")
    return B.CreateSelect(B.CreateFCmpOLT(Y, X), getFloat(0), getFloat(1));
  return Name == "smoothstep" ? createLanewiseOp(B, glsl_SmoothStep, Ty, Args)
                              : nullptr;
}

/// Even the relaxed function keeps the sign of an odd power.
Value *StdExpansion::approximatePower() {
  Value *Size = createLanewiseOp(B, glsl_FAbs, Ty, Args[0]);
  Value *Power = createLanewiseOp(B, glsl_Pow, Ty, {Size, Args[1]});
  Value *Half = B.CreateFMul(Args[1], getFloat(0.5));
  Value *IsOdd =
      B.CreateFCmpOEQ(createLanewiseOp(B, glsl_Fract, Ty, Half), getFloat(0.5));
  return B.CreateSelect(IsOdd, copyFloatSign(B, Power, Args[0]), Power);
}

/// GLSL has these only for floats of up to 32 bits.
Value *StdExpansion::approximate() {
  if (Ty->getScalarType()->isDoubleTy())
    return nullptr;
  // Mesa's lavapipe crashes on some of them for halves.
  if (Ty->getScalarType()->isHalfTy() && B.Ctx.Env.HostsKernels)
    return nullptr;
  if (Name == "exp10")
    return createLanewiseOp(
        B, glsl_Exp2, Ty,
        B.CreateFMul(Args[0], getFloat(numbers::ln10 / numbers::ln2)));
  if (Name == "log10")
    return B.CreateFMul(createLanewiseOp(B, glsl_Log2, Ty, Args),
                        getFloat(numbers::ln2 / numbers::ln10));
  if (Name == "sincos") {
    B.CreateStore(createLanewiseOp(B, glsl_Cos, Ty, Args[0]), Args[1]);
    return createLanewiseOp(B, glsl_Sin, Ty, Args[0]);
  }
  if (Name == "pow" && B.Ctx.Env.HostsKernels)
    return approximatePower();
  auto Opcode = StringSwitch<std::optional<unsigned>>(Name)
                    .Case("cos", glsl_Cos)
                    .Case("exp", glsl_Exp)
                    .Case("exp2", glsl_Exp2)
                    .Case("log", glsl_Log)
                    .Case("log2", glsl_Log2)
                    .Case("powr", glsl_Pow)
                    .Case("sin", glsl_Sin)
                    .Case("tan", glsl_Tan)
                    .Default(std::nullopt);
  if (Name == "atan2" && !B.Ctx.Env.HostsKernels)
    Opcode = glsl_Atan2;
  return Opcode ? createLanewiseOp(B, *Opcode, Ty, Args) : nullptr;
}

/// For the functions that no flag of the language leaves to GLSL.
Value *StdExpansion::computeNatively() {
  StringRef Plain = Name;
  bool IsInHalfTurns = Plain.starts_with("a") && Plain.consume_back("pi");
  auto Opcode = StringSwitch<std::optional<unsigned>>(Plain)
                    .Case("acos", glsl_Acos)
                    .Case("acosh", glsl_Acosh)
                    .Case("asin", glsl_Asin)
                    .Case("asinh", glsl_Asinh)
                    .Case("atan", glsl_Atan)
                    .Case("atan2", glsl_Atan2)
                    .Case("atanh", glsl_Atanh)
                    .Case("cosh", glsl_Cosh)
                    .Case("sinh", glsl_Sinh)
                    .Case("tanh", glsl_Tanh)
                    .Default(std::nullopt);
  if (!Opcode)
    return Name == "rsqrt" ? createLanewiseOp(B, glsl_InverseSqrt, Ty, Args)
                           : approximate();
  Value *Result = createLanewiseOp(B, *Opcode, Ty, Args);
  return IsInHalfTurns ? B.CreateFMul(Result, getFloat(numbers::inv_pi))
                       : Result;
}

Value *StdExpansion::expand() {
  // The kernel's interface has replaced each printf that is to print.
  if (Name == "printf" || Name == "prefetch")
    return Ty->isVoidTy() ? PoisonValue::get(Ty)
                          : Constant::getAllOnesValue(Ty);
  if (Name.starts_with("vload") || Name.starts_with("vstore"))
    return expandVectorAccess();
  if (bool IsSigned = Name.consume_front("s_");
      IsSigned || Name.consume_front("u_"))
    return expandInteger(IsSigned);
  // clvk claims conformance, and Vulkan's bound for these is up to a unit wider
  // than OpenCL's relaxed one.
  bool NeedsLibrary = B.Ctx.Opts.IsForClvk && (Name == "exp" || Name == "exp2");
  MayApproximate =
      Name.consume_front("native_") ||
      (isa<FPMathOperator>(I) && I.hasApproxFunc() && !NeedsLibrary);
  bool IsNative = Ty->getScalarType()->isFloatTy() &&
                  B.Ctx.Opts.NativeFunctions.contains(Name);
  HasHalfPrecision = Name.consume_front("half_");
  MayApproximate |= IsNative && HasHalfPrecision;
  if (Value *New = IsNative ? computeNatively() : nullptr)
    return New;
  for (auto Expand :
       {&StdExpansion::expandChoice, &StdExpansion::expandGeometry,
        &StdExpansion::expandExact})
    if (Value *New = (this->*Expand)())
      return New;
  Value *Near = MayApproximate ? approximate() : nullptr;
  return Near ? Near : callLibclc(B, Name, Ty, Args);
}

Value *SPIRV::expandOpenCLStd(CallInst &I, const InstrInfo &Instr,
                              BuiltinBuilder &B) {
  return StdExpansion(I, Instr, B).expand();
}
