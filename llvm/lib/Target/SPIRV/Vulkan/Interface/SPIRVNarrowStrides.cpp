//===- SPIRVNarrowStrides.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In a structured buffer's GetDimensions, clang 22 stores the stride as 64
// bits, into a variable of 32. The optimizer would then drop the store. This
// can go once clang stores the right width.
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

void SPIRV::narrowStrides(Module &M) {
  for (Function &F : M) {
    StringRef Name = F.getName();
    if (!Name.starts_with("_ZN4hlsl") || !Name.contains("13GetDimensionsERj"))
      continue;
    for (Instruction &I : instructions(F))
      if (const auto *Stride = isa<StoreInst>(I)
                                   ? dyn_cast<ConstantInt>(I.getOperand(0))
                                   : nullptr)
        I.setOperand(0, ConstantInt::get(Type::getInt32Ty(M.getContext()),
                                         Stride->getZExtValue()));
  }
}
