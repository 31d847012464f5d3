//===- SPIRVCompat.h - LLVM 19 and LLVM 22 ----------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The backend builds against either. Where no spelling fits both, it uses one
// from here. Beside this header, only Intrinsics/SPIRVExpandNewerIR.cpp knows
// that there are two: it expands the IR that LLVM 19 does not have.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCOMPAT_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCOMPAT_H

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

#if LLVM_VERSION_MAJOR >= 22
#include "llvm/CodeGen/CodeGenTargetMachineImpl.h"
#include "llvm/CodeGen/ExpandVectorPredication.h"
#include "llvm/IR/InstIterator.h"

#define SPIRV_HAS_NEWER_IR 1
/// The method of TargetFrameLowering that a target overrides.
#define SPIRV_HAS_FP hasFPImpl
/// The arguments for the constructors of TargetLowering and of the InstrInfo.
#define SPIRV_LOWERING_ARGUMENTS(Machine, Subtarget) Machine, Subtarget
#define SPIRV_INSTR_INFO_ARGUMENTS(Subtarget, Registers) Subtarget, Registers
/// After a method of the optimizer's costs.
#define SPIRV_OVERRIDES override

namespace llvm::SPIRV {

template <typename Costs> TargetTransformInfo makeCosts(const DataLayout &DL) {
  return TargetTransformInfo(std::make_unique<Costs>(DL));
}

/// What Module and TargetRegistry take for a triple.
inline const Triple &asTripleArgument(const Triple &TT) { return TT; }

inline std::optional<std::string> findLayoutOfTriple(const Triple &TT) {
  return TT.isSPIR() ? std::nullopt : std::optional(TT.computeDataLayout());
}

constexpr Intrinsic::ID StepVector = Intrinsic::stepvector;
constexpr Intrinsic::ID PartialSum = Intrinsic::vector_partial_reduce_add;
constexpr Intrinsic::ID SpliceLeft = Intrinsic::vector_splice_left;

inline bool convertsPointerToInteger(unsigned Opcode) {
  return Opcode == Instruction::PtrToInt || Opcode == Instruction::PtrToAddr;
}

inline void useDebugRecords(Module &) {}

inline unsigned getLanguageNumber(DISourceLanguageName Language) {
  if (!Language.hasVersionedName())
    return Language.getName();
  return dwarf::toDW_LANG(dwarf::SourceLanguageName(Language.getName()),
                          Language.getVersion())
      .value_or(dwarf::DW_LANG_lo_user);
}

inline void expandVectorPredication(Function &F) {
  TargetTransformInfo Costs(F.getDataLayout());
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Call = dyn_cast<VPIntrinsic>(&I))
      expandVectorPredicationIntrinsic(*Call, Costs);
}

/// \p Pointer is the index of the masked access's pointer operand.
inline MaybeAlign getMaskedAlignment(const CallBase &Call, unsigned Pointer) {
  return Call.getParamAlign(Pointer).valueOrOne();
}

} // namespace llvm::SPIRV

#else
#include "llvm/CodeGen/Passes.h"
#include "llvm/IR/LegacyPassManager.h"

#define SPIRV_HAS_NEWER_IR 0
#define SPIRV_HAS_FP hasFP
#define SPIRV_LOWERING_ARGUMENTS(Machine, Subtarget) Machine
#define SPIRV_INSTR_INFO_ARGUMENTS(Subtarget, Registers)
#define SPIRV_OVERRIDES

namespace llvm {
using CodeGenTargetMachineImpl = LLVMTargetMachine;

namespace SPIRV {

template <typename Costs> TargetTransformInfo makeCosts(const DataLayout &DL) {
  return TargetTransformInfo(Costs(DL));
}

inline StringRef asTripleArgument(const Triple &TT) { return TT.str(); }

inline std::optional<std::string> findLayoutOfTriple(const Triple &) {
  return std::nullopt;
}

constexpr Intrinsic::ID StepVector = Intrinsic::experimental_stepvector;
constexpr Intrinsic::ID PartialSum =
    Intrinsic::experimental_vector_partial_reduce_add;
constexpr Intrinsic::ID SpliceLeft = Intrinsic::vector_splice;

inline bool convertsPointerToInteger(unsigned Opcode) {
  return Opcode == Instruction::PtrToInt;
}

inline void useDebugRecords(Module &M) { M.setIsNewDbgInfoFormat(true); }

inline unsigned getLanguageNumber(unsigned Language) { return Language; }

inline void expandVectorPredication(Function &F) {
  legacy::FunctionPassManager Passes(F.getParent());
  Passes.add(createExpandVectorPredicationPass());
  Passes.doInitialization();
  Passes.run(F);
  Passes.doFinalization();
}

inline MaybeAlign getMaskedAlignment(const CallBase &Call, unsigned Pointer) {
  return cast<ConstantInt>(Call.getArgOperand(Pointer + 1))
      ->getMaybeAlignValue();
}

} // namespace SPIRV
} // namespace llvm
#endif

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVCOMPAT_H
