//===- SPIRVNeededWidths.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVNeededWidths.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVTypes.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr StringLiteral EmulatedWidthsKind = "spirv.emulated.widths";
static constexpr WidthSet NarrowWidths = 8 | 16, LongWidth = 64;

static WidthSet getWidths(Type *Ty) {
  WidthSet Found = 0;
  auto Note = [&](Type *Part) {
    if (unsigned Width = Part->getScalarSizeInBits(); isPowerOf2_32(Width))
      Found |= Width;
    return false;
  };
  if (Ty->isAggregateType())
    containsType(Ty, Note);
  else
    Note(Ty);
  return Found;
}

/// Each work-item has its own copy of a constant table.
static bool mayBeShared(const Value *Pointer) {
  if (Pointer->getType()->getPointerAddressSpace() == PrivateSpace)
    return false;
  const Value *Object = getUnderlyingObject(Pointer);
  const auto *Variable = dyn_cast<GlobalVariable>(Object);
  return !isa<AllocaInst>(Object) && !(Variable && Variable->isConstant());
}

static WidthSet getNeedsOfCall(const CallBase &Call) {
  if (const auto *Fill = dyn_cast<MemIntrinsic>(&Call))
    return mayBeShared(Fill->getRawDest()) &&
                   Fill->getDestAlign().valueOrOne() < Align::Of<Word>()
               ? NarrowWidths
               : 0;
  const Function *Callee = Call.getCalledFunction();
  // printf is given doubles for its floats, and only moves its arguments.
  if (!Callee || !Callee->isDeclaration() || Callee->isVarArg())
    return 0;
  bool IsBuiltin = Callee->getIntrinsicID() == Intrinsic::not_intrinsic;
  WidthSet Found = getWidths(Call.getType());
  for (const Value *Argument : Call.args())
    if (IsBuiltin || !isa<Constant>(Argument))
      Found |= getWidths(Argument->getType());
  // vstore_half has floats for its arguments.
  if (Callee->getName().contains("_half"))
    Found |= 16;
  return IsBuiltin ? Found : Found & LongWidth;
}

static WidthSet getNeeds(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return getNeedsOfCall(*Call);
  if (I.getNumOperands() == 0 || isa<SelectInst>(I))
    return 0;
  Type *Operand = I.getOperand(0)->getType();
  WidthSet Found = 0;
  for (Type *Ty : {isa<FPExtInst>(I) ? Operand : I.getType(), Operand})
    if (Ty->isFPOrFPVectorTy())
      Found |= getWidths(Ty);
  if (I.isAtomic() || isa<FPToSIInst, FPToUIInst, SIToFPInst, UIToFPInst>(I) ||
      (I.isBinaryOp() && !I.isBitwiseLogicOp() && !I.isShift()))
    Found |= (getWidths(I.getType()) | getWidths(Operand)) & LongWidth;
  if (const Value *Pointer = getLoadStorePointerOperand(&I))
    if (WidthSet Narrow =
            getWidths(isa<LoadInst>(I) ? I.getType() : Operand) & NarrowWidths;
        Narrow && mayBeShared(Pointer))
      Found |= Narrow;
  return Found;
}

static WidthSet findNeedlessWidths(const Module &M) {
  if (const NamedMDNode *List = M.getNamedMetadata(EmulatedWidthsKind))
    for (const MDNode *Node : List->operands())
      if (Node->getNumOperands() == 1)
        if (auto *Recorded =
                mdconst::dyn_extract_or_null<ConstantInt>(Node->getOperand(0)))
          return Recorded->getLimitedValue();
  WidthSet Needed = 0;
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      Needed |= getNeeds(I);
  return ~Needed;
}

Features SPIRV::withNeededWidths(Features Target, const Module &M) {
  if (Target.getEnvironment().HostsKernels)
    Target.emulate(findNeedlessWidths(M));
  return Target;
}

void SPIRV::recordWidths(const Features &Target, Module &M) {
  NamedMDNode *List = M.getOrInsertNamedMetadata(EmulatedWidthsKind);
  List->clearOperands();
  List->addOperand(MDNode::get(
      M.getContext(),
      getInt32Metadata(M.getContext(), Target.getEmulatedWidths())));
}
