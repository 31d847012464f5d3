//===- SPIRVExpandForVulkan.h -----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVEXPANDFORVULKAN_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVEXPANDFORVULKAN_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// Each returns what replaces \p I, or null if that may stay.
Value *expandOpenCLStd(CallInst &I, const InstrInfo &Instr, BuiltinBuilder &B);
Value *expandKernelOperation(Instruction &I, BuiltinBuilder &B);
Value *expandConversion(Instruction &I, BuiltinBuilder &B);

/// Rounds to the narrower float \p Ty, in the direction of an FPRoundingMode,
/// and returns the bits. No subnormal is flushed.
Value *narrowToBits(BuiltinBuilder &B, Value *V, Type *Ty, Word Mode);
/// Returns the float that \p Bits are as a half. No subnormal is flushed.
Value *widenHalfBits(BuiltinBuilder &B, Value *Bits);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVEXPANDFORVULKAN_H
