//===- SPIRVConditionalLoads.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVConditionalLoads.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

Instruction *ConditionalLoads::getZero(BuiltinBuilder &B, Function &F) {
  constexpr unsigned MostLanesOfLavapipe = 16;
  constexpr unsigned BitsOfLane = 16;
  Instruction *&Zero = Zeros[&F];
  if (Zero)
    return Zero;
  B.SetInsertPointPastAllocas(&F);
  Value *Size = B.loadBuiltIn(BuiltIn::SubgroupSize, B.getInt32Ty());
  Value *Lane =
      B.loadBuiltIn(BuiltIn::SubgroupLocalInvocationId, B.getInt32Ty());
  Value *IsSmall = B.CreateICmpULE(Size, B.getInt32(MostLanesOfLavapipe));
  Value *Narrow =
      B.CreateSelect(IsSmall, B.CreateLShr(Lane, BitsOfLane), B.getInt32(0));
  return Zero = cast<Instruction>(B.CreateZExt(Narrow, B.getInt64Ty()));
}

Value *ConditionalLoads::guard(BuiltinBuilder &B, const Instruction &Access,
                               Value *Address) {
  Function &F = *B.GetInsertBlock()->getParent();
  // The call of any other function may be skipped.
  bool IsAlwaysReached = isEntryPoint(F) && B.GetInsertBlock()->isEntryBlock();
  if (IsAlwaysReached || Access.getType()->isVoidTy() ||
      !B.Ctx.Env.HostsKernels ||
      !B.Target.has(CapabilityOperand, Capability::GroupNonUniform))
    return Address;

  IRBuilderBase::InsertPointGuard Restore(B);
  Instruction *Zero = getZero(B, F);
  Value *&Sum = Sums[{Address, Zero}];
  if (Sum)
    return Sum;
  auto *Last = dyn_cast<Instruction>(Address);
  if (!Last ||
      (Last->getParent() == Zero->getParent() && Last->comesBefore(Zero)))
    Last = Zero;
  // The block may still lack its end, which getInsertionPointAfterDef needs.
  BasicBlock *Block = Last->getParent();
  B.SetInsertPoint(Block, isa<PHINode>(Last) ? Block->getFirstNonPHIIt()
                                             : std::next(Last->getIterator()));
  return Sum = B.CreateAdd(Address, Zero);
}
