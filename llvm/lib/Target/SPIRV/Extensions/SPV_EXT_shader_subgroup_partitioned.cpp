//===- SPV_EXT_shader_subgroup_partitioned.cpp ----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVContext.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The ballot of a lane's part takes the place of a cluster's size.
static const char *checkPartitionedCall(const InstrInfo &Instr, Type *,
                                        ArrayRef<Value *> Arguments) {
  constexpr unsigned OperationIndex = 1;
  constexpr unsigned BallotIndex = 3;
  ArrayRef<OperandInfo> Operands = Instr.Operands;
  if (Operands.size() <= OperationIndex ||
      Operands[OperationIndex].Kind != GroupOperationOperand)
    return nullptr;
  Type *Last =
      Arguments.size() > BallotIndex ? Arguments.back()->getType() : nullptr;
  if (cast<ConstantInt>(Arguments[OperationIndex])->getZExtValue() <
      GroupOperation::PartitionedReduceEXT)
    return Last && Last->isVectorTy() ? "a cluster size must be a scalar"
                                      : nullptr;
  return Last && Last->isIntOrIntVectorTy(32) && getLanes(Last) == 4
             ? nullptr
             : "a partitioned operation is arithmetic of GroupNonUniform, and "
               "takes a ballot of four 32-bit integers";
}

SPIRV_PLUGIN(SPV_EXT_shader_subgroup_partitioned) = {[](ModuleContext &Ctx) {
  Ctx.Hooks.CheckCall.push_back(checkPartitionedCall);
}};
