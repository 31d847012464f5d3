//===- SPV_INTEL_complex_float_mul_div.cpp --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVBuiltinName.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Runtime/SPIRVRuntime.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Without the extension, these are C's product and quotient.
static Value *expandComplexCall(CallInst &Call, const BuiltinName &Callee,
                                BuiltinBuilder &B) {
  Type *Ty = Call.getType();
  bool Divides = Callee.Name == "__spirv_ComplexFDivINTEL";
  if ((!Divides && Callee.Name != "__spirv_ComplexFMulINTEL") ||
      getTypeClass(Ty) != FloatClass || getLanes(Ty) != 2 ||
      Call.getFunctionType()->params() != ArrayRef<Type *>{Ty, Ty} ||
      (B.Target.hasInstr(OpComplexFMulINTEL) &&
       !Ty->getScalarType()->isBFloatTy()))
    return nullptr;
  auto GetParts = [&](Value *V) {
    return Complex{B.CreateExtractElement(V, B.getInt32(0)),
                   B.CreateExtractElement(V, B.getInt32(1))};
  };
  Complex X = GetParts(Call.getArgOperand(0));
  Complex Y = GetParts(Call.getArgOperand(1));
  Complex Result = (Divides ? divideComplex : multiplyComplex)(B, X, Y);
  return B.CreateInsertElement(
      B.CreateInsertElement(Ty, Result.Real, B.getInt32(0)), Result.Imaginary,
      B.getInt32(1));
}

SPIRV_PLUGIN(SPV_INTEL_complex_float_mul_div) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.LowerCall.push_back(expandComplexCall);
}};
