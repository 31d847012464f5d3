//===- SPIRVImageFormats.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shader cannot ask for the format of an image, so the host pushes it.
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Interface/SPIRVHandleFacts.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The host gives OpenCL's constants, and SPIR-V counts those from 0.
static void lowerQueries(ModuleContext &Ctx, ArgumentFacts &Facts,
                         unsigned Opcode, unsigned Reflection, Word First) {
  BuiltinBuilder B(Ctx);
  DenseMap<Value *, Value *> Answers;
  auto GetAnswer = [&](Value *Image) -> Value * {
    if (auto *Parameter = dyn_cast<Argument>(Image))
      return askHost(Facts, *Parameter, Reflection);
    if (auto *I = dyn_cast<Instruction>(Image))
      Ctx.error(*I,
                "Vulkan knows the format only of an image that is an argument");
    return PoisonValue::get(B.getInt32Ty());
  };
  for (CallInst *Call : findBuiltinCalls(Ctx.M, Opcode)) {
    Value *Answer = followHandle(Call->getArgOperand(0), Answers, GetAnswer);
    B.SetInsertPoint(Call);
    replaceInstruction(
        *Call, B.CreateZExtOrTrunc(B.CreateSub(Answer, B.getInt32(First)),
                                   Call->getType()));
  }
}

/// Exchanges red and blue in \p Texel, if \p Image has the order BGRA.
static Value *swapChannels(BuiltinBuilder &B, Value *Image, Value *Texel) {
  constexpr Word OrderBGRA = 6;
  Value *Order = B.createUncheckedOp(OpImageQueryOrder, B.getInt32Ty(), Image);
  Value *IsSwapped = B.CreateICmpEQ(Order, B.getInt32(OrderBGRA));
  return B.CreateSelect(IsSwapped, B.CreateShuffleVector(Texel, {2, 1, 0, 3}),
                        Texel);
}

static void swapChannelsOfBuffers(ModuleContext &Ctx) {
  BuiltinBuilder B(Ctx);
  auto IsMeant = [](Value *Image, Value *Texel) {
    std::optional<ImageType> Shape = ImageType::get(Image->getType());
    return Shape && Shape->Dimension == Dim::DimBuffer &&
           getLanes(Texel->getType()) == 4;
  };
  for (CallInst *Read : findBuiltinCalls(Ctx.M, OpImageRead))
    if (Value *Image = Read->getArgOperand(0); IsMeant(Image, Read)) {
      B.SetInsertPoint(Read);
      replaceInstruction(*Read,
                         swapChannels(B, Image, B.Insert(Read->clone())));
    }
  for (CallInst *Write : findBuiltinCalls(Ctx.M, OpImageWrite))
    if (Use &Texel = Write->getArgOperandUse(2);
        IsMeant(Write->getArgOperand(0), Texel)) {
      B.SetInsertPoint(Write);
      Texel = swapChannels(B, Write->getArgOperand(0), Texel);
    }
}

void SPIRV::lowerFormatQueries(ModuleContext &Ctx, ArgumentFacts &Facts) {
  if (Ctx.Opts.SwapsBufferChannels)
    swapChannelsOfBuffers(Ctx);
  lowerQueries(Ctx, Facts, OpImageQueryOrder,
               reflect_ImageArgumentInfoChannelOrderPushConstant,
               FirstChannelOrder);
  lowerQueries(Ctx, Facts, OpImageQueryFormat,
               reflect_ImageArgumentInfoChannelDataTypePushConstant,
               FirstChannelType);
}
