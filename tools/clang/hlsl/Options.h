//===- Options.h ------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_OPTIONS_H
#define TOOLS_CLANG_HLSL_OPTIONS_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <vector>

namespace clang::spirv {

/// The name under which the mends are given their flags.
constexpr llvm::StringLiteral MendsPluginName = "spirv-hlsl";

/// What the command line and the source say of the whole shader.
struct ShaderOptions {
  bool has(StringRef Flag) const { return !getAll(Flag).empty(); }
  /// Returns the values of each occurrence, which the driver has checked.
  SmallVector<SmallVector<StringRef, 2>> getAll(StringRef Flag) const {
    SmallVector<SmallVector<StringRef, 2>> Found;
    for (StringRef Each : Flags)
      if (auto [Name, Values] = Each.split(' '); Name == Flag)
        llvm::SplitString(Values, Found.emplace_back());
    return Found;
  }
  /// Returns the last argument of a flag with one, which may have spaces.
  StringRef getText(StringRef Flag) const {
    StringRef Found;
    for (StringRef Each : Flags)
      if (auto [Name, Value] = Each.split(' '); Name == Flag)
        Found = Value;
    return Found;
  }
  /// Returns what is added to the registers with the letter \p Kind.
  unsigned getShift(char Kind, unsigned Space) const {
    unsigned Shift = 0;
    for (ArrayRef<StringRef> Values :
         getAll(("fvk-" + Twine(Kind) + "-shift").str()))
      if (Values[1] == "all" || Values[1] == std::to_string(Space))
        llvm::to_integer(Values[0], Shift, 10);
    return Shift;
  }

  /// Each is one of DXC's flags without its dash, and then its values.
  std::vector<std::string> Flags;
  /// What -E names.
  std::string EntryName;
  /// Each `#pragma pack_matrix`, and whether it says row_major.
  std::vector<std::pair<SourceLocation, bool>> MatrixPragmas;
  /// The source has the word `precise`.
  bool IsPrecise = false;
};

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_OPTIONS_H
