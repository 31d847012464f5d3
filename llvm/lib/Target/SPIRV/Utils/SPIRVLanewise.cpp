//===- SPIRVLanewise.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVLanewise.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

Value *
SPIRV::buildByLanes(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Operands,
                    function_ref<Value *(ArrayRef<Value *>, unsigned)> Build) {
  if (!Ty->isVectorTy())
    return Build(Operands, 0);
  Value *Result = PoisonValue::get(Ty);
  for (unsigned Lane : seq(getLanes(Ty))) {
    SmallVector<Value *, 4> Parts;
    for (Value *V : Operands)
      Parts.push_back(V->getType()->isVectorTy()
                          ? B.CreateExtractElement(V, B.getInt32(Lane))
                          : V);
    Result =
        B.CreateInsertElement(Result, Build(Parts, Lane), B.getInt32(Lane));
  }
  return Result;
}

Value *SPIRV::createLanewiseOp(BuiltinBuilder &B, unsigned Opcode, Type *Ty,
                               ArrayRef<Value *> Operands) {
  if (!isSplit(Ty, B.Target))
    return B.createOp(Opcode, Ty, Operands);
  return buildByLanes(B, Ty, Operands, [&](ArrayRef<Value *> Parts, unsigned) {
    return B.createOp(Opcode, Ty->getScalarType(), Parts);
  });
}
