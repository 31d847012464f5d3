//===- BackendFlags.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Turns the flags that the driver does not know into options after -mllvm.
//
//===----------------------------------------------------------------------===//

#include "Workarounds.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticDriver.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Target/SPIRV/Flags.h"

using namespace clang;
using namespace clang::driver;
using namespace clang::spirv;
using namespace llvm::opt;

static constexpr llvm::StringLiteral ExtensionFlag = "-fspv-extension=";

/// Like DXC, use an extension wherever the source needs one. Those left out
/// would change shaders that work without them, and few drivers have them.
static constexpr const char *ExtensionsOfDXCMode =
    "all,-SPV_EXT_long_vector,-SPV_KHR_abort,-SPV_KHR_expect_assume,"
    "-SPV_KHR_float_controls2,-SPV_KHR_fma";

static bool offloadsToSPIRV(const InputArgList &Parsed) {
  return llvm::any_of(Parsed, [&](const Arg *Each) {
    StringRef Name = Each->getSpelling();
    return (Name.contains("offload") || Name.contains("fopenmp-targets")) &&
           llvm::any_of(Each->getValues(), [](StringRef Value) {
             return Value.contains("spirv");
           });
  });
}

/// Takes \p Flag from the driver. Returns whether it has a use, and warns if
/// not.
static bool takeFlag(DriverLine &Line, const Arg &Flag) {
  Line.erase(Flag);
  if (Line.TargetsSPIRV || offloadsToSPIRV(Line.getGiven()))
    return true;
  if (!Line.getGiven().hasArg(options::OPT_Qunused_arguments))
    Line.Diags.Report(diag::warn_drv_unused_argument) << Line.getText(Flag);
  return false;
}

void spirv::writeKhronosText(DriverLine &Line) {
  if (Line.getGiven().hasArg(options::OPT_S, options::OPT_save_temps_EQ))
    Line.passToBackend("-spirv-asm-syntax=khronos");
}

void spirv::passLinkingFlags(DriverLine &Line) {
  if (Line.getGiven().hasArg(options::OPT_fwhole_program))
    Line.passToBackend(WholeProgramOption);
  Line.erase(options::OPT_fwhole_program);
  for (const Arg *Each : Line.getGiven())
    if (Line.getText(*Each) == "--create-library")
      Line.replace(*Each, {"-Wl,--create-library"});
}

static bool isBackendFlag(StringRef Text) {
  if (!Text.consume_front("--"))
    return false;
  const llvm::SPIRV::Flag *Known = llvm::SPIRV::findFlag(Text.split('=').first);
  return Known && (Text.contains('=') || !Known->needsValue());
}

void spirv::passBackendFlags(DriverLine &Line) {
  for (const Arg *Each : Line.getGiven())
    if (isBackendFlag(Line.getText(*Each)) && takeFlag(Line, *Each))
      Line.passToBackend(Line.getText(*Each).drop_front());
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

void spirv::passExtensionNames(DriverLine &Line) {
  SmallVector<std::string> Items;
  bool ChoosesExtensions = false;
  for (const Arg *Each : Line.getGiven()) {
    StringRef Text = Line.getText(*Each);
    ChoosesExtensions |=
        Text.starts_with(ExtensionFlag) || Text.starts_with("--spirv-ext=");
    if (!Text.consume_front(ExtensionFlag) || !takeFlag(Line, *Each))
      continue;
    Items.push_back(translateExtension(Text));
    if (Items.back().empty())
      Line.Diags.Report(diag::err_drv_invalid_value)
          << ExtensionFlag.drop_back() << Text;
  }
  if (Line.IsDXC && Line.TargetsSPIRV && !ChoosesExtensions)
    Items.emplace_back(ExtensionsOfDXCMode);
  if (!Items.empty())
    Line.passToBackend("-spirv-ext=" + llvm::join(Items, ","));
}

void spirv::printHelp(const Compilation &C) {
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
  for (const llvm::SPIRV::Flag &Flag : llvm::SPIRV::getFlags())
    if (!Flag.IsInternal)
      Print("--" + Flag.Name + Flag.Value, Flag.Help);
}
