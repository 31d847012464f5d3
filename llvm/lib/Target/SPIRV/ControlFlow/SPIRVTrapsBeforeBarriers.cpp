//===- SPIRVTrapsBeforeBarriers.cpp ---------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A work-item that has trapped comes to no barrier, and a GPU may then wait for
// it forever. No barrier is ever after a trap in the code, though: the trap's
// block has no successor. What counts is where the work-item would have gone
// otherwise. So a walk goes back from the trap to where the function could
// still return, and asks whether a barrier comes after that.
//
//   if (bad) { log(); trap; }     // back to the test of `bad`,
//   barrier();                    // which leads here
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVTrapsBeforeBarriers.h"
#include "Calls/SPIRVInstructionCall.h"
#include "ControlFlow/SPIRVUniformity.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

using InstructionSetVector = SetVector<const Instruction *>;

/// Whether all of a group have to come to \p I.
static bool waitsForGroup(const Instruction &I) {
  const InstrInfo *Instr = getBuiltinInstr(I);
  return Instr && (Instr->Name.starts_with("ControlBarrier") ||
                   (Instr->Name.starts_with("Group") &&
                    !Instr->Name.starts_with("GroupNonUniform")));
}

/// Adds what may run just before \p I, in its function.
static void addPrevious(const Instruction &I, InstructionSetVector &Found) {
  if (const Instruction *Previous = I.getPrevNode())
    Found.insert(Previous);
  else
    for (const BasicBlock *BB : predecessors(I.getParent()))
      Found.insert(BB->getTerminator());
}

static void addReturns(const Function &F, InstructionSetVector &Found) {
  for (const BasicBlock &BB : F)
    if (isa<ReturnInst>(BB.getTerminator()))
      Found.insert(BB.getTerminator());
}

static void addCalls(const Function &F, InstructionSetVector &Found) {
  for (const CallInst *Call : findCalls(F))
    Found.insert(Call);
}

/// Returns the instructions after which a work-item may wait for its group.
static InstructionSetVector findBeforeWaits(const Module &M) {
  InstructionSetVector Waits;
  InstructionSetVector Before;
  for (const Function &F : M)
    for (const Instruction &I :
         make_filter_range(instructions(F), waitsForGroup))
      Waits.insert(&I);
  SmallPtrSet<const Function *, 8> Waiting;
  SmallPtrSet<const Function *, 8> Entered;
  for (size_t Next = 0; Next < Waits.size(); ++Next) {
    addPrevious(*Waits[Next], Before);
    if (const Function *F = Waits[Next]->getFunction();
        Waiting.insert(F).second)
      addCalls(*F, Waits);
  }
  for (size_t Next = 0; Next < Before.size(); ++Next) {
    addPrevious(*Before[Next], Before);
    if (const auto *Call = dyn_cast<CallInst>(Before[Next]))
      if (const Function *Callee = Call->getCalledFunction();
          Callee && Entered.insert(Callee).second)
        addReturns(*Callee, Before);
  }
  return Before;
}

static InstructionSetVector findBeforeReturns(const Module &M) {
  InstructionSetVector Before;
  for (const Function &F : M)
    addReturns(F, Before);
  for (size_t Next = 0; Next < Before.size(); ++Next)
    addPrevious(*Before[Next], Before);
  return Before;
}

const Instruction *
SPIRV::findTrapBeforeBarrier(const Module &M,
                             ArrayRef<const Instruction *> Traps) {
  InstructionSetVector BeforeWaits = findBeforeWaits(M);
  if (BeforeWaits.empty())
    return nullptr;
  InstructionSetVector BeforeReturns = findBeforeReturns(M);
  auto IsWaitedFor = [&](const Instruction *Trap) {
    InstructionSetVector Way;
    Way.insert(Trap);
    for (size_t Next = 0; Next < Way.size(); ++Next) {
      const Instruction *I = Way[Next];
      if (BeforeWaits.contains(I))
        return true;
      if (BeforeReturns.contains(I) || waitsForGroup(*I))
        continue;
      addPrevious(*I, Way);
      if (I == &I->getFunction()->front().front())
        addCalls(*I->getFunction(), Way);
    }
    return false;
  };
  GroupUniformity Uniformity;
  for (const Instruction *Trap : Traps)
    if (IsWaitedFor(Trap) &&
        !Uniformity.isReachedByAllOrNone(*Trap->getParent()))
      return Trap;
  return nullptr;
}
