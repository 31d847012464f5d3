//===- SPIRVFloatControls.cpp - Fast-math and float modes -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Wherever SPIR-V cannot say exactly what IR allows, it says less.
//
//===----------------------------------------------------------------------===//

#include "SPIRVFloatControls.h"
#include "SPIRVGlobalRegistry.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;
using namespace llvm::SPIRV::FPFastMathMode;

static constexpr Word SpecialValues = NotNaN | NotInf | NSZ;
static constexpr Word CoreFreedoms = SpecialValues | AllowRecip;
static constexpr Word Rearrangements = AllowContract | AllowReassoc;
static constexpr Word AllFreedoms =
    CoreFreedoms | Rearrangements | AllowTransform;

StringRef SPIRV::checkFastMathMask(Word Mask, bool IsDefault) {
  if (IsDefault && Mask & ~AllFreedoms)
    return "the mask has Fast or an unknown bit";
  if (Mask & AllowTransform && ~Mask & Rearrangements)
    return "AllowTransform needs AllowContract and AllowReassoc";
  return "";
}

// Fast grants everything, so only IR that does so too may have it.
static Word toMask(FastMathFlags Flags) {
  return Flags.noNaNs() * NotNaN | Flags.noInfs() * NotInf |
         Flags.noSignedZeros() * NSZ | Flags.allowReciprocal() * AllowRecip |
         Flags.isFast() * Fast | Flags.allowContract() * AllowContract |
         Flags.allowReassoc() * AllowReassoc |
         (Flags.allowContract() && Flags.allowReassoc()) * AllowTransform;
}

std::optional<Word> SPIRV::getFastMathMode(const Instruction &I,
                                           const Features &Target) {
  const MDNode *Given = findDecoration(I, Decoration::FPFastMathMode);
  bool IsExact = findDecoration(I, Decoration::NoContraction);
  Word Mask = Given ? getNumber(*Given, 1) : toMask(I.getFastMathFlags());
  if (!Target.has(Extension::SPV_KHR_float_controls2)) {
    Mask &= CoreFreedoms | Fast;
    if (Mask && isa<BinaryOperator>(I) && Target.getEnvironment() == OpenCLEnv)
      return Mask;
    return std::nullopt;
  }
  if (Mask & Fast)
    Mask = AllFreedoms;
  if (IsExact)
    Mask &= CoreFreedoms;
  // An empty mask still overrules the entry point's default.
  return Mask || Given || IsExact ? std::optional(Mask) : std::nullopt;
}

void SPIRV::addFloatControlAttribute(Function &F, EnumerantList &List) {
  constexpr StringLiteral Source = "\"VCFloatControl\"";
  Attribute Control = F.getFnAttribute(Source.trim('"'));
  if (!Control.isValid())
    return;
  Word Bits = 0;
  if (Control.getValueAsString().getAsInteger(10, Bits))
    return reportError(F, "invalid " + Source + ": expected a number");

  static constexpr std::pair<Word, Word> Roundings[] = {
      {ExecutionMode::RoundingModeRTE, FPRoundingMode::RTE},
      {ExecutionMode::RoundingModeRTPINTEL, FPRoundingMode::RTP},
      {ExecutionMode::RoundingModeRTNINTEL, FPRoundingMode::RTN},
      {ExecutionMode::RoundingModeRTZ, FPRoundingMode::RTZ}};
  auto [RoundingMode, Rounding] = Roundings[Bits >> 4 & 3];
  bool IsALT = Bits & 1;
  for (auto [Width, DenormalBit] : {std::pair(16, 10), {32, 7}, {64, 6}}) {
    auto Add = [&, Width = Width](Word Mode, Word Decoration, Word Value) {
      bool IsMode = isEntryPoint(F);
      EnumerantUse Use = {IsMode
                              ? lookupEnumerant(ExecutionModeOperand, Mode)
                              : lookupEnumerant(DecorationOperand, Decoration),
                          {getInt32Metadata(F.getContext(), Width)}};
      if (!IsMode)
        Use.Parameters.push_back(getInt32Metadata(F.getContext(), Value));
      List.add(Use, Source);
    };
    bool Flushes = !(Bits >> DenormalBit & 1);
    Add(RoundingMode, Decoration::FunctionRoundingModeINTEL, Rounding);
    Add(Flushes ? ExecutionMode::DenormFlushToZero
                : ExecutionMode::DenormPreserve,
        Decoration::FunctionDenormModeINTEL, Flushes);
    Add(IsALT ? ExecutionMode::FloatingPointModeALTINTEL
              : ExecutionMode::FloatingPointModeIEEEINTEL,
        Decoration::FunctionFloatingPointModeINTEL, IsALT);
  }
}

static Type *getTargetType(const Metadata *Witness) {
  return mdconst::extract<Constant>(Witness)->getType();
}

void SPIRV::checkFastMathDefaults(const Function &F,
                                  const EnumerantList &Modes) {
  for (const EnumerantUse *Default : Modes.getGroup("FPFastMathDefault")) {
    auto Check = [&](const EnumerantUse *Other, Word Forbidden) {
      if (Default->getNumber(1) & Forbidden)
        reportError(F, Default->describe() + " conflicts with " +
                           Other->describe());
    };
    for (const EnumerantUse *Other : Modes.getGroup("ContractionOff"))
      Check(Other, AllowContract);
    for (const EnumerantUse *Other : Modes.getGroup("SignedZeroInfNanPreserve"))
      if (Other->getNumber(0) ==
          getTargetType(Default->Parameters[0])->getScalarSizeInBits())
        Check(Other, SpecialValues);
  }
}

void SPIRV::useFastMathDefaults(SmallVectorImpl<const MDNode *> &Modes,
                                const GlobalRegistry &Registry) {
  const Features &Target = Registry.getFeatures();
  auto IsOld = [](const MDNode *Mode) {
    return is_contained({ExecutionMode::ContractionOff,
                         ExecutionMode::SignedZeroInfNanPreserve},
                        getNumber(*Mode, 0));
  };
  // Vulkan's own default would grant what the IR has not.
  if (!Target.has(Extension::SPV_KHR_float_controls2) ||
      (Target.getEnvironment() == OpenCLEnv && none_of(Modes, IsOld)))
    return;

  SmallPtrSet<Type *, 4> Covered;
  for (const MDNode *Mode : Modes)
    if (getNumber(*Mode, 0) == ExecutionMode::FPFastMathDefault)
      Covered.insert(getTargetType(Mode->getOperand(1)));
  LLVMContext &Context = Registry.getModule().getContext();
  for (Type *Ty : {Type::getHalfTy(Context), Type::getFloatTy(Context),
                   Type::getDoubleTy(Context)})
    if (Registry.hasType(Ty) && Covered.insert(Ty).second)
      Modes.push_back(MDNode::get(
          Context, {getInt32Metadata(Context, ExecutionMode::FPFastMathDefault),
                    ConstantAsMetadata::get(PoisonValue::get(Ty)),
                    getInt32Metadata(Context, 0)}));
  // One default is enough to take every freedom from the other types.
  if (!Covered.empty())
    erase_if(Modes, IsOld);
}
