//===- SPIRVSelectDecorations.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The name and the decorations of a result. Wherever SPIR-V cannot say exactly
// what IR allows, it says less.
//
//===----------------------------------------------------------------------===//

#include "Select/SPIRVInstructionSelector.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

void FunctionSelector::decorate(Operand Result, ArrayRef<Word> Decoration) {
  Operands Ops = {Result};
  append_range(Ops, map_range(Decoration, Operand::literal));
  emit(OpDecorate, Ops);
}

Word SPIRV::getCoreFastMathMask(FastMathFlags Flags) {
  Word Mask = FPFastMathMode::None;
  if (Flags.noNaNs())
    Mask |= FPFastMathMode::NotNaN;
  if (Flags.noInfs())
    Mask |= FPFastMathMode::NotInf;
  if (Flags.noSignedZeros())
    Mask |= FPFastMathMode::NSZ;
  if (Flags.allowReciprocal())
    Mask |= FPFastMathMode::AllowRecip;
  // Fast grants everything, so only IR that does so too may have it.
  if (Flags.isFast())
    Mask |= FPFastMathMode::Fast;
  return Mask;
}

/// In IR both operations have to agree to being merged. In SPIR-V one that may
/// be rearranged may take in those that compute its operands.
FastMathFlags SPIRV::getAgreedFlags(const Instruction &I, const Options &Opts) {
  FastMathFlags Flags = I.getFastMathFlags();
  for (const Value *Source : I.operand_values()) {
    constexpr unsigned MaxCopies = 4;
    for (unsigned Step = 0;
         Step < MaxCopies && isa<UnaryOperator, FPExtInst>(Source); ++Step)
      Source = cast<Instruction>(Source)->getOperand(0);
    const auto *Producer = dyn_cast<BinaryOperator>(Source);
    if (!Producer || !isa<FPMathOperator>(Producer))
      continue;
    bool IsExact = findDecoration(*Producer, Decoration::NoContraction);
    if (IsExact || !Producer->hasAllowContract())
      Flags.setAllowContract(false);
    if (IsExact || !Producer->hasAllowReassoc())
      Flags.setAllowReassoc(false);
  }
  if (Opts.Contracts != Contraction::AsInIR)
    Flags.setAllowContract(Opts.Contracts == Contraction::Always);
  return Flags;
}

/// A decoration in the IR overrules the flags.
static Word getFastMathMask(const Instruction &I, const Options &Opts) {
  if (const MDNode *Given = findDecoration(I, Decoration::FPFastMathMode))
    return getNumber(*Given, 1) & getCoreFastMathMask(FastMathFlags::getFast());
  FastMathFlags Flags = I.getFastMathFlags();
  if (Opts.Contracts == Contraction::Never)
    Flags.setAllowContract(false);
  return getCoreFastMathMask(Flags);
}

void FunctionSelector::decorateFromMetadata(const Instruction &I,
                                            unsigned Opcode, Operand Result) {
  Ctx.Hooks.DecorateFromMetadata.run(*this, I, Opcode, Result);
  const MDNode *List = I.getMetadata(DecorationsKindID);
  if (!List)
    return;
  for (const MDOperand &Node : List->operands()) {
    SmallVector<Word> Words;
    Registry.appendEnumerant(Words, DecorationOperand, *cast<MDNode>(Node));
    bool GoesIntoMask = Words[0] == Decoration::FPFastMathMode ||
                        (Words[0] == Decoration::NoContraction &&
                         Target.has(Ability::ContractionInMasks));
    if (!GoesIntoMask)
      decorate(Result, Words);
  }
}

void FunctionSelector::passOnAccessHints(const Value &Pointer, Operand Cast) {
  const MDNode *List = nullptr;
  if (const auto *I = dyn_cast<Instruction>(&Pointer))
    List = I->getMetadata(DecorationsKindID);
  else if (const auto *Variable = dyn_cast<GlobalVariable>(&Pointer))
    List = Variable->getMetadata(DecorationsKindID);
  else if (const auto *Parameter = dyn_cast<Argument>(&Pointer))
    if (const MDNode *Lists = F.getMetadata(ParameterDecorationsKind))
      List = cast<MDNode>(Lists->getOperand(Parameter->getArgNo()));
  if (!List)
    return;
  for (const MDOperand &Node : List->operands()) {
    SmallVector<Word> Words;
    if (Registry.appendEnumerant(Words, DecorationOperand, *cast<MDNode>(Node))
            .AccessedSpaces)
      decorate(Cast, Words);
  }
}

/// A shader's arithmetic may be fused, reordered and folded away, unless
/// NoContraction forbids all three. So may a conversion there and back.
static bool mustStayAsWritten(const Instruction &I, unsigned Opcode,
                              const Features &Target) {
  if (isa<FPMathOperator>(I) && I.hasAllowReassoc())
    return false;
  if (findDecoration(I, Decoration::NoContraction))
    return false;
  if (isa<BinaryOperator>(I))
    return isa<FPMathOperator>(I);
  return is_contained<unsigned>({OpConvertFToS, OpConvertFToU, OpConvertSToF,
                                 OpConvertUToF, OpFConvert, OpDot,
                                 pickEquivalent(glsl_Fma, Target)},
                                Opcode);
}

void FunctionSelector::annotate(const Instruction &I, unsigned Opcode,
                                Operand Result) {
  if (I.hasName()) {
    SmallVector<Word> Name;
    appendString(Name, I.getName());
    Operands Ops = {Result};
    append_range(Ops, map_range(Name, Operand::literal));
    emit(OpName, Ops);
  }
  if (HasHints)
    decorateFromMetadata(I, Opcode, Result);

  if (isa<OverflowingBinaryOperator>(I) && isa<BinaryOperator>(I) &&
      HasWrapDecorations) {
    if (I.hasNoSignedWrap())
      decorate(Result, Decoration::NoSignedWrap);
    if (I.hasNoUnsignedWrap())
      decorate(Result, Decoration::NoUnsignedWrap);
  }
  if (Opcode == OpFunctionCall ||
      (isa<FPMathOperator>(I) &&
       Ctx.Hooks.DecorateFastMath.ask(*this, I, Result)))
    return;
  if (Ctx.Env.AssumesFastMath && !Target.has(Ability::ContractionInMasks) &&
      mustStayAsWritten(I, Opcode, Target))
    decorate(Result, Decoration::NoContraction);
  if (!isa<FPMathOperator>(I))
    return;
  // Core SPIR-V has the mask only on the five arithmetic instructions.
  if (isa<BinaryOperator>(I) && Ctx.Env.HasKernelDecorations)
    if (Word Mask = getFastMathMask(I, Ctx.Opts))
      decorate(Result, {Decoration::FPFastMathMode, Mask});
}
