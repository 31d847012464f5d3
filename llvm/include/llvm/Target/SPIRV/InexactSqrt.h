//===- InexactSqrt.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGET_SPIRV_INEXACTSQRT_H
#define LLVM_TARGET_SPIRV_INEXACTSQRT_H

#include "llvm/IR/Function.h"

namespace llvm::SPIRV {

/// Gives the calls of OpenCL's sqrt for floats the error that OpenCL allows.
/// For Vulkan, an unmarked one is rounded correctly, which takes far longer.
void markInexactSqrt(Function &F);

} // namespace llvm::SPIRV

#endif // LLVM_TARGET_SPIRV_INEXACTSQRT_H
