//===- SPIRVPrintfFormat.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVPrintfFormat.h"
#include "Support/SPIRVDiagnostics.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool isLengthOfOpenCL(StringRef Length) {
  return is_contained({"hh", "h", "hl", "l"}, Length);
}

std::string PrintfField::spellForOpenCL() const {
  int64_t Least = cast<ConstantInt>(Width)->getSExtValue();
  int64_t Digits = cast<ConstantInt>(Precision)->getSExtValue();
  std::string Text = "%" + Flags.str();
  // The locale "C" does not group digits.
  llvm::erase(Text, '\'');
  if (Least)
    Text += itostr(Least);
  if (Digits >= 0)
    Text += "." + itostr(Digits);
  Text += Vector;
  if (isLengthOfOpenCL(Length))
    Text += Length;
  else if (!Length.empty() && Argument->getType()->isIntegerTy(64))
    Text += 'l';
  return Text + Letter;
}

namespace {
struct Conversion {
  StringRef Whole, Number, Flags, Width, Precision, Vector, Length, Letter;

  bool hasNoEquivalent() const {
    return !Number.empty() || is_contained({"b", "B", "n"}, Letter) ||
           (Length == "l" && is_contained({"c", "s"}, Letter));
  }
  bool isOfOpenCL() const {
    return !hasNoEquivalent() && Whole.find_first_of("'*") == StringRef::npos &&
           (Length.empty() || isLengthOfOpenCL(Length));
  }
};
} // namespace

/// Returns the conversion that \p Text starts with.
static std::optional<Conversion> matchConversion(StringRef Text) {
  SmallVector<StringRef> Parts;
  if (!Text.starts_with("%") ||
      !Regex("^%([0-9]+[$])?([-+ #0']*)([*]|[0-9]*)([.][*]|[.][0-9]*)?"
             "(v[0-9]+)?(hh|hl|ll|[hljztL])?([diouxXbBfFeEgGaAcspn])")
           .match(Text, &Parts))
    return std::nullopt;
  return Conversion{Parts[0], Parts[1], Parts[2], Parts[3],
                    Parts[4], Parts[5], Parts[6], Parts[7]};
}

static StringRef dropCharacter(StringRef Format) {
  return Format.drop_front(Format.starts_with("%%") ? 2 : 1);
}

bool SPIRV::isFormatOfOpenCL(StringRef Format) {
  for (; !Format.empty(); Format = dropCharacter(Format))
    if (auto Found = matchConversion(Format); Found && !Found->isOfOpenCL())
      return false;
  return true;
}

std::string SPIRV::unescapeFormat(StringRef Format) {
  std::string Text;
  for (; !Format.empty(); Format = dropCharacter(Format))
    Text += Format.front();
  return Text;
}

std::string FormatReader::takeText() {
  std::string Text;
  for (; !isAtEnd() && !matchConversion(Rest); Rest = dropCharacter(Rest))
    Text.append(Rest.starts_with("%") ? 2 : 1, Rest.front());
  return Text;
}

Value *FormatReader::takeArgument() {
  return NextArgument < Call.arg_size() ? Call.getArgOperand(NextArgument++)
                                        : nullptr;
}

Value *FormatReader::takeSize(StringRef Spelling) {
  Value *Given = Spelling == "*" ? takeArgument() : nullptr;
  if (Given && Given->getType()->isIntegerTy())
    return B.CreateSExtOrTrunc(Given, B.getInt32Ty());
  Word Size = 0;
  return B.getInt32(to_integer(Spelling, Size, 10) ? Size : 0);
}

static bool isPrintable(Type *Ty) {
  return Ty->isPointerTy() || Ty->isIntegerTy() ||
         (!isa<ScalableVectorType>(Ty) &&
          Ty->getScalarSizeInBits() >= CHAR_BIT &&
          isPowerOf2_32(Ty->getScalarSizeInBits()) &&
          !Ty->getScalarType()->isBFloatTy());
}

std::optional<PrintfField> FormatReader::takeField() {
  std::optional<Conversion> Found = matchConversion(Rest);
  if (!Found)
    return std::nullopt;
  Rest = Rest.drop_front(Found->Whole.size());
  if (Found->hasNoEquivalent()) {
    Ctx.error(Call, "a kernel's printf has no '" + Found->Whole + "'");
    return std::nullopt;
  }
  Value *Width = takeSize(Found->Width);
  Value *Precision = Found->Precision.empty()
                         ? B.getInt32(UINT32_MAX)
                         : takeSize(Found->Precision.drop_front());
  Value *Argument = takeArgument();
  if (!Argument)
    return std::nullopt;
  if (!isPrintable(Argument->getType())) {
    Ctx.error(Call, "printf cannot print " + quote(Argument->getType()));
    return std::nullopt;
  }
  return PrintfField{
      Found->Whole,          Found->Flags, Found->Vector, Found->Length,
      Found->Letter.front(), Width,        Precision,     Argument};
}

bool FormatReader::checkFixedSizes(const PrintfField &Field) {
  if (!Field.hasFixedSizes())
    Ctx.error(Call, "in a kernel's printf, the width and the precision of '" +
                        Field.Spelling + "' have to be constants");
  return Field.hasFixedSizes();
}
