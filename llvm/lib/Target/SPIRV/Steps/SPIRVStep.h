//===- SPIRVStep.h ----------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pass is a function on the ModuleContext, and a Step that says what it needs
// and leaves. Pipeline/SPIRVPipeline.cpp has their order and checks these
// claims, and both of LLVM's pass managers run them from there.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVSTEP_H
#define LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVSTEP_H

#include "Support/SPIRVContext.h"
#include "llvm/IR/InstIterator.h"

namespace llvm::SPIRV {

/// Something that one pass brings about and others rely on.
struct Invariant {
  /// Follows "needs that".
  StringLiteral Description;
  /// Tests the IR. Without a test, this is about the context, and is made true
  /// by running the pass that leaves it.
  bool (*Holds)(ModuleContext &) = nullptr;
};

struct Step {
  /// For `opt -passes=` and llc's -start-before, -stop-after and -print-after.
  StringLiteral Argument;
  StringLiteral Name;
  void (*Run)(ModuleContext &);
  std::initializer_list<const Invariant *> Needs, Leaves;
  enum KindType : uint8_t {
    Required,
    Optimization,
    ForShaders
  } Kind = Required;
  /// For the pass of an extension: the argument of the core's pass before it.
  StringLiteral After = "";
  /// The legacy pass manager knows a pass by this address.
  mutable char ID = 0;
};

/// For the tests of invariants.
template <typename Predicate> bool hasInstruction(Module &M, Predicate Is) {
  return any_of(M, [&](Function &F) { return any_of(instructions(F), Is); });
}

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVSTEP_H
