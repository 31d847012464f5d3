//===- SPIRVPoolObjects.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An access has a branch for each object that its pointer may be in. A pointer
// that comes from memory may be in any whose address was stored, so the code
// would grow with the product of accesses and objects. Private and constant
// objects of which one access has many to choose from therefore become parts of
// one variable:
//
//   %a = alloca i32                    @pool = <{i32, [2 x i32]}>
//   @b = [2 x i32]             =>      %a is @pool, and @b is @pool + 4
//
// No function calls itself, so one place is enough for each alloca.
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Interface/SPIRVResources.h"
#include "Vulkan/Memory/SPIRVPointerOrigins.h"
#include "Vulkan/Memory/SPIRVSimplifyPointers.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A few branches cost less than keeping their objects out of registers.
static constexpr unsigned MaxBranches = 3;

/// Returns null for an object that cannot be pooled.
static Constant *getFirstContents(Value *Object) {
  if (auto *Alloca = dyn_cast<AllocaInst>(Object))
    return Alloca->isArrayAllocation() || isOwnType(Alloca->getAllocatedType())
               ? nullptr
               : UndefValue::get(Alloca->getAllocatedType());
  auto *Variable = dyn_cast<GlobalVariable>(Object);
  return Variable && Variable->hasInitializer() && !getResourceType(Variable) &&
                 is_contained({PrivateSpace, InvocationSpace, ConstantSpace},
                              Variable->getAddressSpace())
             ? Variable->getInitializer()
             : nullptr;
}

static void pool(ArrayRef<Value *> Objects, Module &M) {
  const DataLayout &DL = M.getDataLayout();
  IRBuilder<> B(M.getContext());
  SmallVector<Constant *> Parts;
  SmallVector<uint64_t> Offsets;
  uint64_t End = 0;
  for (Value *Object : Objects) {
    Offsets.push_back(alignTo(End, Object->getPointerAlignment(DL)));
    Parts.push_back(
        UndefValue::get(ArrayType::get(B.getInt8Ty(), Offsets.back() - End)));
    Parts.push_back(getFirstContents(Object));
    End = Offsets.back() + DL.getTypeAllocSize(Parts.back()->getType());
  }
  Constant *Contents = ConstantStruct::getAnon(Parts, /*Packed=*/true);
  auto *Pool =
      new GlobalVariable(M, Contents->getType(), /*isConstant=*/false,
                         GlobalValue::InternalLinkage, Contents, "pool",
                         nullptr, GlobalValue::NotThreadLocal, PrivateSpace);
  for (auto [Object, Offset] : zip(Objects, Offsets)) {
    for (User *U : make_early_inc_range(Object->users()))
      if (auto *I = dyn_cast<Instruction>(U); I && I->isLifetimeStartOrEnd())
        I->eraseFromParent();
    Object->replaceAllUsesWith(B.CreateAddrSpaceCast(
        B.CreatePtrAdd(Pool, B.getInt32(Offset)), Object->getType()));
  }
}

void SPIRV::poolObjects(ModuleContext &Ctx) {
  PointerOrigins Origins(Ctx);
  MapVector<Value *, unsigned> Numbers;
  IntEqClasses Pools;
  SmallPtrSet<Value *, 32> Seen;
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F)) {
      Value *Pointer = getLoadStorePointerOperand(&I);
      Value *Base =
          Pointer ? decomposePointer(Pointer, F.getDataLayout()).Base : nullptr;
      if (!Base || getObject(Base) || !Seen.insert(Base).second)
        continue;
      auto Choices = Origins.get(Base).Objects.takeVector();
      erase_if(Choices, std::not_fn(getFirstContents));
      if (Choices.size() <= MaxBranches)
        continue;
      for (Value *Object : Choices) {
        unsigned Number =
            Numbers.insert({Object, Numbers.size()}).first->second;
        Pools.grow(Numbers.size());
        Pools.join(Numbers[Choices.front()], Number);
      }
    }
  Pools.compress();
  SmallVector<SmallVector<Value *>> Members(Pools.getNumClasses());
  for (auto [Object, Number] : Numbers)
    Members[Pools[Number]].push_back(Object);
  for (ArrayRef<Value *> Objects : Members)
    pool(Objects, Ctx.M);
  for (Value *Object : make_first_range(Numbers))
    if (auto *Alloca = dyn_cast<AllocaInst>(Object))
      Alloca->eraseFromParent();
}
