//===- SPIRVTypeSamplers.h --------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_INPUT_SPIRVTYPESAMPLERS_H
#define LLVM_LIB_TARGET_SPIRV_INPUT_SPIRVTYPESAMPLERS_H

#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// Gives the samplers that are integers the type of a sampler.
void typeSamplers(Module &M);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_INPUT_SPIRVTYPESAMPLERS_H
