//===- SPIRVImageAccess.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Some front ends give every image the same type, whose access is 0, read-only,
// and say in !kernel_arg_access_qual which ones a kernel writes. In SPIR-V the
// access is part of the type, so it has to follow the image from the parameter
// to wherever that goes: through variables, phis and calls.
//
//===----------------------------------------------------------------------===//

#include "Pointers/SPIRVImageAccess.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::SPIRV;

Type *SPIRV::withImageAccess(Type *Ty, Word Access) {
  if (auto *Pointer = dyn_cast<TypedPointerType>(Ty))
    return getPointerTo(withImageAccess(Pointer->getElementType(), Access),
                        Pointer->getAddressSpace());
  std::optional<ImageType> Image = ImageType::get(Ty);
  if (!Image || Image->Access != AccessQualifier::ReadOnly)
    return Ty;
  auto *Handle = cast<TargetExtType>(Ty);
  SmallVector<unsigned> Numbers(Handle->int_params());
  Numbers.back() = Access;
  return TargetExtType::get(Ty->getContext(), Handle->getName(),
                            Handle->type_params(), Numbers);
}

using ImageReach = SmallSetVector<Value *, 8>;

/// A variable that holds only the image is followed as a whole. Of a struct,
/// only the loads of the same member are: another may hold another image.
static void followStore(StoreInst &Store, ImageReach &Reached) {
  auto Locate = [&](Value *Pointer) {
    int64_t Offset = 0;
    Value *Base = GetPointerBaseWithConstantOffset(Pointer, Offset,
                                                   Store.getDataLayout());
    return std::pair(dyn_cast<AllocaInst>(Base), Offset);
  };
  auto Place = Locate(Store.getPointerOperand());
  if (!Place.first)
    return;
  if (!Place.first->getAllocatedType()->isAggregateType()) {
    Reached.insert(Place.first);
    return;
  }
  for (Instruction &I : instructions(Store.getFunction()))
    if (auto *Load = dyn_cast<LoadInst>(&I);
        Load && Locate(Load->getPointerOperand()) == Place)
      Reached.insert(Load);
}

/// Returns all that \p Image flows into. A callee that has other callers too
/// may be given another kind of image by them, so \p Share is told of it, and
/// returns the function to go on with.
static ImageReach followImage(Argument &Image,
                              function_ref<Function *(CallInst &)> Share) {
  ImageReach Reached;
  Reached.insert(&Image);
  for (unsigned Next = 0; Next < Reached.size(); ++Next)
    for (Use &U : Reached[Next]->uses()) {
      auto *I = cast<Instruction>(U.getUser());
      auto *Call = dyn_cast<CallInst>(I);
      Function *Callee = Call ? Call->getCalledFunction() : nullptr;
      if (auto *Store = dyn_cast<StoreInst>(I)) {
        if (U.getOperandNo() != StoreInst::getPointerOperandIndex())
          followStore(*Store, Reached);
      } else if (Callee && !Callee->isIntrinsic()) {
        if (!Callee->isDeclaration() && !Callee->hasOneUse())
          Callee = Share(*Call);
        if (U.getOperandNo() < Callee->arg_size())
          Reached.insert(Callee->getArg(U.getOperandNo()));
      } else if (I->getType()->isPointerTy() || ImageType::get(I->getType())) {
        Reached.insert(I);
      }
    }
  return Reached;
}

static bool reachesRecursion(Function &Kernel) {
  CallGraph Calls(*Kernel.getParent());
  for (auto Component = scc_begin(Calls[&Kernel]); !Component.isAtEnd();
       ++Component)
    if (Component.hasCycle())
      return true;
  return false;
}

static Function *keepCallee(CallInst &Call) { return Call.getCalledFunction(); }

static Function *copyCallee(CallInst &Call) {
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(Call.getCalledFunction(), Map);
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Call.setCalledFunction(Copy);
  return Copy;
}

static Word getDeclaredAccess(const MDOperand &Qualifier) {
  return StringSwitch<Word>(cast<MDString>(Qualifier)->getString())
      .Case("write_only", AccessQualifier::WriteOnly)
      .Case("read_write", AccessQualifier::ReadWrite)
      .Default(AccessQualifier::ReadOnly);
}

ImageAccesses SPIRV::findImageAccesses(ModuleContext &Ctx) {
  ImageAccesses Result;

  for (Function &F : Ctx.M) {
    const MDNode *Qualifiers =
        isEntryPoint(F) ? F.getMetadata("kernel_arg_access_qual") : nullptr;
    if (!Qualifiers)
      continue;
    for (auto [Parameter, Qualifier] : zip(F.args(), Qualifiers->operands())) {
      Word Access = getDeclaredAccess(Qualifier);
      auto Disagrees = [&](Value *V) {
        return withImageAccess(V->getType(), Access) != V->getType();
      };
      if (Access == AccessQualifier::ReadOnly ||
          none_of(followImage(Parameter, keepCallee), Disagrees))
        continue;
      // Copying along a recursion would never end.
      for (Value *V : followImage(Parameter, reachesRecursion(F) ? keepCallee
                                                                 : copyCallee))
        Result.insert({V, Access});
    }
  }
  return Result;
}
