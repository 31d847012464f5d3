//===- SPIRVOptions.cpp - What the user asks of the backend ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Target/SPIRV/AllowedExtensions.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::SPIRV;

const Environment &SPIRV::getEnvironment(const Triple &TT) {
  EnvironmentKind Kind = OpenCLKernels;
  if (TT.isSPIRVLogical())
    Kind = VulkanShaders;
  else if (TT.getOS() == Triple::Vulkan)
    Kind = VulkanKernels;
  const Environment &Env = getEnvironments()[Kind];
  assert(Env.Kind == Kind && "the rows are in the order of their kinds");
  return Env;
}

static StringRef findNearestName(StringRef Name) {
  StringRef Nearest;
  unsigned Best = ~0U;
  for (const ExtensionInfo &Ext : getExtensions())
    for (StringRef Candidate : {Ext.Name, Ext.Alias}) {
      // Part of a name, say without "SPV_INTEL_", is as near as a typo.
      unsigned Distance = Candidate.edit_distance_insensitive(Name);
      if (Distance > 1 && Candidate.contains_insensitive(Name))
        Distance = 2;
      if (!Candidate.empty() && Distance < Best)
        std::tie(Best, Nearest) = std::tie(Distance, Candidate);
    }
  return Nearest;
}

Error ExtensionRequest::add(StringRef Token, bool TakesBareName) {
  if (Token == "-all") {
    UsesVendorDefaults = false;
    return Error::success();
  }

  StringRef Name = Token;
  bool IsEnabled =
      Name.consume_front("+") || (TakesBareName && !Name.starts_with("-"));
  bool IsAll = Name == "all";
  bool IsKHR = Name.equals_insensitive("KHR");
  if (IsAll || IsKHR || Name.equals_insensitive("DXC")) {
    for (const ExtensionInfo &Ext : getExtensions())
      if (!Ext.IsOnlyByName &&
          (IsAll || (IsKHR ? Ext.Name.starts_with("SPV_KHR_") : Ext.InDXC)))
        InGroups.set(Ext.Self);
    return Error::success();
  }

  if ((!IsEnabled && !Name.consume_front("-")) || Name.empty())
    return createStringError("Invalid extension list format: " + Token +
                             "; expected +NAME, -NAME, all or KHR");
  const auto *Ext = find_if(getExtensions(), [&](const ExtensionInfo &E) {
    return E.Name == Name || E.Alias == Name;
  });
  if (Ext == getExtensions().end())
    return createStringError("Unknown SPIR-V extension: " + Token +
                             "; did you mean " + findNearestName(Name) + "?");

  (!IsEnabled          ? Disabled
   : Name == Ext->Name ? ByMainName
                       : ByAlias)
      .set(Ext->Self);
  if (Disabled[Ext->Self] && (ByMainName[Ext->Self] || ByAlias[Ext->Self]))
    return createStringError(
        "Extension cannot be allowed and disallowed at the same time: " + Name);
  return Error::success();
}

Error ExtensionRequest::addList(StringRef List) {
  for (StringRef Token : split(List, ','))
    if (!Token.trim().empty())
      if (Error E = add(Token.trim()))
        return E;
  return Error::success();
}

EnabledExtensions ExtensionRequest::resolve(const Triple &TT,
                                            bool ForTranslator) const {
  bool IsIntel = UsesVendorDefaults && TT.getVendorName() == "intel";
  bool IsAMD = UsesVendorDefaults && TT.getVendor() == Triple::AMD;
  bool IsHosted = getEnvironment(TT).HostsKernels;
  ExtensionSet BuiltOn;
  for (const ExtensionInfo &Ext : getExtensions())
    if (isNamed(Ext.Self))
      for (Extension::Extension Base : Ext.Implied)
        BuiltOn.set(Base);
  EnabledExtensions Result;
  for (const ExtensionInfo &Ext : getExtensions()) {
    unsigned I = Ext.Self;
    bool IsNamed = isNamed(Ext.Self);
    bool IsUnreadable = (TT.getVendor() == Triple::AMD && !Ext.DefaultForAMD) ||
                        (ForTranslator && !Ext.IsReadByTranslator);
    bool IsImplied = BuiltOn[I] || (InGroups[I] && !IsUnreadable) ||
                     (IsIntel && Ext.DefaultForIntel) ||
                     (IsHosted && Ext.DefaultForHostedKernels) ||
                     (IsAMD && !IsUnreadable && !Ext.IsOnlyByName);
    if (!(Ext.Environments & getEnvironment(TT).Bit)) {
      Result.Refused[I] = IsNamed;
    } else if (!Disabled[I]) {
      Result.All[I] = IsNamed || IsImplied;
      Result.Aliased[I] = ByAlias[I] && !ByMainName[I] && !InGroups[I];
    }
  }
  return Result;
}

SmallVector<StringRef> SPIRV::getAllowedExtensions(ArrayRef<StringRef> Lists,
                                                   const Triple &TT) {
  ExtensionRequest Request;
  for (StringRef List : Lists)
    consumeError(Request.addList(List));
  EnabledExtensions Allowed = Request.resolve(TT, /*ForTranslator=*/false);
  SmallVector<StringRef> Names;
  for (unsigned Index : Allowed.All.set_bits())
    Names.push_back(getExtensions()[Index].Name);
  return Names;
}
