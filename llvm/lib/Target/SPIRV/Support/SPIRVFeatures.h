//===- SPIRVFeatures.h - What a module may use ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVFEATURES_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVFEATURES_H

#include "Support/SPIRVOptions.h"
#include <tuple>

namespace llvm::SPIRV {

/// What stands between a target and something that it cannot use.
struct Shortfall {
  /// Extensions to enable.
  SmallVector<Extension::Extension, 2> Extensions;
  /// The target's version is below the first or above the last.
  std::optional<Version> First, Last;
  /// A capability or an extension that the environment or the device lacks.
  StringRef Foreign;

  explicit operator bool() const {
    return !Extensions.empty() || First || Last || !Foreign.empty();
  }
  void add(const Shortfall &Other);
  /// Orders alternatives by how hard they are for the user to get.
  std::tuple<bool, bool, size_t> getCost() const {
    return {!Foreign.empty(), First || Last, Extensions.size()};
  }
};

/// Answers "may I?" for a version, an environment and a set of extensions.
class Features {
public:
  Features(const Triple &TT, const Options &Opts);

  /// For a place that may not use \p A, though the rest of the module may.
  Features without(Ability::Ability A) const {
    Features Result = *this;
    Result.Abilities &= ~(1U << A);
    return Result;
  }

  Version getVersion() const { return TargetVersion; }
  /// AMD's runtime turns a module back into IR, by conventions of its own.
  bool isForAMD() const { return IsForAMD; }
  bool isForIntel() const { return IsForIntel; }
  const Environment &getEnvironment() const { return *Env; }
  const EnabledExtensions &getExtensions() const { return Extensions; }

  /// A kernel on Vulkan has no device addresses, and each buffer a descriptor.
  bool bindsBuffers() const { return BindsBuffers; }
  /// Without addresses, the width of the number that stands for a pointer.
  unsigned getPointerNumberBits() const { return BindsBuffers ? 32 : 64; }

  /// Has the integers of \p Widths computed in words, as far as it can be done.
  void emulate(WidthSet Widths);
  WidthSet getEmulatedWidths() const { return EmulatedWidths; }
  bool emulates(unsigned Width) const {
    return isPowerOf2_32(Width) && (EmulatedWidths & Width);
  }
  /// The width of the parts of an integer that is too wide for the target.
  unsigned getLimbBits() const { return emulates(64) ? 32 : 64; }
  /// Whether a number of \p Width can be accessed in a buffer all by itself.
  bool storesAlone(unsigned Width) const;

  bool hasInCore(const Availability &Needs) const {
    return Needs.First <= TargetVersion && TargetVersion <= Needs.Last;
  }
  bool has(Extension::Extension Ext) const {
    return Extensions.All[Ext] && getExtension(Ext).MinVersion <= TargetVersion;
  }
  bool has(Ability::Ability A) const { return isInSet(A, Abilities); }
  bool has(OperandKind Kind, Word Value) const {
    return !findShortfall(*lookupEnumerant(Kind, Value));
  }
  bool hasSet(InstructionSet Set) const;
  bool hasInstr(unsigned Opcode) const {
    return !findShortfall(getInstr(Opcode).Needs);
  }

  Shortfall findShortfall(Extension::Extension Ext) const;
  Shortfall findShortfall(Ability::Ability A) const;
  Shortfall findShortfall(const EnumerantInfo &Enumerant) const;
  Shortfall findShortfall(const Availability &Needs) const;

  /// Returns "needs ...; <remedy>". The flag in it enables \p ToEnable.
  std::string explain(const Shortfall &Lack,
                      ArrayRef<Extension::Extension> ToEnable) const;
  std::string explain(const Shortfall &Lack) const {
    return explain(Lack, Lack.Extensions);
  }
  /// Returns the remedy for what only device addresses can do.
  StringRef suggestAddresses() const;

private:
  Shortfall findVersionShortfall(const Availability &Needs) const;
  std::string explainVersion(Version Wanted) const;

  /// What sets the version, and so what a remedy has to name.
  enum class VersionSource : uint8_t { Architecture, Vulkan, Flag };
  VersionSource VersionIsFrom = VersionSource::Architecture;
  std::string Architecture;
  Version TargetVersion;
  const Environment *Env;
  EnabledExtensions Extensions;
  bool IsForAMD, IsForIntel, IsForClvk, BindsBuffers;
  SmallVector<Capability::Capability, 2> Lacked;
  WidthSet EmulatedWidths = 0;
  uint32_t Abilities = 0;
};

/// Refuses a triple whose Vulkan is unknown, or does not take its SPIR-V.
Error checkVulkanVersion(const Triple &TT);

/// For a width of 8, 16 or 64 bits.
Capability::Capability getCapabilityFor(unsigned IntegerWidth);

/// The capability that provides \p A, or null if no extension has one.
const EnumerantInfo *findProvider(Ability::Ability A);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVFEATURES_H
