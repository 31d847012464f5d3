//===- Flags.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_LLC_FLAGS_H
#define TOOLS_LLC_FLAGS_H

#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"

namespace llc {

extern llvm::cl::opt<std::string> InputFile;
extern llvm::cl::opt<std::string> InputLanguage;
extern llvm::cl::opt<std::string> OutputFile;
extern llvm::cl::opt<std::string> TimeTraceFile;
extern llvm::cl::list<std::string> PassesToRun;
extern llvm::cl::opt<bool> SkipVerifier;
extern llvm::cl::opt<bool> CompileTwice;
extern llvm::cl::opt<bool> DiscardValueNames;
extern llvm::cl::opt<bool> TimeTrace;
extern llvm::cl::opt<unsigned> TimeTraceGranularity;

/// Returns the machine that the flags describe. \p FileTriple is that of the
/// input, which may be empty.
llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createMachine(llvm::StringRef FileTriple);

/// Gives \p M the triple of the flags, and its functions their attributes.
void applyFlags(llvm::Module &M);

} // namespace llc

#endif // TOOLS_LLC_FLAGS_H
