//===- SPIRVInvariants.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the passes of the core leave for each other, in the order in which it
// comes about. Each is defined beside the pass that leaves it, with words that
// `llc --spirv-list-passes` prints.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVINVARIANTS_H
#define LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVINVARIANTS_H

#include "Steps/SPIRVStep.h"

namespace llvm::SPIRV {

// The input
extern const Invariant SuppliedRuntime;
extern const Invariant NoIndirectCalls;
extern const Invariant NoVariadicFunctions;
extern const Invariant InlinedReferences;
extern const Invariant TokensInsideLoops;
extern const Invariant PlainControlFlow;
extern const Invariant NoOldForms;
extern const Invariant NoKernelTwins;
extern const Invariant NoAnnotations;
extern const Invariant ResolvedMetadata;

// Symbols and builtins
extern const Invariant PlainSymbols;
extern const Invariant NoConstantExpressions;
extern const Invariant RelocatedGlobals;
extern const Invariant CheckedCalls;
extern const Invariant LoweredBuiltins;
extern const Invariant FormatsOfOpenCL;
extern const Invariant NoWorkGroupFunctions;
extern const Invariant NoTraps;
extern const Invariant NoLocalInitializers;
extern const Invariant BoundResources;
extern const Invariant HostedKernels;
extern const Invariant NoShaderIntrinsics;
extern const Invariant AcyclicInitializers;

// Expansions
extern const Invariant HonouredRounding;
extern const Invariant ExpandedIntrinsics;
extern const Invariant NativeAtomics;
extern const Invariant GuardedPoison;
extern const Invariant NoWideDivisions;
extern const Invariant NativeBFloat;
extern const Invariant NoAsyncCopies;
extern const Invariant VulkanOperations;
extern const Invariant LinkedLibclc;
extern const Invariant TightArithmetic;
extern const Invariant OrderedAtomics;

// Types, pointers and control flow
extern const Invariant ExactVariables;
extern const Invariant LegalOperations;
extern const Invariant ResolvedPointers;
extern const Invariant LegalAccesses;
extern const Invariant FinishedInterface;
extern const Invariant JoinedSwitchEdges;
extern const Invariant PlacedLoopHints;
extern const Invariant StructuredControlFlow;

// The module
extern const Invariant DeducedPointees;
extern const Invariant SelectedFunctions;
extern const Invariant FinishedModule;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVINVARIANTS_H
