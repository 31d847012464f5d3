//===- SPIRVInstPrinter.h - Print SPIR-V as text ----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVINSTPRINTER_H
#define LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVINSTPRINTER_H

#include "MCTargetDesc/SPIRVBaseInfo.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/MC/MCInstPrinter.h"

namespace llvm {

/// Prints instructions whose operands are the words of the binary form. The
/// records say what each word means.
class SPIRVInstPrinter : public MCInstPrinter {
public:
  /// An MCInst flag: print enumerants by their aliases.
  static constexpr unsigned UseAliases = 1;
  /// An MCInst flag: print what spirv-as reads. Otherwise the text is LLVM
  /// 19's, which users' tests match.
  static constexpr unsigned UseKhronosSyntax = 2;

  using MCInstPrinter::MCInstPrinter;

  std::pair<const char *, uint64_t> getMnemonic(const MCInst *MI) override;
  void printInst(const MCInst *MI, uint64_t Address, StringRef Annot,
                 const MCSubtargetInfo &STI, raw_ostream &OS) override;

private:
  struct NumberType {
    unsigned Width = 0;
    bool IsFloat = false;
  };

  void remember(unsigned Opcode, SPIRV::Word Type, SPIRV::Word Result,
                ArrayRef<SPIRV::Word> Operands);
  void printOperands(const SPIRV::InstrInfo &Instr, SPIRV::Word Type,
                     ArrayRef<SPIRV::Word> Words, raw_ostream &OS);
  void printNumber(NumberType Type, ArrayRef<SPIRV::Word> &Words,
                   raw_ostream &OS) const;

  /// For number types, and for integers that a switch may select on.
  DenseMap<SPIRV::Word, NumberType> Numbers;
  DenseMap<SPIRV::Word, SPIRV::InstructionSet> Imports;
  bool PrintsAliases = false;
  bool IsKhronos = false;
};

} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_MCTARGETDESC_SPIRVINSTPRINTER_H
