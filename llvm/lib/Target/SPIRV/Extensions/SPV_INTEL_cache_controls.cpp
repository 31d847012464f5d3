//===- SPV_INTEL_cache_controls.cpp ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// DPC++ gives a call, a load or a store the controls for one of its operands.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr StringLiteral OperandControlsKind =
    "spirv.DecorationCacheControlINTEL";

/// A decoration is about an id, so the operand gets one of its own.
static void decorateOperands(Instruction &I, const MDNode &List,
                             ModuleContext &Ctx) {
  SmallDenseMap<Word, Instruction *> Copies;
  for (const MDOperand &Entry : List.operands()) {
    const auto *Node = dyn_cast_if_present<MDNode>(Entry);
    std::optional<Word> Index;
    if (Node && Node->getNumOperands() == 4 && !isa<PHINode>(I))
      Index = expectedToOptional(
          readNumber(Node->getOperand(3), 0, int64_t(I.getNumOperands()) - 1));
    if (!Index || !I.getOperand(*Index)->getType()->isPointerTy() ||
        isa<Function>(I.getOperand(*Index)))
      return Ctx.error(I, "invalid !" + OperandControlsKind +
                              ": expected a decoration, a level, a control and "
                              "the index of a pointer operand");
    Instruction *&Copy = Copies[*Index];
    if (!Copy) {
      IRBuilder<> B(&I);
      auto *Old = dyn_cast<GetElementPtrInst>(I.getOperand(*Index));
      Copy = B.Insert(
          Old ? Old->clone()
              : GetElementPtrInst::CreateInBounds(
                    B.getInt8Ty(), I.getOperand(*Index), B.getInt32(0)));
      I.setOperand(*Index, Copy);
    }
    addDecorations(
        *Copy, MDNode::get(I.getContext(), to_vector_of<Metadata *>(
                                               Node->operands().drop_back())));
  }
}

static void translateOperandControls(ModuleContext &Ctx) {
  if (!isKnownMetadata(Ctx.M, OperandControlsKind))
    return;
  unsigned Kind = Ctx.M.getMDKindID(OperandControlsKind);
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F))
      if (const MDNode *List = I.getMetadata(Kind)) {
        decorateOperands(I, *List, Ctx);
        I.setMetadata(Kind, nullptr);
      }
}

SPIRV_PLUGIN(SPV_INTEL_cache_controls) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.TranslateMetadata.push_back(translateOperandControls);
}};
