//===- llc.cpp - llc for a prebuilt LLVM ----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// LLVM's packages have the libraries behind llc, but not its main.
//
//===----------------------------------------------------------------------===//

#include "Flags.h"
#include "common/Heap.h"
#include "common/Input.h"
#include "common/Output.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/CommandFlags.h"
#include "llvm/CodeGen/MIRParser/MIRParser.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/InitializePasses.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/DraftOutput.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Target/SPIRV/Version.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llc;

namespace {
struct Input {
  std::unique_ptr<TargetMachine> Machine;
  std::unique_ptr<Module> M;
  /// Null unless the file is MIR.
  std::unique_ptr<MIRParser> MachineCode;
};
} // namespace

[[noreturn]] static void fail(const Twine &Message) {
  WithColor::error(errs(), "llc") << Message << '\n';
  exit(1);
}

template <typename T> static T take(Expected<T> Result) {
  if (!Result)
    fail(toString(Result.takeError()));
  return std::move(*Result);
}

/// The target decides the layout. But text leaves the address space of its
/// functions to the layout, and spirv64-intel has not always had one for them.
static std::string chooseLayout(const TargetMachine &Machine,
                                StringRef FileLayout) {
  constexpr StringLiteral CodeSpace = "-P9";
  std::string Layout = Machine.createDataLayout().getStringRepresentation();
  auto [Before, After] = StringRef(Layout).split(CodeSpace);
  return FileLayout.contains(CodeSpace) ? Layout : (Before + After).str();
}

static Input read(LLVMContext &Context) {
  Input Result;
  auto SetUp = [&](StringRef FileTriple, StringRef FileLayout) {
    Result.Machine = take(createMachine(FileTriple));
    return chooseLayout(*Result.Machine, FileLayout);
  };
  bool IsMIR =
      InputLanguage == "mir" ||
      (InputLanguage.empty() && StringRef(InputFile).ends_with(".mir"));
  auto Parse = [&](std::unique_ptr<MemoryBuffer> File)
      -> Expected<std::unique_ptr<Module>> {
    if (!IsMIR)
      return tools::parseInput(*File, SPIRV::isWholeProgramRequested(), Context,
                               ParserCallbacks(SetUp));
    Result.MachineCode = createMIRParser(std::move(File), Context);
    std::unique_ptr<Module> M =
        Result.MachineCode ? Result.MachineCode->parseIRModule(SetUp) : nullptr;
    // That parser has printed its errors.
    if (!M)
      exit(1);
    return M;
  };
  Result.M = take(tools::readInput(InputFile, Parse, !SkipVerifier));
  applyFlags(*Result.M);
  return Result;
}

static void addNamedPasses(legacy::PassManager &Passes, TargetMachine &Machine,
                           MachineModuleInfoWrapperPass *Functions,
                           raw_ostream &Out) {
  TargetPassConfig *Config = Machine.createPassConfig(Passes);
  Passes.add(Config);
  Passes.add(Functions);
  for (StringRef Name : PassesToRun) {
    if (Name == "none")
      continue;
    const PassInfo *Info = PassRegistry::getPassRegistry()->getPassInfo(Name);
    if (!Info || !Info->getNormalCtor())
      fail("-run-pass cannot run '" + Name + "'");
    Passes.add(Info->createPass());
  }
  Config->setInitialized();
  Passes.add(createPrintMIRPass(Out));
}

static void runPasses(Input &In, Module &M, raw_pwrite_stream &Out) {
  TargetMachine &Machine = *In.Machine;
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
  auto *Functions = new MachineModuleInfoWrapperPass(&Machine);
  if (!PassesToRun.empty())
    addNamedPasses(Passes, Machine, Functions, Out);
  else if (Machine.addPassesToEmitFile(Passes, Out, /*DwoOut=*/nullptr,
                                       codegen::getFileType(), SkipVerifier,
                                       Functions))
    fail("the target cannot write this type of file");
  Machine.getObjFileLowering()->Initialize(Functions->getMMI().getContext(),
                                           Machine);
  if (In.MachineCode &&
      In.MachineCode->parseMachineFunctions(M, Functions->getMMI()))
    exit(1);
  Passes.run(M);
}

