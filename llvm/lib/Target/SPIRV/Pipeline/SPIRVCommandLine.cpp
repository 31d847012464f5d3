//===- SPIRVCommandLine.cpp - The backend's flags -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pipeline/SPIRVPipeline.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Target/SPIRV/WholeProgram.h"

using namespace llvm;
using namespace llvm::SPIRV;

[[noreturn]] static void printExtensionsAndExit() {
  outs() << "SPIR-V extensions for --spirv-ext=+NAME,-NAME,all,KHR:\n";
  for (const ExtensionInfo &Ext : getExtensions()) {
    outs() << formatv("  {0,-48} {1}\n", Ext.Name, Ext.Summary);
    if (!Ext.Alias.empty())
      outs() << formatv("  {0,-48} The same as {1}\n", Ext.Alias, Ext.Name);
  }
  outs().flush();
  exit(0);
}

/// Prints a line for each pass, with what it is the first to make sure of.
[[noreturn]] static void printPassesAndExit() {
  SmallPtrSet<const Invariant *, 32> Known;
  for (const Stage &Each : getPipeline()) {
    SmallVector<StringRef> Traits;
    for (const Environment &Env : getEnvironments())
      if (Each.runsFor(Env))
        Traits.push_back(Env.Description);
    if (Traits.size() == getEnvironments().size())
      Traits = {"all"};
    if (Each.IsOptimization)
      Traits.push_back("not at -O0");
    if (!Each.Work->Rules.empty())
      Traits.push_back("as rules");
    SmallVector<StringRef> Results;
    for (const Invariant *Result : Each.Work->Leaves)
      if (Known.insert(Result).second)
        Results.push_back(Result->Description);
    outs() << formatv("{0}\t{1:$[, ]}\t{2:$[; ]}\n", Each.Work->Argument,
                      make_range(Traits.begin(), Traits.end()),
                      make_range(Results.begin(), Results.end()));
  }
  outs().flush();
  exit(0);
}

static cl::opt<bool> ListPassesFlag(
    "spirv-list-passes", cl::Hidden,
    cl::desc("List the SPIR-V passes, and what each makes sure of"),
    cl::callback([](const bool &) { printPassesAndExit(); }));

static Error addExtensionLists(ExtensionRequest &Request);

namespace {
/// Each of these refuses a bad value while the command line is parsed.
struct ExtensionListParser : cl::parser<std::string> {
  using parser::parser;

  bool parse(cl::Option &O, StringRef, StringRef Text, std::string &Value) {
    if (Text == "help")
      printExtensionsAndExit();
    Value = Text;
    ExtensionRequest Request;
    cantFail(addExtensionLists(Request));
    Error E = Request.addList(Text);
    return E && O.error(toString(std::move(E)));
  }
};

struct CapabilityParser : cl::parser<unsigned> {
  using parser::parser;

  bool parse(cl::Option &O, StringRef, StringRef Text, unsigned &Value) {
    const EnumerantInfo *Info = findEnumerant(CapabilityOperand, Text.trim());
    if (!Info)
      return O.error("Unknown SPIR-V capability: " + Text);
    Value = Info->Value;
    return false;
  }
};
} // namespace

static cl::list<std::string, bool, ExtensionListParser> ExtensionLists(
    "spirv-ext", cl::value_desc("list"),
    cl::desc("SPIR-V extensions to allow: +NAME, -NAME, all or KHR; "
             "'help' lists them"));

static cl::list<unsigned, bool, CapabilityParser> AvoidedCapabilitiesFlag(
    "avoid-spirv-capabilities", cl::value_desc("list"), cl::CommaSeparated,
    cl::desc("SPIR-V capabilities to declare only where no other will do"));

namespace {
enum class Syntax : uint8_t { LLVM, Khronos };
} // namespace

static cl::opt<Syntax> SyntaxFlag(
    "spirv-asm-syntax", cl::desc("How SPIR-V is written as text"),
    cl::values(clEnumValN(Syntax::LLVM, "llvm", "As LLVM 19 does (default)"),
               clEnumValN(Syntax::Khronos, "khronos", "As spirv-as reads it")));

static cl::opt<bool>
    VerifyPassesFlag("spirv-verify-passes", cl::Hidden,
                     cl::desc("Check what each SPIR-V pass needs and leaves"));

static cl::list<std::string> UnknownIntrinsicsFlag(
    "spirv-allow-unknown-intrinsics", cl::value_desc("prefixes"),
    cl::CommaSeparated, cl::ValueOptional,
    cl::desc("Import the intrinsics that the SPIR-V backend cannot lower: all, "
             "or those with these prefixes"));

static cl::opt<Contraction> ContractionFlag(
    "spirv-fp-contract",
    cl::desc("When a driver may fuse a product with a sum"),
    cl::values(clEnumValN(Contraction::AsInIR, "on",
                          "Where the IR allows it (default)"),
               clEnumValN(Contraction::Never, "off", "Never"),
               clEnumValN(Contraction::Always, "fast", "Always")));

static cl::opt<bool> TranslatorCompatibilityFlag(
    "translator-compatibility-mode",
    cl::desc("Write only what the Khronos SPIR-V Translator can read"));

static cl::opt<bool>
    WholeProgramFlag("spirv-whole-program",
                     cl::desc("Nothing will link against the module: keep only "
                              "what its kernels reach"));

static cl::opt<bool> ForLinkingFlag(
    "spirv-for-linking", cl::Hidden,
    cl::desc("Leave the IR unoptimized, since it will be linked first"));

static cl::opt<bool> ForbidImportsFlag(
    "spirv-forbid-imports", cl::Hidden,
    cl::desc("Refuse an undefined function that only looks like a builtin"));

static cl::opt<bool>
    UnsafeTrapsFlag("spirv-allow-unsafe-traps",
                    cl::desc("Compile a trap even where a caller goes on after "
                             "it, or a barrier waits for its work-item"));

bool SPIRV::isWholeProgramRequested() { return WholeProgramFlag; }

// clang's front end has no target for OpenCL C on Vulkan.
static cl::opt<std::string>
    VulkanFlag("spirv-kernels-on", cl::Hidden, cl::value_desc("vulkan"),
               cl::desc("As if this were the operating system of the triple"));

StringRef SPIRV::getRequestedVulkan() { return VulkanFlag; }

static cl::opt<bool> InexactSqrtFlag(
    "spirv-mark-inexact-sqrt", cl::Hidden,
    cl::desc(
        "Before optimizing, give calls of sqrt the error that OpenCL allows"));

static cl::opt<std::string>
    LibclcFlag("spirv-libclc", cl::value_desc("file"),
               cl::desc("The bitcode of OpenCL's mathematics, for Vulkan"));

namespace {
enum FloatWidth : uint8_t { HalfWidth = 16, DoubleWidth = 64 };
} // namespace

static cl::list<FloatWidth> SubnormalsFlag(
    "spirv-keep-subnormals", cl::CommaSeparated,
    cl::desc("Ask a Vulkan device not to flush the subnormals of these types"),
    cl::values(clEnumValN(HalfWidth, "half", "Floats of 16 bits"),
               clEnumValN(DoubleWidth, "double", "Floats of 64 bits")));

static cl::opt<bool>
    DropPrintfFlag("spirv-drop-printf",
                   cl::desc("On Vulkan, let printf print nothing and fail"));

static Error addExtensionLists(ExtensionRequest &Request) {
  for (const std::string &List : ExtensionLists)
    if (Error E = Request.addList(List))
      return E;
  return Error::success();
}

Options SPIRV::readCommandLine() {
  Options Result;
  cantFail(addExtensionLists(Result.Extensions));
  for (unsigned Value : AvoidedCapabilitiesFlag)
    Result.AvoidedCapabilities.push_back(Capability::Capability(Value));
  append_range(Result.ImportedIntrinsics, UnknownIntrinsicsFlag);
  Result.Contracts = ContractionFlag;
  append_range(Result.WidthsWithSubnormals, SubnormalsFlag);
  Result.DropsPrintf = DropPrintfFlag;
  Result.MarksInexactSqrt = InexactSqrtFlag;
  Result.Libclc = LibclcFlag;
  Result.IsWholeProgram = WholeProgramFlag;
  Result.ForbidsImports = ForbidImportsFlag;
  Result.AllowsUnsafeTraps = UnsafeTrapsFlag;
  Result.IsForLinking = ForLinkingFlag;
  Result.HasKhronosSyntax = SyntaxFlag == Syntax::Khronos;
  Result.IsTranslatorCompatible = TranslatorCompatibilityFlag;
  Result.VerifiesPasses = VerifyPassesFlag;
  for (const Plugin *Each : getPlugins())
    if (Each->ReadFlags)
      Each->ReadFlags(Result);
  return Result;
}
