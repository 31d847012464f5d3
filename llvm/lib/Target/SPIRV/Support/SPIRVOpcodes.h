//===- SPIRVOpcodes.h - The SPIR-V instruction for an LLVM one --*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPCODES_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPCODES_H

#include "Spec/SPIRVTables.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Instructions.h"

namespace llvm {
class IntrinsicInst;

namespace SPIRV {
class Features;

/// For an arithmetic, logical or cast opcode. \p IsBool says that the operands
/// are bools. Returns OpUndef for an opcode that the backend does not know.
unsigned getOpcodeFor(unsigned IROpcode, bool IsBool);
unsigned getOpcodeFor(CmpInst::Predicate Predicate, bool IsBool);

/// For an operation on floats, this is the opcode of the same on integers.
/// Returns OpUndef where SPIR-V has no such atomic.
unsigned getOpcodeFor(AtomicRMWInst::BinOp Operation);

/// Returns the instruction that does the work of \p Opcode best on the target.
unsigned pickEquivalent(unsigned Opcode, const Features &Target);

/// Returns null unless the target has an instruction that is the intrinsic.
const InstrInfo *findInstrFor(Intrinsic::ID ID, const Features &Target);
/// The same, for any target whose mathematics is the set \p Math.
const InstrInfo *findInstrFor(Intrinsic::ID ID, InstructionSet Math);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPCODES_H
