//===- SPIRVResolveMetadata.cpp - The modes and decorations of functions --===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Gathers what each function asks for, whichever way it does: by metadata that
// a rule describes, by !spirv.ExecutionMode and !spirv.Decorations, or through
// a flag. Afterwards every entry point has one checked list of modes, and
// every function one of decorations.
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPIRVFloatControls.h"
#include "SPIRVMetadata.h"
#include "SPIRVPasses.h"
#include "SPIRVSubtarget.h"
#include "SPIRVTypes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

using RuleList = SmallVector<const MetadataRule *, 2>;

namespace {
class FunctionResolver {
public:
  FunctionResolver(Function &F, const Features &Target)
      : F(F), Context(F.getContext()), Target(Target), Modes(Target, F),
        Decorations(Target, F, OnFunction) {}

  void applyRules(ArrayRef<const MetadataRule *> Rules, const MDNode &Node);
  bool addMode(Expected<EnumerantUse> Use, const Twine &Source);
  bool addMode(Word Mode, ArrayRef<Word> Numbers, const Twine &Source);
  void addShaderModes();
  void checkModes();
  void addDefaultModes(const Options &Opts);
  void finish();

private:
  Expected<EnumerantUse> read(const MetadataRule &Rule, const MDNode &Node);

  Function &F;
  LLVMContext &Context;
  const Features &Target;
  EnumerantList Modes, Decorations;
  bool HasMisplacedMode = false;
};
} // namespace

static bool isString(const Metadata *Operand, StringRef Text) {
  const auto *String = dyn_cast_if_present<MDString>(Operand);
  return String && String->getString() == Text;
}

static const ConstantInt *getFirstInteger(const MDNode &Node) {
  return Node.getNumOperands()
             ? mdconst::dyn_extract_or_null<ConstantInt>(Node.getOperand(0))
             : nullptr;
}

/// A rule that names the operand beats one that only fits its form.
static unsigned getFit(const MetadataRule &Rule, const MDNode &Node) {
  if (!Rule.Keyword.empty())
    return any_of(
               Node.operands(),
               [&](const Metadata *M) { return isString(M, Rule.Keyword); }) *
           2;
  if (ArrayRef<int64_t> Bounds = Rule.Bounds; !Bounds.empty()) {
    const ConstantInt *First = getFirstInteger(Node);
    return (First && First->getValue().sge(Bounds[0]) &&
            First->getValue().sle(Bounds[1])) *
           2;
  }
  ArrayRef<OperandInfo> Parameters = Rule.getTarget().Parameters;
  if (Parameters.empty() || !Node.getNumOperands())
    return 0;
  const Metadata *First = Node.getOperand(0);
  if (Parameters[0].Form == OperandForm::Id)
    return isa_and_present<MDNode>(First);
  return isa_and_present<MDString>(First) ==
             (Parameters[0].Form != OperandForm::Literal) &&
         !isa_and_present<MDNode>(First);
}

static Expected<Word> encodeTypeHint(const MDNode &Node) {
  auto *Witness =
      Node.getNumOperands()
          ? mdconst::dyn_extract_or_null<Constant>(Node.getOperand(0))
          : nullptr;
  Type *Ty = Witness ? Witness->getType() : nullptr;
  unsigned Width = Ty ? Ty->getScalarSizeInBits() : 0;
  if (!Ty || !is_contained({IntegerClass, FloatClass}, getTypeClass(Ty)) ||
      !is_contained({8U, 16U, 32U, 64U}, Width) || getLanes(Ty) > 16)
    return createStringError(
        "operand 1 must be a value of an OpenCL number or vector type");
  Word Element = Ty->isIntOrIntVectorTy() ? Log2_32(Width) - 3 : Log2_32(Width);
  return (Ty->isVectorTy() ? getLanes(Ty) << 16 : 0) | Element;
}

Expected<EnumerantUse> FunctionResolver::read(const MetadataRule &Rule,
                                              const MDNode &Node) {
  const EnumerantInfo &Info = Rule.getTarget();
  auto Parameters = to_vector_of<Metadata *>(Node.operands());
  if (Rule.TakesType) {
    Expected<Word> Hint = encodeTypeHint(Node);
    if (!Hint)
      return Hint.takeError();
    Parameters = {getInt32Metadata(Context, *Hint)};
  } else if (!Rule.Keyword.empty()) {
    bool HasOption = any_of(
        Parameters, [&](Metadata *M) { return isString(M, Rule.Option); });
    if (!getFit(Rule, Node) || Parameters.size() != 1U + HasOption)
      return createStringError(
          "expected one known interface and at most its option, as in !{!\"" +
          Rule.Keyword + "\", !\"" + Rule.Option + "\"}");
    Parameters = {getInt32Metadata(Context, HasOption)};
  } else if (Rule.IgnoresZero && !Info.Parameters.size()) {
    if (Parameters.size() != 1 || !getFirstInteger(Node))
      return createStringError("expected one integer operand");
    Parameters.clear();
  }

  if (!Rule.Companion.empty())
    if (const MDNode *Companion = F.getMetadata(Rule.Companion))
      append_range(Parameters, Companion->operands());
  if (Rule.DefaultValue && !Parameters.empty())
    while (Parameters.size() < Info.Parameters.size())
      Parameters.push_back(getInt32Metadata(Context, *Rule.DefaultValue));
  return EnumerantUse::read(Info, Parameters, Context);
}

