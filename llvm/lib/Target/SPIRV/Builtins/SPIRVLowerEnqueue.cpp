//===- SPIRVLowerEnqueue.cpp - Device-side enqueue ------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVOpenCLLowering.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Type *getObjectType(Value *Pointer) {
  Value *Object = getUnderlyingObject(Pointer);
  if (auto *Alloca = dyn_cast<AllocaInst>(Object))
    return Alloca->getAllocatedType();
  auto *Variable = dyn_cast<GlobalVariable>(Object);
  return Variable ? Variable->getValueType() : nullptr;
}

/// clang's ndrange_t: the number of dimensions, then offsets and two sizes.
static Type *getRangeType(BuiltinBuilder &B) {
  Type *Sizes = ArrayType::get(B.getIntPtrTy(B.M.getDataLayout()), 3);
  return StructType::get(B.getInt32Ty(), Sizes, Sizes, Sizes);
}

Value *OpenCLLowering::lowerNDRange() {
  if (!hasArguments(2, 4) || !Args[0]->getType()->isPointerTy() ||
      !Result->isVoidTy())
    return fail();
  SmallVector<Value *, 3> Sizes;
  for (Value *Arg : drop_begin(Args))
    Sizes.push_back(
        Arg->getType()->isPointerTy()
            ? B.CreateLoad(ArrayType::get(B.getIntPtrTy(B.M.getDataLayout()),
                                          Row.Variant),
                           Arg)
            : Arg);
  // OpenCL has the offset first, SPIR-V last.
  if (Sizes.size() == 3)
    std::rotate(Sizes.begin(), Sizes.begin() + 1, Sizes.end());
  Sizes.resize(3, Constant::getNullValue(Sizes[0]->getType()));
  Type *Ty = Call.getParamStructRetType(0);
  return B.CreateStore(B.createOp(OpBuildNDRange,
                                  Ty && Ty->isStructTy() ? Ty : getRangeType(B),
                                  Sizes),
                       Args[0]);
}

/// The kernel that runs a block, the block, and its size and alignment.
bool OpenCLLowering::appendBlock(SmallVectorImpl<Value *> &Operands,
                                 unsigned Index) {
  if (Index + 2 > Args.size() || !Args[Index + 1]->getType()->isPointerTy())
    return false;
  Value *Block = Args[Index + 1];
  const DataLayout &DL = B.M.getDataLayout();
  Operands.append({Args[Index]->stripPointerCasts(), Block});
  if (Type *Ty = getObjectType(Block)) {
    Operands.append({B.getInt32(DL.getTypeStoreSize(Ty)),
                     B.getInt32(DL.getPrefTypeAlign(Ty).value())});
    return true;
  }
  // A block starts with its own size and alignment.
  for (unsigned Field : {0, 1})
    Operands.push_back(B.CreateLoad(
        B.getInt32Ty(),
        B.CreateConstInBoundsGEP1_32(B.getInt32Ty(), Block, Field)));
  return true;
}

Value *OpenCLLowering::lowerEnqueue() {
  bool HasEvents = Row.Name.contains("events");
  bool HasLocals = Row.Name.contains("varargs");
  unsigned Block = HasEvents ? 6 : 3;
  // After the kernel and its block may come a count and an array of sizes.
  if (Args.size() != Block + (HasLocals ? 4 : 2))
    return fail();
  SmallVector<Value *, 8> Operands = {Args[0], Args[1], Args[2]};
  Value *NoEvents = ConstantPointerNull::get(B.getPtrTy(GenericSpace));
  if (HasEvents)
    append_range(Operands, ArrayRef(Args).slice(3, 3));
  else
    Operands.append({B.getInt32(0), NoEvents, NoEvents});
  if (!appendBlock(Operands, Block))
    return fail();

  if (HasLocals) {
    auto *Count = dyn_cast<ConstantInt>(Args[Block + 2]);
    if (!Count || Count->uge(256) || !Args.back()->getType()->isPointerTy())
      return fail();
    for (unsigned I = 0; I < Count->getZExtValue(); ++I)
      Operands.push_back(B.CreateConstGEP1_32(
          B.getIntPtrTy(B.M.getDataLayout()), Args.back(), I));
  }
  return adapt(OpEnqueueKernel, Result, Operands);
}

Value *OpenCLLowering::lowerKernelQuery() {
  SmallVector<Value *, 8> Operands;
  if (Args.size() == 3)
    Operands.push_back(Args[0]);
  return appendBlock(Operands, Operands.size())
             ? adapt(Row.ForSigned, Result, Operands)
             : fail();
}
