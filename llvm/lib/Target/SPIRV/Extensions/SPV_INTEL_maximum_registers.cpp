//===- SPV_INTEL_maximum_registers.cpp ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The records have the metadata and the attribute. This has the flag, which
// gives a limit to the kernels that have none, and the string that Intel's GPU
// compiler reads in place of the extension's modes.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The value of the flag that lets the consumer choose.
static constexpr Word AutomaticRegisters = 0;

namespace {
struct RegisterLimitParser : cl::parser<unsigned> {
  using parser::parser;

  bool parse(cl::Option &O, StringRef, StringRef Text, unsigned &Value) {
    Value = AutomaticRegisters;
    if (Text.equals_insensitive("auto") ||
        (!Text.getAsInteger(10, Value) && Value > 0))
      return false;
    return O.error("'" + Text +
                   "' is neither 'auto' nor a number from 1 to 4294967295");
  }
};
} // namespace

static cl::opt<unsigned, false, RegisterLimitParser> MaxRegistersFlag(
    "spirv-max-registers", cl::value_desc("N|auto"),
    cl::desc("Register limit of the kernels that have none of their own"));

static void readRegisterFlag(Options &Opts) {
  if (MaxRegistersFlag.getNumOccurrences())
    Opts.ExtensionFlags[MaxRegistersFlag.ArgStr] = MaxRegistersFlag;
}

/// The threads of an execution unit share its registers, so half as many have
/// twice as many each. With 0 the compiler chooses.
static std::optional<unsigned> getThreadsPerUnit(Word Registers) {
  constexpr Word RegistersPerUnit = 1024;
  if (Registers == AutomaticRegisters)
    return 0;
  if (Registers == 128 || Registers == 256)
    return RegistersPerUnit / Registers;
  return std::nullopt;
}

static bool restateRegisterLimit(ModuleContext &Ctx, Function &F,
                                 const EnumerantUse &Use, StringRef Source) {
  if (Use.Info->Group != "register limit")
    return false;
  Word Registers = Use.getNumber(0);
  // DPC++ writes codes here: automatic, small, large and the default.
  constexpr Word DefaultCode = 3, RegistersPerCode = 128;
  const MDNode *Code = F.getMetadata("RegisterAllocMode");
  if (Source == "!RegisterAllocMode" && Registers <= DefaultCode &&
      mdconst::hasa<ConstantInt>(Code->getOperand(0))) {
    if (Registers == DefaultCode)
      return true;
    Registers *= RegistersPerCode;
  } else if (Ctx.Target.has(Extension::SPV_INTEL_maximum_registers) ||
             (!Registers &&
              Use.Info->Value != ExecutionMode::NamedMaximumRegistersINTEL)) {
    return false;
  }
  std::optional<unsigned> Threads = getThreadsPerUnit(Registers);
  if (!Threads || !Ctx.Target.has(DecorationOperand, Decoration::UserSemantic))
    return false;
  addDecoration(
      F, Decoration::UserSemantic,
      MDString::get(F.getContext(), "num-thread-per-eu " + utostr(*Threads)));
  return true;
}

static void warnAboutRegisterFlag(ModuleContext &Ctx) {
  Ctx.warning(Ctx.M, "--spirv-max-registers is ignored: it " +
                         Ctx.Target.explain(Ctx.Target.findShortfall(
                             Extension::SPV_INTEL_maximum_registers)));
}

static void addRegisterLimit(ModuleContext &Ctx, Function &,
                             EnumerantList &Modes) {
  const EnumerantInfo &Count = *lookupEnumerant(
      ExecutionModeOperand, ExecutionMode::MaximumRegistersINTEL);
  if (!Modes.getGroup(Count.Group).empty())
    return;
  // The named limit AutoINTEL has the value 0 too.
  Word Limit = Ctx.Opts.ExtensionFlags.lookup(MaxRegistersFlag.ArgStr);
  Word Mode = Limit == AutomaticRegisters
                  ? ExecutionMode::NamedMaximumRegistersINTEL
                  : Count.Value;
  Modes.add(EnumerantUse::read(ExecutionModeOperand, Mode, Limit, Ctx),
            "--spirv-max-registers");
}

static void addRegisterHooks(ModuleContext &Ctx) {
  Ctx.Hooks.RestateMode.push_back(restateRegisterLimit);
  auto Flag = Ctx.Opts.ExtensionFlags.find(MaxRegistersFlag.ArgStr);
  if (Flag == Ctx.Opts.ExtensionFlags.end())
    return;
  if (Ctx.Target.has(Extension::SPV_INTEL_maximum_registers) ||
      (Ctx.Env.HasKernelDecorations && getThreadsPerUnit(Flag->second) &&
       Ctx.Target.has(DecorationOperand, Decoration::UserSemantic)))
    Ctx.Hooks.CompleteModes.push_back(addRegisterLimit);
  else
    Ctx.Hooks.CheckOptions.push_back(warnAboutRegisterFlag);
}

SPIRV_PLUGIN(SPV_INTEL_maximum_registers) = {addRegisterHooks, /*Steps=*/{},
                                             readRegisterFlag};
