//===- SPIRVMetadata.cpp - Read modes and decorations ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
#define GET_MetadataRules_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace llvm::SPIRV

ArrayRef<MetadataRule> SPIRV::getMetadataRules() { return MetadataRules; }

Metadata *SPIRV::getInt32Metadata(LLVMContext &Context, Word Value) {
  return ConstantAsMetadata::get(
      ConstantInt::get(Type::getInt32Ty(Context), Value));
}

std::optional<Word> SPIRV::getExecutionModel(const Function &F,
                                             const Environment &Env) {
  if (!Env.HasStages)
    return Env.ExecutionModel;
  return StringSwitch<std::optional<Word>>(
             F.getFnAttribute("hlsl.shader").getValueAsString())
      .Case("compute", ExecutionModel::GLCompute)
      .Case("vertex", ExecutionModel::Vertex)
      .Case("pixel", ExecutionModel::Fragment)
      .Default(std::nullopt);
}

bool SPIRV::isKnownMetadata(const Module &M, StringRef Kind) {
  SmallVector<StringRef, 64> Kinds;
  M.getMDKindNames(Kinds);
  return is_contained(Kinds, Kind);
}

Word SPIRV::getNumber(const MDNode &Node, unsigned Index) {
  return mdconst::extract<ConstantInt>(Node.getOperand(Index))->getZExtValue();
}

void SPIRV::decorateParameter(Argument &Parameter,
                              ArrayRef<Metadata *> Decorations) {
  Function &F = *Parameter.getParent();
  LLVMContext &Context = F.getContext();
  SmallVector<Metadata *> Lists(F.arg_size(), MDNode::get(Context, {}));
  if (MDNode *Given = F.getMetadata(ParameterDecorationsKind))
    Lists.assign(Given->op_begin(), Given->op_end());
  // Malformed lists are reported with the rest of the metadata.
  if (Lists.size() != F.arg_size() ||
      !isa_and_present<MDNode>(Lists[Parameter.getArgNo()]))
    return;
  Metadata *&List = Lists[Parameter.getArgNo()];
  List = MDNode::concatenate(cast<MDNode>(List),
                             MDNode::get(Context, Decorations));
  F.setMetadata(ParameterDecorationsKind, MDNode::get(Context, Lists));
}

MDNode *SPIRV::makeDecoration(LLVMContext &Context, Word Decoration,
                              Metadata *Parameter) {
  SmallVector<Metadata *, 2> Operands = {getInt32Metadata(Context, Decoration)};
  if (Parameter)
    Operands.push_back(Parameter);
  return MDNode::get(Context, Operands);
}

const MDNode *SPIRV::findDecoration(const Instruction &I, Word Decoration) {
  if (!I.hasMetadataOtherThanDebugLoc())
    return nullptr;
  if (const MDNode *List = I.getMetadata(DecorationsKind))
    for (const MDOperand &Node : List->operands())
      if (getNumber(*cast<MDNode>(Node), 0) == Decoration)
        return cast<MDNode>(Node);
  return nullptr;
}

std::optional<Word> SPIRV::getRoundingMode(const Instruction &I) {
  const MDNode *Node = findDecoration(I, Decoration::FPRoundingMode);
  return Node ? std::optional(getNumber(*Node, 1)) : std::nullopt;
}

bool SPIRV::isFloatArithmetic(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return I.getType()->isFPOrFPVectorTy() &&
         (isa<BinaryOperator>(I) || (Call && Call->getIntrinsicID()));
}

Expected<Word> SPIRV::readNumber(const Metadata *Operand, int64_t Min,
                                 int64_t Max) {
  if (!Operand)
    return createStringError("is null, but must be an integer");
  const auto *Number = mdconst::dyn_extract<ConstantInt>(Operand);
  if (!Number)
    return createStringError("must be an integer");
  APInt Value = Number->getBitWidth() == 1 ? Number->getValue().zext(2)
                                           : Number->getValue();
  if (Value.slt(Min) || Value.sgt(Max))
    return createStringError("is " + toString(Value, 10, /*Signed=*/true) +
                             ", but must be from " + Twine(Min) + " to " +
                             Twine(Max));
  return static_cast<Word>(Value.getSExtValue());
}

static Expected<Word> readEnumerant(const OperandInfo &Parameter,
                                    Metadata *Operand) {
  auto Expected = [&] {
    auto GetName = [](const EnumerantInfo &E) { return E.Name; };
    ArrayRef<EnumerantInfo> Known = getEnumerants(Parameter.Kind);
    return Known.size() > 8
               ? "a known " + getOperandKindName(Parameter.Kind).str()
               : join(map_range(Known, GetName), " or ");
  };
  if (auto *Name = dyn_cast_if_present<MDString>(Operand)) {
    if (const EnumerantInfo *Named =
            findEnumerant(Parameter.Kind, Name->getString()))
      return Named->Value;
    return createStringError("is the unknown name '" + Name->getString() +
                             "', but must be " + Expected());
  }
  llvm::Expected<Word> Value =
      readNumber(Operand, Parameter.Min, Parameter.Max);
  SmallVector<const EnumerantInfo *> Held;
  if (Value && !decodeEnumerants(Parameter, *Value, Held))
    return createStringError("is " + Twine(*Value) + ", but must be " +
                             Expected());
  return Value;
}

static Expected<Metadata *> readParameter(const OperandInfo &Parameter,
                                          Metadata *Operand,
                                          LLVMContext &Context) {
  if (Parameter.Form == OperandForm::String) {
    if (!isa_and_present<MDString>(Operand))
      return createStringError("must be a string");
    return Operand;
  }
  if (Parameter.Kind == FloatTypeIdOperand) {
    auto *Witness = mdconst::dyn_extract_or_null<Constant>(Operand);
    Type *Ty = Witness ? Witness->getType() : nullptr;
    if (!Ty || !(Ty->isHalfTy() || Ty->isFloatTy() || Ty->isDoubleTy()))
      return createStringError("must be a half, a float or a double");
    return ConstantAsMetadata::get(PoisonValue::get(Ty));
  }
  // The constant behind an id may stand in a node of its own.
  if (auto *Nested = dyn_cast_if_present<MDNode>(Operand);
      Nested && Parameter.Form == OperandForm::Id) {
    if (Nested->getNumOperands() != 1)
      return createStringError("must be a node of one integer");
    Operand = Nested->getOperand(0);
  }
  Expected<Word> Value =
      Parameter.isSymbolic()
          ? readEnumerant(Parameter, Operand)
          : readNumber(Operand, Parameter.Min, Parameter.Max);
  if (!Value)
    return Value.takeError();
  return getInt32Metadata(Context, *Value);
}

Expected<EnumerantUse> EnumerantUse::read(const EnumerantInfo &Info,
                                          ArrayRef<Metadata *> Parameters,
                                          ModuleContext &Ctx) {
  ArrayRef<OperandInfo> Specs = Info.Parameters;
  bool TakesList = !Specs.empty() && Specs.back().Kind == LiteralListOperand;
  if (TakesList ? Parameters.size() < Specs.size()
                : Parameters.size() != Specs.size())
    return createStringError(Info.Name + " takes " +
                             Twine(Info.Parameters.size()) +
                             " operand(s), not " + Twine(Parameters.size()));
  EnumerantUse Use = {&Info, {}};
  for (auto [Index, Given] : enumerate(Parameters)) {
    Expected<Metadata *> Value = readParameter(
        Specs[std::min(Index, Specs.size() - 1)], Given, Ctx.M.getContext());
    if (!Value)
      return createStringError("operand " + Twine(Index + 1) + " of " +
                               Info.Name + " " + toString(Value.takeError()));
    Use.Parameters.push_back(*Value);
  }

  if (const char *Wrong = Ctx.Hooks.CheckEnumerant.ask(Use))
    return createStringError(Twine(Wrong));
  if (!Parameters.empty() && Info.Parameters.begin()->IsPowerOfTwo &&
      !isPowerOf2_32(Use.getNumber(0)))
    return createStringError("the operand of " + Info.Name +
                             " must be a power of two");
  return Use;
}

Expected<EnumerantUse> EnumerantUse::read(OperandKind Kind,
                                          ArrayRef<MDOperand> Operands,
                                          ModuleContext &Ctx) {
  StringRef Noun = Kind == DecorationOperand ? "decoration" : "execution mode";
  Expected<Word> Value = readNumber(
      Operands.empty() ? nullptr : Operands.front().get(), 0, UINT32_MAX);
  if (!Value)
    return createStringError("the " + Noun + " " + toString(Value.takeError()));
  const EnumerantInfo *Info = lookupEnumerant(Kind, *Value);
  if (!Info)
    return createStringError("unknown " + Noun + " " + Twine(*Value));
  return read(*Info, to_vector_of<Metadata *>(Operands.drop_front()), Ctx);
}

Expected<EnumerantUse> EnumerantUse::read(OperandKind Kind, Word Value,
                                          ArrayRef<Word> Numbers,
                                          ModuleContext &Ctx) {
  // Metadata is read as signed, so these are wider than a word.
  Type *Int64 = Type::getInt64Ty(Ctx.M.getContext());
  SmallVector<Metadata *, 3> Parameters;
  for (Word Number : Numbers)
    Parameters.push_back(
        ConstantAsMetadata::get(ConstantInt::get(Int64, Number)));
  return read(*lookupEnumerant(Kind, Value), Parameters, Ctx);
}

EnumerantUse EnumerantUse::get(OperandKind Kind, const MDNode &Node) {
  return {lookupEnumerant(Kind, SPIRV::getNumber(Node, 0)),
          to_vector_of<Metadata *, 3>(drop_begin(Node.operands()))};
}

Word EnumerantUse::getNumber(unsigned Index) const {
  return mdconst::extract<ConstantInt>(Parameters[Index])->getZExtValue();
}

std::string EnumerantUse::describe() const {
  std::string Text = Info->Name.str();
  for (auto [Index, Parameter] : enumerate(ArrayRef(Info->Parameters)))
    if (Parameter.Form == OperandForm::Enum)
      Text +=
          (" " + lookupEnumerant(Parameter.Kind, getNumber(Index))->Name).str();
    else if (Parameter.Kind == FloatTypeIdOperand)
      Text +=
          " " + quote(mdconst::extract<Constant>(Parameters[Index])->getType());
    else if (Parameter.Form != OperandForm::String)
      Text += " " + utostr(getNumber(Index));
  return Text;
}

MDNode *EnumerantUse::toMetadata(LLVMContext &Context) const {
  SmallVector<Metadata *> Operands = {getInt32Metadata(Context, Info->Value)};
  append_range(Operands, Parameters);
  return MDNode::get(Context, Operands);
}

void SPIRV::addPlainMode(SmallVectorImpl<const MDNode *> &Modes, Word Mode,
                         LLVMContext &Context) {
  const MDNode *Node = MDNode::get(Context, getInt32Metadata(Context, Mode));
  if (!is_contained(Modes, Node))
    Modes.push_back(Node);
}

static const EnumerantInfo &getLiteralForm(const EnumerantInfo &Info) {
  return Info.LiteralForm.empty() ? Info
                                  : *findEnumerant(Info.Kind, Info.LiteralForm);
}

bool EnumerantList::add(Expected<EnumerantUse> Use, const Twine &Source) {
  auto Refuse = [&](const Twine &Reason) {
    Ctx.error(Where, "invalid " + Source + ": " + Reason);
    return false;
  };
  if (!Use)
    return Refuse(toString(Use.takeError()));
  const EnumerantInfo &Info = *Use->Info;
  if (Info.Kind == DecorationOperand && !(Info.Targets & TargetKinds))
    return Refuse(Info.Name + " does not apply here");

  for (const Entry &Earlier : Entries) {
    const EnumerantUse &Other = Earlier.Use;
    if (Other.Info->Group != Info.Group ||
        (Info.IsRepeatable && Other.Parameters[0] != Use->Parameters[0]))
      continue;
    if (&getLiteralForm(*Other.Info) != &getLiteralForm(Info) ||
        Other.Parameters != Use->Parameters)
      Ctx.error(Where, Source + " (" + Use->describe() + ") conflicts with " +
                           Earlier.Source + " (" + Other.describe() + ")");
    return false;
  }

  // The ids are those of plain constants, so literals say the same. Not every
  // consumer reads decorations with ids, and modes with them need SPIR-V 1.2.
  if (Info.Kind == DecorationOperand || !Ctx.Target.hasInstr(OpExecutionModeId))
    Use->Info = &getLiteralForm(Info);

  // Anything but a hint is left for the report on the whole module.
  Shortfall Lack = Ctx.Target.findShortfall(*Use->Info);
  bool IsDropped = Info.IsHint && Lack;
  bool IsRestated = Info.Kind == ExecutionModeOperand &&
                    Ctx.Hooks.RestateMode.ask(Ctx, *Owner, *Use, Source.str());
  if (IsDropped && !IsRestated)
    Ctx.warning(Where, Source + " is ignored: " + Info.Name + " " +
                           Ctx.Target.explain(Lack));
  if (!IsDropped && Info.AccessedSpaces &&
      !isInSet(Ty->getPointerAddressSpace(), Info.AccessedSpaces)) {
    IsDropped = true;
    Ctx.warning(Where, Source + " is ignored: " + Info.Name +
                           " does not apply to address space " +
                           Twine(Ty->getPointerAddressSpace()));
  }
  IsDropped |= Info.IsOptional && Lack;
  Entries.push_back({*Use, Source.str(), IsDropped});
  return !IsDropped;
}

/// SYCL gives each property a value. For a decoration without operands, that
/// says whether it is wanted.
static std::optional<bool> findSwitch(ArrayRef<MDOperand> Operands) {
  if (Operands.size() != 2)
    return std::nullopt;
  auto Value = expectedToOptional(readNumber(Operands[0], 0, UINT32_MAX));
  auto Flag = expectedToOptional(readNumber(Operands[1], 0, 1));
  const EnumerantInfo *Info =
      Value ? lookupEnumerant(DecorationOperand, *Value) : nullptr;
  if (!Info || Info->Parameters.size() || !Flag)
    return std::nullopt;
  return *Flag;
}

void EnumerantList::addAll(const Metadata *Decorations, const Twine &Source) {
  const auto *List = dyn_cast_if_present<MDNode>(Decorations);
  if (!List || !all_of(List->operands(), [](const MDOperand &Operand) {
        return isa_and_present<MDNode>(Operand.get());
      }))
    return Ctx.error(Where,
                     "invalid " + Source +
                         ": expected a list of !{i32 decoration, operands...}");
  for (const MDOperand &Node : List->operands()) {
    ArrayRef<MDOperand> Operands = cast<MDNode>(Node)->operands();
    std::optional<bool> Flag = findSwitch(Operands);
    if (Flag.value_or(true))
      add(EnumerantUse::read(DecorationOperand,
                             Operands.drop_back(Flag ? 1 : 0), Ctx),
          Source);
  }
}

SmallVector<const EnumerantUse *, 2>
EnumerantList::getGroup(StringRef Group) const {
  SmallVector<const EnumerantUse *, 2> Members;
  for (const Entry &E : Entries)
    if (E.Use.Info->Group == Group)
      Members.push_back(&E.Use);
  return Members;
}

MDNode *EnumerantList::toMetadata() const {
  LLVMContext &Context = Where.M->getContext();
  SmallVector<Metadata *> Nodes;
  for (const Entry &E : Entries)
    if (!E.IsDropped)
      Nodes.push_back(E.Use.toMetadata(Context));
  return MDNode::get(Context, Nodes);
}
