//===- SPIRVProgramMemory.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shader has no memory that lasts beyond a launch, and a driver copies a
// table for each work-item. So the host keeps these in buffers, which it fills
// from the reflection:
//
//   @n = global i32 1                   buffer: 01000000 00000000
//   0000000000000000
//   @p = global ptr @n          =>      @n is the buffer, and @p the buffer + 8
//                                       the host writes the address of +0 at +8
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVTypes.h"
#include "Utils/SPIRVConstantBits.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

using VariableSet = SmallSetVector<GlobalVariable *, 8>;

/// A smaller table fits into registers.
static constexpr unsigned MinTableBytes = 65;
/// An instruction has room for so many bytes, at two digits each.
static constexpr unsigned MaxBytesOfString = 131040;
/// The module would be twice as large.
static constexpr unsigned MaxBufferBytes = 1U << 27;

/// Adds the variables that the initializer of \p Variable names.
static void addNamed(const GlobalVariable &Variable, VariableSet &Found) {
  SmallSetVector<const Constant *, 8> Parts;
  if (Variable.hasInitializer())
    Parts.insert(Variable.getInitializer());
  for (size_t Next = 0; Next < Parts.size(); ++Next)
    if (const auto *Named = dyn_cast<GlobalVariable>(Parts[Next]))
      Found.insert(const_cast<GlobalVariable *>(Named));
    else if (!isa<GlobalValue>(Parts[Next]))
      for (const Value *Operand : Parts[Next]->operand_values())
        if (isa<Constant>(Operand) && !isa<ConstantData>(Operand))
          Parts.insert(cast<Constant>(Operand));
}

/// Adds the variables whose initializers name \p Variable.
static void addNaming(GlobalVariable &Variable, VariableSet &Found) {
  SmallSetVector<Constant *, 8> Wholes;
  Wholes.insert(&Variable);
  for (size_t Next = 0; Next < Wholes.size(); ++Next)
    for (User *U : Wholes[Next]->users())
      if (auto *Naming = dyn_cast<GlobalVariable>(U))
        Found.insert(Naming);
      else if (auto *Whole = dyn_cast<Constant>(U))
        Wholes.insert(Whole);
}

static bool canBeInBuffer(const GlobalVariable &Variable) {
  return Variable.hasInitializer() &&
         is_contained({GlobalSpace, ConstantSpace},
                      Variable.getAddressSpace()) &&
         !containsType(Variable.getValueType(),
                       std::mem_fn(&Type::isTargetExtTy));
}

/// With device addresses, only the host can put one into an initializer. So
/// whatever names a variable goes along with it, and whatever that names.
static VariableSet findVariables(ModuleContext &Ctx) {
  VariableSet Found;
  for (GlobalVariable &Variable : Ctx.M.globals())
    if (Variable.getAddressSpace() == GlobalSpace && !Variable.isConstant() &&
        canBeInBuffer(Variable) && !Variable.hasZeroLiveUses())
      Found.insert(&Variable);
  for (size_t Next = 0; Next < Found.size() && !Ctx.Target.bindsBuffers();
       ++Next) {
    if (!canBeInBuffer(*Found[Next]))
      Ctx.error(*Found[Next],
                "an initializer links it with a variable in global "
                "memory, but it cannot be in a buffer itself");
    addNamed(*Found[Next], Found);
    addNaming(*Found[Next], Found);
  }
  return Found;
}

static Align getAlignment(const GlobalVariable &Variable) {
  return Variable.getDataLayout().getValueOrABITypeAlignment(
      Variable.getAlign(), Variable.getValueType());
}

/// clvk reads one instruction of data. The tables beyond that stay as they are.
static VariableSet findTables(ModuleContext &Ctx) {
  VariableSet Found;
  uint64_t Used = 0;
  for (GlobalVariable &Table : Ctx.M.globals()) {
    if (!Table.isConstant() || !canBeInBuffer(Table) || Table.hasZeroLiveUses())
      continue;
    uint64_t Size =
        Ctx.M.getDataLayout().getTypeAllocSize(Table.getValueType());
    uint64_t End = alignTo(Used, getAlignment(Table)) + Size;
    if (Size < MinTableBytes || (Ctx.Opts.IsForClvk && End > MaxBytesOfString))
      continue;
    VariableSet Linked;
    addNamed(Table, Linked);
    if (!Ctx.Target.bindsBuffers())
      addNaming(Table, Linked);
    if (!Linked.empty())
      continue;
    Found.insert(&Table);
    Used = End;
  }
  return Found;
}

namespace {
class BufferImage {
public:
  BufferImage(HostInterface &Host, const VariableSet &Variables);
  void moveTo(HostInterface::Buffer Wanted);

private:
  void relocate(GlobalVariable &Holder, Constant *Address, uint64_t Place);
  SmallVector<Metadata *, 1> encode();

  HostInterface &Host;
  ModuleContext &Ctx;
  const DataLayout &DL;
  MapVector<GlobalVariable *, uint64_t> Offsets;
  uint64_t Bytes = 0;
};
} // namespace

BufferImage::BufferImage(HostInterface &Host, const VariableSet &Variables)
    : Host(Host), Ctx(Host.Ctx), DL(Ctx.M.getDataLayout()) {
  for (GlobalVariable *Variable : Variables) {
    Type *Ty = Variable->getValueType();
    Bytes = alignTo(Bytes, getAlignment(*Variable));
    Offsets[Variable] = Bytes;
    Bytes = SaturatingAdd<uint64_t>(Bytes, DL.getTypeAllocSize(Ty));
    if (Bytes > MaxBufferBytes) {
      Ctx.error(*Variable, "on Vulkan, a program's variables have at most " +
                               Twine(MaxBufferBytes) + " bytes; pass a buffer");
      return;
    }
  }
  Bytes = alignTo(std::max<uint64_t>(Bytes, 1), sizeof(Word));
}

void BufferImage::relocate(GlobalVariable &Holder, Constant *Address,
                           uint64_t Place) {
  uint64_t Size = DL.getTypeStoreSize(Address->getType());
  while (isa<PtrToIntOperator, AddrSpaceCastOperator>(Address))
    Address = cast<Constant>(Address->getOperand(0));
  if (Address->isNullValue())
    return;
  if (Ctx.Target.bindsBuffers())
    return Ctx.error(Holder, NoStoredPointers + Ctx.Target.suggestAddresses());
  APInt Within(DL.getIndexSizeInBits(GlobalSpace), 0);
  auto *Object =
      Address->getType()->isPointerTy()
          ? dyn_cast<GlobalVariable>(Address->stripAndAccumulateConstantOffsets(
                DL, Within, /*AllowNonInbounds=*/true))
          : nullptr;
  if (!Offsets.contains(Object) || Size != sizeof(uint64_t) ||
      !isUInt<32>(Offsets[Object] + Within.getSExtValue()))
    return Ctx.error(Holder, "a Vulkan host can only fill in the address of a "
                             "variable; store this value in a kernel");
  Host.reflect(reflect_ProgramScopeVariablePointerRelocation,
               Offsets[Object] + Within.getSExtValue(), Place, Size);
}

/// The pointers of an initializer that only hold a number are no relocations.
static Constant *findNumber(Constant *Address) {
  while (isa<AddrSpaceCastOperator>(Address))
    Address = cast<Constant>(Address->getOperand(0));
  return Operator::getOpcode(Address) == Instruction::IntToPtr
             ? dyn_cast<ConstantInt>(Address->getOperand(0))
             : nullptr;
}

SmallVector<Metadata *, 1> BufferImage::encode() {
  APInt Bits(Bytes * CHAR_BIT, 0);
  for (auto [Variable, Offset] : Offsets) {
    GlobalVariable &Holder = *Variable;
    auto Place = [&](Constant *Address, uint64_t At) {
      Constant *Number = findNumber(Address);
      if (Number && DL.getTypeStoreSize(Number->getType()) <=
                        DL.getTypeStoreSize(Address->getType()))
        placeBits(Bits, *Number, At * CHAR_BIT, DL);
      else
        relocate(Holder, Address, At);
    };
    placeBits(Bits, *takeAddresses(Holder.getInitializer(), Offset, DL, Place),
              Offset * CHAR_BIT, DL);
  }
  SmallVector<Metadata *, 1> Parts;
  for (uint64_t Start = 0; Start < Bytes; Start += MaxBytesOfString) {
    SmallVector<uint8_t> Part;
    for (uint64_t Byte : seq(Start, std::min(Bytes, Start + MaxBytesOfString)))
      Part.push_back(Bits.extractBitsAsZExtValue(CHAR_BIT, Byte * CHAR_BIT));
    Parts.push_back(Host.toOperand(toHex(Part, /*LowerCase=*/true)));
  }
  return Parts;
}

void BufferImage::moveTo(HostInterface::Buffer Wanted) {
  if (Offsets.empty() || Ctx.hasErrors())
    return;
  Wanted.Contents = encode();
  Wanted.Bytes = Bytes;
  GlobalVariable &Buffer = Host.addBuffer(Wanted);
  IRBuilder<> B(Ctx.M.getContext());
  for (auto [Variable, Offset] : Offsets) {
    Variable->replaceAllUsesWith(
        B.CreatePtrAdd(B.CreateAddrSpaceCast(&Buffer, Variable->getType()),
                       B.getInt32(Offset)));
    Variable->eraseFromParent();
  }
}

void SPIRV::moveProgramMemory(HostInterface &Host, bool MovesTables) {
  VariableSet Variables = findVariables(Host.Ctx);
  if (Host.Ctx.Opts.IsForClvk && !Variables.empty())
    Host.Ctx.error(*Variables.front(),
                   "clvk has no variables in global memory; make it constant, "
                   "or pass a buffer");
  if (Host.Ctx.hasErrors())
    return;
  if (MovesTables)
    BufferImage(Host, findTables(Host.Ctx))
        .moveTo({"constants", reflect_ConstantDataStorageBuffer,
                 reflect_ConstantDataPointerPushConstant, /*IsConstant=*/true});
  BufferImage(Host, Variables)
      .moveTo({"variables", reflect_ProgramScopeVariablesStorageBuffer,
               reflect_ProgramScopeVariablePointerPushConstant});
}
