//===- ArgumentEditor.h -----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_ADAPTER_ARGUMENTEDITOR_H
#define TOOLS_CLANG_ADAPTER_ARGUMENTEDITOR_H

#include "clang/Driver/Driver.h"
#include "clang/Driver/Job.h"
#include "llvm/Option/ArgList.h"

namespace clang::spirv {

/// Changes a command line by its parsed options, and never by their positions.
/// What is not changed keeps its spelling and its place.
class ArgumentEditor {
public:
  /// \p Arguments are without the program. \p Table is a Visibility of options.
  ArgumentEditor(ArrayRef<const char *> Arguments, unsigned Table);
  /// For a job that runs `clang -cc1`.
  explicit ArgumentEditor(const driver::Command &Job);

  /// The options as they were given. No edit shows here.
  const llvm::opt::InputArgList &getGiven() const { return Given; }
  /// The first word of \p Option, which may be one that the table lacks.
  StringRef getText(const llvm::opt::Arg &Option) const;

  void replace(const llvm::opt::Arg &Old, ArrayRef<std::string> New);
  void erase(const llvm::opt::Arg &Old) { replace(Old, {}); }
  /// Erases each occurrence, or only those that have \p Value.
  void erase(llvm::opt::OptSpecifier ID, StringRef Value = "");
  /// What was given comes after these, and so overrules them.
  void prepend(ArrayRef<std::string> New) { llvm::append_range(Front, New); }
  void append(ArrayRef<std::string> New) { llvm::append_range(Back, New); }

  std::vector<std::string> getResult() const;
  /// The same, in strings that last as long as \p Owner.
  llvm::opt::ArgStringList getResult(const llvm::opt::ArgList &Owner) const;

private:
  ArrayRef<const char *> Arguments;
  /// Where an option starts that lacks its value. The driver reports that.
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  llvm::opt::InputArgList Given;
  llvm::DenseMap<const llvm::opt::Arg *, std::vector<std::string>> Replacements;
  std::vector<std::string> Front;
  std::vector<std::string> Back;
};

} // namespace clang::spirv

#endif // TOOLS_CLANG_ADAPTER_ARGUMENTEDITOR_H
