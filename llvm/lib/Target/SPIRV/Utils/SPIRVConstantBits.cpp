//===- SPIRVConstantBits.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVConstantBits.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

void SPIRV::placeBits(APInt &Bits, const Constant &C, uint64_t Position,
                      const DataLayout &DL) {
  Type *Ty = C.getType();
  if (C.isNullValue() || isa<UndefValue>(C))
    return;
  if (Ty->isAggregateType())
    for (unsigned Index : seq<unsigned>(getNumMembers(Ty)))
      placeBits(Bits, *getConstantPart(C, Index),
                Position + 8 * getMemberOffset(Ty, Index, DL), DL);
  else if (Ty->isVectorTy())
    for (unsigned Lane : seq(getLanes(Ty)))
      placeBits(Bits, *getConstantPart(C, Lane),
                Position + Lane * Ty->getScalarSizeInBits(), DL);
  else if (const auto *Integer = dyn_cast<ConstantInt>(&C))
    Bits.insertBits(Integer->getValue(), Position);
  else if (const auto *Float = dyn_cast<ConstantFP>(&C))
    Bits.insertBits(Float->getValue().bitcastToAPInt(), Position);
}

Constant *SPIRV::takeAddresses(Constant *C, uint64_t Offset,
                               const DataLayout &DL,
                               function_ref<void(Constant *, uint64_t)> Store) {
  Type *Ty = C->getType();
  if (isa<ConstantData>(C))
    return C;
  if (!Ty->isAggregateType()) {
    if (isa<ConstantVector>(C) &&
        all_of(C->operand_values(), IsaPred<ConstantData>))
      return C;
    Store(C, Offset);
    return Constant::getNullValue(Ty);
  }
  SmallVector<Constant *> Members;
  for (unsigned Index : seq(C->getNumOperands()))
    Members.push_back(takeAddresses(C->getAggregateElement(Index),
                                    Offset + getMemberOffset(Ty, Index, DL), DL,
                                    Store));
  return Ty->isArrayTy() ? ConstantArray::get(cast<ArrayType>(Ty), Members)
                         : ConstantStruct::get(cast<StructType>(Ty), Members);
}
