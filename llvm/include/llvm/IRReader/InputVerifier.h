//===- InputVerifier.h - Verify a tool's input once -------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_IRREADER_INPUTVERIFIER_H
#define LLVM_IRREADER_INPUTVERIFIER_H

#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"

namespace llvm {

/// The readers verify a module that has debug information, and abort if it is
/// broken. A tool that verifies its input anyway takes that over by making one
/// of these before it reads. Not for libraries: it changes a global option.
class InputVerifier {
  cl::opt<bool> &SkipUpgrade = *static_cast<cl::opt<bool> *>(
      cl::getRegisteredOptions().lookup("disable-auto-upgrade-debug-info"));
  const bool UserSkipsUpgrade = SkipUpgrade;

public:
  InputVerifier() { SkipUpgrade = true; }
  InputVerifier(const InputVerifier &) = delete;
  ~InputVerifier() { SkipUpgrade = UserSkipsUpgrade; }

  /// Like the readers, drops debug information that is outdated or malformed.
  bool isBroken(Module &M) {
    SkipUpgrade = UserSkipsUpgrade;
    if (getDebugMetadataVersionFromModule(M) != DEBUG_METADATA_VERSION)
      UpgradeDebugInfo(M);
    bool BrokenDebugInfo = false;
    if (verifyModule(M, &errs(), UserSkipsUpgrade ? nullptr : &BrokenDebugInfo))
      return true;
    if (BrokenDebugInfo) {
      M.getContext().diagnose(DiagnosticInfoIgnoringInvalidDebugMetadata(M));
      StripDebugInfo(M);
    }
    return false;
  }
};

} // namespace llvm

#endif // LLVM_IRREADER_INPUTVERIFIER_H
