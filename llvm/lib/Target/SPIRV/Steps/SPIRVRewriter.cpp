//===- SPIRVRewriter.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The work list is the function itself: all that comes before a cursor, in the
// order of its blocks. The cursor goes from the back, since splitting a block
// moves what follows. A rule builds just before the cursor, so its code is
// next.
//
//===----------------------------------------------------------------------===//

#include "Steps/SPIRVRewriter.h"
#include "Support/SPIRVCarriers.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::SPIRV;

#define DEBUG_TYPE "spirv-rewriter"

static StringRef nameOperation(const Instruction &I) {
  if (const InstrInfo *Instr = getBuiltinInstr(I))
    return Instr->Name;
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call ? Call->getCalledOperand()->getName() : I.getOpcodeName();
}

/// Returns the answer of \p Rewrite, which it has put in place of \p I.
static Expected<Value *>
tryToRewrite(Instruction &I, BuiltinBuilder &B,
             function_ref<Value *(Instruction &, BuiltinBuilder &)> Rewrite) {
  if (involvesOversizedType(I) || !B.isWithinBudget(I))
    return nullptr;
  B.SetInsertPoint(&I);
  Value *New = Rewrite(I, B);
  if (std::string Failure = B.takeFailure(); !Failure.empty())
    return createStringError("cannot lower '" + nameOperation(I) +
                             "': " + Failure);
  if (!New)
    return nullptr;
  LLVM_DEBUG(dbgs() << "Rewrote " << I << "\n   into " << *New << '\n');
  if (New != &I)
    replaceInstruction(I, New);
  return New;
}

void SPIRV::rewriteOnce(
    Instruction &I, BuiltinBuilder &B,
    function_ref<Value *(Instruction &, BuiltinBuilder &)> Rewrite) {
  if (Error E = tryToRewrite(I, B, Rewrite).takeError())
    B.Ctx.error(I, toString(std::move(E)));
}

/// Returns null for the first instruction of a function.
static Instruction *getEarlier(Instruction &I) {
  if (Instruction *Before = I.getPrevNode())
    return Before;
  BasicBlock *Block = I.getParent()->getPrevNode();
  return Block ? Block->getTerminator() : nullptr;
}

namespace {
class Rewriter {
public:
  Rewriter(ModuleContext &Ctx, ArrayRef<const Rule *> Rules);
  void run(Function &F);

private:
  Instruction *offer(Instruction &I);

  BuiltinBuilder B;
  std::array<SmallVector<const Rule *, 0>, Instruction::OtherOpsEnd> ByOpcode;
  /// An instruction after the cursor has got a constant for an operand, and may
  /// match a rule now.
  bool HasFolded = false;
  SmallVector<std::pair<Site, std::string>, 0> Failures;
};
} // namespace

Rewriter::Rewriter(ModuleContext &Ctx, ArrayRef<const Rule *> Rules) : B(Ctx) {
  for (const Rule *Each : Rules)
    for (unsigned Opcode : Each->Opcodes) {
      assert(!Instruction::isTerminator(Opcode) &&
             "the cursor needs an instruction after each that is replaced");
      ByOpcode[Opcode].push_back(Each);
    }
}

/// Returns the instruction whose turn is next.
Instruction *Rewriter::offer(Instruction &I) {
  prefetchBeyond(I, /*GoesBackward=*/true);
  Instruction *Earlier = getEarlier(I);
  for (const Rule *Each : ByOpcode[I.getOpcode()]) {
    if (!Each->Matches(I, B.Target))
      continue;
    Instruction &Later = *I.getNextNode();
    bool IsUsed = !I.use_empty();
    Expected<Value *> New = tryToRewrite(I, B, Each->Rewrite);
    if (!New) {
      Failures.emplace_back(I, toString(New.takeError()));
      return Earlier;
    }
    if (!*New)
      continue;
    assert((*New != &I || !Each->Matches(I, B.Target)) &&
           "a rule would change the instruction without end");
    HasFolded |= IsUsed && isa<Constant>(*New);
    return getEarlier(Later);
  }
  return Earlier;
}

void Rewriter::run(Function &F) {
  do {
    HasFolded = false;
    for (Instruction *Cursor = F.back().getTerminator(); Cursor;)
      Cursor = offer(*Cursor);
  } while (HasFolded && Failures.empty() && !B.Ctx.hasErrors());
  // Users read errors in the order of their source.
  for (const auto &[Where, Message] : reverse(Failures))
    B.Ctx.error(Where, Message);
  Failures.clear();
}

void SPIRV::applyRules(ModuleContext &Ctx, ArrayRef<const Rule *> Rules) {
  Rewriter Driver(Ctx, Rules);
  // A function that a rule adds comes last, and so has its turn.
  for (Function &F : Ctx.M)
    if (!F.isDeclaration())
      Driver.run(F);
}

#undef DEBUG_TYPE
