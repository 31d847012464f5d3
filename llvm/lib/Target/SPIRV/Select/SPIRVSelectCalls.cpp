//===- SPIRVSelectCalls.cpp - Select calls --------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Calls/SPIRVTypeRequirements.h"
#include "Select/SPIRVInstructionSelector.h"
#include "Support/SPIRVOpcodes.h"

using namespace llvm;
using namespace llvm::SPIRV;

void FunctionSelector::visitIntrinsicInst(IntrinsicInst &I) {
  switch (I.getIntrinsicID()) {
  case Intrinsic::not_intrinsic:
    return visitCallInst(I);
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end:
    return selectLifetime(I);
  default:
    break;
  }

  const InstrInfo *Instr = findInstrFor(I.getIntrinsicID(), Target);
  if (!Instr)
    return visitCallInst(I);
  Operands Ops;
  for (unsigned Index = 0; Index < Instr->NumRequired; ++Index)
    Ops.push_back(use(I.getArgOperand(Index)));
  define(I, Instr->Opcode, Ops);
}

static bool isNumeric(Type *Ty) {
  return Ty && is_contained({IntegerClass, FloatClass}, getTypeClass(Ty));
}

/// For a call that has not declared what it counts. Bytes are what is left
/// where nothing is known of a pointer, so any other number goes first.
Type *FunctionSelector::deduceCountedType(CallInst &I) {
  Type *Counted = nullptr;
  for (const Value *Argument : reverse(I.args()))
    if (Type *Own = getPointee(getTypeOf(Argument)))
      if (!isNumeric(Counted) || Counted->isIntegerTy(8))
        Counted = stripWrappers(Own);
  return Counted;
}

Operands FunctionSelector::getBuiltinOperands(CallInst &I,
                                              const InstrInfo &Instr) {
  Operands Ops;
  Word Sharing = getSharingMask(I);
  OperandCursor Cursor(Instr);
  for (auto [Index, Argument] : enumerate(I.args())) {
    const OperandInfo &Info = *Cursor.peek();
    Word Literal = 0;
    if (Info.Form != OperandForm::Id) {
      Literal = cast<ConstantInt>(Argument)->getZExtValue();
      if (Info.Kind == MemoryAccessOperand)
        Literal |= std::exchange(Sharing, 0);
      Ops.push_back(Operand::literal(Literal));
    } else if (Ctx.Env.RestrictsSynchronization &&
               Info.Kind == ScopeIdOperand) {
      // Vulkan wants constants, so what is not known gets the strongest.
      const auto *Known = dyn_cast<ConstantInt>(Argument);
      Ops.push_back(
          useScope(Known ? Known->getZExtValue() : Word(Scope::Device)));
    } else if (Ctx.Env.RestrictsSynchronization &&
               Info.Kind == MemorySemanticsIdOperand) {
      const auto *Known = dyn_cast<ConstantInt>(Argument);
      // The second of an atomic is for when it stores nothing.
      unsigned Like = Instr.IsAtomic && Index > 2 ? OpAtomicLoad : Instr.Opcode;
      Ops.push_back(Known ? useSemantics(Known->getZExtValue(), Like)
                          : useSemantics(AtomicOrdering::AcquireRelease, Like));
    } else if (const auto *Label = dyn_cast<BlockAddress>(Argument)) {
      Ops.push_back(useBlock(Label->getBasicBlock()));
    } else if (const auto *Text = dyn_cast<MetadataAsValue>(Argument)) {
      Ops.push_back(Operand::global(Registry.getString(
          cast<MDString>(Text->getMetadata())->getString())));
    } else if (Info.Kind == FunctionIdOperand) {
      Ops.push_back(
          Operand::global(Registry.getFunction(*cast<Function>(Argument))));
    } else if (Info.Kind == TypeOfIdOperand) {
      Ops.push_back(useType(Argument->getType()));
    } else if (Type *Given = I.getParamElementType(Index)) {
      Ops.push_back(usePointerTo(Argument, Registry.keepPointee(Given)));
    } else if (Type *Pointee = Info.Rule.Relation == TypeRule::Counted
                                   ? deduceCountedType(I)
                                   : nullptr) {
      if (!isNumeric(Pointee))
        Registry.fail("Op" + Instr.Name +
                      " needs a pointer to numbers, not to " + quote(Pointee));
      Ops.push_back(usePointerTo(Argument, Registry.keepPointee(Pointee)));
    } else if (Info.Rule.Relation == TypeRule::SameType && !Info.Rule.Of &&
               I.getType()->isPointerTy()) {
      Ops.push_back(use(Argument, Ctx.getDeducedType(I)));
    } else if (Instr.Opcode == OpCompositeConstruct ||
               Instr.Opcode == OpStore) {
      Ops.push_back(use(Argument, toTyped(Argument->getType())));
    } else {
      Ops.push_back(use(Argument));
    }
    Cursor.advance(Literal);
  }
  if (Sharing && Cursor.peek()->Kind == MemoryAccessOperand)
    Ops.push_back(Operand::literal(Sharing));
  if (is_contained({OpImageRead, OpImageWrite}, Instr.Opcode) &&
      I.arg_size() == Instr.NumRequired && Registry.hasVulkanMemoryModel() &&
      Registry.sharesGlobalMemory(F))
    Ops.push_back(Operand::literal(ImageOperands::NonPrivateTexel));
  return Ops;
}

