//===- SPIRVTargetTransformInfo.h -------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What LLVM's optimizer should know of a GPU. A Vulkan driver does not run that
// optimizer again, and so keeps whatever it has chosen.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVTARGETTRANSFORMINFO_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVTARGETTRANSFORMINFO_H

#include "Support/SPIRVCompat.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"

namespace llvm::SPIRV {

class VulkanCosts : public TargetTransformInfoImplCRTPBase<VulkanCosts> {
  using Base = TargetTransformInfoImplCRTPBase<VulkanCosts>;

public:
  explicit VulkanCosts(const DataLayout &DL) : Base(DL) {}

  /// Lanes that part run one after the other, so no block is copied to save a
  /// branch.
  bool hasBranchDivergence(const Function * = nullptr) const SPIRV_OVERRIDES {
    return true;
  }

  /// The lanes are the vector, and a loop is not to be vectorized again.
  unsigned getNumberOfRegisters(unsigned Class) const SPIRV_OVERRIDES {
    return Class == getRegisterClassForType(/*Vector=*/true)
               ? 0
               : Base::getNumberOfRegisters(Class);
  }

  /// Each work-item would have its own copy of the table.
  bool shouldBuildLookupTables() const SPIRV_OVERRIDES { return false; }

  bool isTruncateFree(Type *From, Type *To) const SPIRV_OVERRIDES {
    return From->isIntOrIntVectorTy(64) && To->isIntOrIntVectorTy(32);
  }

  /// 64 bits take two instructions, which keeps a loop's counter at 32.
  InstructionCost getArithmeticInstrCost(
      unsigned Opcode, Type *Ty, TTI::TargetCostKind Kind,
      TTI::OperandValueInfo Left, TTI::OperandValueInfo Right,
      ArrayRef<const Value *> Operands,
      const Instruction *Place = nullptr) const SPIRV_OVERRIDES {
    InstructionCost Cost = Base::getArithmeticInstrCost(Opcode, Ty, Kind, Left,
                                                        Right, Operands, Place);
    return Ty->isIntOrIntVectorTy(64) ? Cost * 2 : Cost;
  }
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVTARGETTRANSFORMINFO_H
