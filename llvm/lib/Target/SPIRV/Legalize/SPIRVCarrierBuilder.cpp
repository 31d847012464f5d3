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

uint64_t CarrierBuilder::countMembers(Type *Ty, unsigned Depth) {
  if (!Ty->isAggregateType())
    return 1;
  if (Depth > MaxRecursion)
    return UINT64_MAX;
  if (uint64_t Known = MemberCounts.lookup(Ty))
    return Known;
  uint64_t Count = 1;
  uint64_t Repeats = Ty->isArrayTy() ? getNumMembers(Ty) : 1;
  for (Type *Member : Ty->subtypes())
    Count =
        SaturatingMultiplyAdd(countMembers(Member, Depth + 1), Repeats, Count);
  return MemberCounts[Ty] = Count;
}

bool CarrierBuilder::maySplit(Type *Ty) {
  constexpr uint64_t MaxMembers = 1 << 18;
  if (countMembers(Ty, 0) <= MaxMembers)
    return true;
  fail("a value of type " + quote(Ty) +
       " would have to be split into more parts than the limit of " +
       Twine(MaxMembers) + "; work on it in memory");
  return false;
}
