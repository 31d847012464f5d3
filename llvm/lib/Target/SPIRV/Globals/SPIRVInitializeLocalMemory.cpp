//===- SPIRVInitializeLocalMemory.cpp -------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Drivers ignore the initializer of a variable in local memory. So each kernel
// that reaches such a variable has its first work-item fill it:
//
//   @v = local 42                @v = local undef
//   kernel @k() {         =>     kernel @k() {
//     ...                          if (local id == 0) @v = 42
//                                  barrier
//                                  ...
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Globals/SPIRVGlobalsSteps.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVBuildIf.h"
#include "Utils/SPIRVExpandConstants.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns \p Variable, and the functions and the constants that lead to it.
static SetVector<Value *> findAllUsers(GlobalVariable &Variable) {
  SetVector<Value *> Found;
  Found.insert(&Variable);
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (User *U : Found[Next]->users())
      Found.insert(isa<Instruction>(U) ? cast<Instruction>(U)->getFunction()
                                       : U);
  return Found;
}

/// Moves the initializer into a function.
static Function &createFiller(GlobalVariable &Variable, BuiltinBuilder &B) {
  Function &F = createProcedure(B, B.M, Variable.getName() + ".fill");
  Value *Ids = B.loadBuiltInLane(BuiltIn::LocalInvocationId, B.getInt32(0),
                                 B.getInt32Ty());
  for (unsigned Axis : {1, 2})
    Ids = B.CreateOr(Ids, B.loadBuiltInLane(BuiltIn::LocalInvocationId,
                                            B.getInt32(Axis), B.getInt32Ty()));

  Constant *Contents = Variable.getInitializer();
  Type *Ty = Contents->getType();
  Align Alignment = Variable.getPointerAlignment(B.M.getDataLayout());
  uint64_t Size = B.M.getDataLayout().getTypeAllocSize(Ty);
  auto Fill = [&]() -> Value * {
    if (!Ty->isAggregateType())
      return B.CreateAlignedStore(Contents, &Variable, Alignment);
    if (Contents->isNullValue())
      return B.CreateMemSet(&Variable, B.getInt8(0), Size, Alignment);
    auto *Source = new GlobalVariable(
        B.M, Ty, /*isConstant=*/true, GlobalValue::InternalLinkage, Contents,
        Variable.getName() + ".initial", nullptr, GlobalValue::NotThreadLocal,
        ConstantSpace);
    Source->setAlignment(Alignment);
    return B.CreateMemCpy(&Variable, Alignment, Source, Alignment, Size);
  };
  buildWithBranches(B, [&] { buildIf(B, B.CreateIsNull(Ids), nullptr, Fill); });
  expandConstantExpressions(F);
  Variable.setInitializer(UndefValue::get(Ty));
  Variable.setConstant(false);
  return F;
}

static bool hasLocalInitializer(const GlobalVariable &Variable) {
  return Variable.getAddressSpace() == LocalSpace &&
         Variable.hasInitializer() &&
         !isa<UndefValue>(Variable.getInitializer());
}

static void initializeLocalMemory(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  MapVector<Function *, SmallVector<Function *, 1>> FillersOfKernel;
  for (GlobalVariable &Variable : Ctx.M.globals()) {
    if (!hasLocalInitializer(Variable))
      continue;
    SetVector<Value *> Users = findAllUsers(Variable);
    Function &Filler = createFiller(Variable, B);
    for (Value *User : Users)
      if (auto *F = dyn_cast<Function>(User); F && isEntryPoint(*F))
        FillersOfKernel[F].push_back(&Filler);
      else if (auto *Symbol = dyn_cast<GlobalObject>(User))
        withholdExport(
            *Symbol, Ctx,
            "only a kernel of this module can apply an initializer in local "
            "memory, as '" +
                Variable.getName() +
                "' has; store the value in the kernel, or link the sources");
  }
  for (auto &[Kernel, Fillers] : FillersOfKernel) {
    B.SetInsertPointPastAllocas(Kernel);
    for (Function *Filler : Fillers)
      B.CreateCall(Filler)->setCallingConv(Filler->getCallingConv());
    B.createOp(OpControlBarrier, B.getVoidTy(),
               {B.getInt32(Scope::Workgroup), B.getInt32(Scope::Workgroup),
                B.getInt32(MemorySemantics::SequentiallyConsistent |
                           MemorySemantics::WorkgroupMemory)});
    Kernel->removeFnAttr(Attribute::Memory);
  }
  if (std::string Failure = B.takeFailure(); !Failure.empty())
    Ctx.error(Ctx.M, "cannot apply an initializer in local memory: " + Failure);
}

const Invariant SPIRV::NoLocalInitializers = {
    "no variable in local memory has an initializer", [](ModuleContext &Ctx) {
      return none_of(Ctx.M.globals(), hasLocalInitializer);
    }};

const Step SPIRV::InitializeLocalMemory = {
    "spirv-initialize-local-memory", "SPIRV initialize local memory",
    initializeLocalMemory,
    /*Needs=*/{&PlainSymbols, &CheckedCalls},
    /*Leaves=*/{&NoLocalInitializers}};
