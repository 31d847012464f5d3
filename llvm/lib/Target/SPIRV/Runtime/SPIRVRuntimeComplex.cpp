//===- SPIRVRuntimeComplex.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Products and quotients of complex numbers, as Annex G of C has them. There, a
// number is infinite if either part is, even if the other is a NaN. The plain
// formulas give two NaNs for such a number. Then it is replaced by one of the
// same direction whose parts are 0 or 1, and the result is scaled back:
//
//   (inf + NaN i) * (2 + 3i)   =>   inf * (1 + 0i) * (2 + 3i)
//
//===----------------------------------------------------------------------===//

#include "Runtime/SPIRVRuntime.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class ComplexBuilder {
public:
  ComplexBuilder(IRBuilderBase &B, Type *Ty) : B(B), Ty(Ty) {}
  Complex multiply(Complex X, Complex Y);
  Complex divide(Complex X, Complex Y);

private:
  template <typename Function> static Complex mapParts(Complex X, Function F) {
    return {F(X.Real), F(X.Imaginary)};
  }
  Value *hasPart(Complex X, FPClassTest Class);
  Value *withSignOf(Value *Part, Value *Size) {
    return B.CreateBinaryIntrinsic(Intrinsic::copysign, Size, Part);
  }
  Complex choose(Value *Condition, Complex Then, Complex Else);
  Complex scale(Complex X, Value *Factor);
  Complex shift(Complex X, Value *Exponent);
  Complex getDirection(Complex X);
  Complex multiplyPlainly(Complex X, Complex Y);
  Complex multiplyByConjugate(Complex X, Complex Y) {
    return multiplyPlainly(X, {Y.Real, B.CreateFNeg(Y.Imaginary)});
  }

  IRBuilderBase &B;
  Type *Ty;
};
} // namespace

Value *ComplexBuilder::hasPart(Complex X, FPClassTest Class) {
  Complex Is =
      mapParts(X, [&](Value *Part) { return B.createIsFPClass(Part, Class); });
  return B.CreateOr(Is.Real, Is.Imaginary);
}

Complex ComplexBuilder::choose(Value *Condition, Complex Then, Complex Else) {
  return {B.CreateSelect(Condition, Then.Real, Else.Real),
          B.CreateSelect(Condition, Then.Imaginary, Else.Imaginary)};
}

Complex ComplexBuilder::scale(Complex X, Value *Factor) {
  return mapParts(X, [&](Value *Part) { return B.CreateFMul(Part, Factor); });
}

Complex ComplexBuilder::shift(Complex X, Value *Exponent) {
  return mapParts(X, [&](Value *Part) {
    return B.CreateIntrinsic(Ty, Intrinsic::ldexp, {Part, Exponent});
  });
}

/// A number that is not infinite only loses its NaNs.
Complex ComplexBuilder::getDirection(Complex X) {
  Value *IsInfinite = hasPart(X, fcInf);
  return mapParts(X, [&](Value *Part) {
    Value *Unit =
        withSignOf(Part, B.CreateUIToFP(B.createIsFPClass(Part, fcInf), Ty));
    return B.CreateSelect(
        B.CreateOr(IsInfinite, B.createIsFPClass(Part, fcNan)), Unit, Part);
  });
}

Complex ComplexBuilder::multiplyPlainly(Complex X, Complex Y) {
  Complex ByReal = scale(X, Y.Real);
  Complex ByImaginary = scale(X, Y.Imaginary);
  return {B.CreateFSub(ByReal.Real, ByImaginary.Imaginary),
          B.CreateFAdd(ByImaginary.Real, ByReal.Imaginary)};
}

Complex ComplexBuilder::multiply(Complex X, Complex Y) {
  Complex Plain = multiplyPlainly(X, Y);
  // A product of two parts may have overflowed too.
  Value *MeetsInfinity = B.getFalse();
  for (Complex Each : {X, Y, scale(X, Y.Real), scale(X, Y.Imaginary)})
    MeetsInfinity = B.CreateOr(hasPart(Each, fcInf), MeetsInfinity);
  Complex Left = getDirection(X);
  Complex Infinite = scale(multiplyPlainly(Left, getDirection(Y)),
                           ConstantFP::getInfinity(Ty));
  Complex Repaired = choose(MeetsInfinity, Infinite, Plain);
  return choose(hasPart(Plain, ~fcNan), Plain, Repaired);
}

Complex ComplexBuilder::divide(Complex X, Complex Y) {
  // The divisor is brought near 1, so that its square is in range.
  Complex Sizes = mapParts(Y, [&](Value *Part) {
    return B.CreateUnaryIntrinsic(Intrinsic::fabs, Part);
  });
  Value *Larger = B.CreateMaxNum(Sizes.Real, Sizes.Imaginary);
  Value *Exponent = B.CreateExtractValue(
      B.CreateIntrinsic(Intrinsic::frexp, {Ty, B.getInt32Ty()}, Larger), 1);
  Value *IsUnbounded = hasPart(Y, ~fcFinite);
  Value *Back =
      B.CreateSelect(IsUnbounded, B.getInt32(0), B.CreateNeg(Exponent));
  Complex Near = shift(Y, Back);
  Value *Square = multiplyByConjugate(Near, Near).Real;
  Complex Plain =
      shift(mapParts(multiplyByConjugate(X, Near),
                     [&](Value *Part) { return B.CreateFDiv(Part, Square); }),
            Back);

  Value *Infinity = ConstantFP::getInfinity(Ty);
  Complex Left = getDirection(X);
  Complex Turned = multiplyByConjugate(Left, getDirection(Near));
  Complex Vanishing = scale(Turned, ConstantFP::getZero(Ty));
  Complex Repaired = choose(hasPart(Y, fcInf), Vanishing, Plain);
  Repaired = choose(hasPart(X, ~fcFinite), Plain, Repaired);
  Value *Grows = B.CreateNot(IsUnbounded);
  Grows = B.CreateAnd(Grows, hasPart(X, fcInf));
  Repaired = choose(Grows, scale(Turned, Infinity), Repaired);
  Complex ByZero = scale(X, withSignOf(Y.Real, Infinity));
  Repaired = choose(hasPart(Y, ~fcZero), Repaired, ByZero);
  return choose(hasPart(Plain, ~fcNan), Plain, Repaired);
}

Complex SPIRV::multiplyComplex(IRBuilderBase &B, Complex X, Complex Y) {
  return ComplexBuilder(B, X.Real->getType()).multiply(X, Y);
}

Complex SPIRV::divideComplex(IRBuilderBase &B, Complex X, Complex Y) {
  return ComplexBuilder(B, X.Real->getType()).divide(X, Y);
}

/// clang passes the place for the result first.
template <Complex Compute(IRBuilderBase &, Complex, Complex)>
static Value *storeComplex(const RuntimeCall &C) {
  Type *Ty = C[1]->getType();
  Complex Result = Compute(C.B, {C[1], C[2]}, {C[3], C[4]});
  C.B.CreateStore(Result.Real, C[0]);
  return C.B.CreateStore(Result.Imaginary, C.B.CreateConstGEP1_32(Ty, C[0], 1));
}

static constexpr RuntimeFunction ComplexFunctions[] = {
    {"__muldc3 __mulhc3 __mulsc3", "vpffff", storeComplex<multiplyComplex>},
    {"__divdc3 __divhc3 __divsc3", "vpffff", storeComplex<divideComplex>}};

ArrayRef<RuntimeFunction> SPIRV::getComplexFunctions() {
  return ComplexFunctions;
}
