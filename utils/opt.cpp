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
#include "llvm/Support/DraftOutput.h"
#include "llvm/Support/TargetSelect.h"
#include <functional>

namespace llvm {
class PassBuilder;
} // namespace llvm

using PassBuilderCallback = std::function<void(llvm::PassBuilder &)>;
extern "C" int optMain(int Argc, char **Argv,
                       llvm::ArrayRef<PassBuilderCallback> Callbacks);

static std::string Output, Draft;

/// The driver opens its output before the passes run, and exits at an error. So
/// it is given a draft to write, and an input that is rewritten in place is
/// safe.
static void redirectOutput(llvm::MutableArrayRef<char *> Arguments) {
  auto *Flag = llvm::find(Arguments, llvm::StringRef("-o"));
  if (Arguments.end() - Flag < 2)
    return;
  Output = Flag[1];
  Draft = llvm::getDraftName(Output);
  Flag[1] = Draft.data();
  if (Draft == Output)
    return;
  llvm::SmallVector<llvm::StringRef> Inputs(Arguments.begin(), Arguments.end());
  Inputs.push_back("-");
  llvm::consumeError(llvm::claimOutput(Output, Inputs, /*WritesIR=*/true));
  std::atexit([] { llvm::sys::fs::remove(Draft); });
}

int main(int Argc, char **Argv) {
  LLVMInitializeSPIRVTargetInfo();
  LLVMInitializeSPIRVTarget();
  LLVMInitializeSPIRVTargetMC();
  redirectOutput({Argv, size_t(Argc)});
  int Status = optMain(Argc, Argv, {});
  if (!Status && llvm::sys::fs::exists(Draft))
    llvm::ExitOnError("opt: ")(llvm::publishDraft(Output));
  return Status;
}
