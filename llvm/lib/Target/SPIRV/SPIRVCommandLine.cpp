//===- SPIRVCommandLine.cpp - The backend's flags -------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVOptions.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"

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

struct RegisterLimitParser : cl::parser<unsigned> {
  using parser::parser;

  bool parse(cl::Option &O, StringRef, StringRef Text, unsigned &Value) {
    Value = 0;
    if (Text.equals_insensitive("auto") ||
        (!Text.getAsInteger(10, Value) && Value > 0))
      return false;
    return O.error("'" + Text +
                   "' is neither 'auto' nor a number from 1 to 4294967295");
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

static cl::opt<unsigned, false, RegisterLimitParser> MaxRegistersFlag(
    "spirv-max-registers", cl::value_desc("N|auto"),
    cl::desc("Register limit of the kernels that have none of their own"));

static cl::list<unsigned, bool, CapabilityParser> AvoidedCapabilitiesFlag(
    "avoid-spirv-capabilities", cl::value_desc("list"), cl::CommaSeparated,
    cl::desc("SPIR-V capabilities to declare only where no other will do"));

namespace {
enum class LongVectorType : uint8_t { Id, Literal };
enum class Syntax : uint8_t { LLVM, Khronos };
} // namespace

static cl::opt<LongVectorType> LongVectorTypeFlag(
    "spirv-long-vector-type",
    cl::desc("How SPV_EXT_long_vector declares a length"),
    cl::values(clEnumValN(LongVectorType::Id, "id",
                          "OpTypeVectorIdEXT (default)"),
               clEnumValN(LongVectorType::Literal, "literal", "OpTypeVector")));

static cl::opt<Syntax> SyntaxFlag(
    "spirv-asm-syntax", cl::desc("How SPIR-V is written as text"),
    cl::values(clEnumValN(Syntax::LLVM, "llvm", "As LLVM 19 does (default)"),
               clEnumValN(Syntax::Khronos, "khronos", "As spirv-as reads it")));

static cl::opt<bool> DebugInfoFlag(
    "spv-emit-nonsemantic-debug-info",
    cl::desc("The same as --spirv-ext=+SPV_KHR_non_semantic_info"));

static cl::opt<bool> TranslatorCompatibilityFlag(
    "translator-compatibility-mode",
    cl::desc("Write only what the Khronos SPIR-V Translator can read"));

static Error addExtensionLists(ExtensionRequest &Request) {
  for (const std::string &List : ExtensionLists)
    if (Error E = Request.addList(List))
      return E;
  return Error::success();
}

Options Options::fromCommandLine() {
  Options Result;
  cantFail(addExtensionLists(Result.Extensions));
  // It loses against "-NAME".
  if (DebugInfoFlag)
    consumeError(Result.Extensions.add("+SPV_KHR_non_semantic_info"));
  if (MaxRegistersFlag.getNumOccurrences())
    Result.MaxRegisters = MaxRegistersFlag;
  for (unsigned Value : AvoidedCapabilitiesFlag)
    Result.AvoidedCapabilities.push_back(Capability::Capability(Value));
  Result.HasLiteralVectorLengths =
      LongVectorTypeFlag == LongVectorType::Literal;
  Result.HasKhronosSyntax = SyntaxFlag == Syntax::Khronos;
  Result.IsTranslatorCompatible = TranslatorCompatibilityFlag;
  return Result;
}
