//===- SPIRVLegalizeWideIntegers.cpp - Integers of more than 64 bits ------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Such an integer is worked on in limbs, the lowest first. They have 64 bits,
// as in the examples here, or 32 if the target has no more.
//
//===----------------------------------------------------------------------===//

#include "Legalize/SPIRVLegalizer.h"
#include "Support/SPIRVDiagnostics.h"

using namespace llvm;
using namespace llvm::SPIRV;

using Limbs = SmallVector<Value *, 4>;

static Limbs toLimbs(CarrierBuilder &B, Value *V, bool IsSigned = false) {
  if (!isWide(V->getType(), B.Target))
    return {B.CreateIntCast(V, B.getLimbTy(), IsSigned)};
  Limbs Result;
  for (unsigned Low = 0; Low < V->getType()->getIntegerBitWidth();
       Low += B.getLimbBits())
    Result.push_back(B.getMember(V, Low / B.getLimbBits()));
  if (unsigned Spare = -V->getType()->getIntegerBitWidth() % B.getLimbBits();
      Spare && IsSigned)
    Result.back() = B.CreateAShr(B.CreateShl(Result.back(), Spare), Spare);
  return Result;
}

/// The limb that extends \p Parts.
static Value *getFill(CarrierBuilder &B, ArrayRef<Value *> Parts,
                      bool IsSigned) {
  return IsSigned ? B.CreateAShr(Parts.back(), B.getLimbBits() - 1)
                  : B.getLimb(0);
}

static Value *fromLimbs(CarrierBuilder &B, Limbs Parts, Type *Ty,
                        bool IsSigned = false) {
  if (!isWide(Ty, B.Target))
    return B.CreateTrunc(Parts.front(), Ty);
  Type *Carrier = getCarrier(Ty, B.Target);
  Parts.resize(Carrier->getArrayNumElements(), getFill(B, Parts, IsSigned));
  if (unsigned Used = Ty->getIntegerBitWidth() % B.getLimbBits())
    Parts.back() = B.CreateAnd(Parts.back(), maskTrailingOnes<uint64_t>(Used));
  return B.createCarried(Ty, Parts);
}

/// Adds \p Addend to \p Sum, and the carry out of that to \p Carry.
static void accumulate(CarrierBuilder &B, Value *&Sum, Value *Addend,
                       Value *&Carry) {
  Sum = B.CreateAdd(Sum, Addend);
  Carry = B.CreateAdd(
      Carry, B.CreateZExt(B.CreateICmpULT(Sum, Addend), B.getLimbTy()));
}

/// Takes \p Amount from \p Rest, and adds what that borrows to \p Borrow.
/// Adding the complement would test an undefined limb twice to take 0 from it.
static void deduct(CarrierBuilder &B, Value *&Rest, Value *Amount,
                   Value *&Borrow) {
  Borrow = B.CreateAdd(
      Borrow, B.CreateZExt(B.CreateICmpULT(Rest, Amount), B.getLimbTy()));
  Rest = B.CreateSub(Rest, Amount);
}

/// Applies \p Combine, which is accumulate or deduct, to each pair of limbs.
static Limbs ripple(CarrierBuilder &B, Limbs Left, ArrayRef<Value *> Right,
                    void Combine(CarrierBuilder &, Value *&, Value *,
                                 Value *&)) {
  Value *Carry = B.getLimb(0);
  for (auto [X, Y] : zip(Left, Right)) {
    Value *CarryIn = std::exchange(Carry, B.getLimb(0));
    Combine(B, X, Y, Carry);
    Combine(B, X, CarryIn, Carry);
  }
  return Left;
}

