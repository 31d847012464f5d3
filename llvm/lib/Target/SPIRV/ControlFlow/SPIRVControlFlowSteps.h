//===- SPIRVControlFlowSteps.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that change which way a work-item goes from block to block.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCONTROLFLOWSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCONTROLFLOWSTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Makes each use of a loop's convergence token a part of that loop.
extern const Step KeepConvergence;
/// Keeps the optimizer from deleting a loop whose token is used after it.
void keepLoopsOfTokens(Module &M);
/// Makes a work-item that traps return, from each function up to its kernel.
extern const Step LowerTraps;
/// Leaves one edge from a switch to each block that has a phi.
extern const Step JoinSwitchEdges;
/// Turns the hints of a loop into an instruction in its header.
extern const Step AddLoopControls;
/// Leaves only nested selections and loops, each with its merge block.
extern const Step Structurize;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCONTROLFLOWSTEPS_H
