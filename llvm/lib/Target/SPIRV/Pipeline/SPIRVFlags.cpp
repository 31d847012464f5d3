//===- SPIRVFlags.cpp -----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The flags of the core. An extension has its own in its Plugin.
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"
#include "Support/SPIRVFlagValues.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::SPIRV;

template <auto Member>
static Error addCapabilities(Options &Opts, StringRef List) {
  for (StringRef Name : split(List, ',')) {
    const EnumerantInfo *Info = findEnumerant(CapabilityOperand, Name.trim());
    if (!Info)
      return createStringError("Unknown SPIR-V capability: " + Name);
    (Opts.*Member).push_back(Capability::Capability(Info->Value));
  }
  return Error::success();
}

/// The empty prefix fits every name.
static Error allowIntrinsics(Options &Opts, StringRef Prefixes) {
  if (Prefixes.empty())
    Opts.ImportedIntrinsics.emplace_back();
  for (StringRef Prefix : split(Prefixes, ','))
    if (!Prefix.empty())
      Opts.ImportedIntrinsics.emplace_back(Prefix);
  return Error::success();
}

static Error setSyntax(Options &Opts, StringRef Name) {
  Opts.HasKhronosSyntax = Name == "khronos";
  return parseChoice(Name, {"llvm", "khronos"}).takeError();
}

static Error setContraction(Options &Opts, StringRef Mode) {
  constexpr Contraction Modes[] = {Contraction::AsInIR, Contraction::Never,
                                   Contraction::Always};
  Expected<unsigned> Index = parseChoice(Mode, {"on", "off", "fast"});
  if (!Index)
    return Index.takeError();
  Opts.Contracts = Modes[*Index];
  return Error::success();
}

template <WidthSet Options::*Field>
static Error addFloatTypes(Options &Opts, StringRef Types) {
  constexpr unsigned Widths[] = {16, 32, 64};
  for (StringRef Name : split(Types, ',')) {
    Expected<unsigned> Index = parseChoice(Name, {"half", "float", "double"});
    if (!Index)
      return Index.takeError();
    Opts.*Field |= Widths[*Index];
  }
  return Error::success();
}

/// The names of the plain functions of OpenCL.std are those of OpenCL C.
static Error addNativeFunctions(Options &Opts, StringRef Names) {
  for (StringRef Name : split(Names, ',')) {
    if (!findInstr(("ocl_" + Name).str()))
      return createStringError("'" + Name +
                               "' is no mathematical function of OpenCL C");
    Opts.NativeFunctions.insert(Name);
  }
  return Error::success();
}

static Error setLibclc(Options &Opts, StringRef File) {
  Opts.Libclc = File;
  return Error::success();
}

template <Word Options::*Field>
static Error setBytes(Options &Opts, StringRef Bytes) {
  if (Bytes.getAsInteger(10, Opts.*Field) || Opts.*Field < sizeof(Word))
    return createStringError("'" + Bytes +
                             "' is no number of bytes from 4 to 4294967295");
  return Error::success();
}

