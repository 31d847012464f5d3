//===- SPIRVAnnotations.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Metadata/SPIRVAnnotations.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr StringLiteral AnnotationsName = "llvm.global.annotations";

StringRef SPIRV::getAnnotationText(const Value *Pointer) {
  StringRef Text;
  getConstantStringInfo(Pointer, Text);
  return Text;
}

SmallVector<Constant *> SPIRV::getAnnotationArguments(Value *Pointer) {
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

void SPIRV::eraseAnnotationStrings(Module &M) {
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

void SPIRV::consumeAnnotations(Module &M, AnnotationHandler Handle) {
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
    if (!Object ||
        !Handle(*Object, getAnnotationText(Entry->getOperand(1)),
                getAnnotationArguments(Entry->getAggregateElement(4))))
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
  eraseAnnotationStrings(M);
  for (Function &F : M)
    F.removeDeadConstantUsers();
}
