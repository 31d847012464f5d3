//===- SPIRVGlobalFunctions.cpp - The headers of functions ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A control or a decoration is a promise to the driver, so each is written only
// where the IR has made that very promise.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVTypeRequirements.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Whether \p F has the attribute that asks for \p Info.
static bool asksFor(const Function &F, const EnumerantInfo &Info) {
  Attribute::AttrKind Kind = Attribute::getAttrKindFromName(Info.AskedForBy);
  return Kind == Attribute::None ? F.hasFnAttribute(Info.AskedForBy)
                                 : F.hasFnAttribute(Kind);
}

Word GlobalRegistry::getFunction(const Function &F) {
  if (Word Known = Objects.lookup(&F))
    return Known;
  Word Id = Objects[&F] = newIds();
  if (F.isDeclaration()) {
    addFunctionHeader(F, newIds(F.arg_size()));
    add(Declarations, OpFunctionEnd, {});
  }
  return Id;
}

/// A function that reads memory is Pure and one that does not is Const, but the
/// Translator's reader, which most drivers have, takes each for the other. Both
/// readings are true only of Pure on a function that reads nothing.
Word GlobalRegistry::getFunctionControl(const Function &F) const {
  Word Control = FunctionControl::None;
  if (F.hasFnAttribute(Attribute::NoInline))
    Control |= FunctionControl::DontInline;
  else if (F.hasFnAttribute(Attribute::AlwaysInline))
    Control |= FunctionControl::Inline;
  if (F.doesNotAccessMemory())
    Control |= FunctionControl::Pure;

  for (const EnumerantInfo *Info : Askable)
    if (Info->Kind == FunctionControlOperand && asksFor(F, *Info))
      Control |= Info->Value;
  return Control;
}

/// 'dereferenceable' says that at least so many bytes are there, and
/// MaxByteOffset that no others are accessed. That has to be shown.
static bool accessesOnlyFirstBytes(const Argument &Parameter, uint64_t Bytes) {
  const DataLayout &DL = Parameter.getParent()->getDataLayout();
  SmallVector<std::pair<const Value *, uint64_t>> Pointers = {{&Parameter, 0}};
  while (!Pointers.empty()) {
    auto [Pointer, Offset] = Pointers.pop_back_val();
    for (User *U : const_cast<Value *>(Pointer)->users()) {
      APInt Step(DL.getIndexTypeSizeInBits(Pointer->getType()), 0);
      auto *GEP = dyn_cast<GetElementPtrInst>(U);
      auto *Store = dyn_cast<StoreInst>(U);
      if (GEP && GEP->accumulateConstantOffset(DL, Step) && Step.ule(Bytes)) {
        Pointers.push_back({GEP, Offset + Step.getZExtValue()});
      } else if (Store && Store->getValueOperand() == Pointer) {
        if (!isa<AllocaInst>(Store->getPointerOperand()) ||
            !Store->getPointerOperand()->hasOneUse())
          return false;
      } else if (!isa<LoadInst, StoreInst>(U) ||
                 Offset + DL.getTypeStoreSize(getLoadStoreType(U))
                              .getKnownMinValue() >
                     Bytes) {
        return false;
      }
    }
  }
  return !Parameter.getParent()->isDeclaration();
}

/// A driver gives this name to the host, as CL_KERNEL_ARG_NAME.
static StringRef getParameterName(const Argument &Parameter) {
  const MDNode *Names = Parameter.getParent()->getMetadata("kernel_arg_name");
  if (Names && Parameter.getArgNo() < Names->getNumOperands())
    if (auto *Name = dyn_cast_if_present<MDString>(
            Names->getOperand(Parameter.getArgNo())))
      return Name->getString();
  return Parameter.getName();
}

