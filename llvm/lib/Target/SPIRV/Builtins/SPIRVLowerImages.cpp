//===- SPIRVLowerImages.cpp - Image builtins ------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Builtins/SPIRVOpenCLLowering.h"

using namespace llvm;
using namespace llvm::SPIRV;

std::optional<ImageType> OpenCLLowering::getImage() const {
  if (Args.empty() || getTypeClass(Args[0]->getType()) != ImageClass)
    return std::nullopt;
  return ImageType::get(Args[0]->getType());
}

/// Takes OpenCL's CLK_ constants apart. They count the addressing modes as
/// SPIR-V does.
Value *OpenCLLowering::createSampler(Value *Bits) {
  auto *Constant = dyn_cast<ConstantInt>(Bits);
  if (!Constant)
    B.fail("a sampler has to be made from a constant");
  Word Mask = Constant ? Constant->getLimitedValue() : 0;
  constexpr Word NormalizedCoordinates = 0x1;
  constexpr Word AddressingMode = 0xe;
  constexpr Word LinearFilter = 0x20;
  auto GetField = [&](Word Field) {
    return B.getInt32((Mask & Field) >> countr_zero(Field));
  };
  return B.createOp(OpConstantSampler,
                    getHandleType(SamplerClass, B.getContext()),
                    {GetField(AddressingMode), GetField(NormalizedCoordinates),
                     GetField(LinearFilter)});
}

/// Integers have no sign in SPIR-V, so from 1.4 on an image operand says that a
/// texel is unsigned.
void OpenCLLowering::markUnsignedTexel(unsigned Opcode,
                                       SmallVectorImpl<Value *> &Operands) {
  // Where images have types, it is only read by the pass that gives them those.
  if (!B.Ctx.Env.HasResources &&
      !B.Target.has(ImageOperandsOperand, ImageOperands::ZeroExtend))
    return;
  size_t Mask = getInstr(Opcode).Operands.size() - 1;
  if (Operands.size() == Mask)
    Operands.push_back(B.getInt32(ImageOperands::None));
  if (Mask < Operands.size() && isa<ConstantInt>(Operands[Mask]))
    Operands[Mask] = B.CreateOr(Operands[Mask], ImageOperands::ZeroExtend);
}

Value *OpenCLLowering::accessImage(unsigned Opcode, Type *Ty,
                                   SmallVectorImpl<Value *> &Operands) {
  if (Row.Name.ends_with("ui"))
    markUnsignedTexel(Opcode, Operands);
  return B.createOp(Opcode, Ty, Operands);
}

Value *OpenCLLowering::lowerReadImage() {
  std::optional<ImageType> Image = getImage();
  if (!Image || !hasArguments(2, 5) ||
      !is_contained({IntegerClass, FloatClass}, getTypeClass(Result)))
    return fail();
  Type *Second = Callee.Parameters.size() > 1 ? Callee.Parameters[1].Ty
                                              : Args[1]->getType();
  if (!Second || getTypeClass(Second) != SamplerClass) {
    if (Args.size() == 3)
      Args.insert(Args.begin() + 2,
                  B.getInt32(Image->IsMultisampled ? ImageOperands::Sample
                                                   : ImageOperands::Lod));
    return accessImage(OpImageRead, Result, Args);
  }
  if (Args.size() < 3)
    return fail();

  auto *ImageTy = cast<TargetExtType>(Args[0]->getType());
  Type *SampledTy =
      TargetExtType::get(B.getContext(), "spirv.SampledImage",
                         ImageTy->type_params(), ImageTy->int_params());
  SmallVector<Value *, 8> Operands = {
      adapt(OpSampledImage, SampledTy, {Args[0], Args[1]}), Args[2],
      B.getInt32(Args.size() == 5 ? ImageOperands::Grad : ImageOperands::Lod)};
  append_range(Operands, drop_begin(Args, 3));
  // The gradients in a 3D image come with a fourth component.
  if (Args.size() == 5 && Image->Dimension == Dim::Dim3D)
    for (Value *&Gradient : drop_begin(Operands, 3))
      if (getLanes(Gradient->getType()) == 4)
        Gradient = B.CreateShuffleVector(Gradient, ArrayRef{0, 1, 2});
  if (Args.size() == 3)
    Operands.push_back(ConstantFP::getZero(B.getFloatTy()));
  // A depth is the first of four components.
  Value *Texel = accessImage(
      OpImageSampleExplicitLod,
      Result->isVectorTy() ? Result : FixedVectorType::get(Result, 4),
      Operands);
  return Result->isVectorTy() ? Texel
                              : B.CreateExtractElement(Texel, uint64_t(0));
}

Value *OpenCLLowering::lowerWriteImage() {
  if (Args.size() == 4)
    Args = {Args[0], Args[1], Args[3], B.getInt32(ImageOperands::Lod), Args[2]};
  return accessImage(OpImageWrite, Result, Args);
}

Value *OpenCLLowering::lowerImageSize() {
  std::optional<ImageType> Image = getImage();
  if (!Image || Args.size() != 1 || getTypeClass(Result) != IntegerClass)
    return fail();
  unsigned Count = Image->getNumCoordinates();
  Type *SizeTy = B.getInt32Ty();
  if (Count > 1)
    SizeTy = FixedVectorType::get(SizeTy, Count);
  Value *Size =
      Image->Dimension == Dim::DimBuffer || Image->IsMultisampled
          ? B.createOp(OpImageQuerySize, SizeTy, Args)
          : B.createOp(OpImageQuerySizeLod, SizeTy, {Args[0], B.getInt32(0)});
  if (Result->isVectorTy() && Result != SizeTy) {
    if (Count == 1)
      return fail();
    // The size of a 3D image has a fourth component, which is 0.
    SmallVector<int> Mask;
    for (unsigned Lane = 0; Lane < getLanes(Result); ++Lane)
      Mask.push_back(std::min(Lane, Count));
    Size = B.CreateShuffleVector(Size, Constant::getNullValue(SizeTy), Mask);
  } else if (!Result->isVectorTy() && Count > 1) {
    Size = B.CreateExtractElement(Size, std::min(Row.Variant, Count - 1));
  }
  return B.CreateZExtOrTrunc(Size, Result);
}
