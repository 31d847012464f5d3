//===- SPIRVLowerAnnotations.cpp - Annotations to metadata ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Afterwards there is no llvm.global.annotations, no llvm.ptr.annotation and
// none of their strings.
//
//===----------------------------------------------------------------------===//

#include "SPIRVMetadata.h"
#include "SPIRVPasses.h"
#include "SPIRVSubtarget.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/SPIRV/SourceAttributes.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
struct SourceAttributeRecord {
  StringLiteral Name;
  StringLiteral Metadata;
  StringLiteral AutoName;
  Word Min;
};
#define GET_SourceAttributes_IMPL
#include "SPIRVGenTables.inc"
} // namespace llvm::SPIRV

static constexpr StringLiteral AnnotationsName = "llvm.global.annotations";

/// The rule by which the attribute's numbers are read.
static const MetadataRule &getRule(const SourceAttributeRecord &Record) {
  return *find_if(getMetadataRules(), [&](const MetadataRule &Rule) {
    ArrayRef<OperandInfo> Parameters = Rule.getTarget().Parameters;
    return Rule.Name == Record.Metadata &&
           (Parameters.empty() || Parameters[0].Form == OperandForm::Literal);
  });
}

SmallVector<SourceAttribute, 0> SPIRV::getSourceAttributes() {
  SmallVector<SourceAttribute, 0> Result;
  for (const SourceAttributeRecord &Record : SourceAttributes) {
    const MetadataRule &Rule = getRule(Record);
    const EnumerantInfo &Info = Rule.getTarget();
    SmallVector<SourceAttribute::Range, 3> Ranges;
    for (const OperandInfo &Parameter : Info.Parameters)
      Ranges.push_back(
          {std::max<int64_t>(Parameter.Min, Record.Min), Parameter.Max});
    unsigned NumRequired = Rule.DefaultValue ? 1 : Ranges.size();
    Result.push_back({Record.Name, Info.Group, Ranges, NumRequired,
                      !Record.AutoName.empty(),
                      Info.Kind == ExecutionModeOperand});
  }
  return Result;
}

static StringRef getText(const Value *Pointer) {
  StringRef Text;
  getConstantStringInfo(Pointer, Text);
  return Text;
}

static SmallVector<Constant *> getArguments(Value *Pointer) {
  SmallVector<Constant *> Result;
  auto *Holder = dyn_cast_if_present<GlobalVariable>(
      Pointer ? Pointer->stripPointerCasts() : nullptr);
  if (Holder && Holder->hasInitializer() &&
      Holder->getValueType()->isStructTy())
    while (Constant *C =
               Holder->getInitializer()->getAggregateElement(Result.size()))
      Result.push_back(C);
  return Result;
}

static void eraseUnusedStrings(Module &M) {
  // Arguments refer to the strings before them.
  for (SmallVector<GlobalVariable *> Left(make_pointer_range(M.globals()));
       !Left.empty();) {
    GlobalVariable &Variable = *Left.pop_back_val();
    if (Variable.getSection() != "llvm.metadata" || !Variable.hasLocalLinkage())
      continue;
    Variable.removeDeadConstantUsers();
    if (Variable.use_empty())
      Variable.eraseFromParent();
  }
}

using EntryHandler =
    function_ref<bool(GlobalObject &, StringRef, ArrayRef<Constant *>)>;

/// Removes the entries for which \p Handle returns true.
static void consumeEntries(Module &M, EntryHandler Handle) {
  GlobalVariable *List = M.getNamedGlobal(AnnotationsName);
  if (!List || !List->hasInitializer())
    return;
  SmallVector<Constant *> Kept;
  for (Value *Operand : List->getInitializer()->operand_values()) {
    auto *Entry = cast<Constant>(Operand);
    auto *Object =
        Entry->getNumOperands() < 2
            ? nullptr
            : dyn_cast<GlobalObject>(Entry->getOperand(0)->stripPointerCasts());
    if (!Object || !Handle(*Object, getText(Entry->getOperand(1)),
                           getArguments(Entry->getAggregateElement(4))))
      Kept.push_back(Entry);
  }

  if (!Kept.empty()) {
    auto *Ty = ArrayType::get(Kept.front()->getType(), Kept.size());
    auto *Rest = new GlobalVariable(M, Ty, false, List->getLinkage(),
                                    ConstantArray::get(Ty, Kept));
    Rest->copyAttributesFrom(List);
    Rest->takeName(List);
  }
  List->replaceAllUsesWith(PoisonValue::get(List->getType()));
  List->eraseFromParent();
  eraseUnusedStrings(M);
  for (Function &F : M)
    F.removeDeadConstantUsers();
}

static bool applyAttribute(GlobalObject &Object, StringRef Text,
                           ArrayRef<Constant *> Arguments) {
  auto *F = dyn_cast<Function>(&Object);
  if (!F || !Text.consume_front(SourceAttributePrefix))
    return false;
  const auto *Record =
      find_if(SourceAttributes,
              [&](const SourceAttributeRecord &R) { return R.Name == Text; });
  if (Record == std::end(SourceAttributes))
    return false;

  LLVMContext &Context = F->getContext();
  auto Operands =
      to_vector_of<Metadata *>(map_range(Arguments, ConstantAsMetadata::get));
  if (Operands.empty() && !Record->AutoName.empty())
    Operands.push_back(MDString::get(Context, Record->AutoName));
  else if (Operands.empty() && getRule(*Record).IgnoresZero)
    Operands.push_back(getInt32Metadata(Context, 1));
  F->setMetadata(Record->Metadata, MDNode::get(Context, Operands));
  // The hint is about the function, and inlining would silently lose it.
  if (F->getCallingConv() != CallingConv::SPIR_KERNEL &&
      !F->hasFnAttribute(Attribute::AlwaysInline))
    F->addFnAttr(Attribute::NoInline);
  return true;
}

