//===- SPIRVPredicatedIO.cpp - Predicated loads and stores ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without the extension, or for a type that travels in a carrier, a branch
// goes around a plain access.
//
//===----------------------------------------------------------------------===//

#include "SPIRVBuiltinCalls.h"
#include "SPIRVCarriers.h"
#include "SPIRVExpandIntrinsics.h"
#include "SPIRVPasses.h"
#include "SPIRVSubtarget.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Instruction *buildAccess(CallInst &I, BuiltinBuilder &B) {
  auto GetLiteral = [&](unsigned Index) {
    return cast<ConstantInt>(I.getArgOperand(Index))->getZExtValue();
  };
  uint64_t Mask = I.arg_size() > 3 ? GetLiteral(3) : 0;
  MaybeAlign Alignment(Mask & MemoryAccess::Aligned ? GetLiteral(4) : 0);
  Value *Pointer = I.getArgOperand(0);
  Instruction *Access = nullptr;
  if (I.getType()->isVoidTy())
    Access = B.CreateAlignedStore(I.getArgOperand(1), Pointer, Alignment);
  else
    Access = B.CreateAlignedLoad(I.getType(), Pointer, Alignment);
  inheritFrom(I, Access);
  if (Mask & MemoryAccess::Nontemporal)
    Access->setMetadata(
        LLVMContext::MD_nontemporal,
        MDNode::get(B.getContext(), ConstantAsMetadata::get(B.getInt32(1))));
  return Access;
}

void SPIRV::lowerPredicatedIO(Module &M, const SPIRVSubtarget &ST) {
  BuiltinBuilder B(M, ST.getFeatures());
  for (unsigned Opcode : {OpPredicatedLoadINTEL, OpPredicatedStoreINTEL})
    for (CallInst *I : findBuiltinCalls(M, Opcode)) {
      if (B.Target.hasInstr(Opcode) &&
          !isCarried(I->getParamElementType(0), B.Target))
        continue;
      bool IsLoad = Opcode == OpPredicatedLoadINTEL;
      Value *Result = nullptr;
      B.SetInsertPoint(I);
      buildWithBranches(B, [&] {
        Result = buildIf(B, I->getArgOperand(IsLoad ? 1 : 2),
                         IsLoad ? I->getArgOperand(2) : nullptr,
                         [&] { return buildAccess(*I, B); });
      });
      replaceInstruction(*I, Result);
    }
}
