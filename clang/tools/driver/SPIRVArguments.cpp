//===- SPIRVArguments.cpp - The driver's flags for SPIR-V -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVArguments.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/Driver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/NewerBitcode.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/DraftOutput.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Target/SPIRV/AllowedExtensions.h"
#include "llvm/TargetParser/Triple.h"

using namespace clang;
using namespace clang::driver;
using namespace llvm::opt;

static constexpr llvm::StringLiteral ExtensionFlag = "-fspv-extension=";

/// Like DXC, use an extension wherever the source needs one. Those left out
/// would change shaders that work without them, and few drivers have them.
static constexpr const char *ExtensionsOfDXCMode =
    "all,-SPV_EXT_long_vector,-SPV_KHR_abort,-SPV_KHR_expect_assume,"
    "-SPV_KHR_float_controls2,-SPV_KHR_fma";

/// The flags that are passed on to the backend under their own names.
static constexpr struct {
  llvm::StringLiteral Name, Value, Help;
} BackendFlags[] = {
    {"--spirv-allow-unknown-intrinsics", "[=<prefixes>]",
     "Import the intrinsics that cannot be lowered"},
    {"--spirv-allow-unsafe-traps", "[=<bool>]",
     "Compile a trap even where a caller goes on, or a barrier waits for it"},
    {"--spirv-drop-printf", "[=<bool>]",
     "On Vulkan, let printf print nothing and fail"},
    {"--spirv-ext", "=<list>",
     "The extensions to allow: +NAME, -NAME, all or KHR"},
    {"--spirv-fp-contract", "=<mode>",
     "When a driver may fuse: 'on' (as the IR says), 'off' or 'fast'"},
    {"--spirv-keep-subnormals", "=<types>",
     "Ask a Vulkan device to keep those of 'half', 'double' or both"},
    {"--spirv-libclc", "=<file>",
     "The bitcode of OpenCL's mathematics, for Vulkan"},
    {"--spirv-long-vector-type", "=<form>",
     "Declare a long vector's length as an 'id' or a 'literal'"},
    {"--spirv-max-registers", "=<n>",
     "The register limit of kernels that have none, or 'auto'"},
    {"--translator-compatibility-mode", "[=<bool>]",
     "Write only what the Khronos Translator can read"}};

static bool isBackendFlag(StringRef Text) {
  return llvm::any_of(BackendFlags, [&](const auto &Flag) {
    return Text.split('=').first == Flag.Name &&
           (Text.contains('=') || Flag.Value.starts_with("["));
  });
}

/// Returns what a value of -fspv-extension is in -spirv-ext, or nothing.
static std::string translateExtension(StringRef Value) {
  if (Value.equals_insensitive("KHR") || Value.equals_insensitive("DXC"))
    return Value.upper();
  if (Value.starts_with("SPV_") && Value != "SPV_" &&
      isValidAsciiIdentifier(Value))
    return ("+" + Value).str();
  return "";
}

static void checkBitcodeInputs(const InputArgList &Parsed,
                               DiagnosticsEngine &Diags) {
  for (const std::string &Name : Parsed.getAllArgValues(options::OPT_INPUT)) {
    // Reading a pipe would leave nothing for the compiler.
    if (!llvm::sys::fs::is_regular_file(Name))
      continue;
    if (auto Buffer = llvm::MemoryBuffer::getFile(Name))
      if (llvm::Error E = llvm::refuseNewerBitcode(**Buffer))
        Diags.Report(diag::err_cannot_open_file) << Name << std::move(E);
  }
}

/// The driver would delete an input that is also the output of a failing job,
/// and would leave the stale output of a job that it does not come to.
static void claimOutputs(const InputArgList &Parsed, DiagnosticsEngine &Diags) {
  SmallVector<StringRef> Inputs;
  for (const Arg *Each :
       Parsed.filtered(options::OPT_INPUT, options::OPT__DASH_DASH))
    llvm::append_range(Inputs, Each->getValues());
  if (Inputs.empty() ||
      Parsed.hasArg(options::OPT__HASH_HASH_HASH, options::OPT_fsyntax_only,
                    options::OPT_help, options::OPT__version))
    return;
  bool WritesIR = Parsed.hasArg(options::OPT_emit_llvm),
       WritesText = Parsed.hasArg(options::OPT_S);
  auto Claim = [&](const Twine &Output) {
    std::string Name = Output.str();
    // See protectRewrittenInputs.
    if (WritesIR &&
        llvm::is_contained({".ll", ".bc"}, llvm::sys::path::extension(Name)) &&
        Inputs.size() == 1 && llvm::isSameRegularFile(Name, Inputs.front()))
      return;
    if (llvm::Error E = llvm::claimOutput(Name, Inputs, WritesIR))
      Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
          << toString(std::move(E));
  };
  if (const Arg *Named = Parsed.getLastArg(options::OPT_o, options::OPT_dxc_Fo))
    return Claim(Named->getValue());
  if (Parsed.hasArg(options::OPT_E, options::OPT_M, options::OPT_MM) ||
      (!WritesText && !Parsed.hasArg(options::OPT_c)))
    return;
  StringRef OfIR = WritesText ? ".ll" : ".bc",
            OfModule = WritesText ? ".s" : ".o";
  for (StringRef Input : Inputs)
    if (Input != "-")
      Claim(llvm::sys::path::stem(Input) + (WritesIR ? OfIR : OfModule));
}

/// ccache takes no language that it does not know, so its users have to say
/// "-x c". Beside -cl-std that would be an error, and can only mean OpenCL.
static void restoreLanguage(const InputArgList &Parsed,
                            MutableArrayRef<const char *> Args) {
  StringRef Standard = Parsed.getLastArgValue(options::OPT_cl_std_EQ);
  for (const Arg *Language : Parsed.filtered(options::OPT_x))
    if (!Standard.empty() && StringRef(Args[Language->getIndex()]) == "-x" &&
        Language->containsValue("c"))
      Args[Language->getIndex() + 1] = Standard.contains("++") ? "clcpp" : "cl";
}

static bool offloadsToSPIRV(const InputArgList &Parsed) {
  return llvm::any_of(Parsed, [&](const Arg *Each) {
    StringRef Name = Each->getSpelling();
    return (Name.contains("offload") || Name.contains("fopenmp-targets")) &&
           llvm::any_of(Each->getValues(), [](StringRef Value) {
             return Value.contains("spirv");
           });
  });
}

/// Adds what the front end has to know of Vulkan, since its target is OpenCL's.
/// \p Added has the options for the backend so far.
static void addFlagsForVulkan(const InputArgList &Parsed,
                              const llvm::Triple &TT, llvm::StringSaver &Saver,
                              SmallVectorImpl<const char *> &Added) {
  SmallVector<StringRef> Options(Added.begin(), Added.end()), Lists;
  for (const Arg *Each : Parsed.filtered(options::OPT_mllvm))
    Options.push_back(Each->getValue());
  for (StringRef Option : Options)
    if (Option = Option.ltrim('-'); Option.consume_front("spirv-ext="))
      Lists.push_back(Option);
  Added.push_back("--start-no-unused-arguments");
  for (StringRef Name : llvm::SPIRV::getAllowedExtensions(Lists, TT))
    Added.push_back(Saver.save("-D__" + Name + "__").data());
  if (!Parsed.hasArgNoClaim(options::OPT_nostdinc, options::OPT_nobuiltininc))
    Added.append({"-include", "spirv_vulkan_features.h"});
  // Clang marks a quotient that may be inexact, but no call of sqrt.
  if (!Parsed.hasArg(options::OPT_cl_fp32_correctly_rounded_divide_sqrt) &&
      !llvm::is_contained(Parsed.getAllArgValues(options::OPT_Xclang),
                          "-cl-fp32-correctly-rounded-divide-sqrt"))
    Added.append({"-mllvm", "-spirv-mark-inexact-sqrt"});
  Added.push_back("--end-no-unused-arguments");
}

