//===- SPIRVHandleFacts.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some things about an image or a sampler cannot be asked of Vulkan, so the
// host pushes them as words. Where a kernel chooses between handles, it chooses
// between their words too.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVHANDLEFACTS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVHANDLEFACTS_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

struct ArgumentFact {
  unsigned Reflection;
  /// Stands for the word until it is known where that is.
  Instruction *Placeholder;
};
using ArgumentFacts = DenseMap<Argument *, SmallVector<ArgumentFact, 2>>;

/// Returns the placeholder of a new fact.
Value *askHost(ArgumentFacts &Facts, Argument &Parameter, unsigned Reflection);

/// Returns the word of \p Handle, and keeps it in \p Words. \p GetOwn is for a
/// handle that is neither in there, nor a phi or a select.
Value *followHandle(Value *Handle, DenseMap<Value *, Value *> &Words,
                    function_ref<Value *(Value *)> GetOwn);

// SPIRVImageFormats.cpp
/// Replaces the queries of an image's order of channels and their type.
void lowerFormatQueries(ModuleContext &Ctx, ArgumentFacts &Facts);

// SPIRVNormalizeSamplers.cpp
/// Returns the CLK_ bits of an OpConstantSampler.
Word getSamplerMask(const CallInst &Literal);
void normalizeSamplers(ModuleContext &Ctx, ArgumentFacts &Facts);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVHANDLEFACTS_H