static constexpr Flag CoreFlags[] = {
    {"avoid-spirv-capabilities", "=<list>",
     "SPIR-V capabilities to declare only where no other will do",
     addCapabilities<&Options::AvoidedCapabilities>},
    {"preserve-ocl-kernel-arg-type-metadata-through-string", "",
     "Keep the types of a kernel's arguments for the Translator's reader",
     setSwitch<&Options::KeepsArgumentTypes>},
    {"spirv-allow-unknown-intrinsics", "[=<prefixes>]",
     "Import the intrinsics that cannot be lowered: all, or those with these "
     "prefixes",
     allowIntrinsics},
    {"spirv-allow-unsafe-traps", "",
     "Compile a trap even where a caller goes on, or a barrier waits for it",
     setSwitch<&Options::AllowsUnsafeTraps>},
    {"spirv-asm-syntax", "=<style>",
     "Write text as LLVM 19 does ('llvm'), or as spirv-as reads it ('khronos')",
     setSyntax},
    {"spirv-constant-buffer", "",
     "On Vulkan, keep constant tables in a buffer that the host uploads",
     setSwitch<&Options::UploadsConstants>},
    {"spirv-device-lacks", "=<list>",
     "SPIR-V capabilities to do without, such as Int8 or Int64 on Vulkan",
     addCapabilities<&Options::LackedCapabilities>},
    {"spirv-drop-printf", "", "On Vulkan, let printf print nothing and fail",
     setSwitch<&Options::DropsPrintf>},
    {"spirv-ext", "=<list>",
     "The extensions to allow: +NAME, -NAME, all or KHR; 'help' lists them",
     [](Options &Opts, StringRef List) {
       return Opts.Extensions.addList(List);
     }},
    {"spirv-fp-contract", "=<mode>",
     "When a driver may fuse: 'on' (as the IR says), 'off' or 'fast'",
     setContraction},
    {"spirv-keep-subnormals", "=<types>",
     "Ask a Vulkan device to keep those of 'half', 'float' or 'double'",
     addFloatTypes<&Options::WidthsWithSubnormals>},
    {"spirv-libclc", "=<file>",
     "The bitcode of OpenCL's mathematics, for Vulkan", setLibclc},
    {"spirv-native-functions", "=<list>",
     "OpenCL's functions that a Vulkan device computes exactly enough itself",
     addNativeFunctions},
    {"spirv-printf-buffer-size", "=<bytes>",
     "On Vulkan, the size of the buffer that printf fills",
     setBytes<&Options::PrintfBufferBytes>},
    {"spirv-push-constant-size", "=<bytes>",
     "The room that a Vulkan device has for a kernel's arguments",
     setBytes<&Options::PushConstantBytes>},
    {"spirv-split-launches", "",
     "On Vulkan, let the host launch a range in several parts",
     setSwitch<&Options::SplitsLaunches>},
    {"spirv-whole-program", "",
     "Nothing will link against the module: keep only what its kernels reach",
     setSwitch<&Options::IsWholeProgram>},
    {"translator-compatibility-mode", "",
     "Write only what the Khronos Translator can read",
     setSwitch<&Options::IsTranslatorCompatible>},

    {"spirv-avoid-extended-products", "",
     "Multiply wide integers by halves of words",
     setSwitch<&Options::AvoidsExtendedProducts>, /*IsInternal=*/true},
    {"spirv-for-clvk", "", "Keep to what the runtime clvk takes",
     setSwitch<&Options::IsForClvk>, /*IsInternal=*/true},
    {"spirv-for-linking", "",
     "Leave the IR unoptimized, since it will be linked first",
     setSwitch<&Options::IsForLinking>, /*IsInternal=*/true},
    {"spirv-forbid-imports", "",
     "Refuse an undefined function that only looks like a builtin",
     setSwitch<&Options::ForbidsImports>, /*IsInternal=*/true},
    {"spirv-least-version", "",
     "Declare the first version that has all that the module uses",
     setSwitch<&Options::DeclaresLeastVersion>, /*IsInternal=*/true},
    {"spirv-no-rounding-mode", "=<types>",
     "The floats whose rounding a Vulkan device cannot be told",
     addFloatTypes<&Options::WidthsWithoutRounding>, /*IsInternal=*/true},
    {"spirv-swap-bgra-buffers", "",
     "The host binds a buffer image of BGRA as one of RGBA",
     setSwitch<&Options::SwapsBufferChannels>, /*IsInternal=*/true},
    {"spirv-values-in-buffer", "",
     "Pass a kernel's values in a uniform buffer, however few they are",
     setSwitch<&Options::PassesValuesInBuffer>, /*IsInternal=*/true},
    {"spirv-verify-passes", "", "Check what each SPIR-V pass needs and leaves",
     setSwitch<&Options::VerifiesPasses>, /*IsInternal=*/true}};

ArrayRef<Flag> SPIRV::getFlags() {
  static const SmallVector<Flag, 0> Flags = [] {
    SmallVector<Flag, 0> All(ArrayRef<Flag>{CoreFlags});
    for (const Plugin *Each : getPlugins())
      append_range(All, Each->Flags);
    sort(All, [](const Flag &A, const Flag &B) { return A.Name < B.Name; });
    return All;
  }();
  return Flags;
}

const Flag *SPIRV::findFlag(StringRef Name) {
  for (const Flag &Each : getFlags())
    if (Each.Name == Name && !Each.IsInternal)
      return &Each;
  return nullptr;
}

std::string SPIRV::findInstalledLibclc() {
  static char Anchor;
  std::string Program = sys::fs::getMainExecutable("", &Anchor);
  SmallString<128> Path(
      sys::path::parent_path(sys::path::parent_path(Program)));
  sys::path::append(Path, "lib", "spirv", "libclc.bc");
  return std::string(Path);
}
