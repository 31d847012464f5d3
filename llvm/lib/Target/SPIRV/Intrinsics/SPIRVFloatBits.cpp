//===- SPIRVFloatBits.cpp - Floats as integers ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Intrinsics/SPIRVFloatBits.h"
#include "Utils/SPIRVLanewise.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct HelperFunctions : StringMap<WeakVH> {
  explicit HelperFunctions(ModuleContext &) {}
};
} // namespace

FloatFormat::FloatFormat(Type *Ty) {
  const fltSemantics &Semantics = Ty->getScalarType()->getFltSemantics();
  Width = Ty->getScalarSizeInBits();
  MantissaBits = APFloat::semanticsPrecision(Semantics) - 1;
  Bias = APFloat::semanticsMaxExponent(Semantics);
  Infinity = APFloat::getInf(Semantics).bitcastToAPInt();
  QuietNaN = APFloat::getQNaN(Semantics).bitcastToAPInt();
}

Value *SPIRV::getFloatBits(BuiltinBuilder &B, Value *Float) {
  Type *Ty = Float->getType();
  return B.CreateBitCast(
      Float, withLanesOf(B.getIntNTy(Ty->getScalarSizeInBits()), Ty));
}

Value *SPIRV::copyFloatSign(BuiltinBuilder &B, Value *Magnitude, Value *Sign) {
  Type *Ty = Magnitude->getType();
  APInt Mask = FloatFormat(Ty).getSignMask();
  Value *Rest = B.CreateAnd(getFloatBits(B, Magnitude), ~Mask);
  return B.CreateBitCast(
      B.CreateOr(Rest, B.CreateAnd(getFloatBits(B, Sign), Mask)), Ty);
}

UnpackedFloat SPIRV::unpackFloat(BuiltinBuilder &B, Value *Float, Type *Ty) {
  FloatFormat Format(Float->getType());
  Value *Bits = getFloatBits(B, Float);
  Value *Size = B.CreateAnd(Bits, ~Format.getSignMask());
  UnpackedFloat Parts;
  Parts.IsNegative = B.CreateIsNeg(Bits);
  Parts.IsZero = B.CreateIsNull(Size);
  Parts.IsInfinite = B.CreateICmpEQ(Size, B.getInt(Format.Infinity));
  Parts.IsNaN = B.CreateICmpUGT(Size, B.getInt(Format.Infinity));
  // A subnormal has the exponent of the least normal number, and no hidden bit.
  Value *Field = B.CreateZExtOrTrunc(B.CreateLShr(Size, Format.MantissaBits),
                                     B.getInt32Ty());
  Field = B.CreateBinaryIntrinsic(Intrinsic::umax, Field, B.getInt32(1));
  Value *Excess =
      B.CreateZExtOrTrunc(B.CreateSub(Field, B.getInt32(1)), Bits->getType());
  Parts.Significand = B.CreateZExt(
      B.CreateSub(Size, B.CreateShl(Excess, Format.MantissaBits)), Ty);
  Parts.Exponent =
      B.CreateSub(Field, B.getInt32(Format.Bias + Format.MantissaBits));
  return Parts;
}

/// Gives 0 for 0.
static Value *findHighestBit(BuiltinBuilder &B, Value *V) {
  Value *Position = nullptr;
  for (unsigned Low = 0; Low < V->getType()->getIntegerBitWidth(); Low += 32) {
    Value *Part = Low ? B.CreateTrunc(B.CreateLShr(V, Low), B.getInt32Ty())
                      : B.CreateOr(B.CreateTrunc(V, B.getInt32Ty()), 1);
    Value *Own = B.Target.hasSet(GLSLStd450)
                     ? B.createOp(glsl_FindUMsb, B.getInt32Ty(), Part)
                     : B.CreateSub(B.getInt32(31),
                                   B.createOp(ocl_clz, B.getInt32Ty(), Part));
    if (Position) {
      Own = B.CreateAdd(Own, B.getInt32(Low));
      Own = B.CreateSelect(B.CreateIsNull(Part), Position, Own);
    }
    Position = Own;
  }
  return Position;
}

void SPIRV::normalizeSignificand(BuiltinBuilder &B, ScaledInteger &Number,
                                 unsigned Position) {
  Value *Count =
      B.CreateSub(B.getInt32(Position), findHighestBit(B, Number.Significand));
  Number.Significand = B.CreateShl(
      Number.Significand, B.CreateZExt(Count, Number.Significand->getType()));
  Number.Exponent = B.CreateSub(Number.Exponent, Count);
}

Value *SPIRV::shiftRightToOdd(BuiltinBuilder &B, Value *V, Value *Count) {
  Type *Ty = V->getType();
  // The highest bit alone is as good as none: either way the result is 1.
  Count = B.CreateZExt(
      B.CreateBinaryIntrinsic(Intrinsic::umin, Count,
                              B.getInt32(Ty->getIntegerBitWidth() - 1)),
      Ty);
  Value *Kept = B.CreateLShr(V, Count);
  return B.CreateOr(
      Kept, B.CreateZExt(B.CreateICmpNE(B.CreateShl(Kept, Count), V), Ty));
}

/// The significand is cut to two bits more than the float has, or to fewer for
/// a subnormal. What is added to those two decides whether they carry: 0b11
/// rounds away from zero, and 0b01 plus the bit above them to the nearest even.
/// The hidden bit, and a carry out of it, add themselves to the exponent.
Value *SPIRV::packFloat(BuiltinBuilder &B, ScaledInteger Number, Type *Ty,
                        Word Mode, Value *IsInfinite, Value *IsNaN) {
  FloatFormat Format(Ty);
  IntegerType *BitsTy = B.getIntNTy(std::max(Format.Width, 32U));
  auto Get = [&](const APInt &Bits) {
    return B.getInt(Bits.zext(BitsTy->getBitWidth()));
  };
  unsigned Top = Number.Significand->getType()->getIntegerBitWidth() - 1;
  assert(Top + 1 >= BitsTy->getBitWidth() && "the significand is too narrow");
  Value *IsZero = B.CreateIsNull(Number.Significand);
  normalizeSignificand(B, Number, Top);
  Value *Wanted =
      B.CreateAdd(Number.Exponent, B.getInt32(Top + Format.Bias - 1));
  Value *Field =
      B.CreateBinaryIntrinsic(Intrinsic::smax, Wanted, B.getInt32(0));
  Value *Count = B.CreateAdd(B.CreateSub(Field, Wanted),
                             B.getInt32(Top - Format.MantissaBits - 2));
  Value *Bits =
      B.CreateTrunc(shiftRightToOdd(B, Number.Significand, Count), BitsTy);

  Value *Largest = Get(Format.Infinity);
  if (Mode == FPRoundingMode::RTE) {
    Value *IsOdd = B.CreateAnd(B.CreateLShr(Bits, 2), 1);
    Bits = B.CreateAdd(B.CreateAdd(Bits, ConstantInt::get(BitsTy, 1)), IsOdd);
  } else if (Mode == FPRoundingMode::RTZ) {
    Largest = Get(Format.Infinity - 1);
  } else {
    Value *GoesAway = Mode == FPRoundingMode::RTN
                          ? Number.IsNegative
                          : B.CreateNot(Number.IsNegative);
    Bits = B.CreateSelect(GoesAway,
                          B.CreateAdd(Bits, ConstantInt::get(BitsTy, 3)), Bits);
    Largest = B.CreateSelect(GoesAway, Largest, Get(Format.Infinity - 1));
  }
  Bits = B.CreateLShr(Bits, 2);
  Bits = B.CreateAdd(
      Bits, B.CreateShl(B.CreateZExt(Field, BitsTy), Format.MantissaBits));

  auto Unless = [&](Value *Condition, Value *Other) {
    if (Condition != B.getFalse())
      Bits = B.CreateSelect(Condition, Other, Bits);
  };
  Unless(B.CreateICmpUGE(Field, B.getInt32(2 * Format.Bias)), Largest);
  Unless(IsZero, Constant::getNullValue(BitsTy));
  Unless(IsInfinite, Get(Format.Infinity));
  Unless(IsNaN, Get(Format.QuietNaN));
  Unless(Number.IsNegative, B.CreateOr(Bits, Get(Format.getSignMask())));
  return B.CreateTrunc(Bits, B.getIntNTy(Format.Width));
}

Value *SPIRV::callWholeHelper(BuiltinBuilder &B, const Twine &Name, Type *Ty,
                              ArrayRef<Value *> Arguments,
                              function_ref<Value *(ArrayRef<Value *>)> Build) {
  auto Parameters =
      to_vector(map_range(Arguments, std::mem_fn(&Value::getType)));
  std::string Symbol;
  raw_string_ostream OS(Symbol);
  OS << "spirv." << Name << '.' << *Parameters.front()->getScalarType();
  if (Parameters.front()->isVectorTy())
    OS << getLanes(Parameters.front());
  auto *F = cast_or_null<Function>(B.Ctx.get<HelperFunctions>()[Symbol]);
  if (!F) {
    F = Function::Create(FunctionType::get(Ty, Parameters, /*isVarArg=*/false),
                         GlobalValue::InternalLinkage, Symbol, B.M);
    F->setCallingConv(CallingConv::SPIR_FUNC);
    markAsPure(*F);
    B.Ctx.get<HelperFunctions>()[Symbol] = F;
    IRBuilderBase::InsertPointGuard Guard(B);
    B.SetInsertPoint(BasicBlock::Create(B.getContext(), "", F));
    B.SetCurrentDebugLocation(DebugLoc());
    B.CreateRet(Build(to_vector_of<Value *>(make_pointer_range(F->args()))));
  }
  CallInst *Call = B.CreateCall(F, Arguments);
  Call->setCallingConv(CallingConv::SPIR_FUNC);
  return Call;
}

Value *SPIRV::callHelper(BuiltinBuilder &B, const Twine &Name, Type *Ty,
                         ArrayRef<Value *> Arguments,
                         function_ref<Value *(ArrayRef<Value *>)> Build) {
  return buildByLanes(B, Ty, Arguments, [&](ArrayRef<Value *> Parts, unsigned) {
    return callWholeHelper(B, Name, Ty->getScalarType(), Parts, Build);
  });
}
