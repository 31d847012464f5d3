//===- Flags.cpp - llc's command line -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The flags that llc has of its own. Those of LLVM's libraries come with the
// libraries.
//
//===----------------------------------------------------------------------===//

#include "Flags.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/Debug.h"
#include "llvm/Support/PluginLoader.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

static codegen::RegisterCodeGenFlags LibraryFlags;

cl::opt<std::string> llc::InputFile(cl::Positional, cl::init("-"),
                                    cl::desc("<IR or bitcode>"));
cl::opt<std::string>
    llc::InputLanguage("x", cl::desc("Read the input as 'ir' or as 'mir'"));
cl::opt<std::string>
    llc::OutputFile("o", cl::value_desc("file"),
                    cl::desc("Where to write; '-' is standard output"));
cl::list<std::string>
    llc::PassesToRun("run-pass", cl::CommaSeparated, cl::value_desc("passes"),
                     cl::desc("Run only these on a MIR file, and print it"));
cl::opt<bool> llc::SkipVerifier("disable-verify", cl::Hidden,
                                cl::desc("Trust that the input is valid IR"));
cl::opt<bool>
    llc::CompileTwice("compile-twice", cl::Hidden,
                      cl::desc("Fail unless two runs give the same output"));
cl::opt<bool>
    llc::DiscardValueNames("discard-value-names", cl::Hidden,
                           cl::desc("Keep only the names of globals"));
cl::opt<bool> llc::TimeTrace("time-trace",
                             cl::desc("Write a trace of where the time goes"));
cl::opt<std::string> llc::TimeTraceFile("time-trace-file",
                                        cl::value_desc("file"),
                                        cl::desc("Where to write that trace"));
cl::opt<unsigned> llc::TimeTraceGranularity(
    "time-trace-granularity", cl::Hidden, cl::init(500),
    cl::desc("The shortest traced span, in microseconds"));

static cl::opt<char>
    Level("O", cl::Prefix, cl::init('2'),
          cl::desc("The level of optimization, -O0 to -O3; -O2 if left out"));
static cl::opt<std::string>
    TripleFlag("mtriple", cl::desc("The target, in place of the input's"));
static cl::opt<bool> VerboseText("asm-verbose", cl::init(true),
                                 cl::desc("Put comments into assembly"));

// A prebuilt LLVM without assertions lacks this flag of its own.
#if !defined(NDEBUG) && !LLVM_ENABLE_ABI_BREAKING_CHECKS
static cl::opt<std::string>
    DebugOnly("debug-only", cl::value_desc("type"),
              cl::desc("Print what this part of the backend decides"),
              cl::callback([](const std::string &Type) {
                DebugFlag = true;
                setCurrentDebugType(Type.c_str());
              }));
#endif

static TargetOptions getOptions(const Triple &TT) {
  TargetOptions Options = codegen::InitTargetOptionsFromCodeGenFlags(TT);
  Options.MCOptions.AsmVerbose = VerboseText;
  return Options;
}

Expected<std::unique_ptr<TargetMachine>>
llc::createMachine(StringRef FileTriple) {
  std::optional<CodeGenOptLevel> Parsed = CodeGenOpt::parseLevel(Level);
  if (!Parsed)
    return createStringError("invalid optimization level; use -O0 to -O3");
  Triple TT(TripleFlag.empty() ? FileTriple.str()
                               : Triple::normalize(TripleFlag));
  if (TT.empty())
    TT = Triple(sys::getDefaultTargetTriple());
  std::string Message;
  const Target *Found =
      TargetRegistry::lookupTarget(codegen::getMArch(), TT, Message);
  if (!Found)
    return createStringError(StringRef(Message).trim());
  return std::unique_ptr<TargetMachine>(Found->createTargetMachine(
      TT, codegen::getCPUStr(), codegen::getFeaturesStr(), getOptions(TT),
      codegen::getExplicitRelocModel(), codegen::getExplicitCodeModel(),
      *Parsed));
}

void llc::applyFlags(Module &M) {
  if (!TripleFlag.empty())
    M.setTargetTriple(Triple(Triple::normalize(TripleFlag)));
  codegen::setFunctionAttributes(codegen::getCPUStr(),
                                 codegen::getFeaturesStr(), M);
}
