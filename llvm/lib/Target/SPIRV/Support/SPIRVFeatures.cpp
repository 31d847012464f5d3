//===- SPIRVFeatures.cpp - What a module may use --------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVFeatures.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns the newest SPIR-V that the triple's version of Vulkan takes. There
/// is none without such a version, or for one that we do not know.
static std::optional<Version> getLimitOfVulkan(const Triple &TT) {
  static constexpr Version ByMinorVersion[] = {10, 13, 15, 16, 16};
  VersionTuple Given = TT.getOSVersion();
  unsigned Minor = Given.getMinor().value_or(0);
  if (TT.getOS() != Triple::Vulkan || Given.getMajor() != 1 ||
      Minor >= std::size(ByMinorVersion))
    return std::nullopt;
  return ByMinorVersion[Minor];
}

static Version getTargetVersion(const Triple &TT) {
  if (TT.getSubArch() != Triple::NoSubArch)
    return 10 + TT.getSubArch() - Triple::SPIRVSubArch_v10;
  if (std::optional<Version> Limit = getLimitOfVulkan(TT))
    return *Limit;
  if (TT.getOS() == Triple::Vulkan && !TT.isSPIRVLogical())
    return 16;
  return TT.getVendor() == Triple::AMD ? 16 : 14;
}

Error SPIRV::checkVulkanVersion(const Triple &TT) {
  if (TT.getOS() != Triple::Vulkan || TT.getOSName() == "vulkan")
    return Error::success();
  std::optional<Version> Limit = getLimitOfVulkan(TT);
  if (!Limit)
    return createStringError("'" + TT.getOSName() +
                             "' is no known version of Vulkan; use vulkan1.3");
  if (getTargetVersion(TT) > *Limit)
    return createStringError(TT.getOSName() + " takes SPIR-V only up to 1." +
                             Twine(*Limit % 10) +
                             "; leave one of the versions out of the target");
  return Error::success();
}

Capability::Capability SPIRV::getCapabilityFor(unsigned IntegerWidth) {
  if (IntegerWidth == 64)
    return Capability::Int64;
  return IntegerWidth == 16 ? Capability::Int16 : Capability::Int8;
}

Features::Features(const Triple &TT, const Options &Opts)
    : Architecture(Triple::getArchTypeName(TT.getArch())),
      TargetVersion(getTargetVersion(TT)), Env(&SPIRV::getEnvironment(TT)),
      Extensions(Opts.Extensions.resolve(TT, Opts.IsTranslatorCompatible)),
      IsForAMD(TT.getVendor() == Triple::AMD),
      IsForIntel(TT.getVendorName() == "intel"), IsForClvk(Opts.IsForClvk),
      BindsBuffers(Env->HostsKernels && TT.isArch32Bit()),
      Lacked(Opts.LackedCapabilities) {
  for (unsigned Width : {8, 16, 64})
    if (Env->HostsKernels && !has(CapabilityOperand, getCapabilityFor(Width)))
      emulate(Width);
  if (Opts.DeclaresLeastVersion)
    VersionIsFrom = VersionSource::Flag;
  else if (getLimitOfVulkan(TT) == TargetVersion)
    VersionIsFrom = VersionSource::Vulkan;
  for (const EnumerantInfo &Cap : getEnumerants(CapabilityOperand))
    if (Cap.ProvidedAbility && !findShortfall(Cap) &&
        !is_contained(Opts.IdleProviders, Cap.Value))
      Abilities |= 1U << *Cap.ProvidedAbility;
}

void Features::emulate(WidthSet Widths) {
  // A device address has to be one number.
  EmulatedWidths |= Widths & (8 | 16 | (BindsBuffers ? 64 : 0));
}

bool Features::storesAlone(unsigned Width) const {
  if (Width >= 32 || !Env->HostsKernels)
    return true;
  return !emulates(Width) &&
         has(CapabilityOperand, Width == 16
                                    ? Capability::StorageBuffer16BitAccess
                                    : Capability::StorageBuffer8BitAccess);
}

const EnumerantInfo *SPIRV::findProvider(Ability::Ability A) {
  for (const EnumerantInfo &Cap : getEnumerants(CapabilityOperand))
    if (Cap.ProvidedAbility == A)
      return &Cap;
  return nullptr;
}

/// The target has every set but the mathematics of another environment.
bool Features::hasSet(InstructionSet Set) const {
  return Set == Env->MathSet ||
         none_of(getEnvironments(), [&](const Environment &Other) {
           return Other.MathSet == Set;
         });
}

void Shortfall::add(const Shortfall &Other) {
  for (Extension::Extension Ext : Other.Extensions)
    if (!is_contained(Extensions, Ext))
      Extensions.push_back(Ext);
  First = std::max(First, Other.First);
  Last = Last ? Last : Other.Last;
  Foreign = Foreign.empty() ? Other.Foreign : Foreign;
}

