//===- llvm-spirv.cpp - In place of the Translator ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Toolchains run a program of this name to turn IR into SPIR-V. This one takes
// the same command line, and runs the backend.
//
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "SPIRVTargetMachine.h"
#include "Support/SPIRVCompat.h"
#include "common/Heap.h"
#include "common/Input.h"
#include "common/Output.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/DraftOutput.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Target/SPIRV/Version.h"

using namespace llvm;
using namespace translator;

/// DPC++ names a kind of device after the architecture, as in spir64_gen.
static Expected<Triple> chooseTriple(const Module &M, const Request &Asked) {
  Triple TT(M.getTargetTriple());
  Triple Plain(TT.getArchName().split('_').first);
  if (!(Plain.isSPIR() || Plain.isSPIRV()) || Plain.isSPIRVLogical())
    return createStringError("the target is '" + TT.str() +
                             "', but must be spir, spir64, spirv32 or spirv64");
  TT.setArchName((Plain.isArch64Bit() ? "spirv64v" : "spirv32v") +
                 Asked.MaxVersion);
  return TT;
}

/// Returns whether the backend has found no error.
static bool compile(Module &M, const Triple &TT, const Request &Asked,
                    SmallVectorImpl<char> &Binary) {
  std::string Message;
  const Target *Backend =
      TargetRegistry::lookupTarget(SPIRV::asTripleArgument(TT), Message);
  std::unique_ptr<TargetMachine> Machine(Backend->createTargetMachine(
      SPIRV::asTripleArgument(TT), "", "", TargetOptions(), std::nullopt));
  static_cast<SPIRVTargetMachine &>(*Machine).setOptions(Asked.Options);
  M.setTargetTriple(SPIRV::asTripleArgument(TT));
  M.setDataLayout(Machine->createDataLayout());

  raw_svector_ostream Out(Binary);
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(TT));
  Machine->addPassesToEmitFile(Passes, Out, nullptr,
                               CodeGenFileType::ObjectFile);
  Passes.run(M);
  return !M.getContext().getDiagHandlerPtr()->HasErrors;
}

static std::string getOutputName(const Request &Asked) {
  if (!Asked.Output.empty() || Asked.Input == "-")
    return Asked.Output.empty() ? "-" : Asked.Output;
  SmallString<128> Name(Asked.Input);
  sys::path::replace_extension(Name, "spv");
  return std::string(Name);
}

static int translate(const Request &Asked, ExitOnError &Check) {
  LLVMInitializeSPIRVTargetInfo();
  LLVMInitializeSPIRVTarget();
  LLVMInitializeSPIRVTargetMC();
  LLVMInitializeSPIRVAsmPrinter();
  // Leave it to the end of the process to free the IR.
  LLVMContext &Context = *new LLVMContext;
  BuryPointer(&Context);
  Context.setDiagnosticHandler(std::make_unique<tools::PrintDiagnostics>());

  ExitOnError CheckInput("llvm-spirv: error: '" + Asked.Input + "': ");
  auto Parse = [&](std::unique_ptr<MemoryBuffer> File) {
    return tools::parseInput(*File, Asked.Options.IsWholeProgram, Context);
  };
  Module &M = *Check(tools::readInput(Asked.Input, Parse)).release();
  SmallString<0> Binary;
  if (!compile(M, CheckInput(chooseTriple(M, Asked)), Asked, Binary))
    return 1;
  Check(writeThroughDraft(getOutputName(Asked), Binary));
  return 0;
}

int main(int Argc, char **Argv) {
  tools::reserveHeap();
  InitLLVM Process(Argc, Argv);
  ExitOnError Check("llvm-spirv: error: ");
  SmallVector<const char *> Arguments(Argv + 1, Argv + Argc);
  BumpPtrAllocator Strings;
  Check(cl::ExpansionContext(Strings, cl::TokenizeGNUCommandLine)
            .expandResponseFiles(Arguments));
  Request Asked = parseArguments(Arguments);
  for (const std::string &Warning : Asked.Warnings)
    WithColor::warning(errs(), "llvm-spirv") << Warning << '\n';
  if (Asked.What == Request::Action::Compile) {
    std::string Fault = Asked.Fault;
    // Until the input is known, any name could be its own.
    if (Fault.empty() || Asked.NumInputs == 1) {
      std::string Clash =
          toString(claimOutput(getOutputName(Asked), StringRef(Asked.Input)));
      Fault = Fault.empty() ? Clash : Fault;
    }
    if (!Fault.empty())
      Check(createStringError(Fault));
    return translate(Asked, Check);
  }
  if (Asked.What == Request::Action::PrintHelp) {
    printHelp();
  } else {
    cl::PrintVersionMessage();
    SPIRV::printSeriesVersion(outs());
  }
  return 0;
}
