//===- SPV_KHR_constant_data.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVCarriers.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The elements follow each other from the lowest bit of the first word.
static Word buildConstantData(GlobalRegistry &Registry, const Constant *C,
                              Word TypeId) {
  constexpr unsigned WordsOfHead = 3;
  const auto *Table = dyn_cast<ConstantDataArray>(C);
  if (!Table || !Table->getElementType()->isIntegerTy() ||
      isCarried(Table->getElementType(), Registry.getFeatures()) ||
      Table->getRawDataValues().size() >
          (MaxWordsInInstr - WordsOfHead) * sizeof(Word))
    return 0;
  unsigned Width = Table->getElementType()->getIntegerBitWidth();
  APInt Bits(Width * Table->getNumElements(), 0);
  for (unsigned Index : seq<unsigned>(Table->getNumElements()))
    Bits.insertBits(Table->getElementAsInteger(Index), Index * Width, Width);
  SmallVector<Word> Words = {TypeId};
  GlobalRegistry::appendBits(Words, Bits);
  return Registry.getGlobal(OpConstantDataKHR, Words);
}

SPIRV_PLUGIN(SPV_KHR_constant_data) = {[](ModuleContext &Ctx) {
  if (Ctx.Target.hasInstr(OpConstantDataKHR))
    Ctx.Hooks.BuildComposite.push_back(buildConstantData);
}};
