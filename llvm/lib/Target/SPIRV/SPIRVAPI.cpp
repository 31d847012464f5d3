//===- SPIRVAPI.cpp - The backend as a library ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Target/SPIRV/SPIRVAPI.h"
#include "SPIRVTargetMachine.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/SPIRV/Flags.h"
#include "llvm/Target/SPIRV/KernelCalls.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace {
/// Keeps the errors, for which the context would end the process.
struct ErrorCollector : DiagnosticHandler {
  explicit ErrorCollector(std::unique_ptr<DiagnosticHandler> Previous)
      : Previous(std::move(Previous)) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (Info.getSeverity() != DS_Error)
      return Previous->handleDiagnostics(Info);
    raw_string_ostream OS(Messages);
    DiagnosticPrinterRawOStream Printer(OS);
    Info.print(Printer << (Messages.empty() ? "" : "\n"));
    return true;
  }

  std::unique_ptr<DiagnosticHandler> Previous;
  std::string Messages;
};
} // namespace

/// Each of \p Words is a flag with two dashes, or an item of --spirv-ext.
static Expected<SPIRV::Options> readOptions(ArrayRef<std::string> Words) {
  SPIRV::Options Options;
  for (StringRef Word : Words) {
    if (!Word.starts_with("--")) {
      if (Error E = Options.Extensions.add(Word, /*TakesBareName=*/true))
        return std::move(E);
      continue;
    }
    auto [Name, Value] = Word.split('=');
    const SPIRV::Flag *Known = SPIRV::findFlag(Name.drop_front(2));
    if (!Known)
      return createStringError("unknown flag '" + Name + "'");
    if (Error E = Known->Apply(Options, Value))
      return createStringError(Name + ": " + toString(std::move(E)));
  }
  return Options;
}

static Expected<std::unique_ptr<TargetMachine>>
createMachine(const Triple &TT, ArrayRef<std::string> Words,
              CodeGenOptLevel Level) {
  static once_flag Once;
  llvm::call_once(Once, [] {
    LLVMInitializeSPIRVTargetInfo();
    LLVMInitializeSPIRVTarget();
    LLVMInitializeSPIRVTargetMC();
    LLVMInitializeSPIRVAsmPrinter();
  });
  if (!TT.isSPIRV() && !TT.isSPIR())
    return createStringError("'" + TT.str() + "' is not a SPIR-V triple");
  Expected<SPIRV::Options> Options = readOptions(Words);
  if (!Options)
    return Options.takeError();

  std::string Message;
  const Target *SPIRVTarget =
      TargetRegistry::lookupTarget(SPIRV::asTripleArgument(TT), Message);
  std::unique_ptr<TargetMachine> Machine(SPIRVTarget->createTargetMachine(
      SPIRV::asTripleArgument(TT), "", "", TargetOptions(), std::nullopt,
      std::nullopt, Level));
  static_cast<SPIRVTargetMachine &>(*Machine).setOptions(*Options);
  return std::move(Machine);
}

static Error verify(Module &M) {
  SmallVector<CallBase *> Upgraded = SPIRV::upgradeKernelCalls(M);
  std::string Faults;
  raw_string_ostream OS(Faults);
  bool IsBroken = verifyModule(M, &OS);
  for (CallBase *Call : Upgraded)
    Call->setCallingConv(CallingConv::SPIR_KERNEL);
  return IsBroken ? createStringError("the module is not valid IR: " + Faults)
                  : Error::success();
}

static Expected<std::string> compile(Module *Input, Triple TT,
                                     ArrayRef<std::string> Words,
                                     CodeGenOptLevel Level) {
  if (TT.str().empty())
    TT.setTriple("spirv64-unknown-unknown");
  auto Machine = createMachine(TT, Words, Level);
  if (!Machine)
    return Machine.takeError();
  if (!Input || !Input->isMaterialized())
    return createStringError("the module is null or has not been read in full");
  if (Error E = verify(*Input))
    return std::move(E);

  std::unique_ptr<Module> M = CloneModule(*Input);
  M->setTargetTriple(SPIRV::asTripleArgument(TT));
  // As in llc, the target decides.
  M->setDataLayout((*Machine)->createDataLayout());

  LLVMContext &Context = M->getContext();
  auto Handler =
      std::make_unique<ErrorCollector>(Context.getDiagnosticHandler());
  ErrorCollector &Errors = *Handler;
  Context.setDiagnosticHandler(std::move(Handler));

  SmallString<0> Binary;
  raw_svector_ostream OS(Binary);
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(TT));
  (*Machine)->addPassesToEmitFile(Passes, OS, nullptr,
                                  CodeGenFileType::ObjectFile);
  Passes.run(*M);
  std::string Messages = std::move(Errors.Messages);
  Context.setDiagnosticHandler(std::move(Errors.Previous));
  if (!Messages.empty())
    return createStringError(Messages);
  return std::string(Binary);
}

static bool deliver(Expected<std::string> Result, std::string &Binary,
                    std::string &Errors) {
  Binary.clear();
  Errors = toString(std::move(Result).moveInto(Binary));
  return Errors.empty();
}

bool llvm::SPIRVTranslate(Module *M, std::string &SpirvObj, std::string &ErrMsg,
                          const std::vector<std::string> &AllowExtNames,
                          CodeGenOptLevel OLevel, Triple TargetTriple) {
  return deliver(compile(M, std::move(TargetTriple), AllowExtNames, OLevel),
                 SpirvObj, ErrMsg);
}

bool llvm::SPIRVTranslateModule(Module *M, std::string &SpirvObj,
                                std::string &ErrMsg,
                                const std::vector<std::string> &AllowExtNames,
                                const std::vector<std::string> &Opts) {
  std::optional<CodeGenOptLevel> Level = CodeGenOptLevel::None;
  if (Opts.size() > 1 && !Opts[1].empty())
    Level = Opts[1].size() == 1 ? CodeGenOpt::parseLevel(Opts[1].front())
                                : std::nullopt;
  if (!Level)
    return deliver(createStringError("Invalid optimization level!"), SpirvObj,
                   ErrMsg);
  Triple TT = M ? Triple(M->getTargetTriple()) : Triple();
  if (!Opts.empty() && !Opts.front().empty())
    TT.setTriple(Triple::normalize(Opts.front()));
  std::vector<std::string> Words = AllowExtNames;
  for (StringRef Word : drop_begin(Opts, std::min<size_t>(Opts.size(), 2)))
    if (Word == "whole-program")
      Words.emplace_back("--spirv-whole-program");
    else if (Word.starts_with("--"))
      Words.emplace_back(Word);
  return deliver(compile(M, TT, Words, *Level), SpirvObj, ErrMsg);
}
