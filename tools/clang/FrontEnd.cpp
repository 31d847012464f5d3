//===- FrontEnd.cpp - clang -cc1 ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Parts.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/FrontendTool/Utils.h"
#include "clang/Options/OptionUtils.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/IRReader/InputVerifier.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/Timer.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Target/SPIRV/KernelCalls.h"

using namespace clang;

/// The driver gives this to every compilation for an AMD device. It belongs to
/// AMD's own target, which is not linked.
static llvm::cl::opt<bool> InternalizeForAMD("amdgpu-internalize-symbols",
                                             llvm::cl::Hidden);

/// The status with which the driver takes a job to have crashed.
static constexpr int InternalError = 70;

[[noreturn]] static void reportFatalError(void *Diags, const char *Message,
                                          bool IsCrash) {
  static_cast<DiagnosticsEngine *>(Diags)->Report(diag::err_fe_error_backend)
      << Message;
  llvm::sys::RunInterruptHandlers();
  llvm::sys::Process::Exit(IsCrash ? InternalError : 1);
}

/// What is wrong with the arguments is held back until they have said how
/// diagnostics are to be printed.
static bool configure(CompilerInstance &Compiler, ArrayRef<const char *> Args) {
  DiagnosticOptions Defaults;
  TextDiagnosticBuffer Held;
  DiagnosticsEngine Early(DiagnosticIDs::create(), Defaults, &Held,
                          /*ShouldOwnClient=*/false);
  bool IsValid = CompilerInvocation::CreateFromArgs(
      Compiler.getInvocation(), Args.drop_front(), Early, Args.front());
  HeaderSearchOptions &Search = Compiler.getHeaderSearchOpts();
  if (Search.UseBuiltinIncludes && Search.ResourceDir.empty())
    Search.ResourceDir =
        GetResourcesPath(Args.front(), reinterpret_cast<void *>(runFrontEnd));
  Compiler.createVirtualFileSystem(llvm::vfs::getRealFileSystem(), &Held);
  Compiler.createDiagnostics();
  Held.FlushDiagnostics(Compiler.getDiagnostics());
  return IsValid;
}

/// clang verifies IR as it reads it. So a file that needs an upgrade is read
/// here first, and clang is given the result in its place.
static void upgradeInput(FrontendInputFile &Input,
                         SmallVectorImpl<char> &Bitcode) {
  if (Input.getKind().getLanguage() != Language::LLVM_IR ||
      !llvm::sys::fs::is_regular_file(Input.getFile()))
    return;
  llvm::LLVMContext Context;
  llvm::SMDiagnostic LeftForClang;
  llvm::InputVerifier KeepsReaderFromVerifying;
  std::unique_ptr<llvm::Module> M =
      llvm::parseIRFile(Input.getFile(), LeftForClang, Context);
  if (!M || llvm::SPIRV::upgradeKernelCalls(*M).empty() ||
      llvm::verifyModule(*M))
    return;

  llvm::raw_svector_ostream OS(Bitcode);
  llvm::WriteBitcodeToFile(*M, OS);

  Input = FrontendInputFile(llvm::MemoryBufferRef(OS.str(), "upgraded.bc"),
                            Input.getKind());
}

int clang::runFrontEnd(SmallVectorImpl<const char *> &Args) {
  // The driver may run several jobs in this process.
  llvm::cl::ResetAllOptionOccurrences();
  llvm::InitializeAllTargets();
  llvm::InitializeAllTargetMCs();
  llvm::InitializeAllAsmPrinters();
  llvm::InitializeAllAsmParsers();
  auto Compiler = std::make_unique<CompilerInstance>();
  if (!configure(*Compiler, Args))
    return 1;

  FrontendOptions &Options = Compiler->getFrontendOpts();
  SmallString<0> Upgraded;
  if (Options.Inputs.size() == 1)
    upgradeInput(Options.Inputs.front(), Upgraded);
  if (!Options.TimeTracePath.empty())
    llvm::timeTraceProfilerInitialize(Options.TimeTraceGranularity,
                                      Args.front(), Options.TimeTraceVerbose);
  llvm::ScopedFatalErrorHandler Handler(reportFatalError,
                                        &Compiler->getDiagnostics());
  bool Succeeded = ExecuteCompilerInvocation(Compiler.get());
  llvm::TimerGroup::printAll(llvm::errs());
  llvm::TimerGroup::clearAll();
  if (llvm::timeTraceProfilerEnabled()) {
    if (llvm::Error E =
            llvm::timeTraceProfilerWrite(Options.TimeTracePath, "")) {
      Compiler->getDiagnostics().Report(diag::err_fe_unable_to_open_output)
          << Options.TimeTracePath << std::move(E);
      Succeeded = false;
    }
    llvm::timeTraceProfilerCleanup();
  }
  if (Options.DisableFree)
    llvm::BuryPointer(std::move(Compiler));
  return Succeeded ? 0 : 1;
}
