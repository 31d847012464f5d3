//===- SPIRVLowerRounding.cpp - Constrained intrinsics and rounding modes -===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A constrained intrinsic becomes the ordinary operation, with its rounding
// mode as a decoration. SPIR-V has no floating-point exceptions.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The builder would fold constants to the nearest, whatever the mode.
static Value *buildOrdinary(ConstrainedFPIntrinsic &I, BuiltinBuilder &B) {
  SmallVector<Value *, 3> Arguments(I.arg_begin(),
                                    I.arg_begin() + I.getNonMetadataArgCount());
  auto Build = [&](unsigned Opcode) -> Value * {
    if (auto *Compare = dyn_cast<ConstrainedFPCmpIntrinsic>(&I))
      return B.CreateFCmp(Compare->getPredicate(), Arguments[0], Arguments[1]);
    if (Instruction::isCast(Opcode))
      return B.Insert(CastInst::Create(Instruction::CastOps(Opcode),
                                       Arguments[0], I.getType()));
    return B.Insert(BinaryOperator::Create(Instruction::BinaryOps(Opcode),
                                           Arguments[0], Arguments[1]));
  };
  switch (I.getIntrinsicID()) {
#define INSTRUCTION(Name, NumArguments, Rounds, ID)                            \
  case Intrinsic::ID:                                                          \
    return Build(Instruction::Name);
#define FUNCTION(Name, NumArguments, Rounds, ID)                               \
  case Intrinsic::ID:                                                          \
    return B.CreateIntrinsic(I.getType(), Intrinsic::Name, Arguments);
#include "llvm/IR/ConstrainedOps.def"
  default:
    llvm_unreachable("not a constrained intrinsic");
  }
}

static constexpr struct {
  RoundingMode Mode;
  Word Enumerant;
  Intrinsic::ID ToInteger;
} Roundings[] = {
    {RoundingMode::NearestTiesToEven, FPRoundingMode::RTE, Intrinsic::rint},
    {RoundingMode::TowardZero, FPRoundingMode::RTZ, Intrinsic::trunc},
    {RoundingMode::TowardPositive, FPRoundingMode::RTP, Intrinsic::ceil},
    {RoundingMode::TowardNegative, FPRoundingMode::RTN, Intrinsic::floor}};

std::optional<Word> SPIRV::findRoundingMode(RoundingMode Mode) {
  for (const auto &Row : Roundings)
    if (Row.Mode == Mode)
      return Row.Enumerant;
  return std::nullopt;
}

static Value *expand(ConstrainedFPIntrinsic &I, BuiltinBuilder &B) {
  RoundingMode Mode = I.getRoundingMode().value_or(RoundingMode::Dynamic);
  const auto *Row =
      find_if(Roundings, [&](const auto &Each) { return Each.Mode == Mode; });
  if (Row == std::end(Roundings)) {
    if (Mode != RoundingMode::Dynamic)
      B.Ctx.error(I, "SPIR-V cannot round ties away from zero");
    return inheritFrom(I, buildOrdinary(I, B));
  }
  if (is_contained({Intrinsic::experimental_constrained_rint,
                    Intrinsic::experimental_constrained_nearbyint,
                    Intrinsic::experimental_constrained_lrint,
                    Intrinsic::experimental_constrained_llrint},
                   I.getIntrinsicID())) {
    Value *V = B.CreateUnaryIntrinsic(Row->ToInteger, I.getArgOperand(0));
    return V->getType() == I.getType() ? V : B.CreateFPToSI(V, I.getType());
  }
  Value *V = buildOrdinary(I, B);
  B.decorate(V, {Decoration::FPRoundingMode, Row->Enumerant});
  return inheritFrom(I, V);
}

static bool changesRounding(const EnumerantUse &Use) {
  for (auto [Index, Parameter] : enumerate(ArrayRef(Use.Info->Parameters)))
    if (Parameter.Kind == FPRoundingModeOperand &&
        Use.getNumber(Index) != FPRoundingMode::RTE)
      return true;
  return Use.Info->ChangesRounding;
}

/// Whether no mode or decoration makes any function round another way.
static bool roundsToNearest(const ModuleContext &Ctx) {
  auto Changes = [](OperandKind Kind, const MDNode *List) {
    return List && any_of(List->operands(), [&](const MDOperand &Node) {
             return changesRounding(
                 EnumerantUse::get(Kind, *cast<MDNode>(Node)));
           });
  };
  return none_of(Ctx.M, [&](const Function &F) {
    return Changes(ExecutionModeOperand, Ctx.Modes.lookup(&F)) ||
           Changes(DecorationOperand, F.getMetadata(DecorationsKind));
  });
}

static void removeRoundingMode(Instruction &I) {
  auto Kept =
      to_vector_of<Metadata *>(I.getMetadata(DecorationsKind)->operands());
  erase(Kept, findDecoration(I, Decoration::FPRoundingMode));
  I.setMetadata(DecorationsKind, MDNode::get(I.getContext(), Kept));
}

static void lowerRounding(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  BuiltinBuilder B(Ctx);
  SmallVector<Instruction *> Rounded;
  for (Function &F : M)
    for (Instruction &Each : make_early_inc_range(instructions(F))) {
      Instruction *I = &Each;
      if (auto *Constrained = dyn_cast<ConstrainedFPIntrinsic>(I)) {
        B.SetInsertPoint(I);
        Value *New = expand(*Constrained, B);
        replaceInstruction(*I, New);
        I = dyn_cast<Instruction>(New);
      }
      if (I && isFloatArithmetic(*I) && getRoundingMode(*I) &&
          !(Ctx.Target.has(Ability::RoundedDivideSqrt) && isDivideOrSqrt(*I)))
        Rounded.push_back(I);
    }

  bool IsNearestImplied = !Rounded.empty() && roundsToNearest(Ctx);
  bool HasWarned = false;
  for (Instruction *I : Rounded)
    if (IsNearestImplied && getRoundingMode(*I) == FPRoundingMode::RTE)
      removeRoundingMode(*I);
    else if (!std::exchange(HasWarned, true))
      Ctx.warning(*I, "a rounding mode on arithmetic is written as "
                      "FPRoundingMode, which spirv-val allows only on "
                      "conversions");
}

const Step SPIRV::LowerRounding = {"spirv-lower-rounding",
                                   "SPIRV lower rounding", lowerRounding,
                                   /*Needs=*/{&ResolvedMetadata},
                                   /*Leaves=*/{&NoConstrainedIntrinsics}};
