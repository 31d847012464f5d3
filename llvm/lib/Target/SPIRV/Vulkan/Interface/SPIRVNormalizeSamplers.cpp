//===- SPIRVNormalizeSamplers.cpp -----------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Vulkan has samplers with unnormalized coordinates only for plain 1D and 2D
// images. One that may meet another image is replaced by its normalized twin,
// and each use of it divides its coordinates by the image's size. For a literal
// the compiler does both. For an argument the host replaces the sampler, and
// tells the kernel which kind it was given.
//
//===----------------------------------------------------------------------===//

#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Interface/SPIRVHandleFacts.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// The bits of OpenCL C's CLK_ constants, and the operands of a literal.
static constexpr Word NormalizedBit = 1, NearestBit = 0x10;
static constexpr unsigned AddressingIndex = 0, NormalizedIndex = 1,
                          FilterIndex = 2;

namespace {
class SamplerNormalizer {
public:
  SamplerNormalizer(ModuleContext &Ctx, ArgumentFacts &Facts)
      : B(Ctx), Facts(Facts) {}
  void run();

private:
  void normalize(Value *Sampler);
  void scaleCoordinates(CallInst &Sample, Value *Image, Value *Mask);

  BuiltinBuilder B;
  ArgumentFacts &Facts;
  SmallPtrSet<Value *, 8> Visited;
  /// What each sampler was, as far as its uses have to make up for that.
  DenseMap<Value *, Value *> Masks;
};
} // namespace

Word SPIRV::getSamplerMask(const CallInst &Literal) {
  auto Get = [&](unsigned Index) -> Word {
    return cast<ConstantInt>(Literal.getArgOperand(Index))->getZExtValue();
  };
  return Get(AddressingIndex) << 1 | Get(NormalizedIndex) |
         NearestBit << Get(FilterIndex);
}

static CallInst *asCallOf(unsigned Opcode, Value *V) {
  auto *Call = dyn_cast<CallInst>(V);
  return Call && getBuiltinInstr(*Call) == &getInstr(Opcode) ? Call : nullptr;
}

void SamplerNormalizer::normalize(Value *Given) {
  for (SmallVector<Value *> Left = {Given}; !Left.empty();) {
    Value *Sampler = Left.pop_back_val();
    if (Sampler->getType() != Given->getType() ||
        !Visited.insert(Sampler).second)
      continue;
    if (CallInst *Literal = asCallOf(OpConstantSampler, Sampler)) {
      Masks[Sampler] = B.getInt32(getSamplerMask(*Literal));
      Literal->setArgOperand(NormalizedIndex, B.getInt32(1));
    } else if (auto *Parameter = dyn_cast<Argument>(Sampler)) {
      Masks[Sampler] =
          askHost(Facts, *Parameter, reflect_NormalizedSamplerMaskPushConstant);
    } else if (isa<PHINode, SelectInst>(Sampler)) {
      append_range(Left, cast<User>(Sampler)->operand_values());
    }
  }
}

/// The nearest texel is asked for at its middle, where no error of the
/// division can reach a neighbour. The index of a layer is never scaled.
void SamplerNormalizer::scaleCoordinates(CallInst &Sample, Value *Image,
                                         Value *Mask) {
  B.SetInsertPoint(&Sample);
  Value *IsNormalized = B.CreateIsNotNull(B.CreateAnd(Mask, NormalizedBit));
  if (IsNormalized == B.getTrue())
    return;
  Value *IsNearest = B.CreateIsNotNull(B.CreateAnd(Mask, NearestBit));
  ImageType Shape = *ImageType::get(Image->getType());
  unsigned Axes = Shape.Dimension + 1;
  unsigned Lanes = Shape.getNumCoordinates();
  Type *SizeTy = B.getInt32Ty();
  if (Lanes > 1)
    SizeTy = FixedVectorType::get(SizeTy, Lanes);
  Value *Sizes =
      B.createUncheckedOp(OpImageQuerySizeLod, SizeTy, {Image, B.getInt32(0)});
  Value *Given = Sample.getArgOperand(1);
  Type *Float = B.getFloatTy();
  auto Scale = [&](ArrayRef<Value *> Parts, unsigned Lane) {
    Value *Place = Parts.front();
    if (Place->getType()->isIntegerTy())
      Place = B.CreateSIToFP(Place, Float);
    if (Lane >= Axes)
      return Place;
    Value *Middle =
        B.CreateFAdd(B.CreateUnaryIntrinsic(Intrinsic::floor, Place),
                     ConstantFP::get(Float, 0.5));
    Value *Size = B.CreateUIToFP(
        Lanes > 1 ? B.CreateExtractElement(Sizes, Lane) : Sizes, Float);
    Instruction *Scaled = B.Insert(BinaryOperator::CreateFDiv(
        B.CreateSelect(IsNearest, Middle, Place), Size));
    Scaled->setHasApproxFunc(true);
    return B.CreateSelect(IsNormalized, Place, Scaled);
  };
  SmallVector<Value *> Operands(Sample.args());
  Operands[1] =
      buildByLanes(B, withLanesOf(Float, Given->getType()), Given, Scale);
  replaceInstruction(Sample, B.createUncheckedOp(OpImageSampleExplicitLod,
                                                 Sample.getType(), Operands));
}

void SamplerNormalizer::run() {
  SmallVector<std::pair<CallInst *, CallInst *>> Samples;
  for (CallInst *Sample : findBuiltinCalls(B.M, OpImageSampleExplicitLod))
    if (CallInst *Both = asCallOf(OpSampledImage, Sample->getArgOperand(0)))
      if (std::optional<ImageType> Shape =
              ImageType::get(Both->getArgOperand(0)->getType());
          Shape && Shape->Dimension <= Dim::Dim3D) {
        Samples.push_back({Sample, Both});
        if (Shape->IsArrayed || Shape->Dimension == Dim::Dim3D)
          normalize(Both->getArgOperand(1));
      }
  if (Masks.empty())
    return;
  auto IsAsGiven = [&](Value *) { return B.getInt32(NormalizedBit); };
  for (auto [Sample, Both] : Samples)
    scaleCoordinates(*Sample, Both->getArgOperand(0),
                     followHandle(Both->getArgOperand(1), Masks, IsAsGiven));
}

void SPIRV::normalizeSamplers(ModuleContext &Ctx, ArgumentFacts &Facts) {
  SamplerNormalizer(Ctx, Facts).run();
}
