//===- SPIRVRuntimeMath.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions of math.h become OpenCL's, and have their accuracy. None sets
// errno.
//
//===----------------------------------------------------------------------===//

#include "Runtime/SPIRVRuntime.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Value *callOpenCL(IRBuilder<> &B, StringRef Name, Type *Result,
                         ArrayRef<Value *> Arguments) {
  // What follows the dot only tells the overloads apart.
  std::string Symbol;
  raw_string_ostream OS(Symbol);
  OS << "__spirv_ocl_" << Name << '.';
  SmallVector<Type *> Parameters;
  for (Value *Argument : Arguments)
    OS << *Parameters.emplace_back(Argument->getType());
  return B.CreateCall(
      B.GetInsertBlock()->getModule()->getOrInsertFunction(
          Symbol, FunctionType::get(Result, Parameters, /*isVarArg=*/false)),
      Arguments);
}

static Value *callNamesake(const RuntimeCall &C) {
  return callOpenCL(C.B, C.Name, C.Result, C.Arguments);
}

template <Intrinsic::ID ID> static Value *callIntrinsic(const RuntimeCall &C) {
  return C.B.CreateIntrinsic(C.Result, ID, C.Arguments);
}

static Value *storeSineAndCosine(const RuntimeCall &C) {
  return C.B.CreateStore(
      callOpenCL(C.B, "sincos", C[0]->getType(), {C[0], C[2]}), C[1]);
}

static constexpr RuntimeFunction MathFunctions[] = {
    {"acos acosh acospi asin asinh asinpi atan atanh atanpi cbrt ceil cos cosh "
     "cospi erf erfc exp exp10 exp2 expm1 fabs floor lgamma log log10 log1p "
     "log2 logb rint round rsqrt sin sinh sinpi sqrt tan tanh tanpi tgamma "
     "trunc",
     "ff", callNamesake},
    {"atan2 atan2pi copysign fdim fmax fmin fmod hypot nextafter pow powr "
     "remainder",
     "fff", callNamesake},
    {"fma", "ffff", callNamesake},
    {"frexp lgamma_r modf", "ffp", callNamesake},
    {"remquo", "fffp", callNamesake},
    {"pown rootn", "ffi", callNamesake},
    {"ilogb", "if", callNamesake},
    {"ldexp scalbln scalbn", "ffn", callIntrinsic<Intrinsic::ldexp>},
    {"nearbyint roundeven", "ff", callIntrinsic<Intrinsic::rint>},
    {"llrint lrint", "nf", callIntrinsic<Intrinsic::llrint>},
    {"llround lround", "nf", callIntrinsic<Intrinsic::llround>},
    {"sincos", "vfpp", storeSineAndCosine},
    {"nan", "fp", [](const RuntimeCall &C) -> Value * {
       return ConstantFP::getQNaN(C.Result);
     }}};

ArrayRef<RuntimeFunction> SPIRV::getMathFunctions() { return MathFunctions; }
