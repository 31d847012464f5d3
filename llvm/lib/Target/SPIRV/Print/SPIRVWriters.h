//===- SPIRVWriters.h - Binary and text -------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_PRINT_SPIRVWRITERS_H
#define LLVM_LIB_TARGET_SPIRV_PRINT_SPIRVWRITERS_H

#include "Module/SPIRVGlobalRegistry.h"

namespace llvm::SPIRV {

/// Each takes a registry that holds a finished module.
void writeBinary(GlobalRegistry &Registry, raw_ostream &OS);

/// With \p NamesFunctions, a comment names each function that begins.
void writeText(GlobalRegistry &Registry, bool NamesFunctions, raw_ostream &OS);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_PRINT_SPIRVWRITERS_H
