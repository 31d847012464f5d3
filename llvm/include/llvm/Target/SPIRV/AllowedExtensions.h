//===- AllowedExtensions.h - What --spirv-ext allows ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGET_SPIRV_ALLOWEDEXTENSIONS_H
#define LLVM_TARGET_SPIRV_ALLOWEDEXTENSIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class Triple;

namespace SPIRV {

/// Returns the names of the extensions that these values of --spirv-ext allow.
/// It passes over a wrong value, which the backend reports when it gets it.
SmallVector<StringRef> getAllowedExtensions(ArrayRef<StringRef> Lists,
                                            const Triple &TT);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_TARGET_SPIRV_ALLOWEDEXTENSIONS_H
