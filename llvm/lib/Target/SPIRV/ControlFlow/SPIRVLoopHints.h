//===- SPIRVLoopHints.h -----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVLOOPHINTS_H
#define LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVLOOPHINTS_H

#include "Support/SPIRVContext.h"

namespace llvm::SPIRV {

/// The operands of a LoopControl: its mask, and the parameters of each bit.
using LoopHints = SmallVector<Value *, 3>;

/// Removes the !llvm.loop of \p Latch, and returns the hints in it that the
/// target takes. A bad one is an error if \p IsStrict, and otherwise a warning.
LoopHints takeLoopHints(Instruction &Latch, bool IsStrict, ModuleContext &Ctx);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_CONTROLFLOW_SPIRVLOOPHINTS_H
