//===- SPIRVShaderImages.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVShaderImages.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVVariables.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Interface/SPIRVResources.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Type *getSigned(Type *Ty) {
  return getOwnType(Ty->getContext(), SignedTypeName, Ty);
}

/// Returns the type in IR of an image's \p Component, which may be signed.
static Type *withoutSign(Type *Component) {
  return Component->isTargetExtTy() ? Component->getContainedType(0)
                                    : Component;
}

static unsigned getParameter(Value *Image, ImageParameter Which) {
  return cast<TargetExtType>(Image->getType())->getIntParameter(Which);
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

/// A sampler has no \p Component.
Value *ShaderImages::load(const ResourceUse &Use, Type *Component) {
  TargetExtType *Handle = getResourceType(Use.Resource);
  Type *Ty = Handle;
  Type *Old = Use.Resource->getValueType();
  if (Component) {
    SmallVector<unsigned> Numbers(
        Handle->int_params().take_front(NumImageParameters));
    if (std::optional<ImageType> OfKernel = ImageType::get(Handle);
        OfKernel && !OfKernel->Sampled)
      Numbers[ImageSampled] = OfKernel->Access == AccessQualifier::ReadOnly
                                  ? WithSampler
                                  : AsStorage;
    Ty = getOwnType(B.getContext(), ShaderImageName, Component, Numbers);
    Components[Use.Resource] = Component;
  }
  GlobalVariable *&Variable = Variables[{Use.Resource, Ty}];
  if (!Variable)
    Variable = &createSuccessor(
        *Use.Resource,
        Old->isArrayTy() ? ArrayType::get(Ty, Old->getArrayNumElements()) : Ty,
        ConstantSpace);
  Value *Pointer = Old->isArrayTy()
                       ? createAccessChain(B, {Variable, Use.Element})
                       : Variable;
  Value *Loaded = B.CreateLoad(Ty, Pointer);
  if (Use.IsNonUniform)
    for (Value *Each : {Pointer, Loaded})
      B.decorate(Each, Decoration::NonUniform);
  return Loaded;
}

/// Returns four components, whatever the format has.
Value *ShaderImages::read(unsigned Opcode, Type *Component,
                          ArrayRef<Value *> Operands) {
  Type *Texel = FixedVectorType::get(withoutSign(Component), 4);
  if (!Component->isTargetExtTy())
    return B.createUncheckedOp(Opcode, Texel, Operands);
  return B.createUncheckedOp(
      OpBitcast, Texel,
      B.createUncheckedOp(Opcode, getSigned(Texel), Operands));
}

Value *ShaderImages::fetch(Value *Image, Value *Coordinate, Value *Level) {
  Type *Component = Image->getType()->getContainedType(0);
  if (getParameter(Image, ImageSampled) == AsStorage)
    return read(OpImageRead, Component, {Image, Coordinate});
  if (getParameter(Image, ImageDim) == Dim::DimBuffer)
    return read(OpImageFetch, Component, {Image, Coordinate});
  return read(OpImageFetch, Component,
              {Image, Coordinate, B.getInt32(ImageOperands::Lod), Level});
}

Value *ShaderImages::write(Value *Image, Value *Coordinate, Value *Texel) {
  if (getParameter(Image, ImageSampled) != AsStorage)
    B.fail("it writes to a read-only image");
  if (Image->getType()->getContainedType(0)->isTargetExtTy())
    Texel = B.createUncheckedOp(OpBitcast, getSigned(Texel->getType()), Texel);
  return B.createUncheckedOp(OpImageWrite, B.getVoidTy(),
                             {Image, Coordinate, Texel});
}

Value *ShaderImages::querySize(Value *Image, Type *Ty, Value *Level) {
  if (getParameter(Image, ImageSampled) == AsStorage ||
      getParameter(Image, ImageDim) == Dim::DimBuffer)
    return B.createUncheckedOp(OpImageQuerySize, Ty, Image);
  return B.createUncheckedOp(OpImageQuerySizeLod, Ty, {Image, Level});
}

Value *ShaderImages::getWidth(const ResourceUse &Image) {
  return querySize(load(Image, getComponent(Image)), B.getInt32Ty(),
                   B.getInt32(0));
}

/// A texel's components have 32 bits, even where the language has halves.
static Value *convertComponent(IRBuilderBase &B, Value *V, Type *Ty,
                               bool IsSigned) {
  if (V->getType()->getScalarSizeInBits() == Ty->getScalarSizeInBits())
    return B.CreateBitCast(V, Ty);
  return B.CreateCast(CastInst::getCastOpcode(V, IsSigned, Ty, IsSigned), V,
                      Ty);
}

static unsigned countChannels(Word Format) {
  const EnumerantInfo *Info = lookupEnumerant(ImageFormatOperand, Format);
  StringRef Name = Info ? StringRef(Info->Name) : "";
  return !Format || Name.starts_with("Rgb") ? 4
         : Name.starts_with("Rg")           ? 2
         : Name.contains('G')               ? 3
                                            : 1;
}

Value *ShaderImages::accessTexel(const ResourceUse &Image,
                                 const ShaderAccess &Access) {
  Type *Component = getComponent(Image);
  Type *Ty = Access.Ty->getScalarType();
  bool IsSigned = Component->isTargetExtTy();
  Type *Number = withoutSign(Component);
  Value *Handle = load(Image, Component);
  if (Access.IsIndivisible ||
      getParameter(Handle, ImageDim) != Dim::DimBuffer ||
      !is_contained({IntegerClass, FloatClass}, getTypeClass(Ty)) ||
      Ty->isDoubleTy()) {
    B.fail("only a typed buffer has addresses of texels, for plain loads and "
           "stores of up to 32 bits a float");
    return PoisonValue::get(Access.I->getType());
  }
  unsigned Bytes = Ty->getScalarSizeInBits() / 8;
  LinearOffset Within = Access.Offset;
  erase_if(Within.Terms, [](const LinearOffset::Term &Each) {
    return Each.Scale % TexelBytes == 0;
  });
  Value *First = B.CreateAnd(Within.emit(B, B.getInt32Ty(), Bytes),
                             TexelBytes / Bytes - 1);
  Value *Index = Access.Offset.emit(B, B.getInt32Ty(), TexelBytes);
  Value *Stored = Access.getStored();
  bool ReplacesAll = Stored && First == B.getInt32(0) &&
                     getLanes(Access.Ty) >=
                         countChannels(getParameter(Handle, ImageFormatNumber));
  Value *Texel = ReplacesAll
                     ? Constant::getNullValue(FixedVectorType::get(Number, 4))
                     : fetch(Handle, Index, nullptr);
  if (!Stored)
    return buildByLanes(B, Access.Ty, {},
                        [&](ArrayRef<Value *>, unsigned Lane) {
                          return convertComponent(
                              B,
                              B.CreateExtractElement(
                                  Texel, B.CreateAdd(First, B.getInt32(Lane))),
                              Ty, IsSigned);
                        });
  for (unsigned Lane : seq(getLanes(Access.Ty))) {
    Value *Part = Access.Ty->isVectorTy()
                      ? B.CreateExtractElement(Stored, B.getInt32(Lane))
                      : Stored;
    Texel = B.CreateInsertElement(Texel,
                                  convertComponent(B, Part, Number, IsSigned),
                                  B.CreateAdd(First, B.getInt32(Lane)));
  }
  return write(Handle, Index, Texel);
}

Value *ShaderImages::lower(CallInst &Call, const ResourceUse &Image,
                           const ResourceUse *Sampler) {
  const InstrInfo &Instr = *getBuiltinInstr(Call);
  Type *Ty = Call.getType();
  if (Instr.Opcode == OpImageQuerySize || Instr.Opcode == OpImageQuerySizeLod)
    return querySize(load(Image, getComponent(Image)), Ty,
                     Call.arg_size() > 1 ? Call.getArgOperand(1)
                                         : B.getInt32(0));
  if (Instr.Opcode == OpImageQueryLevels) {
    Value *Handle = load(Image, getComponent(Image));
    return getParameter(Handle, ImageSampled) == AsStorage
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
      Mask & ~(ImageOperands::Lod | ImageOperands::Grad |
               ImageOperands::ZeroExtend | ImageOperands::SignExtend) ||
      (Mask & ImageOperands::Lod && Instr.Opcode == OpImageWrite)) {
    B.fail("Vulkan has no such Op" + Instr.Name);
    return PoisonValue::get(Ty);
  }
  Value *Stored =
      Instr.Opcode == OpImageWrite ? Call.getArgOperand(2) : nullptr;
  Value *Coordinate = Call.getArgOperand(1);
  Value *Level = Mask & ImageOperands::Lod ? Call.getArgOperand(MaskIndex + 1)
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
      unsigned Axes = getParameter(Handle, ImageDim) + 1;
      Coordinate = B.CreateFAdd(
          B.CreateSIToFP(Coordinate, Floats),
          buildByLanes(B, Floats, {}, [&](ArrayRef<Value *>, unsigned Lane) {
            return ConstantFP::get(B.getFloatTy(), Lane < Axes ? 0.5 : 0);
          }));
    }
    Value *Both = B.createUncheckedOp(
        OpSampledImage,
        getOwnType(B.getContext(), SampledShaderImageName, Handle->getType()),
        {Handle, load(*Sampler, nullptr)});
    SmallVector<Value *> Operands = {Both, Coordinate};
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
