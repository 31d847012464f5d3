//===- SPIRVSelectMemory.cpp - Select memory accesses ---------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Calls/SPIRVTypeRequirements.h"
#include "Select/SPIRVInstructionSelector.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMemoryModel.h"
#include "Support/SPIRVOpcodes.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned MaxLocalVariables = 524287;

Word FunctionSelector::getSharingMask(const Instruction &I) const {
  if (!Registry.hasVulkanMemoryModel())
    return 0;
  const InstrInfo *Builtin = getBuiltinInstr(I);
  bool IsAccess =
      isa<LoadInst, StoreInst>(I) ||
      (Builtin && any_of(Builtin->Operands, [](const OperandInfo &Info) {
         return Info.Kind == MemoryAccessOperand;
       }));
  auto IsShareable = [&](const Value *V) {
    auto *Pointer = dyn_cast<PointerType>(V->getType());
    return !Pointer || Pointer->getAddressSpace() == LocalSpace ||
           (is_contained({DeviceAddressSpace, StorageBufferSpace},
                         Pointer->getAddressSpace()) &&
            Registry.sharesGlobalMemory(F));
  };
  // A call's last operand is the callee.
  bool IsShared =
      IsAccess &&
      all_of(drop_end(I.operand_values(), Builtin ? 1 : 0), IsShareable);
  return IsShared ? Word(SPIRV::MemoryAccess::NonPrivatePointer) : 0;
}

void FunctionSelector::appendAccess(Operands &Ops, const Instruction &I,
                                    Align Alignment) {
  constexpr uint64_t MaxAlignment = 1U << 31;
  // A kernel's variables on Vulkan are aligned as their types are.
  const Value *Pointer = getLoadStorePointerOperand(&I);
  bool SaysAlignment =
      !Ctx.Env.HostsKernels || !Pointer ||
      Pointer->getType()->getPointerAddressSpace() == DeviceAddressSpace;
  Word Mask = SaysAlignment ? Word(SPIRV::MemoryAccess::Aligned) : 0;
  if (I.isVolatile())
    Mask |= SPIRV::MemoryAccess::Volatile;
  Mask |= getSharingMask(I);
  if (HasHints && I.hasMetadata(LLVMContext::MD_nontemporal))
    Mask |= SPIRV::MemoryAccess::Nontemporal;
  size_t Position = Ops.size();
  Ops.push_back(Operand());
  if (SaysAlignment)
    Ops.push_back(Operand::literal(std::min(Alignment.value(), MaxAlignment)));
  if (HasHints)
    Ctx.Hooks.AppendMemoryOperands.run(*this, I, Mask, Ops);
  Ops[Position] = Operand::literal(Mask);
  if (!Mask)
    Ops.pop_back();
}

Type *FunctionSelector::getAllocaType(const AllocaInst &I) const {
  Type *Deduced = Ctx.DeducedTypes.lookup(&I);
  return Deduced ? Deduced
                 : getPointerTo(I.getAllocatedType(), I.getAddressSpace());
}

void FunctionSelector::defineVariable(const AllocaInst &I, Type *Ty) {
  if (++NumVariables == MaxLocalVariables + 1)
    Registry.checkLimit(NumVariables, MaxLocalVariables, "local variables");
  SaveAndRestore InPrologue(Where.Part, FunctionCode::Position::AmongVariables);
  unsigned Opcode = OpVariable;
  Operands Ops = {Operand::literal(StorageClass::Function)};
  if (Registry.pickUntypedForm(Opcode))
    Ops.push_back(useType(getPointee(Ty)));
  define(I, Opcode, Ops, Ty);
}

void FunctionSelector::visitAllocaInst(AllocaInst &I) {
  if (I.getAddressSpace() != PrivateSpace)
    Registry.fail("an alloca has to be in address space 0");
  if (I.isArrayAllocation())
    visitInstruction(I);
  else if (I.getParent()->isEntryBlock() || !Ctx.Hooks.Select.ask(*this, I))
    defineVariable(I, getAllocaType(I));

  if (Ctx.Env.HasKernelDecorations && isUInt<32>(I.getAlign().value()) &&
      I.getAlign() > F.getDataLayout().getABITypeAlign(I.getAllocatedType()))
    decorate(Values[&I].Id,
             {Decoration::Alignment, Word(I.getAlign().value())});
}

