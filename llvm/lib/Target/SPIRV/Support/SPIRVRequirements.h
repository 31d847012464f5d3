//===- SPIRVRequirements.h - What a module has to declare -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVREQUIREMENTS_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVREQUIREMENTS_H

#include "Support/SPIRVContext.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"

namespace llvm::SPIRV {

/// Gathers the capabilities and extensions that a module uses, and those that
/// it would need but may not use.
class RequirementSet {
public:
  explicit RequirementSet(ModuleContext &Ctx) : Ctx(Ctx), Allowed(Ctx.Target) {}

  /// What the records say of an instruction and of the enumerants in
  /// \p Operands, which start after the result.
  void addInstr(const InstrInfo &Instr, ArrayRef<Word> Operands,
                const Site &Where);

  /// For what the records cannot say. \p Construct is for the error message.
  void add(Capability::Capability Cap, const Twine &Construct,
           const Site &Where);
  void add(Extension::Extension Ext, const Twine &Construct, const Site &Where);
  void add(Ability::Ability A, const Twine &Construct, const Site &Where);
  /// Any one of the capabilities in \p Needs will do.
  void add(const Availability &Needs, const Twine &Construct,
           const Site &Where);
  /// For what a module has whatever the flags say. Its extension is declared
  /// without being allowed, so it turns on nothing else.
  void assume(const Availability &Needs) {
    if (Needs.First > getVersion())
      Extensions.insert(*Needs.Extensions.begin());
  }

  /// For what a version allows, without an enumerant or instruction to show it.
  void addVersion(Version Used) { Least = std::max(Least, Used); }
  /// The version of the module's header, as far as it is known yet.
  Version getVersion() const;

  /// Keeps \p Lack for the report, and returns whether there is any.
  bool isMissing(Shortfall Lack, const Twine &Construct, const Site &Where);

  /// Chooses among alternatives, and reports everything that is missing.
  void finish();

  ModuleContext &getContext() const { return Ctx; }

  /// In the order of first use.
  ArrayRef<Capability::Capability> getCapabilities() const {
    return Capabilities.getArrayRef();
  }
  ArrayRef<Extension::Extension> getExtensions() const {
    return Extensions.getArrayRef();
  }

private:
  /// A generated enum has no spare value for a hash table's empty key.
  template <typename Enum>
  using EnumSet = SetVector<Enum, SmallVector<Enum>, DenseSet<unsigned>>;

  struct Missing {
    Site Where;
    std::string Construct;
    Shortfall Lack;
  };

  void declare(Capability::Capability Cap);
  void imply(Capability::Capability Cap);
  void declareExtension(const Availability &Needs);

  ModuleContext &Ctx;
  const Features &Allowed;

  Version Least = 10;
  EnumSet<Capability::Capability> Capabilities;
  /// Those and all that they imply.
  DenseSet<unsigned> Implied;
  EnumSet<Extension::Extension> Extensions;
  /// Left for the end, when one of the alternatives may be there anyway.
  SmallVector<SmallVector<Capability::Capability, 4>> Choices;
  DenseSet<const Availability *> Met;
  SmallVector<Missing, 0> Unmet;
  /// Each function hears once of each thing that it lacks.
  DenseSet<std::pair<const GlobalValue *, const void *>> Reported;
  StringSet<> Explanations;
};

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVREQUIREMENTS_H
