//===- SPIRVAddressMap.cpp ------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVAddressMap.h"
#include "Support/SPIRVMetadata.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr Word PrivateStart = 1U << 16, LocalStart = 1U << 27,
                      GlobalStart = 1U << 28;
/// A pointer may step so far out of its object, and still be found again. Each
/// object is also aligned to this.
static constexpr Word Margin = 4096;
/// The host decides the size of a local argument. No device has more.
static constexpr Word MaxLocalBytes = 1U << 20;

static bool isArgumentBuffer(const Value *Object) {
  return isBoundBuffer(Object) &&
         cast<GlobalVariable>(Object)->getValueType()->isEmptyTy();
}

AddressMap::AddressMap(ModuleContext &Ctx, BufferViews &Buffers)
    : Ctx(Ctx), Buffers(Buffers), Private{PrivateStart, LocalStart},
      Local{LocalStart, GlobalStart}, Global{GlobalStart, UINT32_MAX} {
  // The arguments come after all of these.
  for (GlobalVariable &Variable : Ctx.M.globals())
    if (getNamedSpace(&Variable) == GlobalSpace && !isArgumentBuffer(&Variable))
      Slots[&Variable] = placeFixed(&Variable);
}

AddressMap::Slot AddressMap::placeFixed(Value *Object) {
  const DataLayout &DL = Ctx.M.getDataLayout();
  auto *Alloca = dyn_cast<AllocaInst>(Object);
  auto *Variable = dyn_cast<GlobalVariable>(Object);
  Type *Ty = Alloca     ? Alloca->getAllocatedType()
             : Variable ? Variable->getValueType()
                        : nullptr;
  uint64_t Size = Ty && !Ty->isTargetExtTy() && Ty->isSized()
                      ? DL.getTypeAllocSize(Ty).getKnownMinValue()
                      : MaxLocalBytes;
  unsigned Space = getNamedSpace(Object);
  Region &Own = Space == GlobalSpace  ? Global
                : Space == LocalSpace ? Local
                                      : Private;
  uint64_t Start = alignTo(Own.Free + Margin, Margin);
  Own.Free = SaturatingAdd<uint64_t>(Start, Size, Margin);
  if (Own.Free > Own.End && !Ctx.hasErrors())
    Ctx.error(Ctx.M, "the variables whose addresses are taken do not fit into "
                     "32 bits; " +
                         Ctx.Target.suggestAddresses());
  Value *Address =
      ConstantInt::get(Type::getInt32Ty(Ctx.M.getContext()), Word(Start));
  return {Address, Address, Start};
}

AddressMap::Slot AddressMap::placeBuffer(GlobalVariable &Buffer,
                                         Function &Kernel) {
  assert(isEntryPoint(Kernel) && "Whatever reaches an argument is inlined");
  BuiltinBuilder B(Ctx);
  auto &[Next, Earlier] = Launches[&Kernel];
  B.SetInsertPoint(Next ? Next->getNextNode() : &Kernel.front().front());
  Value *Start = Next;
  if (!Next)
    Start = B.getInt32(Word(alignTo(Global.Free + Margin, Margin)));
  Value *Words = Buffers.countWords(B, Buffer);
  Value *Address = Start;
  // clvk passes no null, does not round a size up, and names no identity.
  if (!Ctx.Opts.IsForClvk) {
    Word Binding = getBinding(Buffer);
    Value *Identity = B.createUncheckedOp(
        OpSpecConstant, B.getInt32Ty(),
        {B.getInt32(FirstBufferIdentityId + Binding), B.getInt32(Binding)});
    for (const PlacedBuffer &Other : reverse(Earlier))
      if (Other.IsConstant == Buffer.isConstant())
        Address = B.CreateSelect(B.CreateICmpEQ(Identity, Other.Identity),
                                 Other.Start, Address);
    Earlier.push_back({Identity, Start, Buffer.isConstant()});
    Address = B.CreateSelect(B.CreateIsNull(Words), B.getInt32(0), Address);
  }
  // Two margins, and what rounds up the last bytes.
  Value *Size = B.CreateAdd(B.CreateMul(Words, B.getInt32(sizeof(Word))),
                            B.getInt32(3 * Margin));
  Next = cast<Instruction>(B.CreateAdd(Start, B.CreateAnd(Size, -Margin)));
  return {Start, Address, Global.End + Slots.size()};
}

