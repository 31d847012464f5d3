//===- SPIRVMCTargetDesc.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A TargetMachine cannot be made without this much of the MC layer. The backend
// writes its own words, so there is no streamer, printer or encoder.
//
//===----------------------------------------------------------------------===//

#include "SPIRVMCTargetDesc.h"
#include "TargetInfo/SPIRVTargetInfo.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

#define GET_INSTRINFO_MC_DESC
#include "SPIRVGenInstrInfo.inc"
#define GET_REGINFO_MC_DESC
#include "SPIRVGenRegisterInfo.inc"
#define GET_SUBTARGETINFO_MC_DESC
#include "SPIRVGenSubtargetInfo.inc"

using namespace llvm;

namespace {
struct SPIRVAsmInfo : MCAsmInfo {
  SPIRVAsmInfo(const Triple &, const MCTargetOptions &) { CommentString = ";"; }
};
} // namespace

/// LLVM's assemblers would use a null backend before they miss the parser.
static MCAsmBackend *refuseToAssemble(const Target &, const MCSubtargetInfo &,
                                      const MCRegisterInfo &,
                                      const MCTargetOptions &) {
  report_fatal_error("LLVM has no assembler for SPIR-V; use spirv-as",
                     /*gen_crash_diag=*/false);
}

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeSPIRVTargetMC() {
  for (Target &T : SPIRV::getTargets()) {
    RegisterMCAsmInfo<SPIRVAsmInfo> AsmInfo(T);
    RegisterMCInstrInfo<MCInstrInfo> Instrs(T);
    RegisterMCRegInfo<MCRegisterInfo> Registers(T);
    TargetRegistry::RegisterMCAsmBackend(T, refuseToAssemble);
    TargetRegistry::RegisterMCSubtargetInfo(
        T, [](const Triple &TT, StringRef CPU, StringRef FS) {
          return createSPIRVMCSubtargetInfoImpl(TT, CPU, /*TuneCPU=*/CPU, FS);
        });
  }
}
