//===- SPIRVExpandConstants.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each is computed once in each block that uses it. LLVM has a function for
// this, but where that puts the instructions depends on its version.
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVExpandConstants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class ConstantExpander {
public:
  /// Makes \p U use instructions, which come before \p Position.
  void expand(Use &U, Instruction &Position);

private:
  Instruction *build(Constant &C, Instruction &Position);

  DenseMap<std::pair<BasicBlock *, Constant *>, Value *> Built;
};
} // namespace

static bool hasExpression(const Value *V) {
  return isa<ConstantExpr>(V) ||
         (isa<ConstantAggregate>(V) &&
          any_of(cast<Constant>(V)->operand_values(), hasExpression));
}

Instruction *ConstantExpander::build(Constant &C, Instruction &Position) {
  IRBuilder<NoFolder> B(&Position);
  if (auto *Expression = dyn_cast<ConstantExpr>(&C)) {
    Instruction *I = B.Insert(Expression->getAsInstruction());
    for (Use &Operand : I->operands())
      expand(Operand, *I);
    return I;
  }
  Value *Whole = PoisonValue::get(C.getType());
  for (auto [Index, Member] : enumerate(C.operand_values())) {
    Whole = C.getType()->isVectorTy()
                ? B.CreateInsertElement(Whole, Member, B.getInt32(Index))
                : B.CreateInsertValue(Whole, Member, Index);
    auto *Insertion = cast<Instruction>(Whole);
    expand(Insertion->getOperandUse(1), *Insertion);
  }
  return cast<Instruction>(Whole);
}

void ConstantExpander::expand(Use &U, Instruction &Position) {
  if (!hasExpression(U))
    return;
  std::pair Key(Position.getParent(), cast<Constant>(U));
  Value *Known = Built.lookup(Key);
  U = Known ? Known : build(*Key.second, Position);
  Built[Key] = U;
}

void SPIRV::expandConstantExpressions(Function &F) {
  ConstantExpander Expander;
  for (BasicBlock &BB : F)
    for (Instruction &I : make_range(BB.getFirstNonPHIIt(), BB.end()))
      for (Use &U : I.operands())
        Expander.expand(U, I);
  // What a phi takes is computed at the end of the block that it comes from.
  for (BasicBlock &BB : F)
    for (PHINode &Phi : BB.phis())
      for (Use &U : Phi.incoming_values())
        Expander.expand(U, *Phi.getIncomingBlock(U)->getTerminator());
}
