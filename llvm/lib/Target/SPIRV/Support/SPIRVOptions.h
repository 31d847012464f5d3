//===- SPIRVOptions.h - What the user asks of the backend -------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPTIONS_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPTIONS_H

#include "Spec/SPIRVTables.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include <optional>

namespace llvm {
class Triple;

namespace SPIRV {

class ExtensionSet : public SmallBitVector {
public:
  ExtensionSet() : SmallBitVector(getExtensions().size()) {}
};

struct EnabledExtensions {
  ExtensionSet All;
  /// Those that a module declares by their aliases.
  ExtensionSet Aliased;
  /// Those that were asked for by name, but that the environment lacks.
  ExtensionSet Refused;
};

/// What --spirv-ext has said, in no order.
class ExtensionRequest {
public:
  /// Adds a comma-separated list.
  Error addList(StringRef List);
  /// Adds "+NAME", "-NAME", or the name of a group.
  Error add(StringRef Token, bool TakesBareName = false);

  bool isNamed(Extension::Extension Ext) const {
    return ByMainName[Ext] || ByAlias[Ext];
  }
  /// Whether it is named, or in a group that is.
  bool mayEnable(Extension::Extension Ext) const {
    return (InGroups[Ext] || isNamed(Ext)) && !Disabled[Ext];
  }
  /// With \p ForTranslator, a group leaves out what that reader lacks.
  EnabledExtensions resolve(const Triple &TT, bool ForTranslator) const;

private:
  /// \p InGroups may be overruled by \p Disabled, the names may not.
  ExtensionSet InGroups, ByMainName, ByAlias, Disabled;
  bool UsesVendorDefaults = true;
};

/// When a driver may fuse a product with a sum.
enum class Contraction : uint8_t { AsInIR, Never, Always };

/// Widths in bits. They are powers of two, so each is its own bit of the set.
using WidthSet = unsigned;

/// From the command line, or from the caller of the library.
struct Options {
  ExtensionRequest Extensions;
  /// The flags that extensions have of their own, by name, if they were given.
  StringMap<Word> ExtensionFlags;
  SmallVector<Capability::Capability, 2> AvoidedCapabilities;
  /// The backend does without these where it can. Elsewhere they are an error.
  SmallVector<Capability::Capability, 2> LackedCapabilities;
  /// Those whose Ability the backend is not to make use of.
  SmallVector<Capability::Capability, 1> IdleProviders;
  /// The prefixes of the intrinsics that are left for the driver to resolve.
  /// Intel's GPU drivers have these.
  SmallVector<std::string, 1> ImportedIntrinsics = {"llvm.genx."};
  Contraction Contracts = Contraction::AsInIR;
  /// The floats whose subnormals a Vulkan device is asked to keep.
  WidthSet WidthsWithSubnormals = 0;
  /// Those that it cannot be asked to round to the nearest.
  WidthSet WidthsWithoutRounding = 0;
  /// OpenCL's functions that are exact enough as the device computes them.
  StringSet<> NativeFunctions;
  /// Every device has room for so many push constants.
  Word PushConstantBytes = 128;
  /// A kernel's values go into a uniform buffer even if they could be pushed.
  bool PassesValuesInBuffer = false;
  /// The host is clvk, which takes less than the reflection can say.
  bool IsForClvk = false;
  /// It binds a buffer image with the order BGRA as if that were RGBA.
  bool SwapsBufferChannels = false;
  /// The driver gets the upper word of a product wrong.
  bool AvoidsExtendedProducts = false;
  /// On Vulkan, printf does nothing and fails. Otherwise it needs a buffer.
  bool DropsPrintf = false;
  Word PrintfBufferBytes = 1 << 20;
  /// A Vulkan host may launch a range in parts, and says where each one lies.
  bool SplitsLaunches = false;
  /// A Vulkan host uploads the large constant tables.
  bool UploadsConstants = false;
  /// A trap compiles even where a caller goes on, or a barrier waits for it.
  bool AllowsUnsafeTraps = false;
  /// Where libclc's bitcode is. The tools know, and the library has to be told.
  std::string Libclc;
  /// Nothing will link against the module.
  bool IsWholeProgram = false;
  /// All is linked, so a name that looks like a builtin has to be one.
  bool ForbidsImports = false;
  /// The optimizer will run after linking, and not now.
  bool IsForLinking = false;
  /// Write the types of a kernel's arguments, as its source spells them.
  bool KeepsArgumentTypes = false;
  /// Write the text that spirv-as reads.
  bool HasKhronosSyntax = false;
  /// Write only what the Khronos Translator can read.
  bool IsTranslatorCompatible = false;
  /// The target's version is only a limit: declare the first one that has all
  /// that the module uses. That limit is from --spirv-max-version.
  bool DeclaresLeastVersion = false;
  /// Check what each pass needs and leaves. A build with assertions always
  /// does.
  bool VerifiesPasses = false;
};

const Environment &getEnvironment(const Triple &TT);

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVOPTIONS_H