void SPIRV::lowerSourceAttributes(Module &M) {
  consumeEntries(M, applyAttribute);
}

static MDNode *getUserSemantic(LLVMContext &Context, StringRef Text) {
  return MDNode::get(Context,
                     {getInt32Metadata(Context, Decoration::UserSemantic),
                      MDString::get(Context, Text)});
}

template <typename Holder>
static void addDecorations(Holder &H, ArrayRef<Metadata *> Decorations) {
  H.setMetadata(DecorationsKind,
                MDNode::concatenate(H.getMetadata(DecorationsKind),
                                    MDNode::get(H.getContext(), Decorations)));
}

/// Reads the "{decoration:operand,...}..." that SYCL writes. Returns nothing
/// unless all of \p Text is decorations that \p Target may have.
static SmallVector<Metadata *> parseDecorations(StringRef Text, unsigned Target,
                                                LLVMContext &Context) {
  SmallVector<Metadata *> Result;
  while (Text.consume_front("{")) {
    SmallVector<Metadata *> Operands;
    do {
      Word Number = 0;
      if (!Text.consumeInteger(10, Number)) {
        Operands.push_back(getInt32Metadata(Context, Number));
        continue;
      }
      if (!Text.consume_front("\""))
        return {};
      StringRef Quoted;
      std::tie(Quoted, Text) = Text.split('"');
      if (Quoted.empty() ||
          Quoted.find_first_not_of("0123456789,") != StringRef::npos)
        Operands.push_back(MDString::get(Context, Quoted));
      else
        for (StringRef Item : split(Quoted, ','))
          Operands.push_back(Item.getAsInteger(10, Number)
                                 ? nullptr
                                 : getInt32Metadata(Context, Number));
    } while (Text.consume_front(":") || Text.consume_front(","));

    MDNode *Node = MDNode::get(Context, Operands);
    auto Use = expectedToOptional(
        EnumerantUse::read(DecorationOperand, Node->operands(), Context));
    if (!Text.consume_front("}") || !Use || !(Use->Info->Targets & Target))
      return {};
    Result.push_back(Node);
  }
  return Text.empty() ? Result : SmallVector<Metadata *>();
}

static std::string withArguments(StringRef Text,
                                 ArrayRef<Constant *> Arguments) {
  std::string Result = Text.str();
  for (auto [Index, Argument] : enumerate(Arguments))
    if (auto *Number = dyn_cast<ConstantInt>(Argument))
      Result += (Index ? ", " : ": ") +
                toString(Number->getValue(), 10,
                         /*Signed=*/Number->getBitWidth() > 1);
  return Result;
}

static void decorateParameter(Argument &Parameter,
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

/// A decoration goes on an id, and only some instructions are sure of one.
/// \p Pointer becomes a new one if it is none of them.
static Instruction &findHolder(Value *&Pointer, Instruction &User) {
  Value *Holder = isa<GetElementPtrInst>(Pointer)
                      ? Pointer
                      : Pointer->stripPointerCastsSameRepresentation();
  if (!isa<AllocaInst, GetElementPtrInst, LoadInst>(Holder))
    Holder = Pointer = GetElementPtrInst::CreateInBounds(
        Type::getInt8Ty(User.getContext()), Pointer,
        ConstantInt::get(Type::getInt32Ty(User.getContext()), 0), "",
        User.getIterator());
  return *cast<Instruction>(Holder);
}

static void lowerPointerAnnotation(IntrinsicInst &Call) {
  LLVMContext &Context = Call.getContext();
  std::string Text = withArguments(getText(Call.getArgOperand(1)),
                                   getArguments(Call.getArgOperand(4)));
  Value *Pointer = Call.getArgOperand(0);
  SmallVector<Metadata *> Decorations =
      parseDecorations(Text,
                       isa<Argument>(Pointer)     ? OnPointerParameter
                       : isa<AllocaInst>(Pointer) ? OnLocalVariable
                                                  : OnPointerResult,
                       Context);
  if (Decorations.empty())
    Decorations.push_back(getUserSemantic(Context, Text));

  if (auto *Parameter = dyn_cast<Argument>(Pointer))
    decorateParameter(*Parameter, Decorations);
  else
    addDecorations(findHolder(Pointer, Call), Decorations);
  if (!Call.getType()->isVoidTy())
    Call.replaceAllUsesWith(Pointer);
  Call.eraseFromParent();
}

void SPIRV::lowerAnnotations(Module &M, const SPIRVSubtarget &) {
  consumeEntries(M, [](GlobalObject &Object, StringRef Text,
                       ArrayRef<Constant *> Arguments) {
    if (!applyAttribute(Object, Text, Arguments))
      addDecorations(Object, getUserSemantic(Object.getContext(),
                                             withArguments(Text, Arguments)));
    return true;
  });
  for (Function &F : M) {
    Intrinsic::ID ID = F.getIntrinsicID();
    if (ID != Intrinsic::ptr_annotation && ID != Intrinsic::var_annotation)
      continue;
    for (User *U : make_early_inc_range(F.users()))
      lowerPointerAnnotation(*cast<IntrinsicInst>(U));
  }
  eraseUnusedStrings(M);
}
