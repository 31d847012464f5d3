//===- SPV_INTEL_unstructured_loop_controls.cpp ---------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// IR has a loop's hints on its latches. SPIR-V wants them once, just before
// the branch of the header.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Calls/SPIRVInvariants.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns the mask and its literals.
static SmallVector<Word, 3> readHints(const Instruction &Latch,
                                      ModuleContext &Ctx) {
  // In the order of their bits, which is that of their literals.
  static constexpr std::pair<StringLiteral, Word> Hints[] = {
      {"llvm.loop.unroll.enable", LoopControl::Unroll},
      {"llvm.loop.unroll.full", LoopControl::Unroll},
      {"llvm.loop.unroll.disable", LoopControl::DontUnroll},
      {"llvm.loop.ivdep.enable", LoopControl::DependencyInfinite},
      {"llvm.loop.ivdep.safelen", LoopControl::DependencyLength},
      {"llvm.loop.unroll.count", LoopControl::PartialCount}};
  const MDNode *Loop = Latch.getMetadata(LLVMContext::MD_loop);
  SmallVector<Word, 3> Words = {0};
  for (auto [Name, Bit] : Hints) {
    const auto *Found =
        find_if(Loop->operands(), [&, Name = Name](Metadata *M) {
          auto *Node = dyn_cast_if_present<MDNode>(M);
          return Node && Node->getNumOperands() && Node->getOperand(0) &&
                 Node->getOperand(0).equalsStr(Name);
        });
    const EnumerantInfo &Info = *lookupEnumerant(LoopControlOperand, Bit);
    if (Found == Loop->op_end() || Ctx.Target.findShortfall(Info))
      continue;
    // As in LLVM's unroller, "disable" overrules a count.
    if (Bit == LoopControl::PartialCount && Words[0] & LoopControl::DontUnroll)
      continue;
    Words[0] |= Bit;
    if (!Info.Parameters.size())
      continue;
    const auto *Hint = cast<MDNode>(*Found);
    Expected<Word> Count = readNumber(
        Hint->getNumOperands() == 2 ? Hint->getOperand(1).get() : nullptr, 0,
        UINT32_MAX);
    if (!Count) {
      Ctx.error(Latch, "invalid !llvm.loop: the operand of " + Name + " " +
                           toString(Count.takeError()));
      return {0};
    }
    Words.push_back(*Count);
  }
  if (Words[0] & LoopControl::Unroll && Words[0] & LoopControl::DontUnroll)
    Ctx.error(Latch, "invalid !llvm.loop: unrolling is both asked for and "
                     "disabled");
  if (Words[0] & LoopControl::DependencyInfinite)
    if (Words[0] & LoopControl::DependencyLength)
      Ctx.error(Latch, "invalid !llvm.loop: llvm.loop.ivdep.enable conflicts "
                       "with llvm.loop.ivdep.safelen");
  return Words;
}

/// The innermost loop that \p Latch closes. An irreducible one has no header.
static BasicBlock *findHeader(BasicBlock &Latch, const DominatorTree &Tree) {
  BasicBlock *Header = nullptr;
  for (BasicBlock *Next : successors(&Latch))
    if (Tree.dominates(Next, &Latch) &&
        (!Header || Tree.dominates(Header, Next)))
      Header = Next;
  return Header;
}

static void addLoopControls(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  BuiltinBuilder B(Ctx);
  if (!B.Target.hasInstr(OpLoopControlINTEL))
    return;
  for (Function &F : M) {
    std::optional<DominatorTree> Tree;
    MapVector<BasicBlock *, SmallVector<Word, 3>> Loops;
    for (BasicBlock &BB : F) {
      if (!BB.getTerminator()->hasMetadata(LLVMContext::MD_loop))
        continue;
      SmallVector<Word, 3> Words = readHints(*BB.getTerminator(), Ctx);
      if (!Words.front())
        continue;
      if (BasicBlock *Header = findHeader(BB, Tree ? *Tree : Tree.emplace(F)))
        Loops.insert({Header, Words});
    }
    for (auto &[Header, Words] : Loops) {
      if (!isa<BranchInst>(Header->getTerminator()))
        Header->splitBasicBlock(Header->getTerminator());
      B.SetInsertPoint(Header->getTerminator());
      B.createUncheckedOp(OpLoopControlINTEL, B.getVoidTy(),
                          to_vector(map_range(Words, [&](Word W) -> Value * {
                            return B.getInt32(W);
                          })));
    }
  }
}

static const Step AddLoopControls = {
    "spirv-loop-controls",
    "SPIRV add loop controls",
    addLoopControls,
    /*Needs=*/{&PlainControlFlow, &LegalOperations},
    /*Leaves=*/{&CheckedCalls},
    Step::Required,
    /*After=*/"spirv-type-offsets"};

SPIRV_PLUGIN(SPV_INTEL_unstructured_loop_controls) = {/*AddHooks=*/nullptr,
                                                      {&AddLoopControls}};