void FunctionSelector::visitGetElementPtrInst(GetElementPtrInst &I) {
  const Value *Base = I.getPointerOperand();
  if (!I.hasIndices())
    return alias(I, Base, getTypeOf(Base));
  // Without addresses there is no stepping from one object to the next.
  bool IsLogical = !Ctx.Env.HasAddresses;
  if (const auto *First = dyn_cast<Constant>(I.getOperand(1));
      IsLogical && !(First && First->isNullValue()))
    Registry.fail(Ctx.Env.Name + " has no pointer arithmetic; the first index "
                                 "of a getelementptr has to be 0");
  Registry.checkLimit(I.getNumIndices(), MaxIndices, "indices");
  Operands Ops = {usePointerTo(Base, I.getSourceElementType())};
  for (const Value *Index : drop_begin(I.indices(), IsLogical ? 1 : 0))
    Ops.push_back(use(Index));
  unsigned Opcode =
      I.isInBounds() ? OpInBoundsPtrAccessChain : OpPtrAccessChain;
  if (IsLogical)
    Opcode = I.isInBounds() ? OpInBoundsAccessChain : OpAccessChain;
  if (Registry.pickUntypedForm(Opcode))
    Ops.insert(Ops.begin(), useType(I.getSourceElementType()));
  define(I, Opcode, Ops,
         getPointerTo(I.getResultElementType(), I.getAddressSpace()));
}

Word FunctionSelector::getScope(SyncScope::ID ID) const {
  SmallVector<StringRef> Names;
  F.getContext().getSyncScopeNames(Names);
  return getScopeFor(Names[ID], Ctx.Env);
}

Operand FunctionSelector::useScope(Word Given) {
  Word Fitted =
      Ctx.Env.RestrictsSynchronization ? getScopeInShader(Given) : Given;
  if (Fitted != Scope::Device || !Registry.hasVulkanMemoryModel())
    return useInt32(Fitted);
  // All work-items of a launch are on one queue.
  if (Ctx.Env.HostsKernels &&
      !Target.has(CapabilityOperand, Capability::VulkanMemoryModelDeviceScope))
    return useInt32(Scope::QueueFamily);
  Registry.getRequirements().add(Capability::VulkanMemoryModelDeviceScope,
                                 "the scope of a device", Registry.getSite());
  return useInt32(Fitted);
}

Operand FunctionSelector::useSemantics(Word Semantics, unsigned Opcode) {
  if (!Ctx.Env.RestrictsSynchronization)
    return useInt32(Semantics);
  bool IsExplicit = Registry.hasVulkanMemoryModel();
  Word Fitted = getSemanticsInShader(Semantics, Opcode != OpAtomicStore,
                                     Opcode != OpAtomicLoad, IsExplicit);
  // Vulkan has no fence that orders nothing.
  if (!Fitted && Opcode == OpMemoryBarrier)
    return useSemantics(AtomicOrdering::AcquireRelease, Opcode);
  return useInt32(Fitted);
}

Operand FunctionSelector::useSemantics(AtomicOrdering Ordering,
                                       unsigned Opcode) {
  return useSemantics(getSemanticsFor(Ordering, Ctx.Env), Opcode);
}

Operands FunctionSelector::getAtomicOperands(unsigned Opcode,
                                             const Value *Pointer, Type *Ty,
                                             SyncScope::ID Scope,
                                             AtomicOrdering Ordering) {
  if (is_contained({ConstantSpace, InputSpace},
                   Pointer->getType()->getPointerAddressSpace()))
    Registry.fail("SPIR-V has no atomics on read-only memory");
  requireForAtomic(Registry.getRequirements(), Opcode, Ty, Registry.getSite());
  return {usePointerTo(Pointer, Ty), useScope(widenForAtomic(getScope(Scope))),
          useSemantics(Ordering, Opcode)};
}

void FunctionSelector::visitLoadInst(LoadInst &I) {
  if (I.isAtomic())
    return define(I, OpAtomicLoad,
                  getAtomicOperands(OpAtomicLoad, I.getPointerOperand(),
                                    I.getType(), I.getSyncScopeID(),
                                    I.getOrdering()));
  Type *Ty = Ctx.getDeducedType(I);
  Operands Ops = {usePointerTo(I.getPointerOperand(), Ty)};
  appendAccess(Ops, I, I.getAlign());
  define(I, OpLoad, Ops, Ty);
}

