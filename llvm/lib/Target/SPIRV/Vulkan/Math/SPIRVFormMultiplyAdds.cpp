//===- SPIRVFormMultiplyAdds.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A Vulkan driver that may fuse two operations may also reorder them, so the
// selector forbids both. A product and a sum that may only be fused become one
// llvm.fmuladd, which gives the driver just that freedom.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVMetadata.h"
#include "Vulkan/Math/SPIRVMathSteps.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void formMultiplyAdds(ModuleContext &Ctx) {
  if (Ctx.Target.has(Ability::ContractionInMasks))
    return;
  auto MayFuse = [&](const Instruction &I) {
    return !findDecoration(I, Decoration::NoContraction) &&
           (Ctx.Opts.Contracts == Contraction::AsInIR
                ? I.hasAllowContract()
                : Ctx.Opts.Contracts == Contraction::Always);
  };
  BuiltinBuilder B(Ctx);
  for (Function &F : Ctx.M)
    for (SmallVector<WeakVH, 0> Left(make_pointer_range(instructions(F)));
         !Left.empty();) {
      auto *Product = dyn_cast_or_null<BinaryOperator>(Left.pop_back_val());
      if (!Product || Product->getOpcode() != Instruction::FMul ||
          !Product->hasOneUse() || !MayFuse(*Product))
        continue;
      Instruction *Sum = Product->user_back();
      bool Subtracts = Sum->getOpcode() == Instruction::FSub;
      // What may be rearranged is left to the driver.
      if ((!Subtracts && Sum->getOpcode() != Instruction::FAdd) ||
          Sum->getParent() != Product->getParent() || !MayFuse(*Sum) ||
          (Sum->hasAllowReassoc() && Product->hasAllowReassoc()))
        continue;
      B.SetInsertPoint(Sum);
      bool IsFirst = Sum->getOperand(0) == Product;
      Value *Operands[] = {Product->getOperand(0), Product->getOperand(1),
                           Sum->getOperand(IsFirst ? 1 : 0)};
      if (Value *&Negated = Operands[IsFirst ? 2 : 0]; Subtracts)
        Negated = B.CreateFNeg(Negated);
      replaceInstruction(*Sum, B.CreateIntrinsic(Sum->getType(),
                                                 Intrinsic::fmuladd, Operands));
      Product->eraseFromParent();
    }
}

const Step SPIRV::FormMultiplyAdds = {
    "spirv-form-multiply-adds", "SPIRV form multiply-adds", formMultiplyAdds,
    /*Needs=*/{&LinkedLibclc, &TightArithmetic},
    /*Leaves=*/{}};
