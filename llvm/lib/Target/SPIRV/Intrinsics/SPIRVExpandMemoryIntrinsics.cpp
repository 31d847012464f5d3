//===- SPIRVExpandMemoryIntrinsics.cpp - memset and memmove ---------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V only copies memory that does not overlap. LLVM's own loops for the
// rest differ from one version to the next, and take a narrow length as signed.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVExpandIntrinsics.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
#include "Utils/SPIRVBuildIf.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Up to this size, a memset is a copy from a constant.
static constexpr unsigned MaxPatternBytes = 4096;

namespace {
/// The constant that memsets copy from, for each content.
struct Patterns : DenseMap<Constant *, GlobalVariable *> {
  explicit Patterns(ModuleContext &) {}
};
} // namespace

static bool mayOverlap(unsigned To, unsigned From) {
  auto IsGlobal = [](unsigned Space) {
    return is_contained({GlobalSpace, DeviceSpace, HostSpace}, Space);
  };
  return From != ConstantSpace &&
         (To == From || To == GenericSpace || From == GenericSpace ||
          (IsGlobal(To) && IsGlobal(From)));
}

/// Moves the widest units that the alignments and the length allow. It starts
/// at the end if the target lies behind the source, so nothing is overwritten
/// before it is read.
static void expandMove(MemMoveInst &I, Value *Length, BuiltinBuilder &B) {
  Value *To = I.getRawDest();
  Value *From = I.getRawSource();
  Align Unit = std::min({I.getDestAlign().valueOrOne(),
                         I.getSourceAlign().valueOrOne(), Align(4)});
  auto *Known = dyn_cast<ConstantInt>(Length);
  Unit = commonAlignment(Unit, Known ? Known->getZExtValue() : 1);
  Type *Ty = B.getIntNTy(Unit.value() * 8);
  Value *Count = Known ? B.CreateLShr(Length, Log2(Unit)) : Length;

  Type *Common = To->getType() == From->getType() ? To->getType()
                                                  : B.getPtrTy(GenericSpace);
  Value *Target = B.CreateAddrSpaceCast(To, Common);
  Value *IsBackward =
      B.CreateICmpUGT(Target, B.CreateAddrSpaceCast(From, Common));
  if (auto *Compare = dyn_cast<ICmpInst>(IsBackward);
      Compare && B.Target.bindsBuffers())
    Compare->setMetadata(WithinObjectKind, MDNode::get(B.getContext(), {}));
  Value *Last = B.CreateSub(Count, ConstantInt::get(Count->getType(), 1));
  buildLoop(B, Count, [&](Value *Step) {
    Value *Index = B.CreateSelect(IsBackward, B.CreateSub(Last, Step), Step);
    Value *Part = B.CreateAlignedLoad(Ty, B.CreateInBoundsGEP(Ty, From, Index),
                                      Unit, I.isVolatile());
    B.CreateAlignedStore(Part, B.CreateInBoundsGEP(Ty, To, Index), Unit,
                         I.isVolatile());
  });
}

static void expandSet(MemSetInst &I, Value *Length, BuiltinBuilder &B) {
  auto *Size = dyn_cast<ConstantInt>(Length);
  auto *Byte = dyn_cast<ConstantInt>(I.getValue());
  if (!Size || !Byte || Size->getValue().ugt(MaxPatternBytes))
    return buildLoop(B, Length, [&](Value *Index) {
      B.CreateAlignedStore(I.getValue(),
                           B.CreateInBoundsPtrAdd(I.getRawDest(), Index),
                           Align(), I.isVolatile());
    });
  Constant *Bytes = ConstantDataArray::get(
      B.getContext(), ArrayRef<uint8_t>(SmallVector<uint8_t>(
                          Size->getZExtValue(), Byte->getZExtValue())));
  GlobalVariable *&Pattern = B.Ctx.get<Patterns>()[Bytes];
  if (!Pattern)
    Pattern = new GlobalVariable(
        B.M, Bytes->getType(), /*isConstant=*/true, GlobalValue::PrivateLinkage,
        Bytes, "", nullptr, GlobalValue::NotThreadLocal, ConstantSpace);
  Pattern->setAlignment(std::max(Pattern->getAlign().valueOrOne(),
                                 I.getDestAlign().valueOrOne()));
  B.CreateMemCpy(I.getRawDest(), I.getDestAlign(), Pattern, I.getDestAlign(),
                 I.getLength(), I.isVolatile());
}

Value *SPIRV::expandMemoryIntrinsic(MemIntrinsic &I, BuiltinBuilder &B) {
  Value *Nothing = PoisonValue::get(I.getType());
  if (I.getLength()->getType()->isVectorTy()) {
    B.Ctx.error(I, "the length in '" + I.getCalledFunction()->getName() +
                       "' has to be a scalar");
    return Nothing;
  }
  if (auto *Known = dyn_cast<ConstantInt>(I.getLength());
      Known && Known->isZero())
    return Nothing;
  if (isa<MemCpyInst>(I) &&
      is_contained({8U, 16U, 32U, 64U},
                   I.getLength()->getType()->getIntegerBitWidth()))
    return nullptr;
  Value *Length =
      B.CreateZExtOrTrunc(I.getLength(), B.getIntPtrTy(I.getDataLayout()));
  auto *Copy = dyn_cast<MemTransferInst>(&I);
  if (!Copy)
    expandSet(cast<MemSetInst>(I), Length, B);
  else if (isa<MemMoveInst>(I) &&
           mayOverlap(I.getDestAddressSpace(), Copy->getSourceAddressSpace()))
    expandMove(cast<MemMoveInst>(I), Length, B);
  else
    B.CreateMemCpy(I.getRawDest(), I.getDestAlign(), Copy->getRawSource(),
                   Copy->getSourceAlign(), Length, I.isVolatile());
  return Nothing;
}
