//===- SPV_INTEL_maximum_registers.cpp ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The records have the metadata and the attribute. This is the flag, which
// gives a limit to the kernels that have none.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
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
  if (!Ctx.Opts.ExtensionFlags.contains(MaxRegistersFlag.ArgStr))
    return;
  if (Ctx.Target.has(Extension::SPV_INTEL_maximum_registers))
    Ctx.Hooks.CompleteModes.push_back(addRegisterLimit);
  else
    Ctx.Hooks.CheckOptions.push_back(warnAboutRegisterFlag);
}

SPIRV_PLUGIN(SPV_INTEL_maximum_registers) = {addRegisterHooks, /*Steps=*/{},
                                             readRegisterFlag};
