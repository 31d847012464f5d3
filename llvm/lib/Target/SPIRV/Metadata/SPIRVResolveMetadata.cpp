//===- SPIRVResolveMetadata.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Gathers what each function asks for, whichever way it does: by metadata that
// a rule describes, by !spirv.ExecutionMode and !spirv.Decorations, or through
// a flag. Afterwards the context has one checked list of modes for each entry
// point, and every function has one of decorations.
//
//===----------------------------------------------------------------------===//

#include "Metadata/SPIRVCheckMetadata.h"
#include "Metadata/SPIRVMetadataSteps.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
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
  FunctionResolver(Function &F, ModuleContext &Ctx)
      : F(F), Context(F.getContext()), Ctx(Ctx), Modes(Ctx, F),
        Decorations(Ctx, F, OnFunction) {}

  void applyRules(ArrayRef<const MetadataRule *> Rules, const MDNode &Node);
  bool addMode(Expected<EnumerantUse> Use, const Twine &Source);
  bool addMode(Word Mode, ArrayRef<Word> Numbers, const Twine &Source);
  void addShaderModes();
  void addListedMode(Word Mode, StringRef List);

  void finish();

private:
  Expected<EnumerantUse> read(const MetadataRule &Rule, const MDNode &Node);

  Function &F;
  LLVMContext &Context;
  ModuleContext &Ctx;
  EnumerantList Modes, Decorations;
  bool HasMisplacedMode = false;
};

/// How well a rule suits a node, among the rules of one name.
enum class Fit : uint8_t { None, ByForm, ByValue };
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

/// A rule that names the first operand's value beats one that only takes its
/// form. Given rules for a count, for an id and for the count 0, !{i32 64}
/// fits the first by form, !{!{i32 64}} the second, and !{i32 0} the third by
/// value.
static Fit getFit(const MetadataRule &Rule, const MDNode &Node) {
  if (!Rule.Keyword.empty()) {
    bool HasKeyword = any_of(Node.operands(), [&](const Metadata *M) {
      return isString(M, Rule.Keyword);
    });
    return HasKeyword ? Fit::ByValue : Fit::None;
  }
  if (ArrayRef<int64_t> Bounds = Rule.Bounds; !Bounds.empty()) {
    const ConstantInt *First = getFirstInteger(Node);
    bool IsInBounds = First && First->getValue().sge(Bounds[0]) &&
                      First->getValue().sle(Bounds[1]);
    return IsInBounds ? Fit::ByValue : Fit::None;
  }
  ArrayRef<OperandInfo> Parameters = Rule.getTarget().Parameters;
  if (Parameters.empty() || !Node.getNumOperands())
    return Fit::None;
  bool IsNode = isa_and_present<MDNode>(Node.getOperand(0).get());
  bool IsName = isa_and_present<MDString>(Node.getOperand(0).get());
  bool HasForm = IsName;
  if (Parameters[0].Form == OperandForm::Id)
    HasForm = IsNode;
  else if (Parameters[0].Form == OperandForm::Literal)
    HasForm = !IsNode && !IsName;
  return HasForm ? Fit::ByForm : Fit::None;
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
  // The low half is 0 to 3 for char to long, and 4 to 6 for half to double.
  constexpr unsigned LanesShift = 16;
  Word Element = Ty->isIntOrIntVectorTy() ? Log2_32(Width / 8) : Log2_32(Width);
  return (Ty->isVectorTy() ? getLanes(Ty) << LanesShift : 0) | Element;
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
    if (getFit(Rule, Node) == Fit::None ||
        Parameters.size() != (HasOption ? 2 : 1))
      return createStringError(
          "expected one known interface and at most its option, as in !{!\"" +
          Rule.Keyword + "\", !\"" + Rule.Option + "\"}");
    Parameters = {getInt32Metadata(Context, HasOption ? 1 : 0)};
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
  return EnumerantUse::read(Info, Parameters, Ctx);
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
    Ctx.warning(F, Source + " " + Twine(getFirstInteger(Node)->getZExtValue()) +
                       " " + Rule.Warning);
}

bool FunctionResolver::addMode(Expected<EnumerantUse> Use,
                               const Twine &Source) {
  if (!Use || isEntryPoint(F))
    return Modes.add(std::move(Use), Source);
  // A kernel that is defined elsewhere gets its modes there.
  if (F.getCallingConv() != CallingConv::SPIR_KERNEL &&
      !std::exchange(HasMisplacedMode, true))
    Ctx.warning(F, Source + " is ignored: " + Use->Info->Name +
                       " applies only to a kernel");
  return false;
}

bool FunctionResolver::addMode(Word Mode, ArrayRef<Word> Numbers,
                               const Twine &Source) {
  return addMode(EnumerantUse::read(ExecutionModeOperand, Mode, Numbers, Ctx),
                 Source);
}

/// The list will be removed, so the IR is given the mode in the form that it
/// could have come in. It then reads back the same after any pass.
void FunctionResolver::addListedMode(Word Mode, StringRef List) {
  if (addMode(Mode, {}, List))
    Ctx.M.getOrInsertNamedMetadata(ExecutionModesKind)
        ->addOperand(MDNode::get(Context, {ConstantAsMetadata::get(&F),
                                           getInt32Metadata(Context, Mode)}));
}

void FunctionResolver::addShaderModes() {
  if (Attribute Threads = F.getFnAttribute("hlsl.numthreads");
      Threads.isValid()) {
    SmallVector<Word, 3> Sizes;
    for (StringRef Size : split(Threads.getValueAsString(), ','))
      if (Size.trim().getAsInteger(10, Sizes.emplace_back()))
        return Ctx.error(F,
                         "invalid \"hlsl.numthreads\": expected three numbers");
    addMode(ExecutionMode::LocalSize, Sizes, "\"hlsl.numthreads\"");
  }
  if (F.hasFnAttribute("hlsl.wavesize"))
    Ctx.error(F, "a module for Vulkan cannot require a size of waves; remove "
                 "WaveSize, and have the host ask for that size of subgroups");
  if (isEntryPoint(F) && !getExecutionModel(F, Ctx.Env))
    Ctx.error(F,
              "a " + Ctx.Env.Name +
                  " entry point needs the attribute "
                  "\"hlsl.shader\"=\"compute\", \"vertex\" or \"pixel\"; for "
                  "an OpenCL kernel, use the target spirv64-unknown-vulkan");
}

void FunctionResolver::finish() {
  if (isEntryPoint(F))
    Ctx.Hooks.CompleteModes.run(Ctx, F, Modes);
  Ctx.Hooks.ReadAttributes.run(Ctx, F, isEntryPoint(F) ? Modes : Decorations);
  if (const MDNode *List = F.getMetadata(DecorationsKind))
    Decorations.addAll(List, "!" + DecorationsKind);
  F.setMetadata(DecorationsKind, Decorations.toMetadata());
  if (isEntryPoint(F))
    Ctx.Modes[&F] = Modes.toMetadata();
}

using ModeEntries = DenseMap<const Function *, SmallVector<const MDNode *, 2>>;

static ModeEntries groupModeEntries(ModuleContext &Ctx) {
  const Module &M = Ctx.M;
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
        Ctx.error(M, "invalid !" + ExecutionModesKind + ": entry " +
                         Twine(Index + 1) + " must start with a kernel");
    }
  return Result;
}

/// The kernels that a list of constructors or destructors names.
static SmallPtrSet<const Value *, 2> getListedFunctions(ModuleContext &Ctx,
                                                        StringRef Name) {
  SmallPtrSet<const Value *, 2> Result;
  if (const GlobalVariable *List = Ctx.M.getNamedGlobal(Name);
      List && List->hasInitializer())
    for (const Value *Entry : List->getInitializer()->operand_values()) {
      const Value *Callee =
          cast<Constant>(Entry)->getAggregateElement(1)->stripPointerCasts();
      if (auto *F = dyn_cast<Function>(Callee); F && !isEntryPoint(*F))
        Ctx.error(*F, "a function in " + Name +
                          " has to be a kernel of this module");
      Result.insert(Callee);
    }
  return Result;
}

static void warnAboutOptions(ModuleContext &Ctx) {
  for (unsigned Ext : Ctx.Target.getExtensions().Refused.set_bits())
    Ctx.warning(Ctx.M, getExtensions()[Ext].Name + " is ignored: " +
                           Ctx.Env.Name + " modules cannot use it");
  Ctx.Hooks.CheckOptions.run(Ctx);
}

static void resolveMetadata(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  warnAboutOptions(Ctx);
  Ctx.Hooks.TranslateMetadata.run(Ctx);
  bool HasDecorations = isKnownMetadata(M, DecorationsKind);

  MapVector<unsigned, RuleList> RulesByKind;
  for (const MetadataRule &Rule : getMetadataRules())
    RulesByKind[M.getMDKindID(Rule.Name)].push_back(&Rule);
  ModeEntries Entries = groupModeEntries(Ctx);
  auto Constructors = getListedFunctions(Ctx, "llvm.global_ctors");
  auto Destructors = getListedFunctions(Ctx, "llvm.global_dtors");

  for (Function &F : M) {
    if (F.isIntrinsic() ||
        (F.isDeclaration() && !F.hasMetadata() && !Entries.count(&F)))
      continue;
    FunctionResolver Resolver(F, Ctx);
    for (const MDNode *Entry : Entries.lookup(&F))
      Resolver.addMode(EnumerantUse::read(ExecutionModeOperand,
                                          Entry->operands().drop_front(), Ctx),
                       "!" + ExecutionModesKind);
    SmallVector<std::pair<unsigned, MDNode *>> Attached;
    F.getAllMetadata(Attached);
    for (auto [Kind, Node] : Attached)
      if (auto *Rules = RulesByKind.find(Kind); Rules != RulesByKind.end())
        Resolver.applyRules(Rules->second, *Node);
    if (Constructors.contains(&F))
      Resolver.addListedMode(ExecutionMode::Initializer, "llvm.global_ctors");
    if (Destructors.contains(&F))
      Resolver.addListedMode(ExecutionMode::Finalizer, "llvm.global_dtors");
    Resolver.addShaderModes();

    Resolver.finish();
  }
  checkOtherMetadata(Ctx, HasDecorations);
}

const Invariant SPIRV::ResolvedMetadata = {
    "all metadata is checked, and the context has the modes"};

const Step SPIRV::ResolveMetadata = {"spirv-resolve-metadata",
                                     "SPIRV resolve metadata", resolveMetadata,
                                     /*Needs=*/{&NoOldForms, &NoAnnotations},
                                     /*Leaves=*/{&ResolvedMetadata}};
