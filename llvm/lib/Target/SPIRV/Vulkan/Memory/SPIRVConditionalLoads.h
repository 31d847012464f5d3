//===- SPIRVConditionalLoads.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// If all lanes share an address, Mesa's lavapipe loads from it even when none
// of them has reached the load. So it crashes on `if (has_bias) x += *bias` and
// on `while (p) p = p->next`. It heeds the lanes if it cannot tell that they
// share the address. So a load that may be skipped adds a zero that is computed
// from the lane's number:
//
//   %zero = SubgroupSize <= 16 ? SubgroupLocalInvocationId >> 16 : 0
//   if (%has_bias) load (%bias + %zero)
//
// Lavapipe's subgroups have at most 16 lanes. The compiler of a GPU with more
// folds the zero away, and still loads once for all lanes.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVCONDITIONALLOADS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVCONDITIONALLOADS_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

class ConditionalLoads {
public:
  /// Returns what \p Access has to use for the device address \p Address, if it
  /// is built again where \p B is.
  Value *guard(BuiltinBuilder &B, const Instruction &Access, Value *Address);

private:
  Instruction *getZero(BuiltinBuilder &B, Function &F);

  DenseMap<Function *, Instruction *> Zeros;
  /// The sum of an address and its function's zero serves all its loads.
  DenseMap<std::pair<Value *, Instruction *>, Value *> Sums;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVCONDITIONALLOADS_H
