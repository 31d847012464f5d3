//===- SPIRVAsmPrinter.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The last of the four stages. The module is words already, so it needs neither
// LLVM's AsmPrinter nor the MC layer. It is written last: its header depends on
// every function, and after an error there must be no output.
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"
#include "Print/SPIRVWriters.h"
#include "SPIRVTargetMachine.h"
#include "Steps/SPIRVInvariants.h"

using namespace llvm;
using namespace llvm::SPIRV;

void SPIRV::printModule(ModuleContext &Ctx, CodeGenFileType FileType,
                        const MCTargetOptions &Options, raw_ostream &Out) {
  if (!require(FinishedModule, "spirv-asm-printer", Ctx))
    return;
  auto &Registry = Ctx.get<GlobalRegistry>();
  switch (FileType) {
  case CodeGenFileType::ObjectFile:
    return writeBinary(Registry, Out);
  case CodeGenFileType::AssemblyFile:
    return writeText(Registry, Options.AsmVerbose, Out);
  case CodeGenFileType::Null:
    return;
  }
}

/// There is nothing to register, but programs call this for every target.
extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeSPIRVAsmPrinter() {}
