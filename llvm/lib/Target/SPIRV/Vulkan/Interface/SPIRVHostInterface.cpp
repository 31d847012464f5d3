//===- SPIRVHostInterface.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Interface/SPIRVHostInterface.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVExpandConstants.h"
#include "Vulkan/Interface/SPIRVResources.h"

using namespace llvm;
using namespace llvm::SPIRV;

MDNode *HostInterface::makeReflection(unsigned Opcode,
                                      ArrayRef<Metadata *> Operands) const {
  SmallVector<Metadata *> All = {toOperand(getInstr(Opcode).Name)};
  append_range(All, Operands);
  return MDNode::get(Ctx.M.getContext(), All);
}

void HostInterface::addReflection(unsigned Opcode,
                                  ArrayRef<Metadata *> Operands) {
  Ctx.M.getOrInsertNamedMetadata(ReflectionKind)
      ->addOperand(makeReflection(Opcode, Operands));
}

Metadata *HostInterface::toOperand(uint64_t Number) const {
  return getInt32Metadata(Ctx.M.getContext(), Number);
}

Metadata *HostInterface::toOperand(StringRef Text) const {
  return MDString::get(Ctx.M.getContext(), Text);
}

Metadata *HostInterface::toOperand(GlobalObject *Symbol) {
  return ConstantAsMetadata::get(Symbol);
}

const HostInterface::PushedValue &HostInterface::addPushed(unsigned Opcode,
                                                           Type *Ty) {
  auto *Copy = new GlobalVariable(
      Ctx.M, Ty, /*isConstant=*/false, GlobalValue::InternalLinkage,
      UndefValue::get(Ty), getInstr(Opcode).getNameInSet(), nullptr,
      GlobalValue::NotThreadLocal, InvocationSpace);
  Word Offset = alignTo(PushedBytes, Ty->getScalarSizeInBits() / CHAR_BIT);
  PushedBytes = Offset + Ctx.M.getDataLayout().getTypeStoreSize(Ty);
  return Pushed[Opcode] = {Copy, Offset};
}

GlobalVariable &HostInterface::getPushed(unsigned Opcode, Type *Ty) {
  if (!Pushed.contains(Opcode)) {
    Word Offset = addPushed(Opcode, Ty).Offset;
    reflect(Opcode, Offset, PushedBytes - Offset);
  }
  return *Pushed[Opcode].Copy;
}

SmallVector<Word> HostInterface::getOffsetsOfAddresses() const {
  SmallVector<Word> Offsets;
  for (auto [Copy, Offset] : make_second_range(Pushed))
    if (Copy->getValueType()->isIntegerTy(64))
      Offsets.push_back(Offset);
  return Offsets;
}

Value *SPIRV::createByteAddress(IRBuilderBase &B, Value *Base, Word Offset) {
  return B.Insert(
      GetElementPtrInst::Create(B.getInt8Ty(), Base, B.getInt32(Offset)));
}

void HostInterface::copyPushed(IRBuilderBase &B, Value *Block) const {
  for (auto [Copy, Offset] : make_second_range(Pushed))
    B.CreateStore(B.CreateAlignedLoad(Copy->getValueType(),
                                      createByteAddress(B, Block, Offset),
                                      Align::Of<Word>()),
                  Copy);
}

GlobalVariable &HostInterface::addBuffer(const Buffer &Wanted) {
  GlobalVariable &Variable =
      createBoundBuffer(Ctx.M, Wanted.Bytes, Wanted.IsConstant, Wanted.Name);
  Buffers.push_back({&Variable, Wanted});
  if (!Ctx.Target.bindsBuffers())
    addPushed(Wanted.WithAddress, Type::getInt64Ty(Ctx.M.getContext()));
  return Variable;
}

/// Each user casts \p Buffer to the address space that it wants.
static void replaceByAddress(GlobalVariable &Buffer, GlobalVariable &Address) {
  Buffer.removeDeadConstantUsers();
  for (User *U : make_early_inc_range(Buffer.users())) {
    auto &Cast = *cast<AddrSpaceCastInst>(U);
    IRBuilder<> B(&Cast);
    Value *Pointer =
        B.CreateIntToPtr(B.CreateLoad(Address.getValueType(), &Address),
                         B.getPtrTy(GlobalSpace));
    replaceInstruction(Cast, B.CreateAddrSpaceCast(Pointer, Cast.getType()));
  }
  Buffer.eraseFromParent();
}

void HostInterface::bindBuffers(Word FirstSet) {
  if (Buffers.empty())
    return;
  for_each(Ctx.M, expandConstantExpressions);
  // Runtimes expect the set of printf to be the last.
  sort(Buffers, [](const auto &Left, const auto &Right) {
    return getInstr(Left.second.WithBinding).Number <
           getInstr(Right.second.WithBinding).Number;
  });
  Word Set = FirstSet;
  for (auto &[Variable, Wanted] : Buffers) {
    if (Ctx.Target.bindsBuffers()) {
      for (Metadata *Part : Wanted.Contents)
        addReflection(Wanted.WithBinding,
                      {toOperand(Set), toOperand(uint64_t(0)), Part});
      bindTo(*Variable, Set++, /*Binding=*/0);
      continue;
    }
    auto [Address, Offset] = Pushed[Wanted.WithAddress];
    for (Metadata *Part : Wanted.Contents)
      addReflection(Wanted.WithAddress,
                    {toOperand(Offset), toOperand(sizeof(uint64_t)), Part});
    replaceByAddress(*Variable, *Address);
  }
}
