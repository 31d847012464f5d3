//===- SPIRVLowerAnnotations.cpp ------------------------------------------===//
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

#include "Calls/SPIRVInstructionCall.h"
#include "Metadata/SPIRVAnnotations.h"
#include "Metadata/SPIRVMetadataSteps.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static SmallVector<Metadata *> readDecorations(StringRef Text, unsigned Targets,
                                               const Site &Where,
                                               ModuleContext &Ctx) {
  Expected<ParsedAnnotation> Parsed = parseAnnotation(Text, Targets, Ctx);
  if (!Parsed) {
    Ctx.error(Where, "invalid annotation '" + Text +
                         "': " + toString(Parsed.takeError()));
    return {};
  }
  LLVMContext &Context = Ctx.M.getContext();
  SmallVector<Metadata *> Result;
  for (const EnumerantUse &Use : Parsed->Uses)
    Result.push_back(Use.toMetadata(Context));
  if (Result.empty() || !Parsed->Rest.empty())
    Result.push_back(makeDecoration(Context, Decoration::UserSemantic,
                                    MDString::get(Context, Parsed->Rest)));
  return Result;
}

/// Moves the decorations that are about a member from its address to its type.
static void decorateMember(Value *Pointer,
                           SmallVectorImpl<Metadata *> &Decorations,
                           Module &M) {
  auto *GEP = dyn_cast<GEPOperator>(Pointer);
  if (!GEP || GEP->getNumIndices() < 2)
    return;
  auto Indices = to_vector_of<Value *>(GEP->indices());
  Type *Owner = GetElementPtrInst::getIndexedType(
      GEP->getSourceElementType(), ArrayRef(Indices).drop_back());
  if (!Owner->isStructTy())
    return;
  auto IsOfMember = [](Metadata *Node) {
    return EnumerantUse::get(DecorationOperand, *cast<MDNode>(Node))
               .Info->Targets &
           OnMember;
  };
  SmallVector<Metadata *> OfMember;
  copy_if(Decorations, std::back_inserter(OfMember), IsOfMember);
  if (OfMember.empty())
    return;
  LLVMContext &Context = M.getContext();
  M.getOrInsertNamedMetadata(MemberDecorationsKind)
      ->addOperand(MDNode::get(
          Context, {ConstantAsMetadata::get(PoisonValue::get(Owner)),
                    ValueAsMetadata::get(Indices.back()),
                    MDNode::get(Context, OfMember)}));
  erase_if(Decorations, IsOfMember);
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

/// A list of metadata is copied to make it longer, so each is made once.
using PendingDecorations = MapVector<Value *, SmallVector<Metadata *, 1>>;

static void lowerPointerAnnotation(IntrinsicInst &Call, ModuleContext &Ctx,
                                   PendingDecorations &Pending) {
  std::string Text =
      withArguments(getAnnotationText(Call.getArgOperand(1)),
                    getAnnotationArguments(Call.getArgOperand(4)));
  Value *Pointer = Call.getArgOperand(0);
  SmallVector<Metadata *> Decorations =
      readDecorations(Text,
                      isa<Argument>(Pointer)     ? OnPointerParameter
                      : isa<AllocaInst>(Pointer) ? OnLocalVariable
                                                 : OnPointerResult,
                      Call, Ctx);
  decorateMember(Pointer, Decorations, Ctx.M);

  if (auto *Parameter = dyn_cast<Argument>(Pointer))
    append_range(Pending[Parameter], Decorations);
  else if (!Decorations.empty())
    append_range(Pending[&findHolder(Pointer, Call)], Decorations);
  if (!Call.getType()->isVoidTy())
    Call.replaceAllUsesWith(Pointer);
  Call.eraseFromParent();
}

static void lowerAnnotations(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  PendingDecorations Pending;
  consumeAnnotations(M, [&](GlobalObject &Object, StringRef Text,
                            ArrayRef<Constant *> Arguments) {
    if (!applySourceAttribute(Object, Text, Arguments))
      append_range(
          Pending[&Object],
          readDecorations(withArguments(Text, Arguments),
                          isa<Function>(Object) ? OnFunction : OnVariable,
                          Object, Ctx));
    return true;
  });
  for (Function &F : M) {
    Intrinsic::ID ID = F.getIntrinsicID();
    if (!is_contained({Intrinsic::annotation, Intrinsic::ptr_annotation,
                       Intrinsic::var_annotation},
                      ID))
      continue;
    for (User *U : make_early_inc_range(F.users())) {
      auto &Call = *cast<IntrinsicInst>(U);
      if (Value *New = Ctx.Hooks.LowerAnnotation.ask(
              Call, getAnnotationText(Call.getArgOperand(1))))
        replaceInstruction(Call, New);
      else if (ID == Intrinsic::annotation)
        replaceInstruction(Call, Call.getArgOperand(0));
      else
        lowerPointerAnnotation(Call, Ctx, Pending);
    }
  }
  for (auto &[Holder, Decorations] : Pending)
    if (auto *Parameter = dyn_cast<Argument>(Holder))
      decorateParameter(*Parameter, Decorations);
    else if (auto *Object = dyn_cast<GlobalObject>(Holder))
      addDecorations(*Object, Decorations);
    else
      addDecorations(*cast<Instruction>(Holder), Decorations);
  eraseAnnotationStrings(M);
}

const Invariant SPIRV::NoAnnotations = {
    "no pointer or variable is annotated by an intrinsic",
    [](ModuleContext &Ctx) {
      return none_of(Ctx.M, [](const Function &F) {
        return !F.use_empty() && is_contained({Intrinsic::ptr_annotation,
                                               Intrinsic::var_annotation},
                                              F.getIntrinsicID());
      });
    }};

const Step SPIRV::LowerAnnotations = {
    "spirv-lower-annotations", "SPIRV lower annotations", lowerAnnotations,
    /*Needs=*/{&NoKernelTwins},
    /*Leaves=*/{&NoAnnotations}};
