//===- bench-probe.cpp - What utils/bench cannot see from outside ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Reads and verifies a module, linked as llc is: no backend can be faster. With
// --latency it then prints the median times of SPIRVTranslate and its parts.
//
//===----------------------------------------------------------------------===//

#include "common/Heap.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/IRReader/InputVerifier.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/SPIRV/SPIRVAPI.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include <chrono>
#include <cstdlib>

using namespace llvm;

static cl::opt<std::string> Input(cl::Positional, cl::Required);
static cl::opt<std::string> Output("o", cl::desc("Ignored"));
static cl::opt<bool> Latency("latency");

static void printMedian(StringRef Name, function_ref<void()> Work) {
  using Clock = std::chrono::steady_clock;
  std::vector<Clock::duration> Times(2001);
  for (Clock::duration &Time : Times) {
    Clock::time_point Start = Clock::now();
    Work();
    Time = Clock::now() - Start;
  }
  sort(Times);
  outs() << formatv("| {0} | {1:us} |\n", Name, Times[Times.size() / 2]);
}

static void translate(Module &M) {
  std::string Binary;
  std::string Errors;
  if (!SPIRVTranslate(&M, Binary, Errors, {}, CodeGenOptLevel::Default, {}))
    report_fatal_error(Twine(Errors));
}

int main(int Argc, char **Argv) {
  tools::reserveHeap();
  cl::ParseCommandLineOptions(Argc, Argv);
  LLVMContext Context;
  SMDiagnostic Error;
  InputVerifier Verifier;
  std::unique_ptr<Module> M = parseIRFile(Input, Error, Context);
  if (!M || Verifier.isBroken(*M))
    return 1;
  // Like llc, without freeing the IR.
  if (!Latency)
    std::exit(0);
  Module Empty("", Context);
  printMedian("the whole call", [&] { translate(*M); });
  printMedian("setting up the target machine and the passes",
              [&] { translate(Empty); });
  printMedian("verifying the input", [&] { verifyModule(*M); });
  printMedian("copying the input", [&] { CloneModule(*M); });
}
