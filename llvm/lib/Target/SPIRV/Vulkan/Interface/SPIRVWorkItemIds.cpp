//===- SPIRVWorkItemIds.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan's ids count within one dispatch, from 0. Where that is a whole launch,
// specialization constants say what is missing. With --spirv-split-launches it
// may be one part of a launch, whose last groups are smaller or whose groups
// are too many for the device. Then the host pushes where the part lies, and
// how large the whole is.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVRelocateGlobals.h"
#include "Support/SPIRVShaderTypes.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class IdLowering {
public:
  explicit IdLowering(HostInterface &Host)
      : Host(Host), Ctx(Host.Ctx), B(Ctx),
        Axes(FixedVectorType::get(B.getInt32Ty(), 3)) {}
  void run();

private:
  Value *getSpecConstant(Word Id, Word Default);
  Value *getSpecVector(Word FirstId, Word Default);
  Value *computeInPart(Word Variable);
  Value *compute(Word Variable);
  void replaceLoad(LoadInst &Load, Value *New);

  HostInterface &Host;
  ModuleContext &Ctx;
  BuiltinBuilder B;
  Type *Axes;
  bool ReadsOffset = false, ReadsWorkDim = false;
};
} // namespace

Value *IdLowering::getSpecConstant(Word Id, Word Default) {
  return B.createUncheckedOp(OpSpecConstant, B.getInt32Ty(),
                             {B.getInt32(Id), B.getInt32(Default)});
}

Value *IdLowering::getSpecVector(Word FirstId, Word Default) {
  SmallVector<Value *, 3> Lanes;
  for (Word Axis : seq(3))
    Lanes.push_back(getSpecConstant(FirstId + Axis, Default));
  return B.createUncheckedOp(OpSpecConstantComposite, Axes, Lanes);
}

/// Returns null for what is the same as in a whole launch.
Value *IdLowering::computeInPart(Word Variable) {
  auto Read = [&](unsigned Reflection) {
    return B.CreateLoad(Axes, &Host.getPushed(Reflection, Axes));
  };
  auto MoveBy = [&](unsigned Reflection) {
    Value *Id = B.loadBuiltIn(Variable, Axes);
    return B.CreateAdd(Id, Read(Reflection));
  };
  switch (Variable) {
  case BuiltIn::GlobalInvocationId:
    return MoveBy(reflect_PushConstantRegionOffset);
  case BuiltIn::WorkgroupId:
    return MoveBy(reflect_PushConstantRegionGroupOffset);
  case BuiltIn::GlobalOffset:
    return Read(reflect_PushConstantGlobalOffset);
  case BuiltIn::GlobalSize:
    return Read(reflect_PushConstantGlobalSize);
  case BuiltIn::NumWorkgroups:
    return Read(reflect_PushConstantNumWorkgroups);
  case BuiltIn::EnqueuedWorkgroupSize:
    return Read(reflect_PushConstantEnqueuedLocalSize);
  case BuiltIn::NumEnqueuedSubgroups: {
    Value *Items = B.CreateMulReduce(compute(BuiltIn::EnqueuedWorkgroupSize));
    Value *Full = compute(BuiltIn::SubgroupMaxSize);
    return B.CreateAdd(B.CreateUDiv(B.CreateSub(Items, B.getInt32(1)), Full),
                       B.getInt32(1));
  }
  default:
    return nullptr;
  }
}

