//===- ArgumentEditor.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ArgumentEditor.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;
using namespace llvm::opt;

ArgumentEditor::ArgumentEditor(ArrayRef<const char *> Arguments, unsigned Table)
    : Arguments(Arguments),
      Given(getDriverOptTable().ParseArgs(Arguments, MissingIndex, MissingCount,
                                          llvm::opt::Visibility(Table))) {}

ArgumentEditor::ArgumentEditor(const Command &Job)
    : ArgumentEditor(Job.getArguments(), options::CC1Option) {}

StringRef ArgumentEditor::getText(const Arg &Option) const {
  return Arguments[Option.getIndex()];
}

void ArgumentEditor::replace(const Arg &Old, ArrayRef<std::string> New) {
  Replacements[&Old] = New;
}

void ArgumentEditor::erase(OptSpecifier ID, StringRef Value) {
  for (const Arg *Each : Given.filtered(ID))
    if (Value.empty() || Each->containsValue(Value))
      erase(*Each);
}

/// An option's words reach to the start of the next option.
std::vector<std::string> ArgumentEditor::getResult() const {
  llvm::DenseMap<unsigned, const Arg *> Starts;
  for (const Arg *Each : Given)
    Starts[Each->getIndex()] = Each;
  std::vector<std::string> Result = Front;
  bool IsReplaced = false;
  for (auto [Index, Word] : llvm::enumerate(Arguments)) {
    if (const Arg *Option = Starts.lookup(Index)) {
      auto Found = Replacements.find(Option);
      IsReplaced = Found != Replacements.end();
      if (IsReplaced)
        llvm::append_range(Result, Found->second);
    } else if (MissingCount && Index == MissingIndex) {
      IsReplaced = false;
    }
    if (Word && !IsReplaced)
      Result.emplace_back(Word);
  }
  llvm::append_range(Result, Back);
  return Result;
}

ArgStringList ArgumentEditor::getResult(const ArgList &Owner) const {
  ArgStringList Result;
  for (const std::string &Word : getResult())
    Result.push_back(Owner.MakeArgString(Word));
  return Result;
}
