//===- SPIRVExpandIntrinsics.h ----------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVEXPANDINTRINSICS_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVEXPANDINTRINSICS_H

namespace llvm {
class IntrinsicInst;
class Value;

namespace SPIRV {
class BuiltinBuilder;

/// Each builds what computes \p I, or returns null if \p I is not of its kind.
/// The result may use intrinsics that need expanding in turn.
Value *expandIntegerIntrinsic(IntrinsicInst &I, BuiltinBuilder &B);
Value *expandFloatIntrinsic(IntrinsicInst &I, BuiltinBuilder &B);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVEXPANDINTRINSICS_H
