//===- SPIRVLink.h - Running spirv-link -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SPIRVLINK_H
#define LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SPIRVLINK_H

#include "clang/Driver/Job.h"

namespace clang::driver::tools::SPIRV {

/// Runs spirv-link, and makes its output fit for OpenCL drivers.
class LinkCommand : public Command {
public:
  static constexpr llvm::StringLiteral MissingLinker =
      "linking needs spirv-link; install the package spirv-tools, from Debian "
      "or conda-forge, or compile each file with -c";

  using Command::Command;
  explicit LinkCommand(const Command &Plain) : Command(Plain) {}

  int Execute(ArrayRef<std::optional<StringRef>> Redirects, std::string *ErrMsg,
              bool *ExecutionFailed) const override;
};

} // namespace clang::driver::tools::SPIRV

#endif // LLVM_CLANG_LIB_DRIVER_TOOLCHAINS_SPIRVLINK_H
