//===- SPIRVFlagValues.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVFLAGVALUES_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVFLAGVALUES_H

#include "Support/SPIRVOptions.h"
#include "llvm/Target/SPIRV/Flags.h"

namespace llvm::SPIRV {

/// An empty value is true.
Expected<bool> parseSwitch(StringRef Value);
/// Returns the position of \p Value among \p Choices.
Expected<unsigned> parseChoice(StringRef Value,
                               ArrayRef<StringLiteral> Choices);

template <bool Options::*Field>
Error setSwitch(Options &Opts, StringRef Value) {
  return parseSwitch(Value).moveInto(Opts.*Field);
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVFLAGVALUES_H
