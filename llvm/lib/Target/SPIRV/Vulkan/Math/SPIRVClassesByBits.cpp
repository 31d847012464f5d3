//===- SPIRVClassesByBits.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Without the mode SignedZeroInfNanPreserve, a driver may assume that no float
// is a NaN or infinite, and answer a test for those without looking. It cannot
// do that with an integer:
//
//   fcmp uno float %x, 0    =>    (bits(%x) & 0x7fffffff) > 0x7f800000
//
//===----------------------------------------------------------------------===//

#include "Intrinsics/SPIRVFloatBits.h"
#include "Steps/SPIRVRewriter.h"
#include "Vulkan/Math/SPIRVTightenArithmetic.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Compares the magnitude of \p X with infinity. Each NaN is above that.
static Value *compareSize(BuiltinBuilder &B, CmpInst::Predicate Relation,
                          Value *X) {
  FloatFormat Format(X->getType());
  Value *Size = B.CreateAnd(getFloatBits(B, X), ~Format.getSignMask());
  return B.CreateICmp(Relation, Size,
                      ConstantInt::get(Size->getType(), Format.Infinity));
}

/// The bits of a predicate say whether it holds for equal, greater, less and
/// unordered operands. Returns null unless NaN and infinity alone decide it.
static Value *compareByBits(FCmpInst &Compare, BuiltinBuilder &B) {
  Value *X = Compare.getOperand(0);
  Value *Y = Compare.getOperand(1);
  auto HoldsIf = [&](CmpInst::Predicate Case) {
    return ConstantInt::getBool(Compare.getType(),
                                Compare.getPredicate() & Case);
  };
  const APFloat *Bound = nullptr;
  bool IsInfinite = PatternMatch::match(Y, PatternMatch::m_APFloat(Bound)) &&
                    Bound->isInfinity();
  bool AsksOnlyForOrder = is_contained({FCmpInst::FCMP_ORD, FCmpInst::FCMP_UNO},
                                       Compare.getPredicate());
  if (!IsInfinite && !AsksOnlyForOrder && X != Y)
    return nullptr;
  Value *IfOrdered = HoldsIf(FCmpInst::FCMP_OEQ);
  Value *IsUnordered = compareSize(B, ICmpInst::ICMP_UGT, X);
  if (IsInfinite)
    IfOrdered = B.CreateSelect(
        B.CreateICmpEQ(getFloatBits(B, X), getFloatBits(B, Y)), IfOrdered,
        HoldsIf(Bound->isNegative() ? FCmpInst::FCMP_OGT : FCmpInst::FCMP_OLT));
  else if (X != Y)
    IsUnordered =
        B.CreateOr(IsUnordered, compareSize(B, ICmpInst::ICMP_UGT, Y));
  return B.CreateSelect(IsUnordered, HoldsIf(FCmpInst::FCMP_UNO), IfOrdered);
}

static Value *testByBits(Instruction &I, BuiltinBuilder &B) {
  if (auto *Compare = dyn_cast<FCmpInst>(&I))
    return compareByBits(*Compare, B);
  return compareSize(B,
                     getBuiltinInstr(I)->Opcode == OpIsNan ? ICmpInst::ICMP_UGT
                                                           : ICmpInst::ICMP_EQ,
                     I.getOperand(0));
}

void SPIRV::testClassesByBits(ModuleContext &Ctx) {
  SmallVector<Instruction *, 0> Tests;
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F))
      if (const InstrInfo *Instr = getBuiltinInstr(I);
          Instr ? is_contained({OpIsNan, OpIsInf}, Instr->Opcode)
                : isa<FCmpInst>(I) && !I.hasNoNaNs())
        Tests.push_back(&I);
  BuiltinBuilder B(Ctx);
  for (Instruction *I : Tests)
    rewriteOnce(*I, B, testByBits);
}
