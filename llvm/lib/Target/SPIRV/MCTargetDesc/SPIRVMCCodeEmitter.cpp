//===- SPIRVMCCodeEmitter.cpp - Encode SPIR-V -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/SPIRVBaseInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCInst.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace {
/// The operands are words already, so only the first word is left to compute.
class SPIRVMCCodeEmitter : public MCCodeEmitter {
  void encodeInstruction(const MCInst &MI, SmallVectorImpl<char> &Bytes,
                         SmallVectorImpl<MCFixup> &,
                         const MCSubtargetInfo &) const override {
    unsigned NumWords = MI.getNumOperands() + 1;
    assert(isUInt<16>(NumWords) && "the length is checked when it is built");
    Bytes.resize_for_overwrite(Bytes.size() + NumWords * sizeof(SPIRV::Word));
    char *Next = Bytes.end() - NumWords * sizeof(SPIRV::Word);
    auto Write = [&Next](SPIRV::Word W) {
      support::endian::writeNext<SPIRV::Word, endianness::little>(Next, W);
    };
    Write(NumWords << 16 | SPIRV::getInstr(MI.getOpcode()).Number);
    for (const MCOperand &Operand : MI)
      Write(Operand.getImm());
  }
};
} // namespace

MCCodeEmitter *llvm::createSPIRVMCCodeEmitter(const MCInstrInfo &,
                                              MCContext &) {
  return new SPIRVMCCodeEmitter();
}