void GlobalRegistry::decorateParameter(Word Id, const Argument &Parameter) {
  const Function &F = *Parameter.getParent();
  addName(Id, getParameterName(Parameter));
  if (MDNode *Lists = F.getMetadata(ParameterDecorationsKind))
    addDecorations(Id, cast<MDNode>(Lists->getOperand(Parameter.getArgNo())));
  if (!Ctx.Env.HasKernelDecorations)
    return;

  // A 'ptr' that stands for an image has none of a pointer's properties.
  Type *Ty = Ctx.getSignature(F)->getParamType(Parameter.getArgNo());
  if (Ty->isTargetExtTy() ||
      !F.getAttributes().hasParamAttrs(Parameter.getArgNo()))
    return;
  if (uint64_t Bytes = F.getParamDereferenceableBytes(Parameter.getArgNo());
      Bytes && isUInt<32>(Bytes) &&
      Target.has(DecorationOperand, Decoration::MaxByteOffset) &&
      accessesOnlyFirstBytes(Parameter, Bytes))
    addDecoration(Id, Decoration::MaxByteOffset, Word(Bytes));
  if (Parameter.getType()->isPointerTy())
    if (MaybeAlign Alignment = Parameter.getParamAlign();
        Alignment && isUInt<32>(Alignment->value()))
      addDecoration(Id, Decoration::Alignment, Word(Alignment->value()));

  // Not every LLVM has one kind of attribute for NoCapture.
  static constexpr std::pair<Attribute::AttrKind, Word> Attributes[] = {
      {Attribute::ReadOnly, FunctionParameterAttribute::NoWrite},
      {Attribute::ReadNone, FunctionParameterAttribute::NoReadWrite},
      {Attribute::None, FunctionParameterAttribute::NoCapture},
      {Attribute::ZExt, FunctionParameterAttribute::Zext},
      {Attribute::SExt, FunctionParameterAttribute::Sext},
      {Attribute::NoAlias, FunctionParameterAttribute::NoAlias},
      {Attribute::ByVal, FunctionParameterAttribute::ByVal},
      {Attribute::StructRet, FunctionParameterAttribute::Sret}};
  if (getCarrier(Parameter.getType(), Target))
    return;
  for (auto [Kind, Value] : Attributes)
    if (Kind == Attribute::None ? Parameter.hasNoCaptureAttr()
                                : Parameter.hasAttribute(Kind))
      addDecoration(Id, Decoration::FuncParamAttr, Value);
  // This is how clang passes a struct to a kernel for AMD.
  if (Parameter.hasByRefAttr() && isEntryPoint(F))
    addDecoration(Id, Decoration::FuncParamAttr,
                  FunctionParameterAttribute::ByVal);
}

void GlobalRegistry::addSignature(const Function &F, Word Id,
                                  Word FirstParameter) {
  Section S = F.isDeclaration() ? Declarations : Definitions;
  FunctionType *Signature = Ctx.getSignature(F);
  Word TypeId = getType(Signature);
  add(S, OpFunction,
      {getType(Signature->getReturnType()), Id, getFunctionControl(F), TypeId});
  for (const Argument &Parameter : F.args()) {
    Word ParameterId = FirstParameter + Parameter.getArgNo();
    Type *Ty = Signature->getParamType(Parameter.getArgNo());
    requireForValue(getRequirements(), Ty, getSite());
    add(S, OpFunctionParameter, {getType(Ty), ParameterId});
    decorateParameter(ParameterId, Parameter);
  }
  addDecorations(Id, F.getMetadata(DecorationsKind));
  for (const EnumerantInfo *Info : Askable)
    if (Info->Kind == DecorationOperand && asksFor(F, *Info))
      addDecoration(Id, Info->Value);
}

/// One that this module enqueues has to be the entry point itself.
static bool isExportedKernel(const Function &F, const Environment &Env) {
  return Env.ExportsEntryPoints && !F.hasLocalLinkage() &&
         all_of(F.users(), IsaPred<BlockAddress>);
}

void GlobalRegistry::addFunctionHeader(const Function &F, Word FirstParameter) {
  Word Id = getFunction(F);
  addSignature(F, Id, FirstParameter);
  addName(Id, F.getName());
  if (!isEntryPoint(F) || isExportedKernel(F, Ctx.Env))
    addLinkage(Id, F);
}

/// Another module may call a kernel, but an entry point can be neither called
/// nor exported. So the kernel is an exported function, and its entry point
/// only calls that. The Translator's reader makes one function of the two
/// again, if the entry point comes second.
Word GlobalRegistry::addEntryFunction(const Function &Kernel) {
  if (!isExportedKernel(Kernel, Ctx.Env))
    return getFunction(Kernel);
  Word Id = newIds();
  Word FirstParameter = newIds(Kernel.arg_size());
  addSignature(Kernel, Id, FirstParameter);
  add(Definitions, OpLabel, newIds());
  SmallVector<Word> Call = {getType(Kernel.getReturnType()), newIds(),
                            getFunction(Kernel)};
  append_range(Call,
               seq<Word>(FirstParameter, FirstParameter + Kernel.arg_size()));
  add(Definitions, OpFunctionCall, Call);
  add(Definitions, OpReturn, {});
  add(Definitions, OpFunctionEnd, {});
  return Id;
}
