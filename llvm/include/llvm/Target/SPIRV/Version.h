//===- Version.h - The version of the SPIR-V series -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGET_SPIRV_VERSION_H
#define LLVM_TARGET_SPIRV_VERSION_H

#include "llvm/Config/llvm-config.h"
#include "llvm/Support/raw_ostream.h"

// The packages take their version from here.
#define SPIRV_SERIES_VERSION "2.0.0"

namespace llvm::SPIRV {

inline void printSeriesVersion(raw_ostream &OS) {
  OS << "SPIR-V series " SPIRV_SERIES_VERSION
        ", based on LLVM " LLVM_VERSION_STRING "\n";
}

} // namespace llvm::SPIRV

#endif // LLVM_TARGET_SPIRV_VERSION_H
