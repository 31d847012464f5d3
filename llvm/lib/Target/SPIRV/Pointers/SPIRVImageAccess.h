//===- SPIRVImageAccess.h ---------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVIMAGEACCESS_H
#define LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVIMAGEACCESS_H

#include "Support/SPIRVContext.h"
#include "llvm/ADT/MapVector.h"

namespace llvm::SPIRV {

/// The values that are, or point to, an image whose type says read-only, though
/// !kernel_arg_access_qual says otherwise. Each has its AccessQualifier.
using ImageAccesses = MapVector<const Value *, Word>;

/// Copies a function that is given such an image, if it has other callers.
ImageAccesses findImageAccesses(ModuleContext &Ctx);

/// Returns \p Ty with \p Access if it is, or points to, a read-only image.
Type *withImageAccess(Type *Ty, Word Access);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_POINTERS_SPIRVIMAGEACCESS_H
