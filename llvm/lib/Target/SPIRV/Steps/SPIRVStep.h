//===- SPIRVStep.h ----------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pass is a Step: a function on the ModuleContext, or rules for single
// instructions, with what it needs and leaves. Pipeline/SPIRVPipeline.cpp says
// in which order and for which environments the steps run.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVSTEP_H
#define LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVSTEP_H

#include "Support/SPIRVContext.h"
#include "llvm/IR/InstIterator.h"

namespace llvm::SPIRV {
class BuiltinBuilder;

/// Something that one pass brings about and others rely on.
struct Invariant {
  /// Follows "needs that".
  StringLiteral Description;
  /// Tests the IR. Without a test, this is about the context, and is made true
  /// by running the pass that leaves it.
  bool (*Holds)(ModuleContext &) = nullptr;
};

/// How some instructions are rewritten; see SPIRVRewriter.h.
struct Rule {
  /// It is offered only instructions with these opcodes of IR.
  std::initializer_list<unsigned> Opcodes;
  /// A quick test, so that the builder is not set up in vain.
  bool (*Matches)(const Instruction &, const Features &);
  /// Returns what replaces the instruction: poison if that has no result, the
  /// instruction itself if it has been changed, or null if it may stay.
  Value *(*Rewrite)(Instruction &, BuiltinBuilder &);
};

struct Step {
  /// For `opt -passes=` and llc's -start-before, -stop-after and -print-after.
  StringLiteral Argument;
  StringLiteral Name;
  /// In a step with rules it may be null. Otherwise it runs after them.
  void (*Run)(ModuleContext &);
  /// A need does not count in an environment for which no step leaves it.
  std::initializer_list<const Invariant *> Needs, Leaves;
  /// In llc, the rules of all steps are applied in one pass.
  ArrayRef<Rule> Rules = {};
  /// The legacy pass manager knows a pass by this address.
  mutable char ID = 0;
};

/// For the tests of invariants. It passes over the instructions that have a
/// type past the limits: every pass leaves those alone, and the selector
/// refuses them.
bool hasNoInstruction(ModuleContext &Ctx, function_ref<bool(Instruction &)> Is);
/// Whether none of \p Rules matches any instruction.
bool hasNoMatch(ModuleContext &Ctx, ArrayRef<Rule> Rules);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVSTEP_H
