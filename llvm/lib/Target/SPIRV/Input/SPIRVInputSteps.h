//===- SPIRVInputSteps.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that bring what front ends write into one form.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_INPUT_SPIRVINPUTSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_INPUT_SPIRVINPUTSTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// In a whole program, erases what no kernel reaches.
extern const Step ReduceToWholeProgram;
/// Removes invokes, unreachable blocks, and the constant, predicated and
/// convergence control intrinsics.
extern const Step LowerRareIntrinsics;
/// Brings what older front ends write into today's form.
extern const Step UpgradeOldForms;
/// Passes the extra arguments of a variadic function in a buffer.
extern const Step LowerVariadics;
/// Gives each kernel back the body that newer clangs put into a twin.
extern const Step FoldKernelTwins;
/// Does the same before the optimizer, where there is no context.
void foldKernelTwins(Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_INPUT_SPIRVINPUTSTEPS_H
