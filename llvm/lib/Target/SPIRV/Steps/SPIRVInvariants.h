//===- SPIRVInvariants.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What the passes of the core leave for each other, in the order in which it
// comes about. All but NoConstantExpressions then hold until the end.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVINVARIANTS_H
#define LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVINVARIANTS_H

#include "Steps/SPIRVStep.h"

namespace llvm::SPIRV {

extern const Invariant PlainControlFlow;
extern const Invariant NoAnnotations;
extern const Invariant ResolvedMetadata;
extern const Invariant PlainSymbols;
extern const Invariant NoConstantExpressions;
extern const Invariant CheckedCalls;
extern const Invariant NoConstrainedIntrinsics;
extern const Invariant ExpandedIntrinsics;
extern const Invariant ExpandedOperations;
extern const Invariant ExactVariables;
extern const Invariant LegalOperations;
extern const Invariant DeducedPointees;
extern const Invariant SelectedFunctions;
extern const Invariant FinishedModule;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_STEPS_SPIRVINVARIANTS_H