void FunctionResolver::applyRules(ArrayRef<const MetadataRule *> Rules,
                                  const MDNode &Node) {
  // Where nothing fits, the rule for a plain number gives the clearest error.
  auto GetRank = [&](const MetadataRule *Rule) {
    ArrayRef<OperandInfo> Parameters = Rule->getTarget().Parameters;
    return std::pair(getFit(*Rule, Node),
                     !Rule->Bounds.size() && !Parameters.empty() &&
                         Parameters[0].Form == OperandForm::Literal);
  };
  const MetadataRule &Rule = **max_element(
      Rules, [&](auto *A, auto *B) { return GetRank(A) < GetRank(B); });
  if (const ConstantInt *First = getFirstInteger(Node);
      Rule.IgnoresZero && Node.getNumOperands() == 1 && First &&
      First->isZero())
    return;

  std::string Source = ("!" + Rule.Name).str();
  bool IsAdded = Rule.Kind == DecorationOperand
                     ? Decorations.add(read(Rule, Node), Source)
                     : addMode(read(Rule, Node), Source);
  if (IsAdded && !Rule.Warning.empty())
    reportWarning(F, Source + " " +
                         Twine(getFirstInteger(Node)->getZExtValue()) + " " +
                         Rule.Warning);
}

bool FunctionResolver::addMode(Expected<EnumerantUse> Use,
                               const Twine &Source) {
  if (!Use || isEntryPoint(F))
    return Modes.add(std::move(Use), Source);
  // A kernel that is defined elsewhere gets its modes there.
  if (F.getCallingConv() != CallingConv::SPIR_KERNEL &&
      !std::exchange(HasMisplacedMode, true))
    reportWarning(F, Source + " is ignored: " + Use->Info->Name +
                         " applies only to a kernel");
  return false;
}

bool FunctionResolver::addMode(Word Mode, ArrayRef<Word> Numbers,
                               const Twine &Source) {
  SmallVector<Metadata *, 3> Parameters;
  for (Word Number : Numbers)
    Parameters.push_back(ConstantAsMetadata::get(
        ConstantInt::get(Type::getInt64Ty(Context), Number)));
  return addMode(
      EnumerantUse::read(*lookupEnumerant(ExecutionModeOperand, Mode),
                         Parameters, Context),
      Source);
}

void FunctionResolver::addShaderModes() {
  if (Attribute Threads = F.getFnAttribute("hlsl.numthreads");
      Threads.isValid()) {
    SmallVector<Word, 3> Sizes;
    for (StringRef Size : split(Threads.getValueAsString(), ','))
      if (Size.trim().getAsInteger(10, Sizes.emplace_back()))
        return reportError(
            F, "invalid \"hlsl.numthreads\": expected three numbers");
    addMode(ExecutionMode::LocalSize, Sizes, "\"hlsl.numthreads\"");
  }
  if (Target.getEnvironment() == VulkanEnv && isEntryPoint(F) &&
      F.getFnAttribute("hlsl.shader").getValueAsString() != "compute")
    reportError(
        F,
        "a Vulkan entry point needs the attribute \"hlsl.shader\"=\"compute\"");
}

/// Modes of different groups may contradict each other too.
void FunctionResolver::checkModes() {
  checkFastMathDefaults(F, Modes);
  for (const EnumerantUse *Size : Modes.getGroup("LocalSize"))
    for (const EnumerantUse *Limit : Modes.getGroup("MaxWorkgroupSizeINTEL"))
      if (any_of(seq(3), [&](int Axis) {
            return Size->getNumber(Axis) > Limit->getNumber(Axis);
          }))
        reportError(F, "the required work-group size (" + Size->describe() +
                           ") conflicts with the largest one (" +
                           Limit->describe() + ")");
}

void FunctionResolver::addDefaultModes(const Options &Opts) {
  if (!isEntryPoint(F) || Target.getEnvironment() != OpenCLEnv)
    return;
  const EnumerantInfo &Limit = *lookupEnumerant(
      ExecutionModeOperand, ExecutionMode::MaximumRegistersINTEL);
  if (Opts.MaxRegisters && !Target.findShortfall(Limit) &&
      Modes.getGroup(Limit.Group).empty())
    addMode(*Opts.MaxRegisters ? Limit.Value
                               : ExecutionMode::NamedMaximumRegistersINTEL,
            *Opts.MaxRegisters, "--spirv-max-registers");
  // A default that is dropped may be all that has forbidden contraction.
  bool LosesDefault =
      !Target.has(Extension::SPV_KHR_float_controls2) &&
      any_of(Modes.getGroup("FPFastMathDefault"), [](const EnumerantUse *Use) {
        return !(Use->getNumber(1) & FPFastMathMode::AllowContract);
      });
  if (LosesDefault ||
      !F.getParent()->getNamedMetadata("opencl.enable.FP_CONTRACT"))
    addMode(ExecutionMode::ContractionOff, {}, "the default");
}

