//===- SPIRVWriteText.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The records say what each word means. The text is that of LLVM 19, which
// users' tests match, or else what spirv-as reads.
//
//===----------------------------------------------------------------------===//

#include "Print/SPIRVWriters.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormattedStream.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned CommentColumn = 40;

namespace {
class TextPrinter {
public:
  TextPrinter(bool PrintsAliases, bool IsKhronos)
      : PrintsAliases(PrintsAliases), IsKhronos(IsKhronos) {}

  /// \p Words is the instruction but for its first word.
  void print(const InstrInfo &Instr, ArrayRef<Word> Words, raw_ostream &OS);

private:
  struct NumberType {
    unsigned Width = 0;
    bool IsFloat = false;
  };

  void remember(unsigned Opcode, Word Type, Word Result,
                ArrayRef<Word> Operands);
  void printOperands(const InstrInfo &Instr, Word Type, ArrayRef<Word> Words,
                     raw_ostream &OS);
  void printNumber(NumberType Type, ArrayRef<Word> &Words,
                   raw_ostream &OS) const;

  const bool PrintsAliases, IsKhronos;
  /// For number types, and for integers that a switch may select on.
  DenseMap<Word, NumberType> Numbers;
  DenseMap<Word, InstructionSet> Imports;
};
} // namespace

static Word take(ArrayRef<Word> &Words) {
  Word First = Words.front();
  Words = Words.drop_front();
  return First;
}

static void printString(StringRef Text, raw_ostream &OS) {
  OS << '"';
  for (char C : Text) {
    if (C == '"' || C == '\\')
      OS << '\\';
    OS << C;
  }
  OS << '"';
}

// The assembler has no words for infinity and NaN. It reads them as hexadecimal
// floats with an exponent one past the largest.
static void printFloat(const APFloat &Value, raw_ostream &OS) {
  if (Value.isFinite()) {
    OS << format("%.17g", Value.convertToDouble());
    return;
  }
  const fltSemantics &Semantics = Value.getSemantics();
  unsigned FractionBits = APFloat::semanticsPrecision(Semantics) - 1;
  unsigned Digits = divideCeil(FractionBits, 4);
  uint64_t Fraction =
      Value.bitcastToAPInt().extractBitsAsZExtValue(FractionBits, 0)
      << (Digits * 4 - FractionBits);
  OS << (Value.isNegative() ? "-0x1" : "0x1");
  if (Fraction)
    OS << '.' << StringRef(utohexstr(Fraction, true, Digits)).rtrim('0');
  OS << "p+" << APFloat::semanticsMaxExponent(Semantics) + 1;
}

void TextPrinter::printNumber(NumberType Type, ArrayRef<Word> &Words,
                              raw_ostream &OS) const {
  APInt Bits(alignTo(Type.Width, 32), 0);
  for (unsigned Position = 0; Position < Type.Width; Position += 32)
    Bits.insertBits(take(Words), Position, 32);
  if (Type.IsFloat && Type.Width == 32)
    return printFloat(APFloat(APFloat::IEEEsingle(), Bits), OS);
  if (Type.IsFloat && Type.Width == 64)
    return printFloat(APFloat(APFloat::IEEEdouble(), Bits), OS);
  if (!IsKhronos || (!Type.IsFloat && Type.Width <= 64))
    return Bits.print(OS, /*isSigned=*/false);
  // After an exclamation mark, the assembler takes a word as it is.
  ListSeparator Space(" ");
  for (unsigned Position = 0; Position < Type.Width; Position += 32)
    OS << Space << '!' << Bits.extractBitsAsZExtValue(32, Position);
}