/// Returns 32-bit numbers, which is all that Vulkan has.
Value *IdLowering::compute(Word Variable) {
  if (Value *InPart =
          Ctx.Opts.SplitsLaunches ? computeInPart(Variable) : nullptr)
    return InPart;
  switch (Variable) {
  case BuiltIn::WorkgroupSize:
  case BuiltIn::EnqueuedWorkgroupSize:
    return getSpecVector(GroupSizeId, 1);
  case BuiltIn::GlobalOffset:
    ReadsOffset = true;
    return getSpecVector(GlobalOffsetId, 0);
  case BuiltIn::WorkDim:
    ReadsWorkDim = true;
    return getSpecConstant(WorkDimId, 3);
  case BuiltIn::GlobalInvocationId: {
    Value *Id = B.loadBuiltIn(Variable, Axes);
    return B.CreateAdd(Id, compute(BuiltIn::GlobalOffset));
  }
  case BuiltIn::GlobalSize: {
    Value *Groups = compute(BuiltIn::NumWorkgroups);
    return B.CreateMul(Groups, compute(BuiltIn::WorkgroupSize));
  }
  case BuiltIn::GlobalLinearId: {
    Value *Id = compute(BuiltIn::GlobalInvocationId);
    Id = B.CreateSub(Id, compute(BuiltIn::GlobalOffset));
    Value *Size = compute(BuiltIn::GlobalSize);
    Value *Linear = B.CreateExtractElement(Id, 2);
    for (uint64_t Axis : {1, 0}) {
      Linear = B.CreateMul(Linear, B.CreateExtractElement(Size, Axis));
      Linear = B.CreateAdd(Linear, B.CreateExtractElement(Id, Axis));
    }
    return Linear;
  }
  case BuiltIn::SubgroupMaxSize:
    return B.loadBuiltIn(BuiltIn::SubgroupSize, B.getInt32Ty());
  case BuiltIn::SubgroupSize: {
    // In OpenCL the last subgroup may be smaller than the others.
    Value *Full = compute(BuiltIn::SubgroupMaxSize);
    Value *Before = B.CreateMul(Full, compute(BuiltIn::SubgroupId));
    return B.CreateBinaryIntrinsic(
        Intrinsic::umin, Full,
        B.CreateSub(B.CreateMulReduce(compute(BuiltIn::WorkgroupSize)),
                    Before));
  }
  case BuiltIn::NumEnqueuedSubgroups:
    return compute(BuiltIn::NumSubgroups);
  case BuiltIn::NumWorkgroups:
  case BuiltIn::WorkgroupId:
  case BuiltIn::LocalInvocationId:
    return B.loadBuiltIn(Variable, Axes);
  default:
    bool IsMask = Variable >= BuiltIn::SubgroupEqMask &&
                  Variable <= BuiltIn::SubgroupLtMask;
    return B.loadBuiltIn(Variable, IsMask
                                       ? FixedVectorType::get(B.getInt32Ty(), 4)
                                       : static_cast<Type *>(B.getInt32Ty()));
  }
}

/// A lane is widened after it is taken, so that its range can be seen.
void IdLowering::replaceLoad(LoadInst &Load, Value *New) {
  for (User *U : make_early_inc_range(Load.users()))
    if (auto *Lane = dyn_cast<ExtractElementInst>(U)) {
      B.SetInsertPoint(Lane);
      replaceInstruction(
          *Lane, B.CreateZExtOrTrunc(
                     B.CreateExtractElement(New, Lane->getIndexOperand()),
                     Lane->getType()));
    }
  B.SetInsertPoint(&Load);
  replaceInstruction(Load, Load.use_empty()
                               ? PoisonValue::get(Load.getType())
                               : B.CreateZExtOrTrunc(New, Load.getType()));
}

void IdLowering::run() {
  Module &M = Ctx.M;
  // By this a host knows that it may split, even if no kernel reads an id.
  if (Ctx.Opts.SplitsLaunches)
    Host.getPushed(reflect_PushConstantRegionOffset, Axes);
  moveBuiltInVariables(M);
  SmallVector<std::pair<GlobalVariable *, const EnumerantInfo *>> Old;
  for (GlobalVariable &Variable : M.globals())
    if (const EnumerantInfo *Info = findBuiltInVariable(Variable.getName())) {
      Old.push_back({&Variable, Info});
      Variable.setName("");
    }
  for (auto [Variable, Info] : Old) {
    DenseMap<Function *, Value *> Computed;
    for (User *U : make_early_inc_range(Variable->users())) {
      auto *Load = dyn_cast<LoadInst>(U);
      Value *&New = Computed[Load ? Load->getFunction() : nullptr];
      if (Load && !New) {
        B.SetInsertPointPastAllocas(Load->getFunction());
        New = compute(Info->Value);
      }
      if (!New || !Load->getType()->isIntOrIntVectorTy() ||
          getLanes(New->getType()) != getLanes(Load->getType()))
        return Ctx.error(M, "on Vulkan, the built-in variable " + Info->Name +
                                " can only be loaded whole");
      replaceLoad(*Load, New);
    }
    Variable->eraseFromParent();
  }
  Host.reflect(reflect_SpecConstantWorkgroupSize, GroupSizeId, GroupSizeId + 1,
               GroupSizeId + 2);
  if (ReadsOffset)
    Host.reflect(reflect_SpecConstantGlobalOffset, GlobalOffsetId,
                 GlobalOffsetId + 1, GlobalOffsetId + 2);
  if (ReadsWorkDim)
    Host.reflect(reflect_SpecConstantWorkDim, WorkDimId);
}

void SPIRV::lowerBuiltInVariables(HostInterface &Host) {
  IdLowering(Host).run();
}
