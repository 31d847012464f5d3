//===- SPIRVOptions.h - What the user asks of the backend -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVOPTIONS_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVOPTIONS_H

#include "MCTargetDesc/SPIRVBaseInfo.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace llvm {
class Triple;

namespace SPIRV {

class ExtensionSet : public SmallBitVector {
public:
  ExtensionSet() : SmallBitVector(getExtensions().size()) {}
};

struct EnabledExtensions {
  ExtensionSet All;
  /// Those that a module declares by their aliases.
  ExtensionSet Aliased;
  /// Those that were asked for by name, but that the environment lacks.
  ExtensionSet Refused;
};

/// What --spirv-ext has said, in no order.
class ExtensionRequest {
public:
  /// Adds a comma-separated list.
  Error addList(StringRef List);
  /// Adds "+NAME", "-NAME", or the name of a group.
  Error add(StringRef Token, bool TakesBareName = false);

  EnabledExtensions resolve(const Triple &TT) const;

private:
  /// \p InGroups may be overruled by \p Disabled, the names may not.
  ExtensionSet InGroups, ByMainName, ByAlias, Disabled;
  bool UsesVendorDefaults = true;
};

struct Options {
  /// What the command line says. A library caller fills in its own.
  static Options fromCommandLine();

  ExtensionRequest Extensions;
  /// For kernels without a limit of their own; 0 lets the consumer choose.
  std::optional<Word> MaxRegisters;
  SmallVector<Capability::Capability, 2> AvoidedCapabilities;
  /// Declare long vectors with OpTypeVector.
  bool HasLiteralVectorLengths = false;
  /// Write the text that spirv-as reads.
  bool HasKhronosSyntax = false;
  /// Write only what the Khronos Translator can read.
  bool IsTranslatorCompatible = false;
};

Environment getEnvironment(const Triple &TT);
StringRef getEnvironmentName(Environment Env);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVOPTIONS_H
