//===- SPIRVSubtarget.cpp - The SPIR-V subtarget --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVSubtarget.h"

using namespace llvm;

#define DEBUG_TYPE "spirv-subtarget"

#define GET_INSTRINFO_CTOR_DTOR
#include "SPIRVGenInstrInfo.inc"
#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "SPIRVGenSubtargetInfo.inc"

SPIRVSubtarget::SPIRVSubtarget(const Triple &TT, StringRef CPU, StringRef FS,
                               const TargetMachine &TM)
    : SPIRVGenSubtargetInfo(TT, CPU, /*TuneCPU=*/CPU, FS),
      Options(SPIRV::Options::fromCommandLine()),
      Features(TT, Options.Extensions), FrameLowering(*this), Lowering(TM) {}

void SPIRVSubtarget::setOptions(const SPIRV::Options &NewOptions) {
  Options = NewOptions;
  Features = SPIRV::Features(getTargetTriple(), Options.Extensions);
}
