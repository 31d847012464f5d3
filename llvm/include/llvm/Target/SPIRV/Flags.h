//===- Flags.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The backend's flags, for each tool that has a command line of its own. llc,
// opt and clang's front end have them as LLVM's options.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGET_SPIRV_FLAGS_H
#define LLVM_TARGET_SPIRV_FLAGS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace llvm::SPIRV {
struct Options;

struct Flag {
  bool needsValue() const { return Value.starts_with("="); }

  /// Without its dashes.
  StringLiteral Name;
  /// As help shows it: "=<file>", "[=<prefixes>]" if it may be left out, or
  /// nothing for a switch.
  StringLiteral Value;
  StringLiteral Help;
  /// Is given an empty value if there is none.
  Error (*Apply)(Options &, StringRef Value);
  /// It is for tests, or for one part of a tool to tell another.
  bool IsInternal = false;
};

/// Those of the core and of the extensions, by name.
ArrayRef<Flag> getFlags();
/// Returns null unless a user may give a flag of that name.
const Flag *findFlag(StringRef Name);

/// For a tool: where libclc is installed, beside the running program.
std::string findInstalledLibclc();

} // namespace llvm::SPIRV

#endif // LLVM_TARGET_SPIRV_FLAGS_H
