//===- SPIRVNarrowIds.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// OpenCL's ids and sizes are a size_t, and Vulkan's have 32 bits. Once the
// optimizer sees that, it computes in 32 bits whatever has the same result:
//
//   %i = call i64 @get_global_id(0)    =>    %n = call i32 @get_global_id(0)
//                                            %i = zext i32 %n to i64
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "llvm/IR/MDBuilder.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// No device has groups of nearly this size.
static constexpr Word BoundOfGroups = 1U << 16;

static void narrowCalls(Function &Old, bool IsWithinGroup) {
  IRBuilder<> B(Old.getContext());
  auto *Ty = FunctionType::get(B.getInt32Ty(), Old.getFunctionType()->params(),
                               /*isVarArg=*/false);
  Function *New = Function::Create(Ty, Old.getLinkage(), "", Old.getParent());
  New->takeName(&Old);
  New->setCallingConv(Old.getCallingConv());
  markAsPure(*New);
  New->addFnAttr(Attribute::Speculatable);
  MDNode *Range = MDBuilder(Old.getContext())
                      .createRange(B.getInt32(0), B.getInt32(BoundOfGroups));
  for (User *U : make_early_inc_range(Old.users())) {
    auto &Given = *cast<CallInst>(U);
    B.SetInsertPoint(&Given);
    CallInst *Call = B.CreateCall(New, to_vector_of<Value *>(Given.args()));
    Call->setCallingConv(New->getCallingConv());
    if (IsWithinGroup)
      Call->setMetadata(LLVMContext::MD_range, Range);
    replaceInstruction(Given, B.CreateZExt(Call, Given.getType()));
  }
  Old.eraseFromParent();
}

void SPIRV::narrowIds(Module &M) {
  for (StringRef Name :
       {"enqueued_local_size", "global_id", "global_offset", "global_size",
        "group_id", "local_id", "local_size", "num_groups"}) {
    Function *F = M.getFunction(
        ("_Z" + Twine(Name.size() + strlen("get_")) + "get_" + Name + "j")
            .str());
    if (F && F->isDeclaration() && !F->hasAddressTaken() &&
        F->getReturnType() == M.getDataLayout().getIntPtrType(M.getContext()) &&
        all_of(F->users(), IsaPred<CallInst>))
      narrowCalls(*F, Name.contains("local"));
  }
}
