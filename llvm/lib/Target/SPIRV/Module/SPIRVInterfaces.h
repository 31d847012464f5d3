//===- SPIRVInterfaces.h - What entry points reach --------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVINTERFACES_H
#define LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVINTERFACES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Module.h"

namespace llvm::SPIRV {

/// For each entry point, the indices of the variables that it reaches, sorted.
using Interfaces = DenseMap<const Function *, SmallVector<unsigned, 4>>;

Interfaces findInterfaces(const Module &M, ArrayRef<const Value *> Variables);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_MODULE_SPIRVINTERFACES_H
