//===- SPIRVTargetInfo.h ----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_TARGETINFO_SPIRVTARGETINFO_H
#define LLVM_LIB_TARGET_SPIRV_TARGETINFO_SPIRVTARGETINFO_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Target;

namespace SPIRV {
/// The targets spirv32, spirv64 and spirv. They have one backend.
MutableArrayRef<Target> getTargets();
} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_TARGETINFO_SPIRVTARGETINFO_H
