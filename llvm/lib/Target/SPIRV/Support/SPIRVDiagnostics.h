//===- SPIRVDiagnostics.h - Errors and warnings for the user ----*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVDIAGNOSTICS_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVDIAGNOSTICS_H

#include "llvm/ADT/Twine.h"
#include <string>

namespace llvm {
class DILocation;
class GlobalValue;
class Instruction;
class Module;
class Type;
enum DiagnosticSeverity : char;

namespace SPIRV {

/// The part of the input that a diagnostic is about.
struct Site {
  Site() = default;
  Site(const Module &M) : M(&M) {}
  Site(const GlobalValue &Global, const DILocation *Location = nullptr);
  Site(const Instruction &I);

  const Module *M = nullptr;
  const GlobalValue *Global = nullptr;
  const DILocation *Location = nullptr;
};

/// Hands a message to the LLVMContext. Passes call ModuleContext::error, which
/// also keeps the later passes from running.
void diagnose(const Site &Where, const Twine &Message,
              DiagnosticSeverity Severity);

/// Returns \p Ty as IR spells it, in quotes.
std::string quote(const Type *Ty);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVDIAGNOSTICS_H
