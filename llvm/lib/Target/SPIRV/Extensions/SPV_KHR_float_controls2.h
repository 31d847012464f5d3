//===- SPV_KHR_float_controls2.h --------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The extension has a part in three stages: it checks metadata, decorates what
// is selected, and rewrites the modes of the finished module.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_FLOAT_CONTROLS2_H
#define LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_FLOAT_CONTROLS2_H

#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"

namespace llvm::SPIRV {

constexpr Word SpecialValues =
    FPFastMathMode::NotNaN | FPFastMathMode::NotInf | FPFastMathMode::NSZ;
constexpr Word CoreFreedoms = SpecialValues | FPFastMathMode::AllowRecip;
constexpr Word Rearrangements =
    FPFastMathMode::AllowContract | FPFastMathMode::AllowReassoc;
constexpr Word AllFreedoms =
    CoreFreedoms | Rearrangements | FPFastMathMode::AllowTransform;

/// The type that the first parameter of an FPFastMathDefault stands for.
inline Type *getTargetType(const Metadata *Witness) {
  return mdconst::extract<Constant>(Witness)->getType();
}

// SPV_KHR_float_controls2-Metadata.cpp
const char *checkFastMathMask(const EnumerantUse &Use);
void checkFastMathDefaults(ModuleContext &Ctx, Function &F,
                           EnumerantList &Modes);

// SPV_KHR_float_controls2-Modes.cpp
/// Puts FPFastMathDefault in the place of the modes that it supersedes, for
/// each float type that the finished module has.
void useFastMathDefaults(GlobalRegistry &Registry,
                         SmallVectorImpl<const MDNode *> &Modes);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_FLOAT_CONTROLS2_H
