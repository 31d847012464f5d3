//===- SPIRVTargetMachine.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVTARGETMACHINE_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVTARGETMACHINE_H

#include "Support/SPIRVCompat.h"
#include "Support/SPIRVOptions.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm {
class FunctionPass;

/// The shell through which llc, opt and clang reach the backend.
class SPIRVTargetMachine : public CodeGenTargetMachineImpl {
public:
  SPIRVTargetMachine(const Target &T, const Triple &TT, StringRef CPU,
                     StringRef FS, const TargetOptions &Options,
                     std::optional<Reloc::Model> RM,
                     std::optional<CodeModel::Model> CM, CodeGenOptLevel Level,
                     bool JIT);
  ~SPIRVTargetMachine() override;

  const SPIRV::Options &getOptions() const { return Opts; }
  /// Replaces those of the command line.
  void setOptions(const SPIRV::Options &NewOptions) { Opts = NewOptions; }

  const TargetSubtargetInfo *getSubtargetImpl(const Function &) const override;
  TargetLoweringObjectFile *getObjFileLowering() const override {
    return ObjectFile.get();
  }
  TargetTransformInfo getTargetTransformInfo(const Function &F) const override;
  bool usesPhysRegsForValues() const override { return false; }
  void registerPassBuilderCallbacks(PassBuilder &PB) override;

  // SPIRVPassConfig.cpp
  TargetPassConfig *createPassConfig(PassManagerBase &PM) override;
  bool addPassesToEmitFile(PassManagerBase &PM, raw_pwrite_stream &Out,
                           raw_pwrite_stream *DwoOut, CodeGenFileType FileType,
                           bool DisableVerify,
                           MachineModuleInfoWrapperPass *MMIWP) override;
  bool addPassesToEmitMC(PassManagerBase &PM, MCContext *&Context,
                         raw_pwrite_stream &Out, bool DisableVerify) override;

private:
  SPIRV::Options Opts;
  std::unique_ptr<TargetLoweringObjectFile> ObjectFile;
  /// Most modules never ask for it, and it is slow to build.
  mutable std::unique_ptr<TargetSubtargetInfo> Subtarget;
};

namespace SPIRV {
class ModuleContext;

// SPIRVSubtarget.cpp
std::unique_ptr<TargetSubtargetInfo> createSubtarget(const TargetMachine &TM);

// SPIRVPassConfig.cpp
void registerLegacyPasses();

// SPIRVAsmPrinter.cpp
void printModule(ModuleContext &Ctx, CodeGenFileType FileType,
                 const MCTargetOptions &Options, raw_ostream &Out);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVTARGETMACHINE_H
