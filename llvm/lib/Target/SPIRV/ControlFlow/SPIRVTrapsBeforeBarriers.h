//===- SPIRVTrapsBeforeBarriers.h -------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVTRAPSBEFOREBARRIERS_H
#define LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVTRAPSBEFOREBARRIERS_H

#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// Returns a trap that only some work-items of a group may reach, and after
/// which the others may wait for them. Or null.
const Instruction *findTrapBeforeBarrier(const Module &M,
                                         ArrayRef<const Instruction *> Traps);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVTRAPSBEFOREBARRIERS_H
