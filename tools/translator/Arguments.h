//===- Arguments.h - The Translator's command line --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef SPIRV_TOOLS_TRANSLATOR_ARGUMENTS_H
#define SPIRV_TOOLS_TRANSLATOR_ARGUMENTS_H

#include "Support/SPIRVOptions.h"

namespace translator {

struct Request {
  enum class Action : uint8_t { Compile, PrintHelp, PrintVersion };
  Action What = Action::Compile;
  std::string Input = "-", Output;
  std::string MaxVersion = "1.6";
  llvm::SPIRV::Options Options;
  unsigned NumInputs = 0;
  /// What is wrong with the first bad argument. The others are still read, so
  /// that a stale output can be removed.
  std::string Fault;
  std::vector<std::string> Warnings;
};

/// The flags are not LLVM's options, since the backend's --spirv-ext has other
/// rules than the Translator's.
Request parseArguments(llvm::ArrayRef<const char *> Arguments);

void printHelp();

} // namespace translator

#endif // SPIRV_TOOLS_TRANSLATOR_ARGUMENTS_H
