//===- SPIRVBFloat.h - What the bfloat extensions cover ---------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVBFLOAT_H
#define LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVBFLOAT_H

namespace llvm {
class Instruction;
class Module;

namespace SPIRV {
class Features;

bool involvesBFloat(const Instruction &I);

/// Whether \p I is what SPV_INTEL_bfloat16_arithmetic is needed for.
bool isBFloatArithmetic(const Instruction &I, const Features &Target);

/// Rewrites the operations on bfloat that the target lacks. Returns whether
/// there were any; what is built for them may call intrinsics.
bool expandBFloat(Module &M, const Features &Target);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPIRVBFLOAT_H