void FunctionSelector::selectConstantBuiltin(CallInst &I,
                                             const InstrInfo &Instr) {
  Word Id = 0;
  if (Instr.Opcode == OpSpecConstant) {
    Id = Registry.getSpecConstant(
        cast<ConstantInt>(I.getArgOperand(0))->getZExtValue(),
        cast<Constant>(I.getArgOperand(1)));
  } else {
    SmallVector<Word> Words = {Registry.getType(I.getType())};
    for (Operand Op : getBuiltinOperands(I, Instr)) {
      if (Op.isResult())
        Registry.fail("the operands of Op" + Instr.Name +
                      " have to be constants");
      Words.push_back(Op.getValue());
    }
    Id = Registry.getGlobal(Instr.Opcode, Words);
  }
  Values[&I] = {Operand::global(Id), I.getType()};
}

/// Only now is it known whether a kernel has overruled the access of the type.
void FunctionSelector::checkImageAccess(CallInst &I, const InstrInfo &Instr) {
  if (I.arg_empty() || !Ctx.Env.HasKernelDecorations)
    return;
  std::optional<ImageType> Image =
      ImageType::get(getTypeOf(I.getArgOperand(0)));
  if (!Image)
    return;
  // Not so for Intel's block writes, which opencl-c.h declares for such images.
  if (Instr.Opcode == OpImageWrite &&
      Image->Access == AccessQualifier::ReadOnly)
    Registry.fail("Op" + Instr.Name + " cannot write to a read-only image");
  if (Instr.Name.contains("Read") &&
      Image->Access == AccessQualifier::WriteOnly)
    Registry.fail("Op" + Instr.Name + " cannot read from a write-only image");
}

/// OpenCL broadcasts vectors, but shuffles only scalars.
void FunctionSelector::selectShuffles(CallInst &I, ArrayRef<Operand> Ops) {
  if (!I.getType()->isVectorTy())
    return define(I, OpGroupNonUniformShuffle, Ops);
  Type *Ty = I.getType()->getScalarType();
  Operands Lanes;
  for (unsigned Lane : seq(getLanes(I.getType()))) {
    Operand Own =
        emitValue(OpCompositeExtract, Ty, {Ops[1], Operand::literal(Lane)});
    Lanes.push_back(
        emitValue(OpGroupNonUniformShuffle, Ty, {Ops[0], Own, Ops[2]}));
  }
  define(I, OpCompositeConstruct, Lanes);
}

/// A pointer to a struct that starts with the matrix will do, since the
/// optimizer removes a step that adds nothing.
void FunctionSelector::selectElementAddress(CallInst &I) {
  const Value *Base = I.getArgOperand(0);
  Type *Ty = getPointee(getTypeOf(Base));
  Operands Ops = {Ty ? usePointerTo(Base, Registry.keepPointee(Ty))
                     : use(Base)};
  for (; Ty && Ty->isAggregateType() && Ty->getNumContainedTypes();
       Ty = Ty->getContainedType(0))
    Ops.push_back(useInt32(0));
  if (Type *Declared = I.getParamElementType(0);
      Declared && !(Ty && isCompositeHandle(Ty))) {
    Ty = Declared;
    Ops = {usePointerTo(Base, Registry.keepPointee(Ty))};
  }
  if (!Ty || !isCompositeHandle(Ty) || !Ty->getNumContainedTypes() ||
      I.arg_size() != 2 || I.getType() != Base->getType()) {
    Registry.fail("OpAccessChain takes the address of a matrix and one index, "
                  "and gives a pointer into the same address space");
    return define(I, OpUndef, {}, toTyped(I.getType()));
  }
  Ops.push_back(use(I.getArgOperand(1)));
  define(I, OpAccessChain, Ops,
         getPointerTo(Registry.keepPointee(Ty->getContainedType(0)),
                      I.getType()->getPointerAddressSpace()));
}

