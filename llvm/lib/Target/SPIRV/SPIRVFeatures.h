//===- SPIRVFeatures.h - What a module may use ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SPIRVFEATURES_H
#define LLVM_LIB_TARGET_SPIRV_SPIRVFEATURES_H

#include "SPIRVOptions.h"

namespace llvm::SPIRV {

/// What stands between a target and something that it cannot use.
struct Shortfall {
  /// Extensions to enable.
  SmallVector<Extension::Extension, 2> Extensions;
  /// The target's version is below the first or above the last.
  std::optional<Version> First, Last;
  /// A capability or an extension that the environment never has.
  StringRef Foreign;

  explicit operator bool() const {
    return !Extensions.empty() || First || Last || !Foreign.empty();
  }
  void add(const Shortfall &Other);
  /// Orders alternatives by how hard they are for the user to get.
  unsigned getCost() const {
    return Extensions.size() + (First || Last) * 16 + !Foreign.empty() * 256;
  }
};

/// Answers "may I?" for a version, an environment and a set of extensions.
class Features {
public:
  Features(const Triple &TT, const ExtensionRequest &Request);

  Features without(Extension::Extension Ext) const {
    Features Result = *this;
    Result.Extensions.All.reset(Ext);
    return Result;
  }

  Version getVersion() const { return TargetVersion; }
  Environment getEnvironment() const { return Env; }
  const EnabledExtensions &getExtensions() const { return Extensions; }

  bool hasInCore(const Availability &Needs) const {
    return Needs.First <= TargetVersion && TargetVersion <= Needs.Last;
  }
  bool has(Extension::Extension Ext) const {
    return Extensions.All[Ext] && getExtension(Ext).MinVersion <= TargetVersion;
  }
  bool has(OperandKind Kind, Word Value) const {
    return !findShortfall(*lookupEnumerant(Kind, Value));
  }
  bool hasSet(InstructionSet Set) const {
    return Set != (Env == OpenCLEnv ? GLSLStd450 : OpenCLStd);
  }
  bool hasInstr(unsigned Opcode) const {
    return !findShortfall(getInstr(Opcode).Needs);
  }

  Shortfall findShortfall(Extension::Extension Ext) const;
  Shortfall findShortfall(const EnumerantInfo &Enumerant) const;
  Shortfall findShortfall(const Availability &Needs) const;

  /// Returns "needs ...; <remedy>". The flag in it enables \p ToEnable.
  std::string explain(const Shortfall &Lack,
                      ArrayRef<Extension::Extension> ToEnable) const;
  std::string explain(const Shortfall &Lack) const {
    return explain(Lack, Lack.Extensions);
  }

private:
  Shortfall findVersionShortfall(const Availability &Needs) const;

  std::string Architecture;
  Version TargetVersion;
  Environment Env;
  EnabledExtensions Extensions;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SPIRVFEATURES_H
