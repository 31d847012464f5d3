//===- SPIRVShaderImages.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVShaderImages.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Intrinsics/SPIRVFloatBits.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVVariables.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Interface/SPIRVResources.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Type *getSigned(Type *Ty) {
  return getOwnType(Ty->getContext(), SignedTypeName, Ty);
}

unsigned SPIRV::countAxes(unsigned Dimension) {
  if (Dimension == Dim::Dim1D || Dimension == Dim::DimBuffer)
    return 1;
  return Dimension == Dim::Dim3D || Dimension == Dim::DimCube ? 3 : 2;
}

unsigned SPIRV::getImageParameter(Value *Image, ImageParameter Which) {
  return cast<TargetExtType>(Image->getType())->getIntParameter(Which);
}

Type *SPIRV::getTexelType(Type *Component) {
  Type *Texel = FixedVectorType::get(withoutSign(Component), 4);
  return Component->isTargetExtTy() ? getSigned(Texel) : Texel;
}

/// HLSL's type names it. For a kernel it follows from what is read or written,
/// and a query goes by the accesses that were lowered before it.
Type *ShaderImages::getComponent(const ResourceUse &Image, Type *Texel,
                                 bool IsUnsigned) {
  TargetExtType *Handle = getResourceType(Image.Resource);
  if (Type *Named = Handle->getTypeParameter(0); !Named->isVoidTy()) {
    Texel = Named;
    IsUnsigned = getTypeClass(Handle) == ImageClass;
  }
  if (Type *Accessed = Texel ? nullptr : Components.lookup(Image.Resource))
    return Accessed;
  if (!Texel || Texel->isFPOrFPVectorTy())
    return B.getFloatTy();
  Type *Number = B.getIntNTy(Texel->isIntOrIntVectorTy(64) ? 64 : 32);
  return IsUnsigned ? Number : getSigned(Number);
}

Word ShaderImages::getFormat(const ResourceUse &Image) {
  if (const MDNode *Given = Image.Resource->getMetadata(ImageFormatsKind))
    return getNumber(*Given, 0);
  return getResourceType(Image.Resource)->getIntParameter(ImageFormatNumber);
}

Type *ShaderImages::getImageType(const ResourceUse &Image, Type *Component,
                                 Word Format) {
  TargetExtType *Handle = getResourceType(Image.Resource);
  SmallVector<unsigned> Numbers(
      Handle->int_params().take_front(NumImageParameters));
  if (std::optional<ImageType> OfKernel = ImageType::get(Handle);
      OfKernel && !OfKernel->Sampled)
    Numbers[ImageSampled] =
        OfKernel->Access == AccessQualifier::ReadOnly ? WithSampler : AsStorage;
  Numbers[ImageFormatNumber] = Format;
  Components[Image.Resource] = Component;
  return getOwnType(B.getContext(), ShaderImageName, Component, Numbers);
}

Value *ShaderImages::getAddress(const ResourceUse &Use, Type *Ty) {
  Type *Old = Use.Resource->getValueType();
  GlobalVariable *&Variable = Variables[{Use.Resource, Ty}];
  if (!Variable)
    Variable = &createSuccessor(
        *Use.Resource,
        Old->isArrayTy() ? ArrayType::get(Ty, Old->getArrayNumElements()) : Ty,
        ConstantSpace);
  if (!Old->isArrayTy())
    return Variable;
  Value *Chain = createAccessChain(B, {Variable, Use.Element});
  if (Use.IsNonUniform)
    B.decorate(Chain, Decoration::NonUniform);
  return Chain;
}

Value *ShaderImages::loadAs(const ResourceUse &Use, Type *Ty) {
  Value *Address = getAddress(Use, Ty);
  // What is loaded at the start is there in every block, however they move.
  if (B.Ctx.Env.HostsKernels && isa<GlobalVariable>(Address)) {
    Function *F = B.GetInsertBlock()->getParent();
    Value *&Handle = Handles[{F, Address}];
    if (!Handle)
      Handle = new LoadInst(Ty, Address, "", /*isVolatile=*/false,
                            F->front().getFirstNonPHIOrDbgOrAlloca());
    return Handle;
  }
  Value *Loaded = B.CreateLoad(Ty, Address);
  if (Use.IsNonUniform)
    B.decorate(Loaded, Decoration::NonUniform);
  return Loaded;
}

