//===- SPIRVImageFormats.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shader cannot ask for the format of an image, so the host pushes it. Where
// a kernel chooses between images, it chooses between their formats too.
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Interface/SPIRVHostInterface.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class FormatQueries {
public:
  FormatQueries(ModuleContext &Ctx, ArgumentFacts &Facts, unsigned Reflection)
      : B(Ctx), Facts(Facts), Reflection(Reflection) {}
  /// The host gives OpenCL's constants, which count from \p First.
  void lower(unsigned Opcode, Word First);

private:
  Value *getAnswer(Value *Image);

  BuiltinBuilder B;
  ArgumentFacts &Facts;
  unsigned Reflection;
  DenseMap<Value *, Value *> Answers;
};
} // namespace

Value *FormatQueries::getAnswer(Value *Image) {
  if (Value *Known = Answers.lookup(Image))
    return Known;
  Value *Unknown = PoisonValue::get(B.getInt32Ty());
  if (auto *Parameter = dyn_cast<Argument>(Image)) {
    B.SetInsertPointPastAllocas(Parameter->getParent());
    Instruction *Placeholder = B.Insert(new FreezeInst(Unknown));
    Facts[Parameter].push_back({Reflection, Placeholder});
    return Answers[Image] = Placeholder;
  }
  if (auto *Phi = dyn_cast<PHINode>(Image)) {
    B.SetInsertPoint(Phi);
    PHINode *Answer = B.CreatePHI(B.getInt32Ty(), Phi->getNumIncomingValues());
    Answers[Image] = Answer;
    for (auto [Choice, From] : zip(Phi->incoming_values(), Phi->blocks()))
      Answer->addIncoming(getAnswer(Choice), From);
    return Answer;
  }
  if (auto *Select = dyn_cast<SelectInst>(Image)) {
    Value *First = getAnswer(Select->getTrueValue());
    Value *Second = getAnswer(Select->getFalseValue());
    B.SetInsertPoint(Select);
    return Answers[Image] =
               B.CreateSelect(Select->getCondition(), First, Second);
  }
  if (auto *I = dyn_cast<Instruction>(Image))
    B.Ctx.error(*I,
                "Vulkan knows the format only of an image that is an argument");
  return Unknown;
}

void FormatQueries::lower(unsigned Opcode, Word First) {
  for (CallInst *Call : findBuiltinCalls(B.M, Opcode)) {
    Value *Answer = getAnswer(Call->getArgOperand(0));
    B.SetInsertPoint(Call);
    replaceInstruction(
        *Call, B.CreateZExtOrTrunc(B.CreateSub(Answer, B.getInt32(First)),
                                   Call->getType()));
  }
}

void SPIRV::lowerFormatQueries(ModuleContext &Ctx, ArgumentFacts &Facts) {
  constexpr Word FirstChannelOrder = 0x10b0;
  constexpr Word FirstChannelType = 0x10d0;
  FormatQueries(Ctx, Facts, reflect_ImageArgumentInfoChannelOrderPushConstant)
      .lower(OpImageQueryOrder, FirstChannelOrder);
  FormatQueries(Ctx, Facts,
                reflect_ImageArgumentInfoChannelDataTypePushConstant)
      .lower(OpImageQueryFormat, FirstChannelType);
}
