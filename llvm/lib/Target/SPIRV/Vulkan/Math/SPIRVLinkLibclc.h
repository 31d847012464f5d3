//===- SPIRVLinkLibclc.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVLINKLIBCLC_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVLINKLIBCLC_H

#include "Calls/SPIRVInstructionCall.h"

namespace llvm::SPIRV {

/// Calls the function that has the name of an instruction of OpenCL.std.
Value *callLibclc(BuiltinBuilder &B, StringRef Name, Type *Ty,
                  ArrayRef<Value *> Arguments);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MATH_SPIRVLINKLIBCLC_H
