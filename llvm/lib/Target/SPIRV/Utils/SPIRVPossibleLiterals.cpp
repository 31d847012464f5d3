//===- SPIRVPossibleLiterals.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVPossibleLiterals.h"
#include "Utils/SPIRVBuildIf.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/NoFolder.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns what the table holds from which \p V is loaded, if that is constant.
static Constant *getTableContents(Value *V) {
  auto *Load = dyn_cast<LoadInst>(V);
  auto *Table = Load ? dyn_cast<GlobalVariable>(
                           getUnderlyingObject(Load->getPointerOperand()))
                     : nullptr;
  return Table && Table->isConstant() && Table->hasDefinitiveInitializer()
             ? Table->getInitializer()
             : nullptr;
}

SmallVector<LiteralString, 1>
SPIRV::findPossibleLiterals(Value *Pointer, const DataLayout &DL) {
  SmallVector<LiteralString, 1> Found;
  SmallSetVector<Value *, 4> Choices;
  Choices.insert(Pointer);
  for (size_t Next = 0; Next < Choices.size(); ++Next) {
    Value *Choice = Choices[Next]->stripPointerCasts();
    // Null may not be printed, and the numbers of a table are no strings.
    if (isa<ConstantData>(Choice))
      continue;
    if (isa<PHINode, SelectInst, ConstantAggregate>(Choice)) {
      for (Value *Side : drop_begin(cast<User>(Choice)->operand_values(),
                                    isa<SelectInst>(Choice)))
        Choices.insert(Side);
      continue;
    }
    if (Constant *Contents = getTableContents(Choice)) {
      Choices.insert(Contents);
      continue;
    }
    LiteralString &New = Found.emplace_back();
    if (!Choice->getType()->isPointerTy() ||
        !getConstantStringInfo(Choice, New.Text))
      return {};
    New.Variable = dyn_cast<GlobalVariable>(
        GetPointerBaseWithConstantOffset(Choice, New.Offset, DL));
    if (!New.Variable)
      return {};
  }
  return Found;
}

Value *SPIRV::selectByLiteral(IRBuilderBase &B, Value *Pointer,
                              ArrayRef<LiteralString> Choices,
                              function_ref<Value *(size_t)> Get) {
  IRBuilder<NoFolder> Unfolded(B.GetInsertBlock(), B.GetInsertPoint());
  Value *Result = Get(0);
  for (auto [Index, Each] : drop_begin(enumerate(Choices))) {
    Value *Address = Unfolded.CreateAddrSpaceCast(
        Unfolded.CreatePtrAdd(Each.Variable, B.getInt32(Each.Offset)),
        Pointer->getType());
    Value *IsThis = Unfolded.CreateICmpEQ(Pointer, Address);
    Result = B.CreateSelect(IsThis, Get(Index), Result);
  }
  return Result;
}

Value *SPIRV::branchByLiteral(IRBuilderBase &B, Value *Pointer,
                              ArrayRef<LiteralString> Choices, Type *Result,
                              function_ref<Value *(StringRef)> Build) {
  Value *Chosen = selectByLiteral(
      B, Pointer, Choices, [&](size_t Index) { return B.getInt32(Index); });
  Value *Given = Constant::getNullValue(Result);
  buildWithBranches(B, [&] {
    for (size_t Index : seq(Choices.size()))
      Given = buildIf(B, B.CreateICmpEQ(Chosen, B.getInt32(Index)), Given,
                      [&] { return Build(Choices[Index].Text); });
  });
  return Given;
}
