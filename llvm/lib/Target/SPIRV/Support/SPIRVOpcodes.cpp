//===- SPIRVOpcodes.cpp - The SPIR-V instruction for an LLVM one ----------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVOpcodes.h"
#include "Support/SPIRVCompat.h"
#include "Support/SPIRVFeatures.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/IntrinsicsSPIRV.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
struct IntrinsicOp {
  Intrinsic::ID ID;
  unsigned ForOpenCL;
  unsigned ForVulkan;
};
struct Replacement {
  unsigned Old, New;
};

#define GET_IntrinsicOps_IMPL
#define GET_Replacements_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace llvm::SPIRV

unsigned SPIRV::pickEquivalent(unsigned Opcode, const Features &Target) {
  for (auto [Old, New] : Replacements)
    if ((Opcode == Old || Opcode == New) && Target.hasSet(getInstr(Old).Set))
      return Target.hasInstr(New) ? New : Old;
  return Opcode;
}

const InstrInfo *SPIRV::findInstrFor(Intrinsic::ID ID, InstructionSet Math) {
  const IntrinsicOp *Row =
      find_if(IntrinsicOps, [&](const IntrinsicOp &Op) { return Op.ID == ID; });
  if (Row == std::end(IntrinsicOps))
    return nullptr;
  unsigned Opcode = Math == OpenCLStd ? Row->ForOpenCL : Row->ForVulkan;
  return Opcode == OpUndef ? nullptr : &getInstr(Opcode);
}

const InstrInfo *SPIRV::findInstrFor(Intrinsic::ID ID, const Features &Target) {
  const InstrInfo *Plain = findInstrFor(ID, Target.getEnvironment().MathSet);
  if (!Plain)
    return nullptr;
  unsigned Opcode = pickEquivalent(Plain->Opcode, Target);
  return Target.hasInstr(Opcode) ? &getInstr(Opcode) : nullptr;
}

unsigned SPIRV::getOpcodeFor(unsigned IROpcode, bool IsBool) {
  switch (IROpcode) {
  case Instruction::Add:
    return OpIAdd;
  case Instruction::Sub:
    return OpISub;
  case Instruction::Mul:
    return OpIMul;
  case Instruction::UDiv:
    return OpUDiv;
  case Instruction::SDiv:
    return OpSDiv;
  case Instruction::URem:
    return OpUMod;
  case Instruction::SRem:
    return OpSRem;
  case Instruction::FAdd:
    return OpFAdd;
  case Instruction::FSub:
    return OpFSub;
  case Instruction::FMul:
    return OpFMul;
  case Instruction::FDiv:
    return OpFDiv;
  case Instruction::FRem:
    return OpFRem;
  case Instruction::Shl:
    return OpShiftLeftLogical;
  case Instruction::LShr:
    return OpShiftRightLogical;
  case Instruction::AShr:
    return OpShiftRightArithmetic;
  case Instruction::Trunc:
  case Instruction::ZExt:
    return OpUConvert;
  case Instruction::SExt:
    return OpSConvert;
  case Instruction::FPTrunc:
  case Instruction::FPExt:
    return OpFConvert;
  case Instruction::FPToUI:
    return OpConvertFToU;
  case Instruction::FPToSI:
    return OpConvertFToS;
  case Instruction::UIToFP:
    return OpConvertUToF;
  case Instruction::SIToFP:
    return OpConvertSToF;

  case Instruction::IntToPtr:
    return OpConvertUToPtr;
  case Instruction::BitCast:
    return OpBitcast;
  case Instruction::And:
    return IsBool ? OpLogicalAnd : OpBitwiseAnd;
  case Instruction::Or:
    return IsBool ? OpLogicalOr : OpBitwiseOr;
  case Instruction::Xor:
    return IsBool ? OpLogicalNotEqual : OpBitwiseXor;
  default:
    return convertsPointerToInteger(IROpcode) ? OpConvertPtrToU : OpUndef;
  }
}

unsigned SPIRV::getOpcodeFor(CmpInst::Predicate Predicate, bool IsBool) {
  switch (Predicate) {
  case CmpInst::ICMP_EQ:
    return IsBool ? OpLogicalEqual : OpIEqual;
  case CmpInst::ICMP_NE:
    return IsBool ? OpLogicalNotEqual : OpINotEqual;
  case CmpInst::ICMP_UGT:
    return OpUGreaterThan;
  case CmpInst::ICMP_UGE:
    return OpUGreaterThanEqual;
  case CmpInst::ICMP_ULT:
    return OpULessThan;
  case CmpInst::ICMP_ULE:
    return OpULessThanEqual;
  case CmpInst::ICMP_SGT:
    return OpSGreaterThan;
  case CmpInst::ICMP_SGE:
    return OpSGreaterThanEqual;
  case CmpInst::ICMP_SLT:
    return OpSLessThan;
  case CmpInst::ICMP_SLE:
    return OpSLessThanEqual;
  case CmpInst::FCMP_OEQ:
    return OpFOrdEqual;
  case CmpInst::FCMP_ONE:
    return OpFOrdNotEqual;
  case CmpInst::FCMP_OGT:
    return OpFOrdGreaterThan;
  case CmpInst::FCMP_OGE:
    return OpFOrdGreaterThanEqual;
  case CmpInst::FCMP_OLT:
    return OpFOrdLessThan;
  case CmpInst::FCMP_OLE:
    return OpFOrdLessThanEqual;
  case CmpInst::FCMP_UEQ:
    return OpFUnordEqual;
  case CmpInst::FCMP_UNE:
    return OpFUnordNotEqual;
  case CmpInst::FCMP_UGT:
    return OpFUnordGreaterThan;
  case CmpInst::FCMP_UGE:
    return OpFUnordGreaterThanEqual;
  case CmpInst::FCMP_ULT:
    return OpFUnordLessThan;
  case CmpInst::FCMP_ULE:
    return OpFUnordLessThanEqual;
  case CmpInst::FCMP_ORD:
    return OpOrdered;
  case CmpInst::FCMP_UNO:
    return OpUnordered;
  default:
    llvm_unreachable("constant predicates have no instruction");
  }
}

unsigned SPIRV::getOpcodeFor(AtomicRMWInst::BinOp Operation) {
  switch (Operation) {
  case AtomicRMWInst::Xchg:
    return OpAtomicExchange;
  case AtomicRMWInst::Add:
  case AtomicRMWInst::FAdd:
    return OpAtomicIAdd;
  case AtomicRMWInst::Sub:
    return OpAtomicISub;
  case AtomicRMWInst::And:
    return OpAtomicAnd;
  case AtomicRMWInst::Or:
    return OpAtomicOr;
  case AtomicRMWInst::Xor:
    return OpAtomicXor;
  case AtomicRMWInst::Max:
  case AtomicRMWInst::FMax:
    return OpAtomicSMax;
  case AtomicRMWInst::Min:
  case AtomicRMWInst::FMin:
    return OpAtomicSMin;
  case AtomicRMWInst::UMax:
    return OpAtomicUMax;
  case AtomicRMWInst::UMin:
    return OpAtomicUMin;
  default:
    return OpUndef;
  }
}
