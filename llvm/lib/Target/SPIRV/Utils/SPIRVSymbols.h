//===- SPIRVSymbols.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What several passes do to a function or a variable as a whole.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVSYMBOLS_H
#define LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVSYMBOLS_H

#include "Support/SPIRVContext.h"
#include "llvm/IR/IRBuilder.h"

namespace llvm::SPIRV {

/// Whether \p U is the callee of a call, and no argument of it.
bool isCallee(const Use &U);

/// Returns an internal function without parameters or a result, and leaves \p B
/// before its return.
Function &createProcedure(IRBuilderBase &B, Module &M, const Twine &Name);

/// For a function that has a kernel's body, but is no entry point.
void dropKernelMetadata(Function &F);

/// For a symbol that would not work for another module. It loses its export, so
/// that linking to it fails. In a library, which is there only to be linked,
/// that is the error \p Reason.
void withholdExport(GlobalObject &Symbol, ModuleContext &Ctx,
                    const Twine &Reason);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_UTILS_SPIRVSYMBOLS_H
