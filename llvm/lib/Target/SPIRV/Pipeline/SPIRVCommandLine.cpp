//===- SPIRVCommandLine.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Makes each of the backend's flags an option of LLVM's.
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Target/SPIRV/Flags.h"
#include "llvm/Target/SPIRV/WholeProgram.h"
#include <list>

using namespace llvm;
using namespace llvm::SPIRV;

[[noreturn]] static void printExtensionsAndExit() {
  outs() << "SPIR-V extensions for --spirv-ext=+NAME,-NAME,all,KHR:\n";
  for (const ExtensionInfo &Ext : getExtensions()) {
    if (Ext.IsOnlyAName)
      continue;
    outs() << formatv("  {0,-48} {1}", Ext.Name, Ext.Summary);
    if (Ext.Status != "complete")
      outs() << " (" << Ext.Status << ')';
    outs() << '\n';
    if (!Ext.Alias.empty())
      outs() << formatv("  {0,-48} The same as {1}\n", Ext.Alias, Ext.Name);
  }
  outs() << "\nOnly names, which are accepted and change no module:\n";
  for (const ExtensionInfo &Ext : getExtensions())
    if (Ext.IsOnlyAName)
      outs() << "  " << Ext.Name << '\n';
  outs().flush();
  exit(0);
}

/// Names the environments of \p Own, in few words.
static SmallVector<StringRef> nameEnvironments(const Stage &Own) {
  auto Runs = [&](const Environment &Env) { return Own.runsFor(Env); };
  if (all_of(getEnvironments(), Runs))
    return {"all"};
  SmallVector<StringRef> Names;
  for (const Environment &Env : make_filter_range(getEnvironments(), Runs)) {
    bool IsWholeAPI = all_of(getEnvironments(), [&](const Environment &Other) {
      return Other.Bit != Env.Bit || Runs(Other);
    });
    StringRef Name = IsWholeAPI ? Env.Name : Env.Description;
    if (!is_contained(Names, Name))
      Names.push_back(Name);
  }
  return Names;
}

/// Prints a line for each pass, with what it is the first to make sure of.
[[noreturn]] static void printPassesAndExit() {
  SmallPtrSet<const Invariant *, 32> Known;
  for (const Stage &Each : getPipeline()) {
    SmallVector<StringRef> Traits = nameEnvironments(Each);
    if (Each.IsOptimization)
      Traits.push_back("not at -O0");
    if (!Each.Work->Rules.empty())
      Traits.push_back("as rules");
    SmallVector<StringRef> Results;
    if (Each.Work == &ExpandOperations)
      Results.push_back("the rules below have been applied");
    for (const Invariant *Result : Each.Work->Leaves)
      if (Known.insert(Result).second)
        Results.push_back(Result->Description);
    outs() << Each.Work->Argument << '\t' << join(Traits, ", ") << '\t'
           << join(Results, "; ") << '\n';
  }
  outs().flush();
  exit(0);
}

static cl::opt<bool> ListPassesFlag(
    "spirv-list-passes", cl::Hidden,
    cl::desc("List the SPIR-V passes, and what each makes sure of"),
    cl::callback([](const bool &) { printPassesAndExit(); }));

namespace {
/// Refuses a bad value while the command line is parsed.
struct FlagParser : cl::parser<std::string> {
  using parser::parser;

  bool parse(cl::Option &O, StringRef, StringRef Text, std::string &Value);
};

/// Keeps the value of each occurrence.
struct FlagOption : cl::list<std::string, bool, FlagParser> {
  explicit FlagOption(const Flag &Meaning)
      : list(StringRef(Meaning.Name), cl::desc(Meaning.Help),
             cl::value_desc(
                 Meaning.Value.empty() ? "bool" : Meaning.Value.trim("[=<>]")),
             Meaning.needsValue() ? cl::ValueRequired : cl::ValueOptional,
             Meaning.IsInternal ? cl::Hidden : cl::NotHidden),
        Meaning(Meaning) {}

  void applyTo(Options &Opts) const {
    for (const std::string &Value : *this)
      cantFail(Meaning.Apply(Opts, Value));
  }

  const Flag &Meaning;
};
} // namespace

bool FlagParser::parse(cl::Option &O, StringRef, StringRef Text,
                       std::string &Value) {
  if (O.ArgStr == "spirv-ext" && Text == "help")
    printExtensionsAndExit();
  Value = Text;
  // It may contradict an earlier occurrence.
  const auto &Option = static_cast<const FlagOption &>(O);
  Options Trial;
  Option.applyTo(Trial);
  Error E = Option.Meaning.Apply(Trial, Text);
  return E && O.error(toString(std::move(E)));
}

static std::list<FlagOption> FlagOptions(getFlags().begin(), getFlags().end());

Options SPIRV::readCommandLine() {
  Options Result;
  Result.Libclc = findInstalledLibclc();
  for (const FlagOption &Option : FlagOptions)
    Option.applyTo(Result);
  return Result;
}

bool SPIRV::isWholeProgramRequested() {
  return readCommandLine().IsWholeProgram;
}
