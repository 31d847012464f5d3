//===- SPIRVTargetMachine.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVTargetMachine.h"
#include "Pipeline/SPIRVPipeline.h"
#include "SPIRVTargetTransformInfo.h"
#include "TargetInfo/SPIRVTargetInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetLoweringObjectFile.h"

using namespace llvm;
using namespace llvm::SPIRV;

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeSPIRVTarget() {
  for (Target &T : getTargets())
    RegisterTargetMachine<SPIRVTargetMachine> Registration(T);
  registerLegacyPasses();
}

static Triple toSPIRV(Triple TT) {
  if (TT.isSPIR())
    TT.setArch(TT.isArch64Bit() ? Triple::spirv64 : Triple::spirv32);
  return TT;
}

/// It has to be the one that clang has for the triple.
static std::string getLayout(const Triple &TT) {
  if (std::optional<std::string> Layout = findLayoutOfTriple(TT))
    return *Layout;
  bool Is32Bit = TT.isArch32Bit();
  std::string Layout = Is32Bit ? "e-p:32:32-i64:64" : "e-i64:64";
  // A vector is aligned to its size, with three lanes counted as four.
  for (unsigned Bits : {16, 24, 32, 48, 96, 192, 256, 512, 1024})
    Layout += ("-v" + Twine(Bits) + ":" + Twine(bit_ceil(Bits))).str();
  Layout += "-G1";
  if (!Is32Bit && TT.getVendor() == Triple::AMD && TT.getOS() == Triple::AMDHSA)
    Layout += "-P4-A0";
  return Layout;
}

namespace {
/// llc wants one, though no global is ever put into a section.
class NoSections : public TargetLoweringObjectFile {
  MCSection *getExplicitSectionGlobal(const GlobalObject *, SectionKind,
                                      const TargetMachine &) const override {
    return getTextSection();
  }
  MCSection *SelectSectionForGlobal(const GlobalObject *, SectionKind,
                                    const TargetMachine &) const override {
    return getTextSection();
  }
};
} // namespace

SPIRVTargetMachine::SPIRVTargetMachine(const Target &T, const Triple &TT,
                                       StringRef CPU, StringRef FS,
                                       const TargetOptions &Options,
                                       std::optional<Reloc::Model> RM,
                                       std::optional<CodeModel::Model> CM,
                                       CodeGenOptLevel Level, bool)
    : CodeGenTargetMachineImpl(T, getLayout(TT), toSPIRV(TT), CPU, FS, Options,
                               RM.value_or(Reloc::PIC_),
                               getEffectiveCodeModel(CM, CodeModel::Small),
                               Level),
      Opts(readCommandLine()), ObjectFile(std::make_unique<NoSections>()) {
  initAsmInfo();
}

SPIRVTargetMachine::~SPIRVTargetMachine() = default;

const TargetSubtargetInfo *
SPIRVTargetMachine::getSubtargetImpl(const Function &) const {
  if (!Subtarget)
    Subtarget = createSubtarget(*this);
  return Subtarget.get();
}

// OpenCL's driver optimizes again, with the costs of its own device.
TargetTransformInfo
SPIRVTargetMachine::getTargetTransformInfo(const Function &F) const {
  if (getEnvironment(getTargetTriple()).HostsKernels)
    return makeCosts<VulkanCosts>(F.getDataLayout());
  return TargetTransformInfo(F.getDataLayout());
}

void SPIRVTargetMachine::registerPassBuilderCallbacks(PassBuilder &PB) {
  registerPasses(PB, getTargetTriple());
  tuneOptimizer(PB, getTargetTriple(), Opts);
}
