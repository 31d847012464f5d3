//===- SPIRVPassConfig.cpp - The pipeline of llc and clang ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Code generation runs under the legacy pass manager. SPIR-V is compiled again
// by its consumer, so the pipeline does little but lower, and has no machine
// passes. TargetPassConfig is here for -start-before, -stop-after and their
// like.
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"
#include "SPIRVTargetMachine.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/PrintPasses.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// Also keeps the context, from the first pass until the module is done.
class SPIRVPassConfig : public TargetPassConfig {
public:
  SPIRVPassConfig(SPIRVTargetMachine &TM, PassManagerBase &PM)
      : TargetPassConfig(TM, PM) {}

  void addPasses();

  ModuleContext &getContext(Module &M) {
    if (!Ctx)
      Ctx = createContext(M, TM->getTargetTriple(),
                          getTM<SPIRVTargetMachine>().getOptions());
    return *Ctx;
  }

  bool doFinalization(Module &) override {
    Ctx.reset();
    return false;
  }

private:
  std::unique_ptr<ModuleContext> Ctx;
};

/// Runs a function on the context.
class ContextPass : public ModulePass {
public:
  using Action = std::function<void(ModuleContext &)>;

  ContextPass(char &ID, SPIRVPassConfig &Config, Action Run)
      : ModulePass(ID), Config(Config), Run(std::move(Run)) {}

  bool runOnModule(Module &M) override {
    Run(Config.getContext(M));
    return true;
  }

  StringRef getPassName() const override {
    const PassInfo *Info = lookupPassInfo(getPassID());
    return Info ? Info->getPassName() : "SPIRV print context";
  }

  /// With this, -print-after shows the context too.
  Pass *createPrinterPass(raw_ostream &OS,
                          const std::string &Banner) const override {
    if (!isFunctionInPrintList("*"))
      return ModulePass::createPrinterPass(OS, Banner);
    static char PrinterID;
    return new ContextPass(
        PrinterID, Config,
        [&OS, Banner](ModuleContext &Ctx) { Ctx.print(OS << Banner << '\n'); });
  }

private:
  SPIRVPassConfig &Config;
  Action Run;
};
} // namespace

static char AsmPrinterID;

void SPIRVPassConfig::addPasses() {
  const Environment &Env = getEnvironment(TM->getTargetTriple());
  bool Optimizes = getOptLevel() != CodeGenOptLevel::None;
  for (const Stage &Each : getPipeline()) {
    const Step &S = *Each.Work;
    if (Each.runsFor(Env) && S.Rules.empty() &&
        (Optimizes || !Each.IsOptimization))
      addPass(new ContextPass(S.ID, *this,
                              [&S](ModuleContext &Ctx) { runStep(S, Ctx); }));
  }
}

static Pass *createPrinter(SPIRVPassConfig &Config, raw_ostream &Out,
                           CodeGenFileType FileType,
                           const MCTargetOptions &Options) {
  return new ContextPass(AsmPrinterID, Config,
                         [&Out, FileType, &Options](ModuleContext &Ctx) {
                           printModule(Ctx, FileType, Options, Out);
                         });
}

void SPIRV::registerLegacyPasses() {
  static llvm::once_flag Once;
  llvm::call_once(Once, [] {
    PassRegistry &Registry = *PassRegistry::getPassRegistry();
    auto Register = [&](StringRef Name, StringRef Argument, const char &ID) {
      Registry.registerPass(*new PassInfo(Name, Argument, &ID, nullptr,
                                          /*isCFGOnly=*/false,
                                          /*is_analysis=*/false),
                            /*ShouldFree=*/true);
    };
    for (const Stage &Each : getPipeline())
      if (const Step &S = *Each.Work; S.Rules.empty())
        Register(S.Name, S.Argument, S.ID);
    Register("SPIRV Assembly Printer", "spirv-asm-printer", AsmPrinterID);
  });
}

TargetPassConfig *SPIRVTargetMachine::createPassConfig(PassManagerBase &PM) {
  return new SPIRVPassConfig(*this, PM);
}

bool SPIRVTargetMachine::addPassesToEmitFile(
    PassManagerBase &PM, raw_pwrite_stream &Out, raw_pwrite_stream *,
    CodeGenFileType FileType, bool, MachineModuleInfoWrapperPass *MMIWP) {
  auto *Config = new SPIRVPassConfig(*this, PM);
  PM.add(Config);
  PM.add(MMIWP ? MMIWP : new MachineModuleInfoWrapperPass(this));
  PM.add(createTargetTransformInfoWrapperPass(getTargetIRAnalysis()));
  Config->addPasses();
  Config->setInitialized();
  if (TargetPassConfig::willCompleteCodeGenPipeline())
    PM.add(createPrinter(*Config, Out, FileType, Options.MCOptions));
  else if (FileType != CodeGenFileType::Null)
    PM.add(createPrintMIRPass(Out));
  return false;
}

bool SPIRVTargetMachine::addPassesToEmitMC(PassManagerBase &PM,
                                           MCContext *&Context,
                                           raw_pwrite_stream &Out,
                                           bool DisableVerify) {
  auto *MMIWP = new MachineModuleInfoWrapperPass(this);
  Context = &MMIWP->getMMI().getContext();
  return addPassesToEmitFile(PM, Out, nullptr, CodeGenFileType::ObjectFile,
                             DisableVerify, MMIWP);
}
