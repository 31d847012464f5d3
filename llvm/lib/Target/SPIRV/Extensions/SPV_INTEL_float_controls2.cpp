//===- SPV_INTEL_float_controls2.cpp --------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The attribute "VCFloatControl" is a number whose bits set the float modes of
// a function. They become modes of an entry point, and otherwise decorations.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
namespace FPDenormMode {
#define GET_FPDenormMode_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace FPDenormMode
namespace FPOperationMode {
#define GET_FPOperationMode_DECL
#include "Spec/SPIRVGenRecords.inc"
} // namespace FPOperationMode
} // namespace llvm::SPIRV

static constexpr Word AlternativeModeBit = 0x1;
static constexpr Word RoundingField = 0x30;
/// For each width, the bit that keeps denormals.
static constexpr std::pair<Word, Word> DenormalBits[] = {
    {16, 0x400}, {32, 0x80}, {64, 0x40}};

static void addFloatControlAttribute(ModuleContext &Ctx, Function &F,
                                     EnumerantList &List) {
  constexpr StringLiteral Source = "\"VCFloatControl\"";
  Attribute Control = F.getFnAttribute(Source.trim('"'));
  if (!Control.isValid())
    return;
  Word Bits = 0;
  if (Control.getValueAsString().getAsInteger(10, Bits))
    return Ctx.error(F, "invalid " + Source + ": expected a number");

  static constexpr std::pair<Word, Word> Roundings[] = {
      {ExecutionMode::RoundingModeRTE, FPRoundingMode::RTE},
      {ExecutionMode::RoundingModeRTPINTEL, FPRoundingMode::RTP},
      {ExecutionMode::RoundingModeRTNINTEL, FPRoundingMode::RTN},
      {ExecutionMode::RoundingModeRTZ, FPRoundingMode::RTZ}};
  auto [RoundingMode, Rounding] =
      Roundings[(Bits & RoundingField) >> countr_zero(RoundingField)];
  bool IsALT = Bits & AlternativeModeBit;
  for (auto [Width, DenormalBit] : DenormalBits) {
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
    bool Flushes = !(Bits & DenormalBit);
    Add(RoundingMode, Decoration::FunctionRoundingModeINTEL, Rounding);
    Add(Flushes ? ExecutionMode::DenormFlushToZero
                : ExecutionMode::DenormPreserve,
        Decoration::FunctionDenormModeINTEL,
        Flushes ? FPDenormMode::FlushToZero : FPDenormMode::Preserve);
    Add(IsALT ? ExecutionMode::FloatingPointModeALTINTEL
              : ExecutionMode::FloatingPointModeIEEEINTEL,
        Decoration::FunctionFloatingPointModeINTEL,
        IsALT ? FPOperationMode::ALT : FPOperationMode::IEEE);
  }
}

SPIRV_PLUGIN(SPV_INTEL_float_controls2) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.ReadAttributes.push_back(addFloatControlAttribute);
}};
