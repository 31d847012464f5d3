//===- SPIRVParseAnnotation.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SYCL writes decorations into the text of an annotation, each in braces, by
// number or by a key that an AnnotationRule gives:
//
//   {44:"16"}{5635:"tag"}          Alignment 16, UserSemantic "tag"
//   {numbanks:4}{merge:a:depth}    the decorations of those two keys
//
// Any other text is the user's own.
//
//===----------------------------------------------------------------------===//

#include "Metadata/SPIRVAnnotations.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
struct AnnotationRule {
  StringLiteral Key;
  Word Value, Bit;
  StringLiteral Companion;
};

/// What stands in one pair of braces.
struct AnnotationItem {
  StringRef Whole, Key, Operands;
};

#define GET_AnnotationRules_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace

static bool isSeparator(char C) { return C == ',' || C == ':'; }

/// The item lacks its closing brace if the text does.
static AnnotationItem takeItem(StringRef &Text) {
  bool IsQuoted = false;
  StringRef Inside = Text.drop_front().take_until([&](char C) {
    IsQuoted ^= C == '"';
    return C == '}' && !IsQuoted;
  });
  StringRef Whole = Text.take_front(Inside.size() + 2);
  Text = Text.drop_front(Whole.size());
  StringRef Key = Inside.take_until(isSeparator);
  return {Whole, Key, Inside.substr(Key.size() + 1)};
}

/// Returns null, which no decoration takes, unless \p Text is a number.
static Metadata *parseNumber(StringRef Text, LLVMContext &Context) {
  int64_t Number = 0;
  return Text.trim().getAsInteger(10, Number)
             ? nullptr
             : ConstantAsMetadata::get(
                   ConstantInt::getSigned(Type::getInt64Ty(Context), Number));
}

/// Quotes may stand around one operand, or around a list of numbers.
static Expected<EnumerantUse>
parseOperands(const EnumerantInfo &Info, StringRef Text, ModuleContext &Ctx) {
  LLVMContext &Context = Ctx.M.getContext();
  ArrayRef<OperandInfo> Specs = Info.Parameters;
  SmallVector<Metadata *> Operands;
  while (!Text.empty()) {
    StringRef Part = Text.take_until(isSeparator);
    if (Text.consume_front("\"")) {
      Part = Text.split('"').first;
      Text = Text.substr(1);
    }
    Text = Text.substr(Part.size() + 1);
    bool IsString = Operands.size() < Specs.size() &&
                    Specs[Operands.size()].Form == OperandForm::String;
    if (IsString || Part.empty() || isAlpha(Part.front()))
      Operands.push_back(MDString::get(Context, Part));
    else
      for (StringRef Number : split(Part, ','))
        Operands.push_back(parseNumber(Number, Context));
  }
  // SYCL gives a value even to the decorations that take none.
  if (Specs.empty() && Operands.size() == 1)
    Operands.clear();
  return EnumerantUse::read(Info, Operands, Ctx);
}

static bool isCompanion(StringRef Key) {
  return any_of(AnnotationRules, [&](const AnnotationRule &Rule) {
    return !Key.empty() && Rule.Companion == Key;
  });
}

/// Appends nothing for a key or a number that no record has.
static Error parseItem(const AnnotationItem &Item, ArrayRef<AnnotationItem> All,
                       ModuleContext &Ctx, SmallVectorImpl<EnumerantUse> &Uses,
                       bool &IsKnown) {
  auto Add = [&](Word Value, StringRef Operands) {
    Expected<EnumerantUse> Use = parseOperands(
        *lookupEnumerant(DecorationOperand, Value), Operands, Ctx);
    if (Use)
      Uses.push_back(*Use);
    return Use.takeError();
  };
  auto Rules =
      make_filter_range(AnnotationRules, [&](const AnnotationRule &Rule) {
        return !Item.Key.empty() && Rule.Key == Item.Key;
      });
  Word Number = 0;
  bool IsNumbered = !Item.Key.getAsInteger(10, Number) &&
                    lookupEnumerant(DecorationOperand, Number);
  IsKnown = IsNumbered || !Rules.empty() || isCompanion(Item.Key);
  if (!IsKnown)
    return Error::success();
  if (!Item.Whole.ends_with("}") || Item.Whole.count('"') % 2)
    return createStringError("a brace or a quote is not closed");
  if (Rules.empty())
    return IsNumbered ? Add(Number, Item.Operands) : Error::success();
  if (!Rules.begin()->Bit)
    return Add(Rules.begin()->Value, Item.Operands);

  Word Mask = 1;
  if (!Item.Operands.empty() && Item.Operands.getAsInteger(10, Mask))
    return createStringError("'" + Item.Key + "' takes one number");
  for (const AnnotationRule &Rule : Rules) {
    if (!(Mask & Rule.Bit))
      continue;
    Mask -= Rule.Bit;
    const auto *Given = find_if(All, [&](const AnnotationItem &Other) {
      return !Other.Key.empty() && Other.Key == Rule.Companion;
    });
    if (Error E = Add(Rule.Value, Given == All.end() ? "0" : Given->Operands))
      return E;
  }
  return Mask ? createStringError("'" + Item.Key + "' has no such value")
              : Error::success();
}

static bool hasKey(const EnumerantInfo &Info) {
  return any_of(AnnotationRules, [&](const AnnotationRule &Rule) {
    return !Rule.Key.empty() && Rule.Value == Info.Value;
  });
}

Expected<ParsedAnnotation>
SPIRV::parseAnnotation(StringRef Text, unsigned Targets, ModuleContext &Ctx) {
  SmallVector<AnnotationItem> Items;
  StringRef Tail = Text;
  while (Tail.starts_with("{"))
    Items.push_back(takeItem(Tail));
  ParsedAnnotation Result;
  for (const AnnotationItem &Item : Items) {
    bool IsKnown = false;
    if (Error E = parseItem(Item, Items, Ctx, Result.Uses, IsKnown))
      return std::move(E);
    if (!IsKnown)
      Result.Rest += Item.Whole;
  }
  Result.Rest += Tail;
  auto IsMisplaced = [&](const EnumerantUse &Use) {
    return !(Use.Info->Targets & Targets);
  };
  if (any_of(Result.Uses, IsMisplaced))
    Result.Uses.clear();
  // The compilers that write these keys also read them from the plain text.
  if (Result.Uses.empty() || any_of(Result.Uses, [&](const EnumerantUse &Use) {
        return hasKey(*Use.Info) && Ctx.Target.findShortfall(*Use.Info);
      }))
    Result.Rest = Text;
  return Result;
}
