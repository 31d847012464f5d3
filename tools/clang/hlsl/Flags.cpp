//===- Flags.cpp ----------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Flags.h"
#include "Options.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/MakeSupport.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/Support/DraftOutput.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::spirv;

namespace {
struct ShaderFlag {
  /// If it ends with "=", its one value follows directly.
  llvm::StringLiteral Name;
  /// What each value has to be: see fitsValue.
  llvm::StringLiteral Values;
  llvm::StringLiteral Help;
};
} // namespace

static constexpr ShaderFlag ShaderFlags[] = {
    {"Fh", "FILE", "Write the module as an array of C"},
    {"Vn", "NAME", "Give that array a name"},
    {"M", "", "Print the files that the shader includes, as a rule for make"},
    {"MD", "", "Write that rule beside the output, with the extension .d"},
    {"MF", "FILE", "Write that rule to a file"},
    {"MT", "FILE", "Name the target of that rule"},
    {"WX", "", "Treat warnings as errors"},
    {"no-warnings", "", "Print no warning"},
    {"Gis", "", "Compute floats as written, with infinities and NaNs"},
    {"Zpr", "", "A matrix in a buffer lies row by row"},
    {"fspv-entrypoint-name=", "NAME", "Name the entry point in the module"},
    {"fspv-target-env=", "vulkan1.1|vulkan1.2|vulkan1.3|vulkan1.4",
     "The version of Vulkan"},
    {"fvk-auto-shift-bindings", "", "Also shift what has no register"},
    {"fvk-b-shift", "N SPACE", "Add N to each b register of a space, or all"},
    {"fvk-s-shift", "N SPACE", "The same for s registers"},
    {"fvk-t-shift", "N SPACE", "The same for t registers"},
    {"fvk-u-shift", "N SPACE", "The same for u registers"},
    {"fvk-bind-globals", "N N", "The binding and the set of $Globals"},
    {"fvk-invert-y", "", "Negate the y of a vertex shader's SV_Position"},
    {"fvk-stage-io-order=", "decl|alpha", "The order of implicit locations"},
    {"fvk-support-nonzero-base-instance", "", "SV_InstanceID counts from 0"},
    {"fvk-support-nonzero-base-vertex", "", "SV_VertexID counts from 0"},
    {"fvk-use-dx-position-w", "", "A pixel's SV_Position has w, not 1/w"},
    {"fvk-use-dx-layout", "", "Lay out buffers as DirectX does"},
    {"fvk-use-gl-layout", "", "Lay out buffers by std140 and std430"},
    {"fvk-use-scalar-layout", "", "Align each number only to its size"},
    {"Ges", "", "Refuse old syntax, as is always done"},
    {"nologo", "", "Print no banner, as none ever is"}};

static bool fitsValue(StringRef Kind, StringRef Value) {
  unsigned Number = 0;
  if (Kind == "N" || Kind == "SPACE")
    return (!Value.getAsInteger(10, Number) && Number <= INT_MAX &&
            Value == std::to_string(Number)) ||
           (Kind == "SPACE" && Value == "all");
  if (Kind == "NAME")
    return isValidAsciiIdentifier(Value);
  return Kind == "FILE" ? !Value.empty()
                        : llvm::is_contained(llvm::split(Kind, '|'), Value);
}

static const ShaderFlag *findShaderFlag(StringRef Word) {
  if (!Word.consume_front("-") && !Word.consume_front("/"))
    return nullptr;
  for (const ShaderFlag &Each : ShaderFlags)
    if (Each.Name.ends_with("=") ? Word.starts_with(Each.Name)
                                 : Word == Each.Name)
      return &Each;
  return nullptr;
}

namespace {
class FlagTranslator {
public:
  FlagTranslator(ArrayRef<const char *> Words, DiagnosticsEngine &Diags)
      : Given(Words.begin(), Words.end()), Diags(Diags) {}
  std::vector<std::string> run();

private:
  void takeOwnFlag(const ShaderFlag &Flag);
  void takeOtherFlag();
  void addOutputs();
  void passToFrontEnd(ArrayRef<std::string> Words) {
    for (const std::string &Each : Words)
      Added.insert(Added.end(), {"-Xclang", Each});
  }

  llvm::opt::InputArgList Given;
  DiagnosticsEngine &Diags;
  unsigned Next = 0;
  ShaderOptions Options;
  std::string Input, Output;
  bool WritesColumns = false;
  /// What comes before the words that are kept.
  std::vector<std::string> Added, Kept;
};
} // namespace

void FlagTranslator::takeOwnFlag(const ShaderFlag &Flag) {
  StringRef Word = Given.getArgString(Next++);
  std::string Text = Flag.Name.str();
  SmallVector<StringRef> Kinds;
  llvm::SplitString(Flag.Values, Kinds);
  for (StringRef Kind : Kinds) {
    StringRef Value;
    if (Flag.Name.ends_with("="))
      Value = Word.split('=').second;
    else if (Next < Given.getNumInputArgStrings())
      Value = Given.getArgString(Next++);
    if (!fitsValue(Kind, Value))
      return reportError(Diags, "-" + Flag.Name.rtrim('=') + " takes " +
                                    Flag.Values + ", not '" + Value + "'");
    Text += " " + Value.str();
  }
  Options.Flags.push_back(Text);
}

