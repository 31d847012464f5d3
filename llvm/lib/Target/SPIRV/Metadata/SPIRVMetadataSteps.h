//===- SPIRVMetadataSteps.h -------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The passes that check what the input asks for beside its code.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVMETADATASTEPS_H
#define LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVMETADATASTEPS_H

#include "Steps/SPIRVInvariants.h"

namespace llvm::SPIRV {

/// Turns annotations into metadata and decorations.
extern const Step LowerAnnotations;
/// Checks the metadata that the backend reads, and leaves every mode and
/// decoration in one form.
extern const Step ResolveMetadata;

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_METADATA_SPIRVMETADATASTEPS_H
