//===- SPIRVPointersSteps.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V's pointers are typed and LLVM's are not. These passes choose the
// types.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVPOINTERSSTEPS_H
#define LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVPOINTERSSTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Turns offsets in bytes into indices of what is loaded or stored there.
extern const Step OffsetsToIndices;
/// Gives the context the type of each pointer and the signature of each
/// function.
extern const Step EmitIntrinsics;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVPOINTERSSTEPS_H