AddressMap::Slot AddressMap::getSlot(Value *Object, Function &User) {
  if (auto Found = Slots.find(Object); Found != Slots.end())
    return Found->second;
  Slot New = isArgumentBuffer(Object)
                 ? placeBuffer(cast<GlobalVariable>(*Object), User)
                 : placeFixed(Object);
  return Slots[Object] = New;
}

Value *AddressMap::toNumber(IRBuilderBase &B, ArrayRef<NumberedObject> Objects,
                            const PointerLocation &Place) {
  Value *Address = B.getInt32(0);
  for (auto [Object, Number] : Objects) {
    Value *Own = getSlot(Object, *B.GetInsertBlock()->getParent()).Address;
    Address =
        Place.Which == Number
            ? Own
            : B.CreateSelect(B.CreateICmpEQ(Place.Which, Number), Own, Address);
  }
  return B.CreateAdd(Address, Place.Offset);
}

PointerLocation AddressMap::fromNumber(IRBuilderBase &B,
                                       ArrayRef<NumberedObject> Objects,
                                       Value *Number) {
  SmallVector<std::pair<Slot, Value *>> Choices;
  for (auto [Object, Which] : Objects)
    Choices.push_back(
        {getSlot(Object, *B.GetInsertBlock()->getParent()), Which});
  sort(Choices, [](const auto &Left, const auto &Right) {
    return Left.first.Rank < Right.first.Rank;
  });
  Value *Which = Choices.front().second;
  Value *Start = Choices.front().first.Start;
  auto ChooseIf = [&](Value *Condition, Value *Other, Value *OtherStart) {
    Which = B.CreateSelect(Condition, Other, Which);
    Start = B.CreateSelect(Condition, OtherStart, Start);
  };
  for (auto [Place, Other] : drop_begin(Choices))
    ChooseIf(
        B.CreateICmpUGE(Number, B.CreateSub(Place.Start, B.getInt32(Margin))),
        Other, Place.Start);
  ChooseIf(B.CreateICmpULT(Number, B.getInt32(PrivateStart)), B.getInt32(0),
           B.getInt32(0));
  return {Which, B.getInt32(0), B.CreateSub(Number, Start)};
}

Value *AddressMap::pointsInto(IRBuilderBase &B, Value *Number, unsigned Space) {
  auto IsBetween = [&](Word Start, Word End) {
    return B.CreateICmpULT(B.CreateSub(Number, B.getInt32(Start)),
                           B.getInt32(End - Start));
  };
  if (Space == LocalSpace)
    return IsBetween(LocalStart, GlobalStart);
  // The global range wraps around, and so has null.
  return Space == GlobalSpace ? IsBetween(GlobalStart, PrivateStart)
                              : IsBetween(PrivateStart, LocalStart);
}

/// Returns the arguments' buffers of which \p Number may be an address.
static SmallVector<Value *> findSharableBuffers(Value *Number,
                                                const PointerOrigins &Origins) {
  using namespace PatternMatch;
  Value *Pointer = nullptr;
  Instruction *Cast = nullptr;
  if (!match(Number, m_ZExtOrSExtOrSelf(m_CombineAnd(
                         m_PtrToInt(m_Value(Pointer)), m_Instruction(Cast)))) ||
      Cast->hasMetadata(WithinObjectKind))
    return {};
  PointerOrigin Origin =
      Origins.get(decomposePointer(Pointer, Cast->getDataLayout()).Base);
  return to_vector(make_filter_range(Origin.Objects, [](Value *Object) {
    return isArgumentBuffer(Object) &&
           !cast<GlobalVariable>(Object)->hasAttribute(RestrictAttribute);
  }));
}

void SPIRV::checkComparedBuffers(ModuleContext &Ctx,
                                 const PointerOrigins &Origins) {
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F)) {
      if (!isa<ICmpInst>(I) && I.getOpcode() != Instruction::Sub &&
          I.getOpcode() != Instruction::Xor)
        continue;
      auto Left = findSharableBuffers(I.getOperand(0), Origins);
      auto Right = findSharableBuffers(I.getOperand(1), Origins);
      // With a buffer in common, it asks which argument a pointer came from.
      if (!Left.empty() && !Right.empty() &&
          none_of(Left, [&](Value *Each) { return is_contained(Right, Each); }))
        return Ctx.error(I, "clvk does not say whether two arguments are one "
                            "buffer, so their pointers cannot be compared; if "
                            "they never are, make one restrict, or else " +
                                Ctx.Target.suggestAddresses());
    }
}
