//===- SPIRVTexelAccess.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// HLSL has the address of a texel. A load through it reads the image, and a
// store of only some components reads it first.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMemoryModel.h"
#include "Support/SPIRVOpcodes.h"
#include "Utils/SPIRVLanewise.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "Vulkan/Memory/SPIRVShaderImages.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::SPIRV;

static unsigned countChannels(Word Format) {
  const EnumerantInfo *Info = lookupEnumerant(ImageFormatOperand, Format);
  StringRef Name = Info ? StringRef(Info->Name) : "";
  return !Format || Name.starts_with("Rgb") ? 4
         : Name.starts_with("Rg")           ? 2
         : Name.contains('G')               ? 3
                                            : 1;
}

/// Vulkan has atomics only on images of one whole number.
static Word getAtomicFormat(Type *Component) {
  const EnumerantInfo *Format = findEnumerant(
      ImageFormatOperand,
      "R" + utostr(withoutSign(Component)->getScalarSizeInBits()) +
          (Component->isFloatTy()       ? "f"
           : Component->isTargetExtTy() ? "i"
                                        : "ui"));
  return Format ? Format->Value : Word(ImageFormat::Unknown);
}

Value *ShaderImages::updateTexel(const ResourceUse &Image, Instruction &Atomic,
                                 Value *Coordinate) {
  Type *Component = getComponent(Image);
  Type *Ty = Atomic.getOperand(1)->getType();
  auto *Update = dyn_cast<AtomicRMWInst>(&Atomic);
  Word Format = getAtomicFormat(Component);
  bool IsExchange = Update && Update->getOperation() == AtomicRMWInst::Xchg;
  if (!is_contained({Word(ImageFormat::Unknown), Format}, getFormat(Image)) ||
      Ty->getPrimitiveSizeInBits() !=
          withoutSign(Component)->getPrimitiveSizeInBits() ||
      (!IsExchange && (Component->isFloatTy() || !Ty->isIntegerTy()))) {
    B.fail(
        "an atomic on a texel needs an image of one integer of its width, or "
        "for an exchange of one float");
    return PoisonValue::get(Atomic.getType());
  }

  auto PointTo = [&](Value *Call, Type *Pointee) {
    cast<CallInst>(Call)->addParamAttr(
        0, Attribute::get(B.getContext(), Attribute::ElementType, Pointee));
    return Call;
  };
  auto Convert = [&](Value *V, Type *To) {
    return V->getType() == To ? V : B.createUncheckedOp(OpBitcast, To, V);
  };
  Type *ImageTy = getImageType(Image, Component, Format);
  Value *Texel =
      PointTo(B.createUncheckedOp(
                  OpImageTexelPointer, B.getPtrTy(TexelSpace),
                  {getAddress(Image, ImageTy), Coordinate, B.getInt32(0)}),
              ImageTy);
  if (Image.IsNonUniform)
    B.decorate(Texel, Decoration::NonUniform);
  SmallVector<Value *> Operands = {Texel, B.getInt32(Scope::Device)};
  auto AddOrder = [&](AtomicOrdering Order) {
    Operands.push_back(B.getInt32(getSemanticsFor(Order, B.Ctx.Env)));
  };
  auto Perform = [&](unsigned Opcode) {
    return Convert(
        PointTo(B.createUncheckedOp(Opcode, Component, Operands), Component),
        Ty);
  };
  if (Update) {
    AddOrder(Update->getOrdering());
    Operands.push_back(Convert(Update->getValOperand(), Component));
    return Perform(getOpcodeFor(Update->getOperation()));
  }
  auto &Exchange = cast<AtomicCmpXchgInst>(Atomic);
  AddOrder(Exchange.getMergedOrdering());
  AddOrder(Exchange.getFailureOrdering());
  Operands.push_back(Convert(Exchange.getNewValOperand(), Component));
  Operands.push_back(Convert(Exchange.getCompareOperand(), Component));
  Value *Old = Perform(OpAtomicCompareExchange);
  return B.CreateInsertValue(
      B.CreateInsertValue(PoisonValue::get(Atomic.getType()), Old, 0),
      B.CreateICmpEQ(Old, Exchange.getCompareOperand()), 1);
}

/// Returns null if the access does not have a coordinate for each axis.
static Value *getCoordinate(BuiltinBuilder &B, const TargetExtType &Image,
                            const ShaderAccess &Access, Value *Given) {
  unsigned Dimension = Image.getIntParameter(ImageDim);
  unsigned Lanes = countAxes(Dimension) + Image.getIntParameter(ImageArrayed);
  if (Dimension == Dim::DimCube || Dimension == Dim::DimSubpassData ||
      Image.getIntParameter(ImageMultisampled) || Lanes > MaxCoordinates)
    return nullptr;
  if (Lanes == 1)
    return Access.Offset.emit(B, B.getInt32Ty(), TexelBytes);
  return Given ? resizeCoordinate(B, Given, Lanes) : nullptr;
}

Value *ShaderImages::accessTexel(const ResourceUse &Image,
                                 const ShaderAccess &Access, Value *Given) {
  TargetExtType *Declared = getResourceType(Image.Resource);
  Type *Ty = Access.Ty->getScalarType();
  Value *Coordinate = isImageHandle(Declared)
                          ? getCoordinate(B, *Declared, Access, Given)
                          : nullptr;
  bool IsUpdate = isa<AtomicRMWInst, AtomicCmpXchgInst>(Access.I);
  if (!Coordinate || (Access.IsIndivisible && !IsUpdate) ||
      !is_contained({IntegerClass, FloatClass}, getTypeClass(Ty)) ||
      Ty->isDoubleTy()) {
    B.fail(
        "the address of a texel needs each coordinate of a plain image, and is "
        "for loads, stores and updates of integers, or floats of up to 32 "
        "bits");
    return PoisonValue::get(Access.I->getType());
  }
  if (IsUpdate && Declared->getIntParameter(ImageSampled) != AsStorage)
    B.fail("it writes to a read-only image");
  if (IsUpdate)
    return updateTexel(Image, *Access.I, Coordinate);

  Type *Component = getComponent(Image);
  bool IsSigned = Component->isTargetExtTy();
  Type *Number = withoutSign(Component);
  Value *Handle = load(Image, Component);
  unsigned Bytes = Ty->getScalarSizeInBits() / 8;
  LinearOffset Within = Access.Offset;
  erase_if(Within.Terms, [](const LinearOffset::Term &Each) {
    return Each.Scale % TexelBytes == 0;
  });
  Value *First = B.CreateAnd(Within.emit(B, B.getInt32Ty(), Bytes),
                             TexelBytes / Bytes - 1);
  Value *Stored = Access.getStored();
  bool ReplacesAll = Stored && First == B.getInt32(0) &&
                     getLanes(Access.Ty) >= countChannels(getFormat(Image));
  Value *Texel = ReplacesAll
                     ? Constant::getNullValue(FixedVectorType::get(Number, 4))
                     : fetch(Handle, Coordinate, B.getInt32(0));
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
  return write(Handle, Coordinate, Texel);
}