Value *ShaderImages::load(const ResourceUse &Image, Type *Component) {
  return loadAs(Image, getImageType(Image, Component, getFormat(Image)));
}

Value *ShaderImages::combine(Value *Handle, const ResourceUse &Image,
                             const ResourceUse &Sampler) {
  Value *Both = B.createUncheckedOp(
      OpSampledImage,
      getOwnType(B.getContext(), SampledShaderImageName, Handle->getType()),
      {Handle, loadAs(Sampler, getResourceType(Sampler.Resource))});
  if (Image.IsNonUniform || Sampler.IsNonUniform)
    B.decorate(Both, Decoration::NonUniform);
  return Both;
}

/// Returns four components, whatever the format has.
Value *ShaderImages::read(unsigned Opcode, Type *Component,
                          ArrayRef<Value *> Operands) {
  Value *Texel = B.createUncheckedOp(Opcode, getTexelType(Component), Operands);
  if (!Component->isTargetExtTy())
    return Texel;
  return B.createUncheckedOp(OpBitcast, withoutSign(Texel->getType()), Texel);
}

/// \p Level is the index of a sample if the image has several.
Value *ShaderImages::fetch(Value *Image, Value *Coordinate, Value *Level) {
  Type *Component = Image->getType()->getContainedType(0);
  if (getImageParameter(Image, ImageSampled) == AsStorage)
    return read(OpImageRead, Component, {Image, Coordinate});
  if (getImageParameter(Image, ImageDim) == Dim::DimBuffer)
    return read(OpImageFetch, Component, {Image, Coordinate});
  Word Meaning = getImageParameter(Image, ImageMultisampled)
                     ? ImageOperands::Sample
                     : ImageOperands::Lod;
  return read(OpImageFetch, Component,
              {Image, Coordinate, B.getInt32(Meaning), Level});
}

Value *ShaderImages::write(Value *Image, Value *Coordinate, Value *Texel) {
  if (getImageParameter(Image, ImageSampled) != AsStorage)
    B.fail("it writes to a read-only image");
  if (Image->getType()->getContainedType(0)->isTargetExtTy())
    Texel = B.createUncheckedOp(OpBitcast, getSigned(Texel->getType()), Texel);
  return B.createUncheckedOp(OpImageWrite, B.getVoidTy(),
                             {Image, Coordinate, Texel});
}

Value *ShaderImages::querySize(Value *Image, Type *Ty, Value *Level) {
  if (getImageParameter(Image, ImageSampled) == AsStorage ||
      getImageParameter(Image, ImageDim) == Dim::DimBuffer ||
      getImageParameter(Image, ImageMultisampled))
    return B.createUncheckedOp(OpImageQuerySize, Ty, Image);
  return B.createUncheckedOp(OpImageQuerySizeLod, Ty, {Image, Level});
}

Value *ShaderImages::getWidth(const ResourceUse &Image) {
  return querySize(load(Image, getComponent(Image)), B.getInt32Ty(),
                   B.getInt32(0));
}

Value *SPIRV::convertComponent(IRBuilderBase &B, Value *V, Type *Ty,
                               bool IsSigned) {
  if (V->getType()->getScalarSizeInBits() == Ty->getScalarSizeInBits())
    return B.CreateBitCast(V, Ty);
  return B.CreateCast(CastInst::getCastOpcode(V, IsSigned, Ty, IsSigned), V,
                      Ty);
}

