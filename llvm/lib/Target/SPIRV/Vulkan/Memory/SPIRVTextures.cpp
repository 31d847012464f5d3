//===- SPIRVTextures.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVTextures.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/Analysis/ConstantFolding.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class TextureLowering {
public:
  TextureLowering(ShaderImages &Images, CallInst &Call, const ResourceUse &Use,
                  const ResourceUse *Sampler)
      : Images(Images), B(Images.getBuilder()), Call(Call), Use(Use),
        Sampler(Sampler), Component(Images.getComponent(Use)),
        Image(Images.load(Use, Component)) {}

  /// Returns null if the types do not fit.
  Value *lower();

private:
  unsigned get(ImageParameter Which) const {
    return getImageParameter(Image, Which);
  }
  bool hasLevels() const {
    return get(ImageSampled) == WithSampler && !get(ImageMultisampled) &&
           get(ImageDim) != Dim::DimBuffer;
  }
  Value *take(Type *Number, unsigned Lanes = 1);
  bool isComplete() const { return Fits && Next == Call.arg_size(); }
  void needPixels(StringRef What);
  void addOperand(Word Bit, ArrayRef<Value *> Parameters);
  void addOffset(Word Bit, Value *Offset);
  Value *combine() { return Images.combine(Image, Use, *Sampler); }
  Value *read(unsigned Opcode, unsigned SparseOpcode,
              SmallVector<Value *> Operands, bool IsOneFloat = false);
  Value *moveByTexels(Value *Place, Value *Offset);

  Value *sample();
  Value *gather();
  Value *fetch();
  Value *queryLevelOfDetail();
  Value *querySize();

  ShaderImages &Images;
  BuiltinBuilder &B;
  CallInst &Call;
  const ResourceUse &Use;
  const ResourceUse *Sampler;
  Type *Component;
  Value *Image;
  /// The number of coordinates, without the layer.
  unsigned Axes = countAxes(get(ImageDim));
  /// The argument that take() comes to next, and whether all so far were right.
  unsigned Next = Sampler ? 2 : 1;
  bool Fits = true;
  bool GivesStatus = false;
  /// The image operands.
  Word Mask = 0;
  SmallVector<Value *> MaskParameters;
};
} // namespace

/// Returns null for an argument that is not given.
Value *TextureLowering::take(Type *Number, unsigned Lanes) {
  Fits &= Next < Call.arg_size();
  Value *Given = Fits ? Call.getArgOperand(Next++) : nullptr;
  if (!Given || Given->getType()->isIntegerTy(1))
    return nullptr;
  Fits &= Given->getType() ==
          (Lanes == 1 ? Number : FixedVectorType::get(Number, Lanes));
  return Given;
}

void TextureLowering::needPixels(StringRef What) {
  if (!B.Ctx.Modes.empty() && !hasPixelShader(B.Ctx))
    B.fail("only a pixel shader can " + What);
}

/// They have to come in the order of their bits.
void TextureLowering::addOperand(Word Bit, ArrayRef<Value *> Parameters) {
  if (!Parameters.front())
    return;
  assert(Mask < Bit && "An operand out of order");
  Mask |= Bit;
  append_range(MaskParameters, Parameters);
}

/// Vulkan's validation layer takes an unsigned -1 for a large offset.
void TextureLowering::addOffset(Word Bit, Value *Offset) {
  if (Offset)
    addOperand(Bit,
               B.createUncheckedOp(OpBitcast,
                                   getOwnType(B.getContext(), SignedTypeName,
                                              Offset->getType()),
                                   Offset));
}

Value *TextureLowering::read(unsigned Opcode, unsigned SparseOpcode,
                             SmallVector<Value *> Operands, bool IsOneFloat) {
  if (Mask)
    Operands.push_back(B.getInt32(Mask));
  append_range(Operands, MaskParameters);
  Type *Ty = Call.getType();
  if (GivesStatus) {
    Type *Texel = IsOneFloat ? B.getFloatTy() : getTexelType(Component);
    Value *Both = B.createUncheckedOp(
        SparseOpcode, StructType::get(B.getInt32Ty(), Texel), Operands);
    return Ty->isIntegerTy(32) ? B.CreateExtractValue(Both, 0) : nullptr;
  }
  if (IsOneFloat)
    return Ty->isFloatTy() ? B.createUncheckedOp(Opcode, Ty, Operands)
                           : nullptr;
  if (getLanes(Ty) != 4 ||
      getTypeClass(Ty) != (Component->isFloatTy() ? FloatClass : IntegerClass))
    return nullptr;
  return convertComponent(B, Images.read(Opcode, Component, Operands), Ty,
                          /*IsSigned=*/Component->isTargetExtTy());
}

