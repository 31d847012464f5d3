//===- SPIRVCheckMetadata.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVCHECKMETADATA_H
#define LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVCHECKMETADATA_H

#include "Support/SPIRVContext.h"

namespace llvm::SPIRV {

/// Checks the metadata that asks for no mode or decoration of a symbol.
void checkOtherMetadata(ModuleContext &Ctx, bool HasDecorations);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVCHECKMETADATA_H
