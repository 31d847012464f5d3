//===- SPIRVSubtarget.cpp - A subtarget that does nothing -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The backend has no use for one: its features are in the ModuleContext. But
// llc needs one to read and print MIR, as under -stop-after.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/SPIRVMCTargetDesc.h"
#include "SPIRVTargetMachine.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/TargetFrameLowering.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

#define GET_INSTRINFO_HEADER
#define GET_INSTRINFO_CTOR_DTOR
#include "SPIRVGenInstrInfo.inc"
#define GET_REGINFO_HEADER
#include "SPIRVGenRegisterInfo.inc"
#define GET_SUBTARGETINFO_HEADER
#include "SPIRVGenSubtargetInfo.inc"

namespace llvm {
class SPIRVFrameLowering : public TargetFrameLowering {
public:
  SPIRVFrameLowering() : TargetFrameLowering(StackGrowsDown, Align(8), 0) {}

  void emitPrologue(MachineFunction &, MachineBasicBlock &) const override {}
  void emitEpilogue(MachineFunction &, MachineBasicBlock &) const override {}
  bool SPIRV_HAS_FP(const MachineFunction &) const override { return false; }
};
} // namespace llvm

#define GET_REGINFO_TARGET_DESC
#include "SPIRVGenRegisterInfo.inc"
#define GET_SUBTARGETINFO_CTOR
#include "SPIRVGenSubtargetInfo.inc"

namespace {
struct NoRegisters : SPIRVGenRegisterInfo {
  NoRegisters() : SPIRVGenRegisterInfo(SPIRV::ID0) {}

  const MCPhysReg *getCalleeSavedRegs(const MachineFunction *) const override {
    static const MCPhysReg EndOfList = 0;
    return &EndOfList;
  }
  BitVector getReservedRegs(const MachineFunction &) const override {
    return BitVector(getNumRegs());
  }
  Register getFrameRegister(const MachineFunction &) const override {
    return {};
  }
  bool eliminateFrameIndex(MachineBasicBlock::iterator, int, unsigned,
                           RegScavenger *) const override {
    llvm_unreachable("there is no machine instruction");
  }
};

class EmptySubtarget : public SPIRVGenSubtargetInfo {
public:
  explicit EmptySubtarget(const TargetMachine &TM)
      : SPIRVGenSubtargetInfo(TM.getTargetTriple(), /*CPU=*/"", /*TuneCPU=*/"",
                              /*FS=*/""),
        Instrs(SPIRV_INSTR_INFO_ARGUMENTS(*this, Registers)),
        Lowering(SPIRV_LOWERING_ARGUMENTS(TM, *this)) {}

  const TargetInstrInfo *getInstrInfo() const override { return &Instrs; }
  const TargetRegisterInfo *getRegisterInfo() const override {
    return &Registers;
  }
  const TargetFrameLowering *getFrameLowering() const override {
    return &Frame;
  }
  const TargetLowering *getTargetLowering() const override { return &Lowering; }

private:
  NoRegisters Registers;
  SPIRVGenInstrInfo Instrs;
  SPIRVFrameLowering Frame;
  TargetLowering Lowering;
};
} // namespace

std::unique_ptr<TargetSubtargetInfo>
SPIRV::createSubtarget(const TargetMachine &TM) {
  return std::make_unique<EmptySubtarget>(TM);
}