static std::string getOutputName() {
  if (!OutputFile.empty())
    return OutputFile;
  if (InputFile == "-" || codegen::getFileType() == CodeGenFileType::Null)
    return "-";
  StringRef Stem = InputFile;
  if (!Stem.consume_back(".ll") && !Stem.consume_back(".bc"))
    Stem.consume_back(".mir");
  bool IsText = codegen::getFileType() == CodeGenFileType::AssemblyFile;
  return (Stem + (IsText ? ".s" : ".o")).str();
}

static void write(StringRef Name, StringRef Bytes) {
  if (Error E = writeThroughDraft(Name, Bytes)) {
    sys::RunInterruptHandlers();
    fail(toString(std::move(E)));
  }
}

/// The output is kept in memory until it is known to be whole.
static bool compile(LLVMContext &Context) {
  Input In = read(Context);
  if (!PassesToRun.empty() && !In.MachineCode)
    fail("-run-pass is for MIR files; opt runs a pass on IR");
  SmallString<0> First;
  raw_svector_ostream FirstOut(First);
  if (CompileTwice)
    runPasses(In, *CloneModule(*In.M), FirstOut);
  SmallString<0> Output;
  raw_svector_ostream Out(Output);
  runPasses(In, *In.M, Out);
  if (Context.getDiagHandlerPtr()->HasErrors)
    return false;
  if (CompileTwice && First != Output)
    fail("two runs have given different outputs");
  write(getOutputName(), Output);
  BuryPointer(std::move(In.M));
  return true;
}

int main(int Argc, char **Argv) {
  tools::reserveHeap();
  InitLLVM Process(Argc, Argv);
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  InitializeAllAsmParsers();
  // So that flags such as -stop-after know the names of the passes.
  for (auto Initialize : {initializeCore, initializeCodeGen,
                          initializeScalarOpts, initializeTransformUtils})
    Initialize(*PassRegistry::getPassRegistry());
  cl::AddExtraVersionPrinter(SPIRV::printSeriesVersion);
  cl::AddExtraVersionPrinter(sys::printDefaultTargetAndDetectedCPU);
  cl::AddExtraVersionPrinter(TargetRegistry::printRegisteredTargetsForVersion);
  bool IsUnderstood = cl::ParseCommandLineOptions(
      Argc, Argv, "Compiles LLVM IR to SPIR-V, or for the host\n", &errs());
  // Until the input is known, any name could be its own.
  if (IsUnderstood || InputFile.getNumOccurrences())
    if (Error E = claimOutput(getOutputName(), StringRef(InputFile)))
      fail(toString(std::move(E)));
  if (!IsUnderstood)
    return 1;
  if (!is_contained({"", "ir", "mir"}, InputLanguage.getValue()))
    fail("-x takes 'ir' or 'mir'");
  // The machine prints the lists as it is made.
  if (codegen::getCPUStr() == "help" ||
      is_contained(codegen::getMAttrs(), "help"))
    return !take(createMachine(""));

  if (TimeTrace)
    timeTraceProfilerInitialize(TimeTraceGranularity, Argv[0]);
  // Like clang, leave it to the end of the process to free the IR.
  LLVMContext &Context = *new LLVMContext;
  BuryPointer(&Context);
  Context.setDiscardValueNames(DiscardValueNames);
  Context.setDiagnosticHandler(std::make_unique<tools::PrintDiagnostics>());
  if (!compile(Context))
    return 1;
  if (TimeTrace)
    if (Error E = timeTraceProfilerWrite(TimeTraceFile, getOutputName()))
      fail(toString(std::move(E)));
  return 0;
}
