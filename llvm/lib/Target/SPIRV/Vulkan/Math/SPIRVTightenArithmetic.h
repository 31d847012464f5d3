//===- SPIRVTightenArithmetic.h ---------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVTIGHTENARITHMETIC_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVTIGHTENARITHMETIC_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// Sets !fpmath: the result may be that many units in the last place off.
void allowError(Instruction &I, float Units);
/// As accurate as OpenCL's rsqrt.
Value *buildInverseRoot(BuiltinBuilder &B, Value *X);

// SPIRVClassesByBits.cpp
/// Rewrites the tests for NaN and infinity into tests of integers.
void testClassesByBits(ModuleContext &Ctx);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVTIGHTENARITHMETIC_H
