//===- SPV_KHR_non_semantic_info.h ------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_NON_SEMANTIC_INFO_H
#define LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_NON_SEMANTIC_INFO_H

namespace llvm::SPIRV {
class GlobalRegistry;
class ModuleContext;

/// The two halves of --spirv-preserve-auxdata.
void noteAuxData(ModuleContext &Ctx);
void addAuxData(GlobalRegistry &Registry);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_EXTENSIONS_SPV_KHR_NON_SEMANTIC_INFO_H
