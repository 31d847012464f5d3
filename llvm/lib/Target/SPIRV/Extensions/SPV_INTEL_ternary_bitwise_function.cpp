//===- SPV_INTEL_ternary_bitwise_function.cpp -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Bit N of a table is the result where bit K of N is the bit of operand K. So
// the operands themselves have the tables 0xaa, 0xcc and 0xf0, and (a & b) ^ c
// has (0xaa & 0xcc) ^ 0xf0, which is 0x78.
//
// To find such functions, each bitwise instruction is given its cuts: the ways
// to see it as a function of at most three values. They come from pairing the
// cuts of its two operands. Of x = a & b and y = x ^ c, y has the cuts {x, c}
// and {a, b, c}. A cut of three inputs that covers three instructions replaces
// them.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Steps/SPIRVInvariants.h"
#include "Support/SPIRVCarriers.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace llvm::SPIRV;

/// The last input flips the bits in which the two halves of the table differ.
static Value *buildLogic(BuiltinBuilder &B, Type *Ty, unsigned Table,
                         ArrayRef<Value *> Inputs) {
  if (Inputs.empty())
    return Table ? Constant::getAllOnesValue(Ty) : Constant::getNullValue(Ty);
  unsigned Half = 1 << (Inputs.size() - 1);
  unsigned Low = Table & maskTrailingOnes<unsigned>(Half);
  unsigned High = Table >> Half;
  Value *Base = buildLogic(B, Ty, Low, Inputs.drop_back());
  if (Low == High)
    return Base;
  Value *Flips = buildLogic(B, Ty, Low ^ High, Inputs.drop_back());
  Flips = match(Flips, m_AllOnes()) ? Inputs.back()
                                    : B.CreateAnd(Inputs.back(), Flips);
  return Low ? B.CreateXor(Flips, Base) : Flips;
}

static bool needsLogic(const Instruction &I, const Features &Target) {
  return getBuiltinInstr(I) == &getInstr(OpBitwiseFunctionINTEL) &&
         (!Target.hasInstr(OpBitwiseFunctionINTEL) ||
          isCarried(I.getType()->getScalarType(), Target));
}

static Value *expandTernaryFunction(Instruction &I, BuiltinBuilder &B) {
  auto Arguments = to_vector_of<Value *>(cast<CallInst>(I).args());
  uint64_t Table = cast<ConstantInt>(Arguments.pop_back_val())->getZExtValue();
  return buildLogic(B, I.getType(), Table, Arguments);
}

namespace {
/// One way to see a value as a function of up to three others.
struct Cut {
  SmallVector<Value *, 3> Inputs;
  uint8_t Table;
  unsigned NumOperations;
};
using Cuts = SmallVector<Cut, 0>;
} // namespace

/// Returns the table of \p Part over \p Inputs, which include its own.
static uint8_t getTableOver(const Cut &Part, ArrayRef<Value *> Inputs) {
  uint8_t Table = 0;
  for (unsigned Row : seq(8)) {
    unsigned OwnRow = 0;
    for (auto [Index, Input] : enumerate(Part.Inputs))
      OwnRow |= (Row >> (find(Inputs, Input) - Inputs.begin()) & 1) << Index;
    Table |= (Part.Table >> OwnRow & 1) << Row;
  }
  return Table;
}

/// The best come first: those that cover the most operations.
static Cuts findCuts(Instruction &I, const DenseMap<Value *, Cuts> &Known) {
  constexpr unsigned MaxCuts = 8;
  constexpr uint8_t AlwaysTrue = 0xff;
  constexpr uint8_t FirstInput = 0xaa;
  auto GetCuts = [&](Value *V) -> Cuts {
    if (match(V, m_AllOnes()))
      return {{{}, AlwaysTrue, 0}};
    Cuts Result = V->hasOneUse() ? Known.lookup(V) : Cuts();
    Result.push_back({{V}, FirstInput, 0});
    return Result;
  };
  Cuts Result;
  Cuts Rights = GetCuts(I.getOperand(1));
  for (const Cut &Left : GetCuts(I.getOperand(0)))
    for (const Cut &Right : Rights) {
      SmallVector<Value *, 6> Inputs(Left.Inputs.begin(), Left.Inputs.end());
      for (Value *Input : Right.Inputs)
        if (!is_contained(Inputs, Input))
          Inputs.push_back(Input);
      if (Inputs.size() > 3)
        continue;
      uint8_t X = getTableOver(Left, Inputs);
      uint8_t Y = getTableOver(Right, Inputs);
      unsigned Count = Left.NumOperations + Right.NumOperations + 1;
      Cut *Place = partition_point(
          Result, [&](const Cut &Each) { return Each.NumOperations >= Count; });
      Result.insert(Place, {{Inputs.begin(), Inputs.end()},
                            uint8_t(I.getOpcode() == Instruction::And  ? X & Y
                                    : I.getOpcode() == Instruction::Or ? X | Y
                                                                       : X ^ Y),
                            Count});
    }
  Result.truncate(std::min<size_t>(Result.size(), MaxCuts));
  return Result;
}

static void combine(Function &F, BuiltinBuilder &B) {
  DenseMap<Value *, Cuts> Known;
  SmallVector<WeakVH> Roots;
  for (BasicBlock *BB : ReversePostOrderTraversal(&F))
    for (Instruction &I : *BB)
      if (I.isBitwiseLogicOp() && !I.getType()->isIntOrIntVectorTy(1)) {
        Cuts Found = findCuts(I, Known);
        Known[&I] = std::move(Found);
        Roots.push_back(&I);
      }

  // From the end, so that a tree is taken whole before its parts are.
  for (Value *Root : reverse(Roots)) {
    if (!Root || Root->use_empty())
      continue;
    const Cuts &Choices = Known.at(Root);
    const Cut *Best = find_if(Choices, [](const Cut &Each) {
      return Each.Inputs.size() == 3 && Each.NumOperations >= 3;
    });
    if (Best == Choices.end())
      continue;
    B.SetInsertPoint(cast<Instruction>(Root));
    Value *New = B.createOp(OpBitwiseFunctionINTEL, Root->getType(),
                            {Best->Inputs[0], Best->Inputs[1], Best->Inputs[2],
                             B.getInt32(Best->Table)});
    New->takeName(Root);
    Root->replaceAllUsesWith(New);
    RecursivelyDeleteTriviallyDeadInstructions(Root);
  }
}

static void formTernaryFunctions(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  BuiltinBuilder B(Ctx);
  if (B.Target.hasInstr(OpBitwiseFunctionINTEL))
    for (Function &F : M)
      if (!F.isDeclaration() && !F.hasOptNone())
        combine(F, B);
}

static const Rule TernaryRules[] = {
    {{Instruction::Call}, needsLogic, expandTernaryFunction}};

static const Invariant NativeTernaryFunctions = {
    "the target has each ternary function",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, TernaryRules); }};

static const Step LowerTernary = {"spirv-lower-ternary",
                                  "SPIRV lower ternary functions",
                                  /*Run=*/nullptr,
                                  /*Needs=*/{&CheckedCalls},
                                  /*Leaves=*/{&NativeTernaryFunctions},
                                  TernaryRules};

static const Step FormTernary = {
    "spirv-form-ternary", "SPIRV form ternary functions", formTernaryFunctions,
    /*Needs=*/{&LegalOperations},
    /*Leaves=*/{&CheckedCalls}};

SPIRV_PLUGIN(SPV_INTEL_ternary_bitwise_function) = {
    /*AddHooks=*/nullptr,
    {{&LowerTernary, Phase::Expansion}, {&FormTernary, Phase::Optimization}}};
