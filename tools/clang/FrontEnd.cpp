//===- FrontEnd.cpp - clang -cc1 ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Parts.h"
#include "adapter/Adapter.h"
#include "clang/Basic/DiagnosticFrontend.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"
#include "clang/Options/OptionUtils.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/Timer.h"
#include "llvm/Support/VirtualFileSystem.h"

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
  if (!Options.TimeTracePath.empty())
    llvm::timeTraceProfilerInitialize(Options.TimeTraceGranularity,
                                      Args.front(), Options.TimeTraceVerbose);
  llvm::ScopedFatalErrorHandler Handler(reportFatalError,
                                        &Compiler->getDiagnostics());
  if (Compiler->getCodeGenOpts().TimePasses)
    Compiler->createFrontendTimer();
  bool Succeeded = spirv::executeFrontEnd(*Compiler);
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
