//===- SPIRVOffsetsToIndices.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The optimizer counts every constant offset in bytes. With typed pointers that
// costs a cast before and after each, and hides what the memory holds. So
// where a float is loaded from it, `getelementptr i8, ptr %p, i64 12` becomes
// `getelementptr float, ptr %p, i64 3`.
//
//===----------------------------------------------------------------------===//

#include "Pointers/SPIRVPointersSteps.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The number or core vector that is loaded or stored at \p Address, or null.
static Type *findAccessedType(Instruction &Address, const Features &Target) {
  for (User *U : Address.users())
    if (getLoadStorePointerOperand(U) == &Address)
      if (Type *Ty = getLoadStoreType(U);
          is_contained({IntegerClass, FloatClass}, getTypeClass(Ty)) &&
          !isCarried(Ty, Target) && !isLongVector(Ty, Target) &&
          is_contained({8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits()))
        return Ty;
  return nullptr;
}

static void countInElements(GetElementPtrInst &GEP, const Features &Target) {
  if (!GEP.getSourceElementType()->isIntegerTy(8) || GEP.getNumIndices() != 1)
    return;
  auto *Offset = dyn_cast<ConstantInt>(GEP.getOperand(1));
  Type *Element = Offset ? findAccessedType(GEP, Target) : nullptr;
  if (!Element || Offset->getBitWidth() < 32)
    return;
  int64_t Size = GEP.getDataLayout().getTypeAllocSize(Element);
  if (Offset->getValue().srem(Size))
    return;
  GEP.setSourceElementType(Element);
  GEP.setResultElementType(Element);
  GEP.setOperand(
      1, ConstantInt::get(Offset->getType(), Offset->getValue().sdiv(Size)));
}

static void typeOffsets(ModuleContext &Ctx) {
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F)) {
      prefetchBeyond(I);
      if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
        countInElements(*GEP, Ctx.Target);
    }
}

const Step SPIRV::OffsetsToIndices = {"spirv-type-offsets",
                                      "SPIRV type offsets", typeOffsets,
                                      /*Needs=*/{&LegalOperations},
                                      /*Leaves=*/{}};
