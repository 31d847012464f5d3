//===- Arguments.cpp - The Translator's command line ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "Support/SPIRVFlagValues.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::SPIRV;
using namespace translator;

namespace {
class Parser {
public:
  Request parse(ArrayRef<const char *> Arguments);

  Error setOutput(StringRef Name);
  Error setMaxVersion(StringRef Number);
  Error addExtensions(StringRef List);
  Error setDebugFormat(StringRef Format);

private:
  /// Takes the value from \p Rest if it is an argument of its own.
  Error parseFlag(StringRef Argument, ArrayRef<const char *> &Rest);
  Error addExtension(StringRef Token);
  void finishExtensions();

  Request Result;
  /// The last word on each name, since the last on "all".
  StringMap<bool> Named;
  bool HasAll = false, DescribesVariables = false;
};

struct OwnFlag {
  StringLiteral Name;
  StringLiteral Value;
  StringLiteral Help;
  Error (Parser::*Apply)(StringRef);
};
} // namespace

/// The Translator's. Every other flag is the backend's, which also has the name
/// of one of these, with other rules.
static constexpr OwnFlag OwnFlags[] = {
    {"o", " <file>", "Where to write; the default is INPUT.spv",
     &Parser::setOutput},
    {"spirv-debug-info-version", "=<format>",
     "'nonsemantic-shader-100' or '-200' gives types and variables; 'ocl-100' "
     "and 'legacy' give lines",
     &Parser::setDebugFormat},
    {"spirv-ext", "=<list>", "+NAME, -NAME, +all or -all, applied in order",
     &Parser::addExtensions},
    {"spirv-max-version", "=<version>",
     "The latest SPIR-V to use, from 1.0 to 1.6", &Parser::setMaxVersion}};

static const OwnFlag *findOwnFlag(StringRef Name) {
  const OwnFlag *Found =
      find_if(OwnFlags, [&](const OwnFlag &Each) { return Each.Name == Name; });
  return Found == std::end(OwnFlags) ? nullptr : Found;
}

/// These are about reading SPIR-V, or choose among ways that mean the same.
static constexpr StringLiteral IdleSwitches[] = {
    "color",
    "spirv-allow-extra-diexpressions",
    "spirv-emit-function-ptr-addr-space",
    "spirv-erase-cl-md",
    "spirv-expand-step",
    "spirv-gen-kernel-arg-name-md",
    "spirv-lower-const-expr",
    "spirv-replace-fmuladd-with-ocl-mad",
    "spirv-use-llvm-backend-target",
    "spirv-verify-regularize-passes"};
static constexpr StringLiteral IdleOptions[] = {
    "spirv-builtin-format", "spirv-ext-inst", "spirv-target-env"};

/// These ask for something that this tool does not do.
static constexpr StringLiteral UnmetSwitches[] = {
    "spirv-debug", "spirv-force-cooperative-matrix", "spirv-mem2reg"};

/// The backend lacks these extensions, whose names are close to some of its
/// own.
static constexpr StringLiteral Lookalikes[] = {
    "SPV_EXT_physical_storage_buffer", "SPV_KHR_subgroup_vote",
    "SPV_NV_cooperative_matrix", "SPV_NV_fragment_shader_barycentric"};

/// Returns the extension that a name is nearly, or but for its vendor.
static StringRef findIntendedName(StringRef Name) {
  constexpr unsigned MostSlips = 3;
  auto GetSubject = [](StringRef Whole) {
    return Whole.split('_').second.split('_').second;
  };
  StringRef Nearest;
  unsigned Fewest = MostSlips + 1;
  for (const ExtensionInfo &Ext : getExtensions())
    for (StringRef Own : {Ext.Name, Ext.Alias}) {
      unsigned Slips = Own.edit_distance_insensitive(Name);
      if (GetSubject(Own) == GetSubject(Name))
        Slips = std::min(Slips, MostSlips);
      if (!Own.empty() && Slips < Fewest)
        std::tie(Fewest, Nearest) = std::tie(Slips, Own);
    }
  return is_contained(Lookalikes, Name) ? "" : Nearest;
}

/// For a job of the Translator that this tool does not do.
static StringRef findOtherTool(StringRef Name) {
  if (is_contained(
          {"r", "s", "spec-const", "spec-const-info", "spirv-print-report"},
          Name))
    return "use the Khronos Translator's llvm-spirv";
  if (is_contained({"spirv-text", "to-text", "to-binary"}, Name))
    return "the Translator's own text needs its llvm-spirv; for Khronos' text, "
           "use spirv-dis and spirv-as";
  return Name == "spirv-tools-dis" ? "run spirv-dis on the output" : "";
}

Error Parser::setOutput(StringRef Name) {
  Result.Output = Name;
  return Error::success();
}

Error Parser::setMaxVersion(StringRef Number) {
  if (Number.size() != 3 || Number < "1.0" || Number > "1.6")
    return createStringError("expected a version from 1.0 to 1.6");
  Result.MaxVersion = Number;
  return Error::success();
}

Error Parser::addExtension(StringRef Token) {
  StringRef Name = Token.drop_front();
  bool IsOn = Token.starts_with("+");
  if ((!IsOn && !Token.starts_with("-")) ||
      (Name != "all" && !Name.starts_with("SPV_")))
    return createStringError("expected +NAME, -NAME, +all or -all, not '" +
                             Token + "'");
  if (Name == "all") {
    Named.clear();
    HasAll = IsOn;
    return Error::success();
  }
  for (const ExtensionInfo &Ext : getExtensions()) {
    if (Name != Ext.Name && Name != Ext.Alias)
      continue;
    // The two names of one extension must not contradict each other.
    for (StringRef Each : {Ext.Name, Ext.Alias})
      if (Named.lookup(Each) != IsOn)
        Named.erase(Each);
    Named[Name] = IsOn;
    return Error::success();
  }
  if (StringRef Intended = findIntendedName(Name); !Intended.empty())
    Result.Warnings.push_back(
        ("unknown extension " + Name + "; did you mean " + Intended + "?")
            .str());
  return Error::success();
}

/// A name that the backend lacks is passed over: drivers list all that they
/// take, and the backend reports a module that needs more than it has.
Error Parser::addExtensions(StringRef List) {
  for (StringRef Token : split(List, ','))
    if (!Token.empty())
      if (Error E = addExtension(Token))
        return E;
  return Error::success();
}

void Parser::finishExtensions() {
  ExtensionRequest &Extensions = Result.Options.Extensions;
  // The Translator has no defaults for a vendor.
  cantFail(Extensions.addList(HasAll ? "-all,all" : "-all"));
  StringRef ForDebugging =
      getExtension(Extension::SPV_KHR_non_semantic_info).Name;
  if (DescribesVariables)
    Named[ForDebugging] = true;
  for (const auto &[Name, IsOn] : Named)
    cantFail(Extensions.add(((IsOn ? "+" : "-") + Name).str()));
}

Error Parser::setDebugFormat(StringRef Format) {
  DescribesVariables = is_contained(
      {"nonsemantic-shader-100", "nonsemantic-shader-200"}, Format);
  if (!DescribesVariables && !is_contained({"legacy", "ocl-100"}, Format))
    return createStringError(
        "expected 'legacy', 'ocl-100', 'nonsemantic-shader-100' or "
        "'nonsemantic-shader-200'");
  return Error::success();
}

Error Parser::parseFlag(StringRef Argument, ArrayRef<const char *> &Rest) {
  auto [Spelled, Value] = Argument.split('=');
  StringRef Name = Spelled.drop_front(Spelled.starts_with("--") ? 2 : 1);
  if (Name == "help" || Name == "h" || Name == "version") {
    Result.What = Name == "version" ? Request::Action::PrintVersion
                                    : Request::Action::PrintHelp;
    return Error::success();
  }
  if (StringRef Other = findOtherTool(Name); !Other.empty())
    return createStringError("'" + Spelled +
                             "' is not supported: this tool only turns LLVM "
                             "IR into binary SPIR-V; " +
                             Other);
  const OwnFlag *Own = findOwnFlag(Name);
  const Flag *OfBackend = findFlag(Name);
  bool IsUnmet = is_contained(UnmetSwitches, Name);
  bool NeedsValue = Own || (OfBackend && OfBackend->needsValue()) ||
                    is_contained(IdleOptions, Name);
  if (!NeedsValue && !OfBackend && !IsUnmet &&
      !is_contained(IdleSwitches, Name))
    return createStringError("unknown argument '" + Argument + "'; try --help");
  if (!Argument.contains('=') && NeedsValue) {
    if (Rest.empty())
      return createStringError("'" + Spelled + "' needs a value");
    Value = Rest.front();
    Rest = Rest.drop_front();
  }
  if ((IsUnmet && expectedToOptional(parseSwitch(Value)).value_or(true)) ||
      (Name == "spirv-ext-inst" && Value == "none"))
    Result.Warnings.push_back(("'" + Argument + "' has no effect").str());
  if (!Own && !OfBackend)
    return Error::success();
  if (Error E = Own ? (this->*Own->Apply)(Value)
                    : OfBackend->Apply(Result.Options, Value))
    return createStringError("invalid value '" + Value + "' of " + Spelled +
                             ": " + toString(std::move(E)));
  return Error::success();
}

Request Parser::parse(ArrayRef<const char *> Arguments) {
  Result.Options.IsTranslatorCompatible = true;
  Result.Options.DeclaresLeastVersion = true;
  Result.Options.ImportedIntrinsics.clear();
  Result.Options.Libclc = findInstalledLibclc();
  while (!Arguments.empty()) {
    StringRef Argument = Arguments.front();
    Arguments = Arguments.drop_front();
    std::string Fault;
    if (Argument.starts_with("-") && Argument != "-")
      Fault = toString(parseFlag(Argument, Arguments));
    else if (++Result.NumInputs == 1)
      Result.Input = Argument;
    else
      Fault = ("expected one input, but '" + Argument + "' is a second").str();
    if (Result.Fault.empty())
      Result.Fault = Fault;
  }
  finishExtensions();
  return Result;
}

Request translator::parseArguments(ArrayRef<const char *> Arguments) {
  return Parser().parse(Arguments);
}

void translator::printHelp() {
  outs() << "USAGE: llvm-spirv [options] <IR or bitcode>\n\n"
            "Turns LLVM IR into SPIR-V, in place of the Khronos "
            "Translator.\n\nOPTIONS:\n";
  auto Print = [](const auto &Each) {
    outs() << formatv("  {0}{1}{2}\n      {3}\n",
                      Each.Name.size() == 1 ? "-" : "--", Each.Name, Each.Value,
                      Each.Help);
  };
  for_each(OwnFlags, Print);
  for (const Flag &Each : getFlags())
    if (!Each.IsInternal && !findOwnFlag(Each.Name))
      Print(Each);
  outs() << "\nACCEPTED, WITH NO EFFECT:\n";
  for (ArrayRef<StringLiteral> Names :
       {ArrayRef(IdleSwitches), ArrayRef(IdleOptions), ArrayRef(UnmetSwitches)})
    for (StringRef Name : Names)
      outs() << "  --" << Name << '\n';
}
