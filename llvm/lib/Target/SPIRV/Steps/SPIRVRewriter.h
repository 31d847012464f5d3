//===- SPIRVRewriter.h ------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The one driver of all expansions. It offers each instruction to the rules,
// and then what a rule has built, until no rule matches. So no rule has to know
// which others its code needs. On Vulkan, for example:
//
//   clz(long %x)  =>  llvm.ctlz.i64  =>  shifts and llvm.ctpop.i64
//                                    =>  two calls of llvm.ctpop.i32
//
// A rule builds its code before the instruction, where it may split the block
// and add blocks in between. It may also add functions to the module. It erases
// no instruction but those that it has built.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVREWRITER_H
#define LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVREWRITER_H

#include "Calls/SPIRVInstructionCall.h"
#include "Steps/SPIRVStep.h"

namespace llvm::SPIRV {

/// Of the rules that match an instruction, the first one with an answer wins.
void applyRules(ModuleContext &Ctx, ArrayRef<const Rule *> Rules);

/// For a pass that visits each instruction once, in an order of its own. This
/// sets the insertion point, tests the budget, and reports if \p Rewrite fails.
/// That answers as a Rule does.
void rewriteOnce(
    Instruction &I, BuiltinBuilder &B,
    function_ref<Value *(Instruction &, BuiltinBuilder &)> Rewrite);

/// For a Rule that has no quick test beside its opcodes.
inline bool matchesAlways(const Instruction &, const Features &) {
  return true;
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVREWRITER_H
