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

#include "Prepare/SPIRVAnnotations.h"
#include "Prepare/SPIRVPrepareSteps.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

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
///
/// Operands in quotes are numbers if they look like a list of them. So
/// {44:"16"}{5635:"tag"} is Alignment 16 and UserSemantic "tag".
static SmallVector<Metadata *> parseDecorations(StringRef Text, unsigned Target,
                                                ModuleContext &Ctx) {
  LLVMContext &Context = Ctx.M.getContext();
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
        EnumerantUse::read(DecorationOperand, Node->operands(), Ctx));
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

static void lowerPointerAnnotation(IntrinsicInst &Call, ModuleContext &Ctx) {
  LLVMContext &Context = Call.getContext();
  std::string Text =
      withArguments(getAnnotationText(Call.getArgOperand(1)),
                    getAnnotationArguments(Call.getArgOperand(4)));
  Value *Pointer = Call.getArgOperand(0);
  SmallVector<Metadata *> Decorations =
      parseDecorations(Text,
                       isa<Argument>(Pointer)     ? OnPointerParameter
                       : isa<AllocaInst>(Pointer) ? OnLocalVariable
                                                  : OnPointerResult,
                       Ctx);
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

static void lowerAnnotations(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  consumeAnnotations(M, [](GlobalObject &Object, StringRef Text,
                           ArrayRef<Constant *> Arguments) {
    if (!applySourceAttribute(Object, Text, Arguments))
      addDecorations(Object, getUserSemantic(Object.getContext(),
                                             withArguments(Text, Arguments)));
    return true;
  });
  for (Function &F : M) {
    Intrinsic::ID ID = F.getIntrinsicID();
    if (ID != Intrinsic::ptr_annotation && ID != Intrinsic::var_annotation)
      continue;
    for (User *U : make_early_inc_range(F.users()))
      lowerPointerAnnotation(*cast<IntrinsicInst>(U), Ctx);
  }
  eraseAnnotationStrings(M);
}

const Step SPIRV::LowerAnnotations = {
    "spirv-lower-annotations", "SPIRV lower annotations", lowerAnnotations,
    /*Needs=*/{},
    /*Leaves=*/{&NoAnnotations}};
