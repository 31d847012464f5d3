//===- SPIRVHooks.h - Where extensions join in ------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The core of the backend names no extension. What the records cannot say, an
// extension does in Extensions/<its name>.cpp, which defines a Plugin. For each
// module that adds functions to the lists below, and the core calls them:
//
//   SPIRV_PLUGIN(SPV_VENDOR_clock) = {[](ModuleContext &Ctx) {
//     Ctx.Hooks.CheckCall.push_back(checkClock);
//   }};
//
// Hooks run in the order of their files' names. One that keeps something from
// call to call does so in ModuleContext::get.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVHOOKS_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVHOOKS_H

#include "Support/SPIRVOperand.h"
#include "llvm/Target/SPIRV/Flags.h"

namespace llvm {
class CallBase;
class CallInst;
class Constant;
class Function;
class GlobalVariable;
class Instruction;
class IntrinsicInst;
class MDNode;
class Module;
class Type;
class Value;

namespace SPIRV {
class BuiltinBuilder;
class EnumerantList;
class FunctionObserver;
class FunctionSelector;
class GlobalRegistry;
class ModuleContext;
class RequirementSet;
struct BuiltinName;
struct EnumerantUse;
struct Options;
struct Step;

template <typename Signature>
class HookList : public SmallVector<Signature *, 4> {
public:
  template <typename... Types> void run(Types &&...Arguments) const {
    for (Signature *Hook : *this)
      Hook(Arguments...);
  }

  /// Returns the first answer that is not null, false or 0.
  template <typename... Types> auto ask(Types &&...Arguments) const {
    using Answer = std::invoke_result_t<Signature *, Types &...>;
    for (Signature *Hook : *this)
      if (Answer Given = Hook(Arguments...))
        return Given;
    return Answer();
  }
};

/// A hook that is called "Check" and returns text says what is wrong, or null.
struct HookTable {
  /// \name While metadata is resolved
  /// @{
  HookList<void(ModuleContext &)> CheckOptions;
  /// Is given the call that annotates a value, and its text. Returns what
  /// replaces the call.
  HookList<Value *(IntrinsicInst &, StringRef)> LowerAnnotation;
  /// Turns metadata that no rule describes into !spirv.Decorations.
  HookList<void(ModuleContext &)> TranslateMetadata;
  /// Is given a function's mode and the name of its source. Returns whether it
  /// has said the same in core SPIR-V, or has itself warned that the mode is
  /// lost.
  HookList<bool(ModuleContext &, Function &, const EnumerantUse &, StringRef)>
      RestateMode;
  HookList<const char *(const EnumerantUse &)> CheckEnumerant;
  /// Sees the modes that an entry point asks for.
  HookList<void(ModuleContext &, Function &, EnumerantList &)> CompleteModes;
  /// Adds to the modes of an entry point, or else to a function's decorations.
  HookList<void(ModuleContext &, Function &, EnumerantList &)> ReadAttributes;
  /// @}

  /// \name While calls are checked and lowered
  /// @{
  /// Is offered each call of a function whose name is reserved. Returns what
  /// replaces the call.
  HookList<Value *(CallInst &, const BuiltinName &, BuiltinBuilder &)>
      LowerCall;
  /// May bring the arguments of a __spirv_ function into the record's order.
  HookList<void(const InstrInfo &, SmallVectorImpl<Value *> &)> AdaptArguments;
  /// The answer follows "the operand must".
  HookList<const char *(const InstrInfo &, const OperandInfo &, uint64_t)>
      CheckLiteral;
  /// Whether the rules of the record are about the elements of this call's
  /// result and arguments.
  HookList<bool(Type *, ArrayRef<Value *>)> AppliesToElements;
  /// Sees a call that fits its record, with its result's type.
  HookList<const char *(const InstrInfo &, Type *, ArrayRef<Value *>)>
      CheckCall;
  /// Returns what replaces the call.
  HookList<Value *(IntrinsicInst &, BuiltinBuilder &)> LowerIntrinsic;
  /// Returns the opcode that takes a loop's hints in place of OpLoopMerge.
  HookList<std::optional<unsigned>(const ModuleContext &)> FindLoopControl;
  /// @}

  /// \name While functions are selected
  /// @{
  /// Is offered what core SPIR-V has no instruction for, a freeze, and an
  /// alloca that may be in a loop. Returns whether it has selected that.
  HookList<bool(FunctionSelector &, Instruction &)> Select;
  HookList<void(RequirementSet &, const InstrInfo &, const CallBase &)>
      RequireForCall;
  /// Appends memory operands, and sets their bits in the mask.
  HookList<void(FunctionSelector &, const Instruction &, Word &,
                SmallVectorImpl<Operand> &)>
      AppendMemoryOperands;
  /// Is given an instruction with metadata, its opcode and its result.
  HookList<void(FunctionSelector &, const Instruction &, unsigned, Operand)>
      DecorateFromMetadata;
  /// Returns whether it has taken the place of the core's FPFastMathMode.
  HookList<bool(FunctionSelector &, const Instruction &, Operand)>
      DecorateFastMath;
  /// Returns who wants to follow the selection of this function.
  HookList<FunctionObserver *(ModuleContext &, const Function &)> Observe;
  /// @}

  /// \name While the rest of the module is declared
  /// @{
  /// Each returns an id. BuildConstant is given that of the constant's type.
  HookList<Word(GlobalRegistry &, Type *)> BuildType;
  HookList<Word(GlobalRegistry &, const Constant *, Word)> BuildConstant;
  /// The same, for an aggregate or a vector that core SPIR-V could say too.
  HookList<Word(GlobalRegistry &, const Constant *, Word)> BuildComposite;
  HookList<std::optional<StorageClass::StorageClass>(unsigned)> MapAddressSpace;
  /// Returns the one instruction that casts from a storage class to another.
  HookList<std::optional<unsigned>(Word, Word)> FindAddressCast;
  /// Returns the instruction that takes the operands for which another has no
  /// room.
  HookList<std::optional<unsigned>(unsigned)> FindContinuation;
  /// Is given the variable's storage class.
  HookList<void(GlobalRegistry &, const GlobalVariable &, Word)> CheckVariable;
  /// May rewrite an entry point's modes, when all types are known.
  HookList<void(GlobalRegistry &, SmallVectorImpl<const MDNode *> &)>
      FinishModes;
  /// Appends the OpString of each file that is to have an OpSource.
  HookList<void(GlobalRegistry &, SmallVectorImpl<Word> &)> NameSourceFiles;
  /// Runs when only the capabilities and extensions are left to write.
  HookList<void(GlobalRegistry &)> FinishModule;
  /// @}
};

/// The places in the pipeline for the passes of extensions. Those of one phase
/// must not depend on each other. The core's next pass needs what they leave.
enum class Phase : uint8_t {
  /// A builtin is still a call of its name, so a pass may add such calls.
  BeforeBuiltins,
  /// Each builtin is plain IR or a checked call, and nothing is expanded yet.
  AfterBuiltins,
  /// For steps that have rules. They go before those of the core.
  Expansion,
  /// All types are the target's own. It is left out at -O0.
  Optimization
};

struct PluginStep {
  const Step *Work;
  Phase When;
};

/// The C++ of one extension.
struct Plugin {
  /// Is called for each module, whether or not the extension is on. It may be
  /// null.
  void (*AddHooks)(ModuleContext &);
  std::initializer_list<PluginStep> Steps = {};
  /// They mostly set Options::ExtensionFlags.
  ArrayRef<Flag> Flags = {};
  /// Changes the options for one module, before its context is made.
  void (*FitOptions)(const Module &, Options &) = nullptr;
};

/// Starts the definition of a Plugin. The build lists them by their files.
#define SPIRV_PLUGIN(Name)                                                     \
  namespace llvm::SPIRV {                                                      \
  extern const Plugin Name##_Plugin;                                           \
  }                                                                            \
  const llvm::SPIRV::Plugin llvm::SPIRV::Name##_Plugin

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVHOOKS_H