void FunctionSelector::selectBuiltin(CallInst &I, const InstrInfo &Instr) {
  requireForBuiltinCall(Registry.getRequirements(), Instr, I);
  checkImageAccess(I, Instr);
  switch (Instr.Opcode) {
  case OpConstantPipeStorage:
  case OpConstantSampler:
  case OpSpecConstant:
  case OpSpecConstantComposite:
    return selectConstantBuiltin(I, Instr);
  case OpBitcast:
    if (Word Id = Registry.getSignedConstant(I.getArgOperand(0), I.getType())) {
      Values[&I] = {Operand::global(Id), I.getType()};
      return;
    }
    break;
  case OpLoad:
    return define(I, OpLoad, getBuiltinOperands(I, Instr),
                  toTyped(I.getType()));
  case OpGroupNonUniformBroadcast:
    // Before SPIR-V 1.5, only a shuffle takes a lane that is not a constant.
    if (isa<ConstantInt>(I.getOperand(2)))
      break;
    if (Target.getVersion() < VersionOfDynamicBroadcasts)
      return selectShuffles(I, getBuiltinOperands(I, Instr));
    Registry.getRequirements().addVersion(VersionOfDynamicBroadcasts);
    break;
  case OpGenericCastToPtrExplicit:
    // The result has to point to what the operand does.
    return define(I, Instr.Opcode, getBuiltinOperands(I, Instr),
                  getPointerTo(Registry.keepPointee(I.getParamElementType(0)),
                               I.getType()->getPointerAddressSpace()));
  case OpAccessChain:
    if (!Ctx.Env.HasAddresses && !I.getParamElementType(0))
      break;
    return selectElementAddress(I);
  default:
    break;
  }
  if (Instr.HasResult)
    return define(I, Instr.Opcode, getBuiltinOperands(I, Instr));
  emit(Instr.Opcode, getBuiltinOperands(I, Instr));
}

static bool isLeftToDriver(StringRef Intrinsic, const ModuleContext &Ctx) {
  return (Ctx.Target.isForAMD() && Intrinsic.starts_with("llvm.amdgcn.")) ||
         any_of(Ctx.Opts.ImportedIntrinsics, [&](StringRef Prefix) {
           return Intrinsic.starts_with(Prefix);
         });
}

void FunctionSelector::visitCallInst(CallInst &I) {
  if (const InstrInfo *Instr = getBuiltinInstr(I))
    return selectBuiltin(I, *Instr);
  if (const Value *Source = getReinterpreted(&I)) {
    // A 'ptr' that stands for a handle has the handle's type.
    bool IsHandle = Source->getType()->isTargetExtTy();
    Type *Ty = IsHandle ? getTypeOf(Source) : Ctx.getDeducedType(I);
    // A <1 x ptr> travels as a pointer to bytes.
    Type *From = I.getType()->isVectorTy() ? toTyped(Source->getType()) : Ty;
    Operand Id =
        I.getType()->isTargetExtTy() || Source->getType()->isPointerTy()
            ? use(Source, From)
            : use(Source);
    Values[&I] = {Id, Ty};
    return;
  }

  const Function *Callee = I.getCalledFunction();
  if (!Callee)
    return visitInstruction(I);
  if (Callee->isIntrinsic() && !isLeftToDriver(Callee->getName(), Ctx)) {
    Registry.fail("the intrinsic '" + Callee->getName() + "' is not supported");
    return define(I, OpUndef, {}, toTyped(I.getType()));
  }
  defineCall(I, OpFunctionCall, Operand::global(Registry.getFunction(*Callee)),
             Ctx.getSignature(*Callee));
}

void FunctionSelector::defineCall(CallInst &I, unsigned Opcode, Operand Callee,
                                  FunctionType *Signature) {
  Operands Ops = {Callee};
  for (auto [Argument, Ty] : zip(I.args(), Signature->params()))
    Ops.push_back(use(Argument, toTyped(Ty)));
  define(I, Opcode, Ops, toTyped(Signature->getReturnType()));
}