/// The upper limb of a product. Without an instruction it comes from the four
/// products of the halves. No sum there overflows: with halves of 32 bits,
/// (2^32 - 1)^2 + 2^32 - 1 is below 2^64.
static Value *multiplyHigh(CarrierBuilder &B, Value *X, Value *Y) {
  Type *Limb = B.getLimbTy();
  if (Limb->isIntegerTy(32) && !B.Ctx.Opts.AvoidsExtendedProducts)
    return B.CreateExtractValue(B.createUncheckedOp(OpUMulExtended,
                                                    StructType::get(Limb, Limb),
                                                    {X, Y}),
                                1);
  unsigned Half = Limb->getIntegerBitWidth() / 2;
  Value *XLow = B.CreateAnd(X, maxUIntN(Half));
  Value *XHigh = B.CreateLShr(X, Half);
  Value *YLow = B.CreateAnd(Y, maxUIntN(Half));
  Value *YHigh = B.CreateLShr(Y, Half);
  auto MultiplyAdd = [&](Value *P, Value *Q, Value *R) {
    return B.CreateAdd(B.CreateMul(P, Q), R);
  };
  Value *First =
      MultiplyAdd(XHigh, YLow, B.CreateLShr(B.CreateMul(XLow, YLow), Half));
  Value *Second = MultiplyAdd(XLow, YHigh, B.CreateAnd(First, maxUIntN(Half)));
  Value *High = MultiplyAdd(XHigh, YHigh, B.CreateLShr(First, Half));
  return B.CreateAdd(High, B.CreateLShr(Second, Half));
}

/// Long multiplication, without the limbs that the result has no room for. Of
/// two limbs, (x0, x1) * (y0, y1) is (low(x0 y0), high(x0 y0) + x0 y1 + x1 y0).
static Limbs multiply(CarrierBuilder &B, ArrayRef<Value *> Left,
                      ArrayRef<Value *> Right) {
  Limbs Product(Left.size(), B.getLimb(0));
  for (auto [Offset, X] : enumerate(Left)) {
    Value *Carry = B.getLimb(0);
    for (auto [Sum, Y] : zip(drop_begin(Product, Offset), Right)) {
      if (&Sum == &Product.back()) {
        Sum = B.CreateAdd(Sum, B.CreateAdd(B.CreateMul(X, Y), Carry));
        break;
      }
      Value *CarryIn = std::exchange(Carry, multiplyHigh(B, X, Y));
      accumulate(B, Sum, B.CreateMul(X, Y), Carry);
      accumulate(B, Sum, CarryIn, Carry);
    }
  }
  return Product;
}

static Value *choose(CarrierBuilder &B, Value *Condition, Value *True,
                     Value *False) {
  if (auto *Known = dyn_cast<ConstantInt>(Condition))
    return Known->isOne() ? True : False;
  return B.CreateSelect(Condition, True, False);
}

/// A barrel shifter. Each bit of the amount from 64 up moves whole limbs, by 1,
/// 2, 4 and so on. The lowest six then shift within the limbs, and bring in the
/// bits of the neighbor. So a shift by 130 moves by two limbs and by two bits.
static Limbs shift(CarrierBuilder &B, Limbs Parts, Value *Amount,
                   unsigned Opcode) {
  bool IsLeft = Opcode == Instruction::Shl;
  Value *Fill = getFill(B, Parts, Opcode == Instruction::AShr);
  // From here on, bits move toward the front.
  if (IsLeft)
    std::reverse(Parts.begin(), Parts.end());
  auto At = [&](size_t Index) {
    return Index < Parts.size() ? Parts[Index] : Fill;
  };
  for (size_t Step = 1; Step < Parts.size(); Step *= 2) {
    Value *Moves =
        B.CreateIsNotNull(B.CreateAnd(Amount, Step * B.getLimbBits()));
    for (size_t Index = 0; Index < Parts.size(); ++Index)
      Parts[Index] = choose(B, Moves, At(Index + Step), At(Index));
  }

  auto Along = IsLeft ? Instruction::Shl : Instruction::LShr;
  auto Against = IsLeft ? Instruction::LShr : Instruction::Shl;
  Value *Bits = B.CreateAnd(Amount, B.getLimbBits() - 1);
  Value *Rest = B.CreateXor(Bits, B.getLimbBits() - 1);
  for (size_t Index = 0; Index < Parts.size(); ++Index) {
    // Two shifts, since one by all 64 bits would be undefined.
    Value *Entering = B.CreateBinOp(
        Against, B.CreateBinOp(Against, At(Index + 1), B.getLimb(1)), Rest);
    Parts[Index] =
        B.CreateOr(B.CreateBinOp(Along, Parts[Index], Bits), Entering);
  }
  if (IsLeft)
    std::reverse(Parts.begin(), Parts.end());
  return Parts;
}