void FunctionResolver::finish() {
  addFloatControlAttribute(F, isEntryPoint(F) ? Modes : Decorations);
  if (const MDNode *List = F.getMetadata(DecorationsKind))
    Decorations.addAll(List, "!" + DecorationsKind);
  F.setMetadata(DecorationsKind, Decorations.toMetadata());
  if (isEntryPoint(F))
    F.setMetadata(ResolvedModesKind, Modes.toMetadata());
}

using ModeEntries = DenseMap<const Function *, SmallVector<const MDNode *, 2>>;

static ModeEntries groupModeEntries(const Module &M) {
  ModeEntries Result;
  if (const NamedMDNode *List = M.getNamedMetadata(ExecutionModesKind))
    for (auto [Index, Entry] : enumerate(List->operands())) {
      auto *F =
          Entry->getNumOperands()
              ? mdconst::dyn_extract_or_null<Function>(Entry->getOperand(0))
              : nullptr;
      if (F)
        Result[F].push_back(Entry);
      else
        reportError(M, "invalid !" + ExecutionModesKind + ": entry " +
                           Twine(Index + 1) + " must start with a kernel");
    }
  return Result;
}

/// The kernels that a list of constructors or destructors names.
static SmallPtrSet<const Value *, 2> getListedFunctions(const Module &M,
                                                        StringRef Name) {
  SmallPtrSet<const Value *, 2> Result;
  if (const GlobalVariable *List = M.getNamedGlobal(Name);
      List && List->hasInitializer())
    for (const Value *Entry : List->getInitializer()->operand_values()) {
      const Value *Callee =
          cast<Constant>(Entry)->getAggregateElement(1)->stripPointerCasts();
      if (auto *F = dyn_cast<Function>(Callee); F && !isEntryPoint(*F))
        reportError(*F, "a function in " + Name +
                            " has to be a kernel of this module");
      Result.insert(Callee);
    }
  return Result;
}

static void warnAboutOptions(const Module &M, const SPIRVSubtarget &ST) {
  const Features &Target = ST.getFeatures();
  for (unsigned Ext : Target.getExtensions().Refused.set_bits())
    reportWarning(M, getExtensions()[Ext].Name + " is ignored: " +
                         getEnvironmentName(Target.getEnvironment()) +
                         " modules cannot use it");
  if (Shortfall Lack =
          Target.findShortfall(Extension::SPV_INTEL_maximum_registers);
      Lack && ST.getOptions().MaxRegisters)
    reportWarning(M, "--spirv-max-registers is ignored: it " +
                         Target.explain(Lack));
}

void SPIRV::resolveMetadata(Module &M, const SPIRVSubtarget &ST) {
  warnAboutOptions(M, ST);
  MapVector<unsigned, RuleList> RulesByKind;
  for (const MetadataRule &Rule : getMetadataRules())
    RulesByKind[M.getMDKindID(Rule.Name)].push_back(&Rule);
  ModeEntries Entries = groupModeEntries(M);
  auto Constructors = getListedFunctions(M, "llvm.global_ctors");
  auto Destructors = getListedFunctions(M, "llvm.global_dtors");

  for (Function &F : M) {
    if (F.isIntrinsic() ||
        (F.isDeclaration() && !F.hasMetadata() && !Entries.count(&F)))
      continue;
    FunctionResolver Resolver(F, ST.getFeatures());
    for (const MDNode *Entry : Entries.lookup(&F))
      Resolver.addMode(EnumerantUse::read(ExecutionModeOperand,
                                          Entry->operands().drop_front(),
                                          M.getContext()),
                       "!" + ExecutionModesKind);
    SmallVector<std::pair<unsigned, MDNode *>> Attached;
    F.getAllMetadata(Attached);
    for (auto [Kind, Node] : Attached)
      if (auto *Rules = RulesByKind.find(Kind); Rules != RulesByKind.end())
        Resolver.applyRules(Rules->second, *Node);
    if (Constructors.contains(&F))
      Resolver.addMode(ExecutionMode::Initializer, {}, "llvm.global_ctors");
    if (Destructors.contains(&F))
      Resolver.addMode(ExecutionMode::Finalizer, {}, "llvm.global_dtors");
    Resolver.addShaderModes();
    Resolver.checkModes();
    Resolver.addDefaultModes(ST.getOptions());
    Resolver.finish();
  }
  checkOtherMetadata(M, ST.getFeatures());
}
