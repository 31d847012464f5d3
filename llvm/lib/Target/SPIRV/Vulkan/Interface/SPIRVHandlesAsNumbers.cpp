//===- SPIRVHandlesAsNumbers.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has no variable that holds a handle. What is left of them after
// inlining, such as a local array of buffers, holds two words for each instead:
// which resource it is, and which element of that. A load chooses among all
// that the function stores:
//
//   store @a, %p             store 1, %p; store 0, %p + 4
//   store @b[%i], %q    =>   store 2, %q; store %i, %q + 4
//   %h = load %r             %h = select (load %r) == 2, @b[load %r + 4], @a
//
// The resolver of pointers then gives each choice its branch.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVFunctionAnalyses.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Transforms/Scalar/SROA.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class HandleNumberer {
public:
  HandleNumberer(ModuleContext &Ctx, Function &F) : B(Ctx), F(F) {}
  void run();

private:
  /// The resource, from 1, and the element.
  using HandleNumber = std::array<Value *, 2>;
  Value *getWordAddress(Instruction &Access, unsigned Index) {
    return B.CreateConstGEP1_32(B.getInt32Ty(),
                                getLoadStorePointerOperand(&Access), Index);
  }
  HandleNumber getNumber(Value *Handle);
  HandleNumber buildNumber(Instruction &Handle);
  void replaceLoad(LoadInst &Load);

  BuiltinBuilder B;
  Function &F;
  DenseMap<Value *, HandleNumber> Numbers;
  /// Each that is stored, and whether lanes may differ in its element.
  MapVector<GlobalVariable *, bool> Resources;
};
} // namespace

static bool accessesLocalHandle(Instruction &I) {
  if (!isa<LoadInst, StoreInst>(I) || !isResourceHandle(getLoadStoreType(&I)))
    return false;
  SmallVector<const Value *> Objects;
  getUnderlyingObjects(getLoadStorePointerOperand(&I), Objects, nullptr,
                       /*MaxLookup=*/0);
  return all_of(Objects, IsaPred<AllocaInst>);
}

HandleNumberer::HandleNumber HandleNumberer::getNumber(Value *Handle) {
  if (isa<ConstantData>(Handle))
    return {B.getInt32(0), B.getInt32(0)};
  if (auto Found = Numbers.find(Handle); Found != Numbers.end())
    return Found->second;
  if (!isa<LoadInst, PHINode, SelectInst>(Handle)) {
    B.Ctx.error(F, "a variable holds a resource, but it is not known which");
    return {B.getInt32(0), B.getInt32(0)};
  }
  IRBuilderBase::InsertPointGuard Guard(B);
  B.SetInsertPoint(cast<Instruction>(Handle));
  HandleNumber Built = buildNumber(*cast<Instruction>(Handle));
  return Numbers[Handle] = Built;
}

HandleNumberer::HandleNumber HandleNumberer::buildNumber(Instruction &Handle) {
  HandleNumber Own = {};
  if (auto *Phi = dyn_cast<PHINode>(&Handle)) {
    // It may come round to itself.
    for (Value *&Word : Own)
      Word = B.CreatePHI(B.getInt32Ty(), Phi->getNumIncomingValues());
    Numbers[Phi] = Own;
    for (auto [Source, From] : zip(Phi->incoming_values(), Phi->blocks())) {
      HandleNumber Incoming = getNumber(Source);
      for (auto [Word, Given] : zip(Own, Incoming))
        cast<PHINode>(Word)->addIncoming(Given, From);
    }
    return Own;
  }
  if (auto *Select = dyn_cast<SelectInst>(&Handle)) {
    HandleNumber True = getNumber(Select->getTrueValue());
    HandleNumber False = getNumber(Select->getFalseValue());
    for (unsigned Index : {0, 1})
      Own[Index] =
          B.CreateSelect(Select->getCondition(), True[Index], False[Index]);
    return Own;
  }
  if (accessesLocalHandle(Handle)) {
    for (unsigned Index : {0, 1})
      Own[Index] = B.CreateLoad(B.getInt32Ty(), getWordAddress(Handle, Index));
    return Own;
  }
  Value *Address = Handle.getOperand(0);
  Value *Resource = getUnderlyingObject(Address);
  if (!getResourceType(Resource)) {
    B.Ctx.error(Handle,
                "a variable holds a resource, but it is not known which");
    return {B.getInt32(0), B.getInt32(0)};
  }
  auto *Entry = Resources.insert({cast<GlobalVariable>(Resource), false}).first;
  Entry->second |= findDecoration(Handle, Decoration::NonUniform) != nullptr;
  return {B.getInt32(Entry - Resources.begin() + 1),
          Address == Resource ? B.getInt32(0)
                              : cast<User>(Address)->getOperand(1)};
}

void HandleNumberer::replaceLoad(LoadInst &Load) {
  auto [Which, Element] = getNumber(&Load);
  B.SetInsertPoint(&Load);
  Value *Chosen = nullptr;
  for (auto [Index, Each] : enumerate(Resources)) {
    if (getResourceType(Each.first) != Load.getType())
      continue;
    Value *Handle = loadHandle(B, *Each.first, Element);
    if (Each.second)
      B.decorate(Handle, Decoration::NonUniform);
    Chosen = Chosen
                 ? B.CreateSelect(B.CreateICmpEQ(Which, B.getInt32(Index + 1)),
                                  Handle, Chosen)
                 : Handle;
  }
  if (!Chosen && !Load.use_empty())
    return B.Ctx.error(Load, "a resource is used that has not been assigned");
  replaceInstruction(Load, Chosen ? Chosen : PoisonValue::get(Load.getType()));
}

void HandleNumberer::run() {
  SmallVector<Instruction *> Accesses(make_pointer_range(
      make_filter_range(instructions(F), accessesLocalHandle)));
  if (Accesses.empty())
    return;
  SmallVector<LoadInst *> Loads;
  for (Instruction *Access : Accesses) {
    if (auto *Load = dyn_cast<LoadInst>(Access)) {
      Loads.push_back(Load);
      continue;
    }
    HandleNumber Stored = getNumber(Access->getOperand(0));
    B.SetInsertPoint(Access);
    for (auto [Index, Word] : enumerate(Stored))
      B.CreateStore(Word, getWordAddress(*Access, Index));
    Access->eraseFromParent();
  }
  for (LoadInst *Load : Loads)
    replaceLoad(*Load);
  for (Instruction &I : F.front())
    if (auto *Variable = dyn_cast<AllocaInst>(&I);
        Variable &&
        containsType(Variable->getAllocatedType(), isResourceHandle))
      Variable->setAllocatedType(ArrayType::get(
          B.getInt32Ty(), divideCeil(F.getDataLayout().getTypeAllocSize(
                                         Variable->getAllocatedType()),
                                     sizeof(Word))));

  // Where a handle was only copied as bytes, the choice is now known.
  FunctionAnalysisManager Analyses = createFunctionAnalyses();
  Analyses.invalidate(F, SROAPass(SROAOptions::PreserveCFG).run(F, Analyses));
  for (Instruction &I : make_early_inc_range(instructions(F)))
    // The address of a resource has to keep its index.
    if (Value *Simpler = isa<GetElementPtrInst>(I) || I.mayHaveSideEffects()
                             ? nullptr
                             : simplifyInstruction(&I, F.getDataLayout()))
      replaceInstruction(I, Simpler);
}

void SPIRV::keepHandlesAsNumbers(ModuleContext &Ctx) {
  for (Function &F : Ctx.M)
    HandleNumberer(Ctx, F).run();
}