bool clang::translateSPIRVArguments(SmallVectorImpl<const char *> &Args,
                                    llvm::StringSaver &Saver,
                                    DiagnosticsEngine &Diags) {
  StringRef Mode = getDriverMode(Args.front(), ArrayRef(Args).drop_front());
  if (IsClangCL(Mode))
    return true;
  bool IsDXC = Mode == "dxc";
  unsigned MissingIndex, MissingCount;
  InputArgList Parsed = getDriverOptTable().ParseArgs(
      ArrayRef(Args).drop_front(), MissingIndex, MissingCount,
      llvm::opt::Visibility(IsDXC ? options::DXCOption : options::ClangOption));
  bool TargetsSPIRV =
      IsDXC
          ? Parsed.hasArg(options::OPT_spirv)
          : llvm::Triple(Parsed.getLastArgValue(options::OPT_target)).isSPIRV();

  if (TargetsSPIRV) {
    claimOutputs(Parsed, Diags);
    checkBitcodeInputs(Parsed, Diags);
    restoreLanguage(Parsed, MutableArrayRef(Args).drop_front());
  }
  SmallVector<const char *> Added;
  SmallVector<std::string> Extensions;
  bool ChoosesExtensions = false;
  auto AddBackendOption = [&](const Twine &Option) {
    Added.append({"-mllvm", Saver.save(Option).data()});
  };
  // Newer clangs make this warning an error, and many kernels have it.
  if (TargetsSPIRV && !IsDXC &&
      !llvm::is_contained(Parsed.getAllArgValues(options::OPT_W_Joined),
                          "error"))
    Added.push_back("-Wno-error=incompatible-pointer-types");
  // Clang 22 starts the life of an inout struct only after it has filled it,
  // and the optimizer then drops its contents.
  if (TargetsSPIRV && IsDXC)
    Added.append({"-Xclang", "-disable-lifetime-markers"});
  // With the Translator, -S has always given the text of spirv-dis.
  if (TargetsSPIRV && Parsed.hasArg(options::OPT_S, options::OPT_save_temps_EQ))
    AddBackendOption("-spirv-asm-syntax=khronos");
  // The front end compiles as for OpenCL, and only the backend is told.
  std::optional<llvm::Triple> Vulkan;
  if (const Arg *Target = Parsed.getLastArg(options::OPT_target);
      Target && TargetsSPIRV && !IsDXC)
    if (llvm::Triple TT(llvm::Triple::normalize(Target->getValue()));
        TT.isArch64Bit() && !TT.isSPIRVLogical() &&
        TT.getOS() == llvm::Triple::Vulkan) {
      Vulkan = TT;
      bool IsSeparate = StringRef(Args[Target->getIndex() + 1]) == "-target";
      Args[Target->getIndex() + (IsSeparate ? 2 : 1)] =
          Saver.save((IsSeparate ? "" : "--target=") + TT.getArchName()).data();
      AddBackendOption("-spirv-kernels-on=" + TT.getOSName());
      if (Parsed.hasArg(options::OPT_c, options::OPT_S) &&
          !Parsed.hasArg(options::OPT_emit_llvm))
        AddBackendOption(WholeProgramOption);
    }
  if (TargetsSPIRV && Parsed.hasArg(options::OPT_fwhole_program))
    AddBackendOption(WholeProgramOption);
  // A newer driver knows -fspv-extension, but not our extensions.
  for (const Arg *Each : Parsed) {
    const char *&Slot = Args[Each->getIndex() + 1];
    StringRef Text = Slot;
    // The driver would ignore the first, and does not know the second.
    if (TargetsSPIRV && Text == "-fwhole-program")
      Slot = nullptr;
    if (TargetsSPIRV && Text == "--create-library")
      Slot = "-Wl,--create-library";
    bool NamesExtensions =
        Text.starts_with(ExtensionFlag) || Text.starts_with("--spirv-ext=");
    if (!NamesExtensions && !isBackendFlag(Text))
      continue;
    // The driver skips null arguments.
    Slot = nullptr;
    ChoosesExtensions |= NamesExtensions;
    if (!TargetsSPIRV && !offloadsToSPIRV(Parsed)) {
      if (!Parsed.hasArg(options::OPT_Qunused_arguments))
        Diags.Report(diag::warn_drv_unused_argument) << Text;
    } else if (!Text.consume_front(ExtensionFlag)) {
      AddBackendOption(Text.drop_front());
    } else if (Extensions.emplace_back(translateExtension(Text)).empty()) {
      Diags.Report(diag::err_drv_invalid_value)
          << ExtensionFlag.drop_back() << Text;
    }
  }
  if (IsDXC && TargetsSPIRV && !ChoosesExtensions)
    Extensions.emplace_back(ExtensionsOfDXCMode);
  if (!Extensions.empty())
    AddBackendOption("-spirv-ext=" + llvm::join(Extensions, ","));
  if (Vulkan)
    addFlagsForVulkan(Parsed, *Vulkan, Saver, Added);
  Args.insert(Args.begin() + 1, Added.begin(), Added.end());
  return !Diags.hasErrorOccurred();
}

void clang::printSPIRVHelp(const Compilation &C) {
  if (!C.getArgs().hasArg(options::OPT_help, options::OPT__help_hidden))
    return;
  auto Print = [](const Twine &Flag, StringRef Help) {
    llvm::outs() << llvm::formatv("  {0}\n{1,26}{2}\n", Flag.str(), "", Help);
  };
  llvm::outs() << "\nSPIR-V OPTIONS:\n";
  Print(ExtensionFlag + "<name>",
        "Allow one extension, or the group KHR or DXC");
  Print(
      "-fwhole-program",
      "Nothing will link against the module: keep only what its kernels reach");
  Print("--create-library",
        "When linking, keep every function for others to link against");
  for (const auto &Flag : BackendFlags)
    Print(Flag.Name + Flag.Value, Flag.Help);
}
