//===- SPIRVAPI.h - Compiles a module to SPIR-V -----------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The backend as a library. These functions read no command line and change no
// global state, so threads may call them at once, each with its own context.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGET_SPIRV_SPIRVAPI_H
#define LLVM_TARGET_SPIRV_SPIRVAPI_H

#include "llvm/Support/CodeGen.h"
#include "llvm/TargetParser/Triple.h"
#include <string>
#include <vector>

namespace llvm {
class Module;

/// Compiles \p M, which stays as it is, to the binary module \p SpirvObj. On
/// failure returns false, with the errors in \p ErrMsg, one to a line. Warnings
/// go to the diagnostic handler of the context.
///
/// \p AllowExtNames has names of extensions, items of --spirv-ext, and llc's
/// flags for SPIR-V with two dashes, such as "--spirv-libclc=FILE". An empty \p
/// TargetTriple means spirv64-unknown-unknown.
extern "C" LLVM_EXTERNAL_VISIBILITY bool
SPIRVTranslate(Module *M, std::string &SpirvObj, std::string &ErrMsg,
               const std::vector<std::string> &AllowExtNames,
               CodeGenOptLevel OLevel, Triple TargetTriple);

/// The same, with the triple in \p Opts[0] and the level, "0" to "3", in
/// \p Opts[1]. Left out or empty, they are the module's triple and 0.
/// Flags may follow, and "whole-program", which keeps only what the kernels
/// reach.
extern "C" LLVM_EXTERNAL_VISIBILITY bool
SPIRVTranslateModule(Module *M, std::string &SpirvObj, std::string &ErrMsg,
                     const std::vector<std::string> &AllowExtNames,
                     const std::vector<std::string> &Opts);

} // namespace llvm

#endif // LLVM_TARGET_SPIRV_SPIRVAPI_H