void FunctionSelector::visitStoreInst(StoreInst &I) {
  const Value *V = I.getValueOperand();
  const Value *Pointer = I.getPointerOperand();
  if (is_contained({ConstantSpace, InputSpace}, I.getPointerAddressSpace()))
    Registry.fail("cannot store to address space " +
                  Twine(I.getPointerAddressSpace()) + ", which is read-only");
  if (I.isAtomic()) {
    Operands Ops = getAtomicOperands(OpAtomicStore, Pointer, V->getType(),
                                     I.getSyncScopeID(), I.getOrdering());
    Ops.push_back(use(V));
    return emit(OpAtomicStore, Ops);
  }

  // A null pointer can have whatever type the memory has.
  Type *Ty = getTypeOf(V);
  if (Type *Slot = getPointee(getTypeOf(Pointer));
      Slot && isa<ConstantData>(V) && V->getType()->isPointerTy())
    if (auto *Held = dyn_cast<TypedPointerType>(Slot);
        Slot->isTargetExtTy() ||
        (Held &&
         Held->getAddressSpace() == V->getType()->getPointerAddressSpace()))
      Ty = Slot;
  Operands Ops = {usePointerTo(Pointer, Ty), use(V, Ty)};
  appendAccess(Ops, I, I.getAlign());
  emit(OpStore, Ops);
}

void FunctionSelector::visitMemCpyInst(MemCpyInst &I) {
  Operands Ops = {use(I.getRawDest()), use(I.getRawSource()),
                  use(I.getLength())};
  IntegerType *SizeTy = F.getDataLayout().getIntPtrType(F.getContext());
  if (I.getLength()->getType()->getIntegerBitWidth() < SizeTy->getBitWidth())
    Ops.back() = emitValue(OpUConvert, SizeTy, Ops.back());
  appendAccess(
      Ops, I,
      std::min(I.getDestAlign().valueOrOne(), I.getSourceAlign().valueOrOne()));
  emit(OpCopyMemorySized, Ops);
}

void FunctionSelector::selectLifetime(IntrinsicInst &I) {
  const Value *Pointer = I.getArgOperand(I.arg_size() - 1)->stripPointerCasts();
  if (!Target.hasInstr(OpLifetimeStart) ||
      Target.has(Ability::UntypedPointers) || !isa<AllocaInst>(Pointer) ||
      !getPointee(getTypeOf(Pointer)) ||
      Pointer->getType()->getPointerAddressSpace() != PrivateSpace)
    return;
  // A size of 0 means the whole object.
  emit(I.getIntrinsicID() == Intrinsic::lifetime_start ? OpLifetimeStart
                                                       : OpLifetimeStop,
       {use(Pointer), Operand::literal(0)});
}

void FunctionSelector::visitAtomicRMWInst(AtomicRMWInst &I) {
  unsigned Opcode = getOpcodeFor(I.getOperation());
  assert(Opcode != OpUndef && "it has been expanded into a loop");
  if (I.isFloatingPointOperation()) {
    const InstrInfo *ForFloats = findFloatForm(Opcode);
    if (!ForFloats)
      return visitInstruction(I);
    Opcode = ForFloats->Opcode;
  }
  Operands Ops = getAtomicOperands(Opcode, I.getPointerOperand(), I.getType(),
                                   I.getSyncScopeID(), I.getOrdering());
  Ops.push_back(use(I.getValOperand()));
  define(I, Opcode, Ops);
}

void FunctionSelector::visitAtomicCmpXchgInst(AtomicCmpXchgInst &I) {
  Type *Ty = I.getCompareOperand()->getType();
  Operand Expected = use(I.getCompareOperand());
  // SPIR-V does not let failure order more strongly than success.
  Operands Ops =
      getAtomicOperands(OpAtomicCompareExchange, I.getPointerOperand(), Ty,
                        I.getSyncScopeID(), I.getMergedOrdering());
  Ops.append({useSemantics(I.getFailureOrdering(), OpAtomicLoad),
              use(I.getNewValOperand()), Expected});
  Operand Old = emitValue(OpAtomicCompareExchange, Ty, Ops);
  Ctx.Hooks.DecorateFromMetadata.run(*this, I, OpAtomicCompareExchange, Old);
  Operand IsEqual =
      emitValue(OpIEqual, Type::getInt1Ty(F.getContext()), {Old, Expected});
  Operand Partial =
      emitValue(OpCompositeInsert, I.getType(),
                {Old, use(UndefValue::get(I.getType())), Operand::literal(0)});
  define(I, OpCompositeInsert, {IsEqual, Partial, Operand::literal(1)});
}

void FunctionSelector::visitFenceInst(FenceInst &I) {
  emit(OpMemoryBarrier, {useScope(getScope(I.getSyncScopeID())),
                         useSemantics(I.getOrdering(), OpMemoryBarrier)});
}
