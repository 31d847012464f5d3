//===- SPIRVConvergenceRegion.h ---------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCONVERGENCEREGION_H
#define LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCONVERGENCEREGION_H

#include "llvm/ADT/SmallPtrSet.h"

namespace llvm {
class BasicBlock;
class Loop;

namespace SPIRV {
using ConvergenceRegion = SmallPtrSet<BasicBlock *, 16>;

/// Returns the blocks that lanes run iteration by iteration: those of \p L, and
/// those on the way from it to a call that has its convergence token. A call
/// before a `break` is such a one, though no path leads from it to the header.
ConvergenceRegion findConvergenceRegion(const Loop &L);
} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVCONVERGENCEREGION_H
