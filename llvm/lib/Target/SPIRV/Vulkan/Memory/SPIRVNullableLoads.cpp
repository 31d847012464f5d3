//===- SPIRVNullableLoads.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVNullableLoads.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::SPIRV;

static bool castsAddress(const Value *V) {
  return is_contained<unsigned>({Instruction::PtrToInt, Instruction::IntToPtr,
                                 Instruction::AddrSpaceCast},
                                Operator::getOpcode(V));
}

static const Value *stripCastsOfAddress(const Value *V) {
  while (castsAddress(V))
    V = cast<User>(V)->getOperand(0);
  return V;
}

static bool isZero(const Value *V) {
  return PatternMatch::match(stripCastsOfAddress(V), PatternMatch::m_Zero());
}

/// Where a pointer is known to be null, the optimizer makes a number of the
/// address of its member.
static bool isFixedAddress(const Value *V) {
  const Value *Base = stripCastsOfAddress(V->stripInBoundsOffsets());
  return V->getType()->isPointerTy() &&
         isa<ConstantInt, ConstantPointerNull>(Base);
}

NullableLoads::NullableLoads(ModuleContext &Ctx) {
  SetVector<const Value *> Found;
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F)) {
      if (isa<PHINode, SelectInst, GetElementPtrInst>(I) &&
          any_of(I.operand_values(), isFixedAddress))
        Found.insert(&I);
      if (const auto *Test = dyn_cast<ICmpInst>(&I);
          Test && Test->isEquality() && any_of(I.operand_values(), isZero))
        for (const Value *Side : I.operand_values())
          if (!isa<Constant>(stripCastsOfAddress(Side)))
            Found.insert(stripCastsOfAddress(Side));
    }
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (const Use &U : Found[Next]->uses()) {
      const User *Derived = U.getUser();
      // An index, or a condition, that is 0 makes no pointer null.
      if (isa<PHINode>(Derived) || castsAddress(Derived) ||
          (isa<GetElementPtrInst>(Derived) && U.getOperandNo() == 0) ||
          (isa<SelectInst>(Derived) && U.getOperandNo() != 0))
        Found.insert(Derived);
    }
  Nullable.insert(Found.begin(), Found.end());
}

Value *NullableLoads::guard(BuiltinBuilder &B, const Instruction &Access,
                            Value *Pointer, Value *Address) const {
  constexpr unsigned BitsOfLane = 16;
  if (!B.Ctx.Env.HostsKernels || Access.getType()->isVoidTy() ||
      Access.getParent()->isEntryBlock() ||
      !(Nullable.contains(Pointer) || isFixedAddress(Pointer) ||
        Access.getFunction()->hasOptNone()))
    return Address;
  Value *Lane =
      B.loadBuiltIn(BuiltIn::SubgroupLocalInvocationId, B.getInt32Ty());
  return B.CreateAdd(
      Address, B.CreateZExt(B.CreateLShr(Lane, BitsOfLane), B.getInt64Ty()));
}