/// Code that is not optimized still computes its constants.
static Constant *foldToConstant(Value *V, unsigned &Budget) {
  auto *I = dyn_cast<Instruction>(V);
  if (!I)
    return dyn_cast<Constant>(V);
  if (isa<PHINode>(I) || !Budget)
    return nullptr;
  --Budget;
  SmallVector<Constant *> Operands;
  for (Value *Operand : I->operand_values())
    if (!Operands.emplace_back(foldToConstant(Operand, Budget)))
      return nullptr;
  return ConstantFoldInstOperands(I, Operands, I->getDataLayout());
}

static Constant *foldToConstant(Value *V) {
  unsigned Budget = 64;
  return V ? foldToConstant(V, Budget) : nullptr;
}

/// Adds an offset in texels of level 0.
Value *TextureLowering::moveByTexels(Value *Place, Value *Offset) {
  Value *Size = Images.querySize(
      Image, withLanesOf(B.getInt32Ty(), Place->getType()), B.getInt32(0));
  return buildByLanes(
      B, Place->getType(), {Place, Size},
      [&](ArrayRef<Value *> Own, unsigned Lane) {
        if (Lane == Axes)
          return Own[0];
        Value *Texels = Axes == 1
                            ? Offset
                            : B.CreateExtractElement(Offset, B.getInt32(Lane));
        return B.CreateFAdd(
            Own[0], B.CreateFDiv(B.CreateSIToFP(Texels, B.getFloatTy()),
                                 B.CreateUIToFP(Own[1], B.getFloatTy())));
      });
}

Value *TextureLowering::sample() {
  Type *Float = B.getFloatTy();
  Value *Place = take(Float, Axes + get(ImageArrayed));
  Value *Reference = take(Float);
  Value *Bias = take(Float);
  Value *Level = take(Float);
  Value *Gradients[] = {take(Float, Axes), take(Float, Axes)};
  Value *Offset = take(B.getInt32Ty(), Axes);
  Value *Lowest = take(Float);
  if (!isComplete() || !Place || !Gradients[0] != !Gradients[1] ||
      (Bias && (Level || Gradients[0])) ||
      (Level && (Gradients[0] || Lowest)) ||
      (Offset && get(ImageDim) == Dim::DimCube))
    return nullptr;
  bool IsExplicit = Level || Gradients[0];
  if (!IsExplicit)
    needPixels("sample without a level or gradients");
  if (Reference && (get(ImageDim) == Dim::Dim3D || !Component->isFloatTy()))
    B.fail("only a texture of floats that is not 3D can be compared");

  Constant *KnownOffset = foldToConstant(Offset);
  if (Offset && !KnownOffset) {
    // At another level, it is not known how large a texel is.
    if (Constant *KnownLevel = foldToConstant(Level);
        KnownLevel && KnownLevel->isZeroValue())
      Place = moveByTexels(Place, Offset);
    else
      B.fail(
          "the offset of a sample has to be a constant, unless its level is 0");
  }
  addOperand(ImageOperands::Bias, Bias);
  addOperand(ImageOperands::Lod, Level);
  addOperand(ImageOperands::Grad, Gradients);
  addOffset(ImageOperands::ConstOffset, KnownOffset);
  addOperand(ImageOperands::MinLod, Lowest);
  if (!Reference)
    return read(IsExplicit ? OpImageSampleExplicitLod
                           : OpImageSampleImplicitLod,
                IsExplicit ? OpImageSparseSampleExplicitLod
                           : OpImageSparseSampleImplicitLod,
                {combine(), Place});
  return read(IsExplicit ? OpImageSampleDrefExplicitLod
                         : OpImageSampleDrefImplicitLod,
              IsExplicit ? OpImageSparseSampleDrefExplicitLod
                         : OpImageSparseSampleDrefImplicitLod,
              {combine(), Place, Reference}, /*IsOneFloat=*/true);
}

