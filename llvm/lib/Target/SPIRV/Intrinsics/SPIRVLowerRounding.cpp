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
// Drivers honour that decoration only on a conversion. So arithmetic that has
// it is computed in integers. A sum is then the fused x * 1 + y, and a product
// x * y + 0.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Intrinsics/SPIRVFloatBits.h"
#include "Intrinsics/SPIRVIntrinsicsSteps.h"
#include "Support/SPIRVMetadata.h"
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

static bool isConstrained(const Instruction &I, const Features &) {
  return isa<ConstrainedFPIntrinsic>(I);
}

static Value *expandConstrained(Instruction &Call, BuiltinBuilder &B) {
  auto &I = cast<ConstrainedFPIntrinsic>(Call);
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
  erase_if(Kept, [](Metadata *Node) {
    return getNumber(*cast<MDNode>(Node), 0) == Decoration::FPRoundingMode;
  });
  I.setMetadata(DecorationsKind, MDNode::get(I.getContext(), Kept));
}

/// Returns null if the direction makes no difference: the result is exact, or
/// only has to be within a bound.
static Value *computeRounded(Instruction &I, Word Mode, BuiltinBuilder &B) {
  Type *Ty = I.getType();
  auto Get = [&](unsigned Index) { return I.getOperand(Index); };
  switch (I.getOpcode()) {
  case Instruction::FAdd:
    return buildExactFma(B, {Get(0), ConstantFP::get(Ty, 1), Get(1)}, Mode);
  case Instruction::FSub:
    return buildExactFma(B, {Get(1), ConstantFP::get(Ty, -1), Get(0)}, Mode);
  case Instruction::FMul:
    // This is the zero that leaves either zero as it is.
    return buildExactFma(
        B,
        {Get(0), Get(1),
         ConstantFP::getZero(Ty, /*Negative=*/Mode != FPRoundingMode::RTN)},
        Mode);
  case Instruction::FDiv:
    return buildExactQuotient(B, Get(0), Get(1), Mode);
  case Instruction::FRem:
    return nullptr;
  default:
    break;
  }
  switch (cast<IntrinsicInst>(I).getIntrinsicID()) {
  case Intrinsic::fma:
  case Intrinsic::fmuladd:
    return buildExactFma(B, {Get(0), Get(1), Get(2)}, Mode);
  case Intrinsic::ldexp:
    return buildExactScaling(B, Get(0), Get(1), Mode);
  case Intrinsic::sqrt:
    return buildExactRoot(B, Get(0), Mode);
  default:
    return nullptr;
  }
}

static bool lacksItsRounding(const Instruction &I, const Features &Target) {
  // Too wide a float is refused later.
  return isFloatArithmetic(I) && getRoundingMode(I) &&
         I.getType()->getScalarSizeInBits() <= 64 &&
         !(Target.has(Ability::RoundedDivideSqrt) && isDivideOrSqrt(I));
}

namespace {
struct ModuleRounding {
  explicit ModuleRounding(ModuleContext &Ctx)
      : IsToNearest(roundsToNearest(Ctx)) {}
  bool IsToNearest;
};
} // namespace

static Value *expandRounded(Instruction &I, BuiltinBuilder &B) {
  Word Mode = getRoundingMode(I).value_or(FPRoundingMode::RTE);
  // OpenCL's quotient and root are the nearest ones only for doubles.
  bool IsDriversOwn =
      Mode == FPRoundingMode::RTE && B.Ctx.get<ModuleRounding>().IsToNearest &&
      (!isDivideOrSqrt(I) || I.getType()->getScalarType()->isDoubleTy());
  if (Value *New = IsDriversOwn ? nullptr : computeRounded(I, Mode, B))
    return New;
  removeRoundingMode(I);
  return &I;
}

static const Rule RoundingRules[] = {
    {{Instruction::Call}, isConstrained, expandConstrained},
    {{Instruction::FAdd, Instruction::FSub, Instruction::FMul,
      Instruction::FDiv, Instruction::FRem, Instruction::Call},
     lacksItsRounding,
     expandRounded}};

const Invariant SPIRV::HonouredRounding = {
    "no intrinsic is constrained, and a direction of rounding is only where "
    "drivers honour it",
    [](ModuleContext &Ctx) { return hasNoMatch(Ctx, RoundingRules); }};

const Step SPIRV::LowerRounding = {
    "spirv-lower-rounding",         "SPIRV lower rounding", /*Run=*/nullptr,
    /*Needs=*/{&ResolvedMetadata},
    /*Leaves=*/{&HonouredRounding}, RoundingRules};
