//===- SPIRVFlagValues.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVFlagValues.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::SPIRV;

Expected<bool> SPIRV::parseSwitch(StringRef Value) {
  if (Value.empty() || Value == "1" || Value.equals_insensitive("true"))
    return true;
  if (Value == "0" || Value.equals_insensitive("false"))
    return false;
  return createStringError("expected 'true' or 'false', not '" + Value + "'");
}

Expected<unsigned> SPIRV::parseChoice(StringRef Value,
                                      ArrayRef<StringLiteral> Choices) {
  const StringLiteral *Found = find(Choices, Value);
  if (Found != Choices.end())
    return Found - Choices.begin();
  return createStringError("expected '" + join(Choices.drop_back(), "', '") +
                           "' or '" + Choices.back() + "', not '" + Value +
                           "'");
}