/// The highest limbs that differ decide, so for two of them `x < y` is
///
///   x0 < y0 ? x1 <= y1 : x1 < y1
///
/// That never depends on two tests of one limb. They could disagree if the limb
/// is undefined, as it is where a union was written through a shorter member.
static Value *compare(CarrierBuilder &B, ICmpInst &I) {
  Limbs Left = toLimbs(B, I.getOperand(0), I.isSigned());
  Limbs Right = toLimbs(B, I.getOperand(1), I.isSigned());
  Value *Result = nullptr;
  for (auto [Index, X, Y] : enumerate(Left, Right)) {
    CmpInst::Predicate Test =
        Index + 1 == Left.size() ? I.getPredicate() : I.getUnsignedPredicate();
    if (!Result) {
      Result = B.CreateICmp(Test, X, Y);
    } else if (Test == CmpInst::ICMP_EQ) {
      Result = B.CreateAnd(Result, B.CreateICmpEQ(X, Y));
    } else if (Test == CmpInst::ICMP_NE) {
      Result = B.CreateOr(Result, B.CreateICmpNE(X, Y));
    } else {
      Value *Loose = B.CreateICmp(CmpInst::getNonStrictPredicate(Test), X, Y);
      Value *Strict = B.CreateICmp(CmpInst::getStrictPredicate(Test), X, Y);
      Result = choose(B, Result, Loose, Strict);
    }
  }
  return Result;
}

static Value *lowerBinary(CarrierBuilder &B, BinaryOperator &I) {
  Instruction::BinaryOps Opcode = I.getOpcode();
  Limbs Left = toLimbs(B, I.getOperand(0), Opcode == Instruction::AShr);
  Limbs Right = toLimbs(B, I.getOperand(1));
  if (I.isShift())
    Left = shift(B, Left, Right.front(), Opcode);
  else if (Opcode == Instruction::Mul)
    Left = multiply(B, Left, Right);
  else if (Opcode == Instruction::Add)
    Left = ripple(B, Left, Right, accumulate);
  else if (Opcode == Instruction::Sub)
    Left = ripple(B, Left, Right, deduct);
  else
    for (auto [X, Y] : zip(Left, Right))
      X = B.CreateBinOp(Opcode, X, Y);
  return fromLimbs(B, Left, I.getType());
}

Value *SPIRV::legalizeWideInteger(CarrierBuilder &B, Instruction &I) {
  if (!isa<BinaryOperator, CastInst, ICmpInst, SelectInst>(I))
    return nullptr;
  Value *Source = I.getOperand(0);
  Type *Ty = I.getType();
  Type *Wide = isWide(Ty, B.Target) ? Ty : Source->getType();
  if (!isWide(Wide, B.Target))
    return nullptr;

  if (auto *Compare = dyn_cast<ICmpInst>(&I))
    return compare(B, *Compare);
  if (auto *Binary = dyn_cast<BinaryOperator>(&I); Binary && !I.isIntDivRem())
    return lowerBinary(B, *Binary);
  if (isa<TruncInst, ZExtInst, SExtInst>(I))
    return fromLimbs(B, toLimbs(B, Source, isa<SExtInst>(I)), Ty,
                     isa<SExtInst>(I));
  if (isa<PtrToIntInst>(I))
    return fromLimbs(B, {B.CreatePtrToInt(Source, B.getLimbTy())}, Ty);
  if (isa<IntToPtrInst>(I))
    return B.CreateIntToPtr(toLimbs(B, Source).front(), Ty);
  if (isa<SelectInst>(I)) {
    Limbs True = toLimbs(B, I.getOperand(1));
    Limbs False = toLimbs(B, I.getOperand(2));
    for (auto [X, Y] : zip(True, False))
      X = choose(B, Source, X, Y);
    return fromLimbs(B, True, Ty);
  }
  B.fail("'" + Twine(I.getOpcodeName()) + "' on " + quote(Wide) + " " +
         B.Target.explain(findTypeShortfall(Wide, B.Target)));
  return PoisonValue::get(Ty);
}