void TextPrinter::printOperands(const InstrInfo &Instr, Word Type,
                                ArrayRef<Word> Words, raw_ostream &OS) {
  Word First = Words.empty() ? 0 : Words.front();
  for (OperandCursor Cursor(Instr); !Words.empty();) {
    bool IsNumber = IsKhronos ? Instr.HasNumericMask
                              : isPrintedAsNumber(Cursor.peek()->Kind);
    OperandForm Form = IsNumber ? OperandForm::Literal : Cursor.peek()->Form;
    bool IsFloat = Cursor.peek()->Kind == LiteralFloatOperand;
    auto Enumerants = Cursor.advance(Words.front());
    bool IsLifetime =
        Instr.Opcode == OpLifetimeStart || Instr.Opcode == OpLifetimeStop;
    OS << (!IsKhronos && IsLifetime && Form == OperandForm::Literal ? ", "
                                                                    : " ");
    switch (Form) {
    case OperandForm::Id:
      OS << '%' << take(Words);
      break;
    case OperandForm::Literal:
      if (IsFloat)
        printFloat(APFloat(bit_cast<float>(take(Words))), OS);
      else if (!IsKhronos && Instr.Opcode == OpVectorShuffle)
        OS << int32_t(take(Words));
      else
        OS << take(Words);
      break;
    case OperandForm::String:
      printString(takeString(Words), OS);
      break;
    case OperandForm::Enum:
    case OperandForm::Mask:
      take(Words);
      interleave(
          Enumerants, OS,
          [&](const EnumerantInfo *E) {
            OS << (PrintsAliases ? E->Alias : E->Name);
          },
          "|");
      break;
    case OperandForm::ConstantBits:
      if (!IsKhronos && Instr.Opcode == OpSpecConstant)
        interleave(std::exchange(Words, {}), OS, " ");
      else
        printNumber(Numbers.lookup(Type), Words, OS);
      break;
    case OperandForm::SwitchCases:
      for (ListSeparator Space(" "); !Words.empty();) {
        OS << Space;
        NumberType Selector = Numbers.lookup(First);
        if (IsKhronos)
          printNumber(Selector, Words, OS);
        else
          interleave(
              seq(divideCeil(Selector.Width, 32)), OS,
              [&](unsigned) { OS << take(Words); }, " ");
        OS << " %" << take(Words);
      }
      break;
    case OperandForm::ExtendedInstr: {
      const InstrInfo &Inner = *findInstr(Imports.lookup(First), take(Words));
      OS << Inner.getNameInSet();
      return printOperands(Inner, Type, Words, OS);
    }
    case OperandForm::ConstantInstr: {
      const InstrInfo &Inner = *findInstr(Core, take(Words));
      if (IsKhronos)
        OS << Inner.Name;
      else
        OS << Inner.Number;
      return printOperands(Inner, Type, Words, OS);
    }
    }
  }
}

void TextPrinter::remember(unsigned Opcode, Word Type, Word Result,
                           ArrayRef<Word> Operands) {
  if (Opcode == OpTypeInt || Opcode == OpTypeFloat) {
    Numbers[Result] = {Operands.front(), Opcode == OpTypeFloat};
  } else if (Opcode == OpExtInstImport) {
    Imports[Result] = findInstructionSet(takeString(Operands));
  } else if (NumberType Number = Numbers.lookup(Type);
             Number.Width && !Number.IsFloat) {
    Numbers[Result] = Number;
  }
}

void TextPrinter::print(const InstrInfo &Instr, ArrayRef<Word> Words,
                        raw_ostream &OS) {
  Word Type = Instr.HasType ? take(Words) : 0;
  Word Result = Instr.HasResult ? take(Words) : 0;
  remember(Instr.Opcode, Type, Result, Words);

  OS << '\t';
  if (Result)
    OS << '%' << Result << " = ";
  OS << "Op" << (PrintsAliases ? Instr.Alias : Instr.Name);
  if (Type)
    OS << " %" << Type;
  printOperands(Instr, Type, Words, OS);
}

void SPIRV::writeText(GlobalRegistry &Registry, bool NamesFunctions,
                      raw_ostream &Out) {
  const ModuleContext &Ctx = Registry.getContext();
  bool HasAliases =
      any_of(Registry.getRequirements().getExtensions(), [&](unsigned Ext) {
        return Ctx.Target.getExtensions().Aliased[Ext];
      });
  TextPrinter Printer(HasAliases, Ctx.Opts.HasKhronosSyntax);
  DenseMap<Word, StringRef> Definitions;
  for (const Function &F : Ctx.M)
    if (NamesFunctions && !F.isDeclaration())
      Definitions[Registry.getFunction(F)] = F.getName();

  formatted_raw_ostream OS(Out);
  for (ArrayRef<Word> Rest : Registry.getSections())
    while (!Rest.empty()) {
      ArrayRef<Word> Words = Rest.take_front(getNumWords(Rest.front()));
      Rest = Rest.drop_front(Words.size());
      const InstrInfo &Instr = *findInstr(Core, getInstrNumber(Words.front()));
      Printer.print(Instr, Words.drop_front(), OS);

      if (Instr.Opcode != OpFunction || !Definitions.contains(Words[2])) {
        OS << '\n';
        continue;
      }
      // A name may have line breaks, and must not leave its comment by them.
      std::string Comment =
          ("-- Begin function " + Definitions.at(Words[2])).str();
      for (StringRef Line : split(Comment, '\n'))
        OS.PadToColumn(CommentColumn) << "; " << Line << '\n';
    }
}
