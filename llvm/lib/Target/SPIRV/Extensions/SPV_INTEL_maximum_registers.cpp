//===- SPV_INTEL_maximum_registers.cpp ------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The records have the metadata and the attribute. This has the flag, which
// gives a limit to the kernels that have none, DPC++'s codes, and the string
// that Intel's GPU compiler reads in place of the extension's modes. PoCL 7.1
// crashes on that string, so only a module that is meant for Intel gets it.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The value of the flag that lets the consumer choose.
static constexpr Word AutomaticRegisters = 0;

static constexpr StringLiteral MaxRegistersFlag = "spirv-max-registers";

static Error setMaxRegisters(Options &Opts, StringRef Text) {
  Word Limit = AutomaticRegisters;
  if (!Text.equals_insensitive("auto") &&
      (Text.getAsInteger(10, Limit) || !Limit))
    return createStringError(
        "'" + Text + "' is neither 'auto' nor a number from 1 to 4294967295");
  Opts.ExtensionFlags[MaxRegistersFlag] = Limit;
  return Error::success();
}

static constexpr Flag RegisterFlags[] = {
    {MaxRegistersFlag, "=<n>",
     "The register limit of kernels that have none, or 'auto'",
     setMaxRegisters}};

/// The threads of an execution unit share its registers, so half as many have
/// twice as many each. With 0 the compiler chooses. Returns the decoration that
/// says so, or null if the limit has none.
static MDNode *getThreadCount(const ModuleContext &Ctx, Word Registers) {
  constexpr Word RegistersPerUnit = 1024;
  if (!is_contained<Word>({AutomaticRegisters, 128, 256}, Registers) ||
      !Ctx.Env.HasKernelDecorations ||
      !Ctx.Target.has(DecorationOperand, Decoration::UserSemantic))
    return nullptr;
  Word Threads = Registers ? RegistersPerUnit / Registers : 0;
  LLVMContext &Context = Ctx.M.getContext();
  return makeDecoration(
      Context, Decoration::UserSemantic,
      MDString::get(Context, "num-thread-per-eu " + utostr(Threads)));
}

/// The proposal for this metadata reads every number as a count. That holds for
/// whoever names the extension, unless the IR or the flags are DPC++'s.
static bool meansCount(const ModuleContext &Ctx, const Function &F) {
  return Ctx.Target.has(Extension::SPV_INTEL_maximum_registers) &&
         Ctx.Opts.Extensions.isNamed(Extension::SPV_INTEL_maximum_registers) &&
         !Ctx.Opts.IsTranslatorCompatible &&
         !F.hasFnAttribute("sycl-module-id");
}

/// DPC++ writes a code in place of a limit: automatic, small, large or the
/// default.
static void translateRegisterCodes(ModuleContext &Ctx) {
  constexpr Word DefaultCode = 3;
  constexpr Word RegistersPerCode = 128;
  LLVMContext &Context = Ctx.M.getContext();
  unsigned Kind = Context.getMDKindID("RegisterAllocMode");
  for (Function &F : make_filter_range(Ctx.M, isEntryPoint)) {
    const MDNode *Node = F.getMetadata(Kind);
    if (!Node || Node->getNumOperands() != 1)
      continue;
    std::optional<Word> Code =
        expectedToOptional(readNumber(Node->getOperand(0), 0, DefaultCode));
    if (!Code)
      continue;
    Word Registers = *Code * RegistersPerCode;
    if (MDNode *Threads = getThreadCount(Ctx, Registers))
      addDecorations(F, Threads);
    if (!meansCount(Ctx, F))
      F.setMetadata(Kind, Code == DefaultCode
                              ? nullptr
                              : MDNode::get(Context, getInt32Metadata(
                                                         Context, Registers)));
  }
}

static void warnAboutLostLimit(ModuleContext &Ctx, const Site &Where,
                               StringRef Source, Word Registers) {
  Ctx.warning(Where,
              Source + " is ignored: a register limit " +
                  Ctx.Target.explain(Ctx.Target.findShortfall(
                      Extension::SPV_INTEL_maximum_registers)) +
                  (getThreadCount(Ctx, Registers)
                       ? ", or for Intel's GPUs compile for spirv64-intel"
                       : ""));
}

/// The other modes that give a limit are in its group.
static const EnumerantInfo &getCountMode() {
  return *lookupEnumerant(ExecutionModeOperand,
                          ExecutionMode::MaximumRegistersINTEL);
}

static bool restateRegisterLimit(ModuleContext &Ctx, Function &F,
                                 const EnumerantUse &Use, StringRef Source) {
  if (Use.Info->Group != getCountMode().Group)
    return false;
  Word Registers = Use.getNumber(0);
  MDNode *Threads = getThreadCount(Ctx, Registers);
  if (!Threads || (!Registers && Use.Info->Value !=
                                     ExecutionMode::NamedMaximumRegistersINTEL))
    return false;
  const MDNode *Given = F.getMetadata(DecorationsKind);
  if (Ctx.Target.isForIntel())
    addDecorations(F, Threads);
  else if (!Ctx.Target.has(Extension::SPV_INTEL_maximum_registers) &&
           !(Given && is_contained(Given->operands(), Threads)))
    warnAboutLostLimit(Ctx, F, Source, Registers);
  return true;
}

static void warnAboutRegisterFlag(ModuleContext &Ctx) {
  warnAboutLostLimit(Ctx, Ctx.M, "--spirv-max-registers",
                     Ctx.Opts.ExtensionFlags.lookup(MaxRegistersFlag));
}

static void addRegisterLimit(ModuleContext &Ctx, Function &,
                             EnumerantList &Modes) {
  const EnumerantInfo &Count = getCountMode();
  if (!Modes.getGroup(Count.Group).empty())
    return;
  // The named limit AutoINTEL has the value 0 too.
  Word Limit = Ctx.Opts.ExtensionFlags.lookup(MaxRegistersFlag);
  Word Mode = Limit == AutomaticRegisters
                  ? ExecutionMode::NamedMaximumRegistersINTEL
                  : Count.Value;
  Modes.add(EnumerantUse::read(ExecutionModeOperand, Mode, Limit, Ctx),
            "--spirv-max-registers");
}

static void addRegisterHooks(ModuleContext &Ctx) {
  Ctx.Hooks.TranslateMetadata.push_back(translateRegisterCodes);
  Ctx.Hooks.RestateMode.push_back(restateRegisterLimit);
  auto Flag = Ctx.Opts.ExtensionFlags.find(MaxRegistersFlag);
  if (Flag == Ctx.Opts.ExtensionFlags.end())
    return;
  if (Ctx.Target.has(Extension::SPV_INTEL_maximum_registers) ||
      (Ctx.Target.isForIntel() && getThreadCount(Ctx, Flag->second)))
    Ctx.Hooks.CompleteModes.push_back(addRegisterLimit);
  else
    Ctx.Hooks.CheckOptions.push_back(warnAboutRegisterFlag);
}

SPIRV_PLUGIN(SPV_INTEL_maximum_registers) = {addRegisterHooks, /*Steps=*/{},
                                             RegisterFlags};
