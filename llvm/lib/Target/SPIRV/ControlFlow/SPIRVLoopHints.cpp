//===- SPIRVLoopHints.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ControlFlow/SPIRVLoopHints.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct LoopHintRule {
  StringLiteral Name;
  Word Bit;
  bool StandsForZero;
  uint8_t Part;
};

#define GET_LoopHintRules_IMPL
#include "Spec/SPIRVGenRecords.inc"

using FoundHints =
    SmallVector<std::pair<const LoopHintRule *, const MDNode *>, 2>;

/// The controls that have been warned of.
struct IgnoredControls : SmallPtrSet<const EnumerantInfo *, 4> {
  explicit IgnoredControls(ModuleContext &) {}
};
} // namespace

static FoundHints findHints(const MDNode &Loop, Word Bit) {
  FoundHints Found;
  for (const MDOperand &Operand : Loop.operands())
    if (auto *Node = dyn_cast_if_present<MDNode>(Operand);
        Node && Node->getNumOperands() && Node->getOperand(0))
      for (const LoopHintRule &Rule : LoopHintRules)
        if (Rule.Bit == Bit && Node->getOperand(0).equalsStr(Rule.Name))
          Found.push_back({&Rule, Node});
  return Found;
}

/// The variable behind an access. Unoptimized code loads a pointer from one.
static Value *findIndexedVariable(Instruction &Address) {
  Value *Object = getUnderlyingObject(&Address);
  if (auto *Load = dyn_cast<LoadInst>(Object))
    Object = getUnderlyingObject(Load->getPointerOperand());
  auto *Alloca = dyn_cast<AllocaInst>(Object);
  return isa<Argument, GlobalVariable>(Object) ||
                 (Alloca && Alloca->isStaticAlloca())
             ? Object
             : nullptr;
}

/// Each hint names groups of accesses, and then may give a distance. SPIR-V
/// names their variables.
static void appendVariables(LoopHints &Operands, const FoundHints &Found,
                            Function &F) {
  IRBuilder<> B(F.getContext());
  unsigned GroupKind = F.getContext().getMDKindID("llvm.index.group");
  MapVector<Value *, Word> Distances;
  for (Instruction &I : instructions(F)) {
    const MDNode *Groups =
        I.getType()->isPointerTy() ? I.getMetadata(GroupKind) : nullptr;
    Value *Variable = Groups ? findIndexedVariable(I) : nullptr;
    for (const MDNode *Hint : make_second_range(Found))
      if (Variable && any_of(Hint->operands(), [&](const Metadata *Named) {
            return Named == Groups || is_contained(Groups->operands(), Named);
          }))
        Distances.insert(
            {Variable, expectedToOptional(
                           readNumber(Hint->operands().back(), 0, UINT32_MAX))
                           .value_or(0)});
  }
  Operands.push_back(B.getInt32(Distances.size()));
  for (auto [Variable, Distance] : Distances)
    Operands.append({Variable, B.getInt32(Distance)});
}

/// A number of 64 bits takes two words, and is -1 if no hint gives it.
static Error appendNumbers(LoopHints &Operands, const FoundHints &Found,
                           size_t NumWords) {
  IRBuilder<> B(Found.front().second->getContext());
  size_t First = Operands.size();
  Operands.append(NumWords, B.getInt32(~0U));
  for (auto [Rule, Hint] : reverse(Found)) {
    const Metadata *Given =
        Hint->getNumOperands() == 2 ? Hint->getOperand(1).get() : nullptr;
    bool IsLong = NumWords > 1;
    Expected<Word> Low = Rule->StandsForZero
                             ? 0
                             : readNumber(Given, IsLong ? INT64_MIN : 0,
                                          IsLong ? INT64_MAX : UINT32_MAX);
    if (!Low)
      return createStringError("the operand of " + Rule->Name + " " +
                               toString(Low.takeError()));
    Operands[First + 2 * Rule->Part] = B.getInt32(*Low);
    if (IsLong)
      Operands[First + 2 * Rule->Part + 1] = B.getInt32(
          Hi_32(mdconst::extract<ConstantInt>(Given)->getSExtValue()));
  }
  return Error::success();
}

static Expected<LoopHints> readLoopHints(Instruction &Latch,
                                         ModuleContext &Ctx) {
  const MDNode &Loop = *Latch.getMetadata(LLVMContext::MD_loop);
  LoopHints Operands(1);
  Word Mask = 0;
  for (const EnumerantInfo &Control : getEnumerants(LoopControlOperand)) {
    FoundHints Found = findHints(Loop, Control.Value);
    // As in LLVM's unroller, "disable" overrules a count.
    if (Found.empty() || (Control.Value == LoopControl::PartialCount &&
                          Mask & LoopControl::DontUnroll))
      continue;
    if (Shortfall Lack = Ctx.Target.findShortfall(Control)) {
      if (!Lack.Extensions.empty() &&
          Ctx.get<IgnoredControls>().insert(&Control).second)
        Ctx.warning(Latch, Found.front().first->Name + " is ignored: " +
                               Control.Name + " " + Ctx.Target.explain(Lack));
      continue;
    }
    Mask |= Control.Value;
    ArrayRef<OperandInfo> Parameters = Control.Parameters;
    if (Parameters.empty())
      continue;
    if (Parameters.front().Kind == PairCountOperand)
      appendVariables(Operands, Found, *Latch.getFunction());
    else if (Error E = appendNumbers(Operands, Found, Parameters.size()))
      return std::move(E);
  }
  if (Mask & LoopControl::Unroll && Mask & LoopControl::DontUnroll)
    return createStringError("unrolling is both asked for and disabled");
  if (Mask & LoopControl::DependencyInfinite &&
      Mask & LoopControl::DependencyLength)
    return createStringError(
        "llvm.loop.ivdep.enable conflicts with llvm.loop.ivdep.safelen");
  Operands.front() =
      ConstantInt::get(Type::getInt32Ty(Latch.getContext()), Mask);
  return Mask ? Operands : LoopHints();
}

LoopHints SPIRV::takeLoopHints(Instruction &Latch, bool IsStrict,
                               ModuleContext &Ctx) {
  if (!Latch.hasMetadata(LLVMContext::MD_loop))
    return {};
  Expected<LoopHints> Hints = readLoopHints(Latch, Ctx);
  Latch.setMetadata(LLVMContext::MD_loop, nullptr);
  if (Hints)
    return *Hints;
  if (IsStrict)
    Ctx.error(Latch, "invalid !llvm.loop: " + toString(Hints.takeError()));
  else
    Ctx.warning(Latch, "!llvm.loop is ignored: " + toString(Hints.takeError()));
  return {};
}
