//===- SPIRVCarrierBuilder.cpp - Assembles and opens carriers -------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Many consumers take OpCompositeConstruct only of constants, so a carrier is
// filled member by member.
//
//===----------------------------------------------------------------------===//

#include "Legalize/SPIRVLegalizer.h"
#include "Support/SPIRVTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

Value *CarrierBuilder::createCarried(Type *Ty, ArrayRef<Value *> Members) {
  Type *Carrier = getCarrier(Ty, Target);
  if (!Carrier->isAggregateType())
    return createReinterpret(Members.front(), Ty);
  SmallVector<Value *, 0> Steps;
  Value *Result = PoisonValue::get(Carrier);
  // Folding would make a new constant of the whole for each constant member.
  for (auto [Index, Member] : enumerate(Members))
    Steps.push_back(Result =
                        Insert(InsertValueInst::Create(Result, Member, Index)));
  Insertions[Result] = std::move(Steps);
  return createReinterpret(Result, Ty);
}

Value *CarrierBuilder::getCarrierValue(Value *V) {
  if (isa<ConstantData>(V))
    return getCarried(cast<Constant>(V), Target);
  return createReinterpret(V, getCarrier(V->getType(), Target));
}

Value *CarrierBuilder::getMember(Value *V, unsigned Index) {
  V = getCarrierValue(V);
  if (!V->getType()->isAggregateType())
    return V;
  if (auto Known = Insertions.find(V); Known != Insertions.end())
    V = Known->second[Index];
  if (auto *Insertion = dyn_cast<InsertValueInst>(V);
      Insertion && Insertion->getIndices().front() == Index)
    return Insertion->getInsertedValueOperand();
  return CreateExtractValue(V, Index);
}

Value *CarrierBuilder::setMember(Value *V, unsigned Index, Value *Member) {
  Value *Old = getCarrierValue(V);
  return createReinterpret(
      Old->getType()->isAggregateType()
          ? Insert(InsertValueInst::Create(Old, Member, Index))
          : Member,
      V->getType());
}
