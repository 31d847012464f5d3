//===- Device.h -------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What clspv's flags tell of a device, and the flags of clang that follow from
// it. clvk offers some extensions without a word on the command line, so those
// go by the version of SPIR-V.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLSPV_DEVICE_H
#define TOOLS_CLSPV_DEVICE_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <vector>

namespace clang::clspv {

using Words = std::vector<std::string>;

struct Device {
  /// Refuses a kind of pointer that we have no target for.
  llvm::Error check() const;
  /// For the target, and for what the module may declare.
  Words getBackendFlags() const;
  /// For the macros and the extensions of the language \p Standard.
  Words getLanguageFlags(llvm::StringRef Standard) const;

  bool Has64Bits = false, HasAddresses = false;
  /// The second number of the version of SPIR-V.
  std::optional<unsigned> Minor;
  bool HasImages = true, HasHalves = true, HasDoubles = true, HasBytes = true;
  bool StoresBytes = true, StoresShorts = true, HasDotProducts = false;
  /// The types whose rounding it can be told.
  llvm::StringSet<> Rounded;
  /// The macros of OpenCL C 3.0's features. clvk gives them for no other.
  llvm::StringSet<> Features;

private:
  unsigned getMinor() const;
  bool mayHave(llvm::StringRef Feature) const;
  bool hasSubgroups() const;
  Words getMacros(bool HasFeatures) const;
};

} // namespace clang::clspv

#endif // TOOLS_CLSPV_DEVICE_H
