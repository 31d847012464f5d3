//===- SPIRVBuiltinsSteps.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that lower OpenCL C's functions, and those named after
// instructions.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVBUILTINSSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVBUILTINSSTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Turns each call of a builtin into plain IR and checked calls of llvm.spv.op.
extern const Step LowerBuiltins;

/// A part of that pass. Returns whether \p F is one of llvm.fpbuiltin.*.
bool lowerFPBuiltins(Function &F, BuiltinBuilder &B);

/// Gives the formats of C's printf the spelling of OpenCL C.
extern const Step RespellFormats;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_BUILTINS_SPIRVBUILTINSSTEPS_H
