//===- SPIRVLowerAnyLength.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Most builtins work lane by lane, so a later pass can split a long vector for
// them. The geometric ones, shuffles and select do not, and are written out
// here.
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVOpenCLLowering.h"
#include "Support/SPIRVCarriers.h"
#include "Utils/SPIRVLanewise.h"
#include <cmath>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// The sum of squares must neither overflow nor vanish. So a vector with a very
/// large lane, or with only very small ones, is first scaled by a power of two.
/// For floats those are lanes beyond 2^42 and below 2^-42, and the factors are
/// 2^-84 and 2^84: (3 * 2^100, 4 * 2^100) is measured as (3 * 2^16, 4 * 2^16).
class Geometry {
public:
  /// A fast function need not scale. Narrow floats are computed as floats.
  Geometry(BuiltinBuilder &B, Value *Given, bool IsFast)
      : B(B), Lane(Given->getType()->getScalarSizeInBits() < 32
                       ? B.getFloatTy()
                       : Given->getType()->getScalarType()),
        V(widen(Given)), IsFast(IsFast) {}

  void subtract(Value *Other) { V = B.CreateFSub(V, widen(Other)); }
  Value *measure();
  Value *normalize();

private:
  Value *widen(Value *Given) {
    return B.CreateFPExt(Given, withLanesOf(Lane, Given->getType()));
  }
  Value *splat(Value *Number) {
    return B.CreateVectorSplat(getLanes(V->getType()), Number);
  }
  Value *getSizes() { return B.CreateUnaryIntrinsic(Intrinsic::fabs, V); }
  Value *sumSquares() {
    return B.CreateFAddReduce(ConstantFP::getNegativeZero(Lane),
                              B.CreateFMul(V, V));
  }
  /// Returns the factor that undoes it.
  Value *scale();

  BuiltinBuilder &B;
  Type *Lane;
  Value *V;
  bool IsFast;
};
} // namespace

Value *Geometry::scale() {
  int Third = APFloat::semanticsMaxExponent(Lane->getFltSemantics()) / 3;
  auto Power = [&](int Exponent) {
    return ConstantFP::get(Lane, std::ldexp(1.0, Exponent));
  };
  Value *Sizes = getSizes();
  Value *IsLarge =
      B.CreateOrReduce(B.CreateFCmpOGT(Sizes, splat(Power(Third))));
  Value *IsSmall =
      B.CreateAndReduce(B.CreateFCmpOLT(Sizes, splat(Power(-Third))));
  auto Choose = [&](int IfLarge) {
    Value *Otherwise = B.CreateSelect(IsSmall, Power(-IfLarge), Power(0));
    return B.CreateSelect(IsLarge, Power(IfLarge), Otherwise);
  };
  V = B.CreateFMul(V, splat(Choose(-2 * Third)));
  return Choose(2 * Third);
}

Value *Geometry::measure() {
  Value *Factor = IsFast ? nullptr : scale();
  Value *Length = B.createOp(ocl_sqrt, Lane, sumSquares());
  return Factor ? B.CreateFMul(Length, Factor) : Length;
}

Value *Geometry::normalize() {
  Type *Ty = V->getType();
  if (!IsFast) {
    // Beside an infinity, which counts as 1, every number counts as 0.
    Value *IsInfinite =
        B.CreateFCmpOEQ(getSizes(), ConstantFP::getInfinity(Ty));
    Value *Units =
        B.CreateBinaryIntrinsic(Intrinsic::copysign, ConstantFP::get(Ty, 1), V);
    Value *Direction = B.CreateSelect(IsInfinite, Units,
                                      B.CreateFMul(V, ConstantFP::getZero(Ty)));
    V = B.CreateSelect(B.CreateOrReduce(IsInfinite), Direction, V);
    scale();
  }
  Value *Square = sumSquares();
  Value *IsZero = B.CreateFCmpOEQ(Square, ConstantFP::getZero(Lane));
  Value *Inverse = B.createOp(ocl_rsqrt, Lane, Square);
  return B.CreateFMul(
      V, splat(B.CreateSelect(IsZero, ConstantFP::get(Lane, 1), Inverse)));
}

static Value *expandGeometry(BuiltinBuilder &B, StringRef Name, Type *Result,
                             ArrayRef<Value *> Operands) {
  Type *Ty = Operands.front()->getType();
  bool IsFast = Name.consume_front("fast_");
  if (!Ty->isFPOrFPVectorTy() || is_contained({2U, 3U, 4U}, getLanes(Ty)) ||
      Operands.size() != (Name == "distance" ? 2 : 1) ||
      Operands.back()->getType() != Ty ||
      Result != (Name == "normalize" ? Ty : Ty->getScalarType()))
    return nullptr;
  Geometry Point(B, Operands.front(), IsFast);
  if (Name == "distance")
    Point.subtract(Operands.back());
  return B.CreateFPTrunc(
      Name == "normalize" ? Point.normalize() : Point.measure(), Result);
}

/// An index wraps around, as OpenCL's does for its powers of two. The lanes are
/// picked from memory, since picking one from a split vector takes a step for
/// each of its pieces.
static Value *expandShuffle(BuiltinBuilder &B, Type *Result,
                            ArrayRef<Value *> Sources, Value *Mask) {
  Type *Ty = Sources.front()->getType();
  Type *Lane = Ty->getScalarType();
  auto IsOpenCLs = [](Type *Vector) {
    return is_contained({2U, 4U, 8U, 16U}, getLanes(Vector));
  };
  if (!isa<FixedVectorType>(Result) || (IsOpenCLs(Ty) && IsOpenCLs(Result)) ||
      getLanes(Result) > MaxVectorLength || Sources.back()->getType() != Ty ||
      Result->getScalarType() != Lane ||
      !is_contained({8U, 16U, 32U, 64U}, Lane->getScalarSizeInBits()) ||
      Mask->getType() != VectorType::getInteger(cast<VectorType>(Result)))
    return nullptr;
  unsigned Lanes = getLanes(Ty);
  unsigned Count = Sources.size() * Lanes;
  if (Lane->getScalarSizeInBits() < 32)
    Mask = B.CreateZExt(Mask, Mask->getType()->getWithNewBitWidth(32));
  Mask = B.CreateURem(Mask, ConstantInt::get(Mask->getType(), Count));
  if (isa<ConstantDataVector, ConstantAggregateZero>(Mask)) {
    SmallVector<int> Known;
    ShuffleVectorInst::getShuffleMask(cast<Constant>(Mask), Known);
    return B.CreateShuffleVector(Sources.front(), Sources.back(), Known);
  }
  AllocaInst *Table = B.createVariable(ArrayType::get(Lane, Count));
  auto Locate = [&](Value *Index) {
    return B.CreateInBoundsGEP(Table->getAllocatedType(), Table,
                               {B.getInt32(0), Index});
  };
  for (unsigned Index : seq(Count)) {
    Value *Number =
        B.CreateExtractElement(Sources[Index / Lanes], Index % Lanes);
    B.CreateStore(Number, Locate(B.getInt32(Index)));
  }
  return buildByLanes(B, Result, Mask, [&](ArrayRef<Value *> Index, unsigned) {
    return B.CreateLoad(Lane, Locate(Index.front()));
  });
}

/// Drivers have the instruction only for the lengths of OpenCL C's dot.
static Value *expandLongDot(BuiltinBuilder &B, Type *Result,
                            ArrayRef<Value *> Operands) {
  Type *Ty = Operands.front()->getType();
  bool StaysWhole = isLongVector(Ty, B.Target) && !isSplit(Ty, B.Target);
  if (getLanes(Ty) <= 4 || StaysWhole || Operands.size() != 2 ||
      Operands.back()->getType() != Ty || !Result->isFloatingPointTy() ||
      Ty->getScalarType() != Result)
    return nullptr;
  return B.CreateFAddReduce(ConstantFP::getNegativeZero(Result),
                            B.CreateFMul(Operands.front(), Operands.back()));
}

/// For a vector it tests the highest bit, but for a piece that is a scalar it
/// would test all.
static Value *expandSelect(BuiltinBuilder &B, Type *Result,
                           ArrayRef<Value *> Operands) {
  if (!isLongVector(Result, B.Target) || Operands.size() != 3 ||
      Operands[0]->getType() != Result || Operands[1]->getType() != Result ||
      !Result->getScalarSizeInBits() ||
      Operands[2]->getType() !=
          VectorType::getInteger(cast<VectorType>(Result)))
    return nullptr;
  return B.CreateSelect(B.CreateIsNeg(Operands[2]), Operands[1], Operands[0]);
}

Value *SPIRV::expandForAnyLength(BuiltinBuilder &B, unsigned Opcode,
                                 Type *Result, ArrayRef<Value *> Operands) {
  if (Operands.empty() || !isa<FixedVectorType>(Operands.front()->getType()) ||
      getLanes(Operands.front()->getType()) > MaxVectorLength)
    return nullptr;
  switch (Opcode) {
  case ocl_distance:
  case ocl_fast_distance:
  case ocl_fast_length:
  case ocl_fast_normalize:
  case ocl_length:
  case ocl_normalize:
    return expandGeometry(B, getInstr(Opcode).getNameInSet(), Result, Operands);
  case OpDot:
    return expandLongDot(B, Result, Operands);
  case ocl_select:
    return expandSelect(B, Result, Operands);
  case ocl_shuffle:
  case ocl_shuffle2:
    return Operands.size() == getInstr(Opcode).NumRequired
               ? expandShuffle(B, Result, Operands.drop_back(), Operands.back())
               : nullptr;
  default:
    return nullptr;
  }
}