Value *TextureLowering::gather() {
  Value *Place = take(B.getFloatTy(), Axes + get(ImageArrayed));
  Value *Reference = take(B.getFloatTy());
  auto *Lane = dyn_cast_if_present<ConstantInt>(take(B.getInt32Ty()));
  Value *Offset = take(B.getInt32Ty(), Axes);
  if (!isComplete() || !Place || !Reference == !Lane ||
      (Lane && Lane->uge(4)) || (Offset && get(ImageDim) == Dim::DimCube))
    return nullptr;
  if (get(ImageDim) != Dim::Dim2D && get(ImageDim) != Dim::DimCube)
    B.fail("only a 2D texture or a cube can be gathered from");
  if (Constant *Known = foldToConstant(Offset))
    addOffset(ImageOperands::ConstOffset, Known);
  else
    addOffset(ImageOperands::Offset, Offset);
  if (Reference)
    return read(OpImageDrefGather, OpImageSparseDrefGather,
                {combine(), Place, Reference});
  return read(OpImageGather, OpImageSparseGather, {combine(), Place, Lane});
}

Value *TextureLowering::fetch() {
  Value *Texel = take(B.getInt32Ty(), Axes + get(ImageArrayed));
  Value *Index = take(B.getInt32Ty());
  if (!isComplete() || !Texel || get(ImageDim) == Dim::DimCube ||
      !Index == (hasLevels() || get(ImageMultisampled)))
    return nullptr;
  if (get(ImageDim) == Dim::DimSubpassData) {
    needPixels("read the input of a subpass");
    Texel = Constant::getNullValue(Texel->getType());
  }
  addOperand(hasLevels() ? ImageOperands::Lod : ImageOperands::Sample, Index);
  if (get(ImageSampled) == AsStorage)
    return read(OpImageRead, OpImageSparseRead, {Image, Texel});
  return read(OpImageFetch, OpImageSparseFetch, {Image, Texel});
}

Value *TextureLowering::queryLevelOfDetail() {
  Value *Place = take(B.getFloatTy(), Axes);
  if (!isComplete() || !Place ||
      Call.getType() != FixedVectorType::get(B.getFloatTy(), 2))
    return nullptr;
  needPixels("calculate a level of detail");
  return B.createUncheckedOp(OpImageQueryLod, Call.getType(),
                             {combine(), Place});
}

Value *TextureLowering::querySize() {
  Value *Level = take(B.getInt32Ty());
  unsigned Sides = get(ImageDim) == Dim::DimCube ? 2 : Axes;
  if (!isComplete() || !Level == hasLevels() ||
      !Call.getType()->isIntOrIntVectorTy(32) ||
      getLanes(Call.getType()) != Sides + get(ImageArrayed))
    return nullptr;
  return Images.querySize(Image, Call.getType(), Level);
}

Value *TextureLowering::lower() {
  StringRef Name = Call.getCalledFunction()->getName();
  Name.consume_front("llvm.spv.image.");
  Name = Name.split('.').first;
  GivesStatus = Name.consume_back("_status");
  if (Sampler && !hasLevels())
    return nullptr;
  if (Name == "sample" || Name == "gather")
    return !Sampler ? nullptr : Name == "sample" ? sample() : gather();
  if (Name == "fetch")
    return Sampler ? nullptr : fetch();
  if (GivesStatus || (Name == "lod") == !Sampler)
    return nullptr;
  if (Name == "lod")
    return queryLevelOfDetail();
  if (Name == "size")
    return querySize();
  if (!isComplete() || !Call.getType()->isIntegerTy(32))
    return nullptr;
  if (Name == "levels" && hasLevels())
    return B.createUncheckedOp(OpImageQueryLevels, Call.getType(), Image);
  if (Name == "samples" && get(ImageMultisampled))
    return B.createUncheckedOp(OpImageQuerySamples, Call.getType(), Image);
  return nullptr;
}

Value *SPIRV::lowerTextureCall(ShaderImages &Images, CallInst &Call,
                               const ResourceUse &Image,
                               const ResourceUse *Sampler) {
  if (isImageHandle(getResourceType(Image.Resource)))
    if (Value *New = TextureLowering(Images, Call, Image, Sampler).lower())
      return New;
  Images.getBuilder().fail("'" + Call.getCalledFunction()->getName() +
                           "' has the wrong types for its image");
  return PoisonValue::get(Call.getType());
}
