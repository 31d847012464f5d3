//===- opt.cpp - opt with the SPIR-V target -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Runs the backend's passes alone, as llvm-project's own opt does in a build
// that has the target. The prebuilt driver knows only the targets that it came
// with.
//
//===----------------------------------------------------------------------===//

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/TargetSelect.h"
#include <functional>

namespace llvm {
class PassBuilder;
} // namespace llvm

using PassBuilderCallback = std::function<void(llvm::PassBuilder &)>;
extern "C" int optMain(int Argc, char **Argv,
                       llvm::ArrayRef<PassBuilderCallback> Callbacks);

int main(int Argc, char **Argv) {
  LLVMInitializeSPIRVTargetInfo();
  LLVMInitializeSPIRVTarget();
  LLVMInitializeSPIRVTargetMC();
  return optMain(Argc, Argv, {});
}
