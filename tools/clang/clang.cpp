//===- clang.cpp - clang for a prebuilt LLVM ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// clang's packages have the libraries behind the driver, but not its main.
//
//===----------------------------------------------------------------------===//

#include "Parts.h"
#include "adapter/Adapter.h"
#include "common/Heap.h"
#include "clang/Basic/Stack.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "clang/Driver/ToolChain.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Target/SPIRV/Version.h"
#include "llvm/TargetParser/Host.h"

using namespace clang;
using namespace clang::driver;

using Arguments = SmallVector<const char *, 0>;

static int fail(const Twine &Message) {
  llvm::WithColor::error(llvm::errs(), "clang") << Message << '\n';
  return 1;
}

/// The assembler for the host is not in the libraries.
static int runAssembler(ArrayRef<const char *> Args) {
  std::string Name = "clang-" + std::to_string(LLVM_VERSION_MAJOR);
  llvm::ErrorOr<std::string> Program = llvm::sys::findProgramByName(Name);
  if (!Program)
    return fail("assembling needs " + Name +
                "; install it, or add -fno-integrated-as");
  SmallVector<StringRef> Command = {*Program};
  llvm::append_range(Command, Args.drop_front());
  return llvm::sys::ExecuteAndWait(*Program, Command);
}

static int runJob(SmallVectorImpl<const char *> &Args) {
  return StringRef(Args[1]) == "-cc1as" ? runAssembler(Args)
                                        : runFrontEnd(Args);
}

static int execute(Driver &D, Compilation &C) {
  SmallVector<std::pair<int, const Command *>> Failed;
  int Status = D.ExecuteCompilation(C, Failed);
  for (auto [JobStatus, Job] : Failed)
    Status = Status ? Status : JobStatus;
  return Status < 0 ? 1 : Status;
}

static int runDriver(Arguments &Args, llvm::StringSaver &Saver) {
  // A name such as spirv64-clang gives a default target, and one such as
  // clang++ a mode. Only a registered target counts, and none with DXC's
  // command line, where the profile gives it.
  llvm::InitializeAllTargetInfos();
  ParsedClangName Name = ToolChain::getTargetAndModeFromProgramName(Args[0]);
  if (Name.DriverMode)
    Args.insert(Args.begin() + 1, Name.DriverMode);
  if (Name.TargetIsValid &&
      getDriverMode(Args[0], ArrayRef(Args).drop_front()) != "dxc")
    Args.insert(Args.begin() + 1,
                {"-target", Saver.save(Name.TargetPrefix).data()});
  llvm::StringSet<> Overrides;
  if (const char *Edits = getenv("CCC_OVERRIDE_OPTIONS"))
    applyOverrideOptions(Args, Edits, Overrides, "CCC_OVERRIDE_OPTIONS",
                         &llvm::errs());

  std::unique_ptr<DiagnosticOptions> Options = CreateAndPopulateDiagOpts(Args);
  TextDiagnosticPrinter Printer(llvm::errs(), *Options);
  Printer.setPrefix(llvm::sys::path::stem(Args[0]).str());
  DiagnosticsEngine Diags(DiagnosticIDs::create(), *Options, &Printer,
                          /*ShouldOwnClient=*/false);
  ProcessWarningOptions(Diags, *Options, *llvm::vfs::getRealFileSystem(),
                        /*ReportDiags=*/false);
  if (!spirv::adaptArguments(Args, Saver, Diags))
    return 1;

  Driver D(llvm::sys::fs::getMainExecutable(Args[0],
                                            reinterpret_cast<void *>(runJob)),
           llvm::sys::getDefaultTargetTriple(), Diags);
  D.setTargetAndMode(Name);
  if (!llvm::is_contained(Args, StringRef("-fno-integrated-cc1"))) {
    D.CC1Main = runJob;
    llvm::CrashRecoveryContext::Enable();
  }
  std::unique_ptr<Compilation> C(planWithoutLinker(D, Args));
  if (C->getArgs().hasArg(options::OPT__version))
    llvm::SPIRV::printSeriesVersion(llvm::outs());
  adjustToolChainJobs(*C);
  spirv::adaptJobs(*C);
  return C->containsError() ? 1 : execute(D, *C);
}

int main(int Argc, char **Argv) {
  llvm::tools::reserveHeap();
  llvm::InitLLVM Process(Argc, Argv);
  noteBottomOfStack();
  Arguments Args(Argv, Argv + Argc);
  llvm::BumpPtrAllocator Strings;
  bool IsCL = IsClangCL(getDriverMode(Args[0], ArrayRef(Args).drop_front()));
  if (llvm::Error E = expandResponseFiles(Args, IsCL, Strings))
    return fail(toString(std::move(E)));
  if (Args.size() > 1 && StringRef(Args[1]).starts_with("-cc1"))
    return runJob(Args);
  llvm::StringSaver Saver(Strings);
  return runDriver(Args, Saver);
}