Value *ShaderImages::lower(CallInst &Call, const ResourceUse &Image,
                           const ResourceUse *Sampler) {
  const InstrInfo &Instr = *getBuiltinInstr(Call);
  Type *Ty = Call.getType();
  if (Instr.Opcode == OpImageQuerySize || Instr.Opcode == OpImageQuerySizeLod)
    return querySize(load(Image, getComponent(Image)), Ty,
                     Call.arg_size() > 1 ? Call.getArgOperand(1)
                                         : B.getInt32(0));
  if (Instr.Opcode == OpImageQuerySamples)
    return B.createUncheckedOp(Instr.Opcode, Ty,
                               load(Image, getComponent(Image)));
  if (Instr.Opcode == OpImageQueryLevels) {
    Value *Handle = load(Image, getComponent(Image));
    return getImageParameter(Handle, ImageSampled) == AsStorage
               ? ConstantInt::get(Ty, 1)
               : B.createUncheckedOp(OpImageQueryLevels, Ty, Handle);
  }
  unsigned MaskIndex = Instr.Opcode == OpImageWrite ? 3 : 2;
  Word Mask =
      MaskIndex < Call.arg_size()
          ? cast<ConstantInt>(Call.getArgOperand(MaskIndex))->getZExtValue()
          : 0;
  if (!is_contained({OpImageRead, OpImageWrite, OpImageSampleExplicitLod},
                    Instr.Opcode) ||
      Mask &
          ~(ImageOperands::Lod | ImageOperands::Grad | ImageOperands::Sample |
            ImageOperands::ZeroExtend | ImageOperands::SignExtend) ||
      (Mask & (ImageOperands::Lod | ImageOperands::Sample) &&
       Instr.Opcode == OpImageWrite)) {
    B.fail("Vulkan has no such Op" + Instr.Name);
    return PoisonValue::get(Ty);
  }
  Value *Stored =
      Instr.Opcode == OpImageWrite ? Call.getArgOperand(2) : nullptr;
  Value *Coordinate = Call.getArgOperand(1);
  Value *Level = Mask & (ImageOperands::Lod | ImageOperands::Sample)
                     ? Call.getArgOperand(MaskIndex + 1)
                     : B.getInt32(0);
  Type *Component = getComponent(Image, Stored ? Stored->getType() : Ty,
                                 Mask & ImageOperands::ZeroExtend);
  Value *Handle = load(Image, Component);
  Value *Texel = nullptr;
  if (Stored) {
    Stored = Stored->getType()->isVectorTy() ? Stored
                                             : B.CreateVectorSplat(4, Stored);
    return write(Handle, Coordinate,
                 Stored->getType()->isFPOrFPVectorTy()
                     ? B.CreateFPCast(Stored, withLanesOf(B.getFloatTy(),
                                                          Stored->getType()))
                     : Stored);
  }
  if (!Sampler) {
    Texel = fetch(Handle, Coordinate, Level);
  } else {
    if (Coordinate->getType()->isIntOrIntVectorTy()) {
      // Vulkan samples at floats: the middle of the texel, in the layer itself.
      Type *Floats = withLanesOf(B.getFloatTy(), Coordinate->getType());
      unsigned Axes = getImageParameter(Handle, ImageDim) + 1;
      Value *Middle =
          buildByLanes(B, Floats, {}, [&](ArrayRef<Value *>, unsigned Lane) {
            return ConstantFP::get(B.getFloatTy(), Lane < Axes ? 0.5 : 0);
          });
      Coordinate = callWholeHelper(
          B, "middle" + Twine(Axes), Floats, Coordinate,
          [&](ArrayRef<Value *> Own) {
            return B.CreateFAdd(B.CreateSIToFP(Own[0], Floats), Middle);
          });
    }
    SmallVector<Value *> Operands = {combine(Handle, Image, *Sampler),
                                     Coordinate};
    if (Mask & ImageOperands::Grad)
      Operands.append({B.getInt32(ImageOperands::Grad),
                       Call.getArgOperand(MaskIndex + 1),
                       Call.getArgOperand(MaskIndex + 2)});
    else
      Operands.append({B.getInt32(ImageOperands::Lod), Level});
    Texel = read(OpImageSampleExplicitLod, Component, Operands);
  }
  return convertComponent(
      B,
      Ty->isVectorTy() ? Texel : B.CreateExtractElement(Texel, B.getInt32(0)),
      Ty, /*IsSigned=*/false);
}