/// Returns the least of the shortfalls of some alternatives.
template <typename Range, typename Finder>
static Shortfall findLeast(const Range &Alternatives, Finder Find) {
  std::optional<Shortfall> Least;
  for (auto Alternative : Alternatives)
    if (Shortfall Lack = Find(Alternative);
        !Least || Lack.getCost() < Least->getCost())
      Least = Lack;
  return Least.value_or(Shortfall());
}

Shortfall Features::findShortfall(Extension::Extension Ext) const {
  Shortfall Lack;
  if (!(getExtension(Ext).Environments & Env->Bit))
    Lack.Foreign = getExtension(Ext).Name;
  else if (!Extensions.All[Ext])
    Lack.Extensions.push_back(Ext);
  if (TargetVersion < getExtension(Ext).MinVersion)
    Lack.First = getExtension(Ext).MinVersion;
  return Lack;
}

Shortfall Features::findShortfall(Ability::Ability A) const {
  if (const EnumerantInfo *Provider = findProvider(A))
    return findShortfall(*Provider);
  Shortfall Lack;
  Lack.Foreign = "an extension";
  return Lack;
}

Shortfall Features::findVersionShortfall(const Availability &Needs) const {
  Shortfall Lack;
  if (hasInCore(Needs))
    return Lack;
  if (TargetVersion > Needs.Last)
    Lack.Last = Needs.Last;
  else if (Needs.Extensions.size())
    Lack = findLeast(Needs.Extensions, [&](Extension::Extension Ext) {
      return findShortfall(Ext);
    });
  else if (Needs.First != NoVersion)
    Lack.First = Needs.First;
  return Lack;
}

Shortfall Features::findShortfall(const Availability &Needs) const {
  Shortfall Lack = findVersionShortfall(Needs);
  Lack.add(findLeast(Needs.Capabilities, [&](Capability::Capability Cap) {
    return findShortfall(*lookupEnumerant(CapabilityOperand, Cap));
  }));
  return Lack;
}

Shortfall Features::findShortfall(const EnumerantInfo &Enumerant) const {
  if (Enumerant.Kind != CapabilityOperand)
    return findShortfall(Enumerant.Needs);

  Shortfall Lack = findVersionShortfall(Enumerant.Needs);
  if (!(Enumerant.Environments & Env->Bit) ||
      is_contained(Lacked, Enumerant.Value))
    Lack.Foreign = Enumerant.Name;
  for (Capability::Capability Implied : Enumerant.Needs.Capabilities)
    Lack.add(findShortfall(*lookupEnumerant(CapabilityOperand, Implied)));
  return Lack;
}

std::string Features::explainVersion(Version Wanted) const {
  std::string Number = "1." + utostr(Wanted % 10);
  if (IsForClvk)
    return "use a device that has it";
  if (VersionIsFrom == VersionSource::Flag)
    return "add --spirv-max-version=" + Number;
  // Vulkan 1.3 takes every version. Such a target is all that DXC's flags name.
  if (VersionIsFrom == VersionSource::Vulkan && Wanted > TargetVersion)
    return "compile for vulkan1.3";
  return "use the target " + Architecture + Env->VersionPrefix.str() + Number;
}

StringRef Features::suggestAddresses() const {
  return IsForClvk ? "set CLVK_SPIRV_ARCH=spir64 and CLVK_PHYSICAL_ADDRESSING=1"
                   : "use the target spirv64-unknown-vulkan";
}

std::string Features::explain(const Shortfall &Lack,
                              ArrayRef<Extension::Extension> ToEnable) const {
  if (any_of(Lacked, [&](Capability::Capability Cap) {
        return lookupEnumerant(CapabilityOperand, Cap)->Name == Lack.Foreign;
      }))
    return ("needs " + Lack.Foreign +
            (IsForClvk ? ", which clvk or its device lacks"
                       : ", which is in --spirv-device-lacks"))
        .str();
  if (!Lack.Foreign.empty())
    return ("needs " + Lack.Foreign + ", which " + Env->Name +
            " modules cannot use")
        .str();

  auto GetName = [](Extension::Extension Ext) {
    return getExtension(Ext).Name;
  };
  SmallVector<std::string, 2> Needs;
  SmallVector<std::string, 2> Remedies;
  if (std::optional<Version> Wanted = Lack.First ? Lack.First : Lack.Last) {
    Needs.push_back("SPIR-V 1." + utostr(*Wanted % 10) +
                    (Lack.First ? " or later" : " or earlier"));
    Remedies.push_back(explainVersion(*Wanted));
  }
  if (!Lack.Extensions.empty()) {
    Needs.push_back(join(map_range(Lack.Extensions, GetName), " and "));
    Remedies.push_back("add --spirv-ext=+" +
                       join(map_range(ToEnable, GetName), ",+"));
  }
  return "needs " + join(Needs, " and ") + "; " + join(Remedies, " and ");
}