/// The driver's table tells how many words it has.
void FlagTranslator::takeOtherFlag() {
  unsigned First = Next;
  std::unique_ptr<llvm::opt::Arg> Flag;
  if (Given.getArgString(Next) && *Given.getArgString(Next))
    Flag = getDriverOptTable().ParseOneArg(
        Given, Next, llvm::opt::Visibility(options::DXCOption));
  Next = std::clamp(Next, First + 1, Given.getNumInputArgStrings());
  // clang would warn that this version is incomplete, and ask for its default.
  if (Flag && Flag->getOption().matches(options::OPT_dxc_hlsl_version) &&
      Flag->containsValue("2021"))
    return passToFrontEnd({"-U__HLSL_VERSION", "-D__HLSL_VERSION=2021"});
  for (unsigned Index : llvm::seq(First, Next))
    if (const char *Word = Given.getArgString(Index))
      Kept.emplace_back(Word);
  if (!Flag)
    return;
  const llvm::opt::Option &Kind = Flag->getOption();
  if ((Kind.matches(options::OPT_INPUT) ||
       Kind.matches(options::OPT__DASH_DASH)) &&
      Flag->getNumValues())
    Input = Flag->getValue();
  if (Kind.matches(options::OPT_dxc_Fo))
    Output = Flag->getValue();

  WritesColumns |= Kind.matches(options::OPT_dxc_col_major);
  if (Kind.matches(options::OPT_dxc_Frs) || Kind.matches(options::OPT_metal))
    reportError(Diags, Flag->getSpelling() + " is not supported with -spirv");
}

void FlagTranslator::addOutputs() {
  StringRef Header = Options.getText("Fh");
  if (Options.has("Vn") && Header.empty())
    reportError(Diags, "-Vn names the array that -Fh writes, so it needs that");
  if (!Header.empty()) {
    if (llvm::Error E = llvm::claimOutput(Header, {Input}, /*WritesIR=*/false))
      reportError(Diags, toString(std::move(E)));
    else if (Header.ends_with(".h"))
      llvm::removeOutput(Header);
    // The header then takes the place of the module.
    if (Output.empty())
      Added.insert(Added.end(), {"-Fo", Output = Header});
  }
  if (!Options.has("M") && !Options.has("MD") && !Options.has("MF"))
    return;
  SmallString<0> Rule(Options.getText("MF"));
  if (Rule.empty() && Options.has("MD")) {
    Rule = Output.empty() ? Input : Output;
    llvm::sys::path::replace_extension(Rule, "d");
  }
  SmallString<0> Target(Options.getText("MT"));
  if (Target.empty())
    quoteMakeTarget(Output.empty() ? Input : Output, Target);
  passToFrontEnd({"-dependency-file", Rule.empty() ? "-" : std::string(Rule),
                  "-MT", std::string(Target)});
  if (Options.has("M"))
    passToFrontEnd({"-Eonly"});
}

std::vector<std::string> FlagTranslator::run() {
  while (Next < Given.getNumInputArgStrings())
    if (const ShaderFlag *Own = findShaderFlag(Given.getArgString(Next)))
      takeOwnFlag(*Own);
    else
      takeOtherFlag();

  auto Layouts = llvm::to_vector(llvm::make_filter_range(
      ArrayRef<StringRef>(
          {"fvk-use-dx-layout", "fvk-use-gl-layout", "fvk-use-scalar-layout"}),
      [&](StringRef Name) { return Options.has(Name); }));
  if (Layouts.size() > 1)
    reportError(Diags, "-" + Layouts[0] + " and -" + Layouts[1] +
                           " exclude each other");
  if (WritesColumns && Options.has("Zpr"))
    reportError(Diags, "-Zpr and -Zpc exclude each other");
  // DXC converts these without a word, so shaders are full of them.
  Added.insert(Added.end(),
               {"-Wno-sign-conversion", "-Wno-implicit-int-float-conversion",
                "-Wno-float-conversion", "-Wno-nan-infinity-disabled"});
  if (Options.has("WX"))
    Added.emplace_back("-Werror");
  if (Options.has("no-warnings"))
    passToFrontEnd({"-w"});
  passToFrontEnd({"-D__spirv__"});
  addOutputs();
  for (const std::string &Each : Options.Flags)
    passToFrontEnd({("-plugin-arg-" + MendsPluginName).str(), Each});
  llvm::append_range(Added, Kept);
  return Added;
}

void spirv::translateShaderFlags(SmallVectorImpl<const char *> &Args,
                                 llvm::StringSaver &Saver,
                                 DiagnosticsEngine &Diags) {
  ArrayRef<const char *> Words = ArrayRef(Args).drop_front();
  if (!DriverLine(Words, /*IsDXC=*/true, Diags).TargetsSPIRV)
    return;
  std::vector<std::string> Result = FlagTranslator(Words, Diags).run();
  Args.truncate(1);
  for (const std::string &Word : Result)
    Args.push_back(Saver.save(Word).data());
}

void spirv::printShaderFlags(const driver::Compilation &C) {
  if (!C.getDriver().IsDXCMode() ||
      !C.getArgs().hasArg(options::OPT_help, options::OPT__help_hidden))
    return;
  for (const ShaderFlag &Each : ShaderFlags)
    llvm::outs() << llvm::formatv(
        "  -{0}{1}{2}\n{3,26}{4}\n", Each.Name,
        Each.Values.empty() || Each.Name.ends_with("=") ? "" : " ", Each.Values,
        "", Each.Help);
}
