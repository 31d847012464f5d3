//===- SPIRVFloatControls.h - Fast-math and float modes ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVFLOATCONTROLS_H
#define LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVFLOATCONTROLS_H

#include "SPIRVMetadata.h"

namespace llvm::SPIRV {
class GlobalRegistry;

/// Returns what is wrong with a mask of FPFastMathMode, or nothing.
StringRef checkFastMathMask(Word Mask, bool IsDefault);

/// The FPFastMathMode that \p I is to have, from its flags and decorations.
std::optional<Word> getFastMathMode(const Instruction &I,
                                    const Features &Target);

/// Adds what the attribute "VCFloatControl" of \p F asks for: modes to those of
/// an entry point, and otherwise decorations.
void addFloatControlAttribute(Function &F, EnumerantList &List);

/// Reports an FPFastMathDefault that grants what an older mode forbids.
void checkFastMathDefaults(const Function &F, const EnumerantList &Modes);

/// Puts FPFastMathDefault in the place of the modes that it supersedes, for
/// each float type that the finished module has.
void useFastMathDefaults(SmallVectorImpl<const MDNode *> &Modes,
                         const GlobalRegistry &Registry);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVFLOATCONTROLS_H
