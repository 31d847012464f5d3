//===- SPIRVTypeRequirements.cpp - Requirements that depend on types ------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SPIRVBuiltinCalls.h"
#include "SPIRVRequirements.h"
#include "SPIRVTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void requireForImage(Requirements &Reqs, const ImageType &Image,
                            const Site &Where) {
  auto Add = [&](Capability::Capability Cap) {
    Reqs.add(Cap, "an image", Where);
  };
  Add(Image.Access == AccessQualifier::ReadWrite ? Capability::ImageReadWrite
                                                 : Capability::ImageBasic);
  // The dimension itself brings the capability for use with a sampler.
  bool IsStorage = Image.Sampled == 2;
  if (IsStorage && Image.Dimension == Dim::Dim1D)
    Add(Capability::Image1D);
  if (IsStorage && Image.Dimension == Dim::DimBuffer)
    Add(Capability::ImageBuffer);
  if (IsStorage && Image.IsMultisampled)
    Add(Capability::StorageImageMultisample);
}

void SPIRV::requireForType(Requirements &Reqs, const Type *Ty,
                           const Site &Where) {
  // Kernels may point to halves on a device that cannot compute with them.
  static constexpr Availability HalfType = {
      {Capability::Float16Buffer, Capability::Float16}, {}, 10, NoVersion};
  auto Add = [&](Capability::Capability Cap) {
    Reqs.add(Cap, "the type " + quote(Ty), Where);
  };

  if (Ty->isIntegerTy(8))
    Add(Capability::Int8);
  else if (Ty->isIntegerTy(16))
    Add(Capability::Int16);
  else if (Ty->isIntegerTy(64))
    Add(Capability::Int64);
  else if (Ty->isIntegerTy() && !Ty->isIntegerTy(1) && !Ty->isIntegerTy(32))
    Add(Capability::ArbitraryPrecisionIntegersINTEL);
  else if (Ty->isDoubleTy())
    Add(Capability::Float64);
  else if (Ty->isHalfTy())
    Reqs.add(HalfType, "the type 'half'", Where);
  else if (Ty->isVectorTy() && is_contained({8U, 16U}, getLanes(Ty)))
    Add(Capability::Vector16);
  else if (std::optional<ImageType> Image = ImageType::get(Ty))
    requireForImage(Reqs, *Image, Where);
}

void SPIRV::requireForValue(Requirements &Reqs, const Type *Ty,
                            const Site &Where) {
  if (Ty->getScalarType()->isHalfTy())
    Reqs.add(Capability::Float16, "a value of type 'half'", Where);
}

void SPIRV::requireForAtomic(Requirements &Reqs, unsigned Opcode,
                             const Type *Ty, const Site &Where) {
  if (Ty->isIntegerTy(64))
    return Reqs.add(Capability::Int64Atomics, "a 64-bit atomic", Where);

  unsigned Width = Ty->getScalarSizeInBits();
  if (Opcode == OpAtomicFAddEXT)
    Reqs.add(Width == 16   ? Capability::AtomicFloat16AddEXT
             : Width == 32 ? Capability::AtomicFloat32AddEXT
                           : Capability::AtomicFloat64AddEXT,
             "atomic add on " + quote(Ty), Where);
  else if (Opcode == OpAtomicFMinEXT || Opcode == OpAtomicFMaxEXT)
    Reqs.add(Width == 16   ? Capability::AtomicFloat16MinMaxEXT
             : Width == 32 ? Capability::AtomicFloat32MinMaxEXT
                           : Capability::AtomicFloat64MinMaxEXT,
             Twine(Opcode == OpAtomicFMinEXT ? "atomic min" : "atomic max") +
                 " on " + quote(Ty),
             Where);
}

void SPIRV::requireForBuiltinCall(Requirements &Reqs, const InstrInfo &Instr,
                                  const CallBase &Call) {
  if (Instr.Name.starts_with("Atomic"))
    requireForAtomic(Reqs, Instr.Opcode, Call.getParamElementType(0), Call);

  if (Instr.Opcode == ocl_printf &&
      Call.getArgOperand(0)->getType()->getPointerAddressSpace() !=
          ConstantSpace)
    Reqs.add(Extension::SPV_EXT_relaxed_printf_string_address_space,
             "a printf format outside the constant address space", Call);

  // The grammar lets either capability enable these, but a driver that has only
  // the clustered one does not have the others.
  if (is_contained(Instr.Needs.Capabilities,
                   Capability::GroupNonUniformArithmetic) &&
      !cast<ConstantInt>(Call.getArgOperand(1))
           ->equalsInt(GroupOperation::ClusteredReduce))
    Reqs.add(Capability::GroupNonUniformArithmetic, "Op" + Instr.Name, Call);

  // An image is read at level 0 unless the device has mipmaps.
  if (hasMipmapOperands(Instr, Call))
    Reqs.add(Capability::ImageMipmap, "a level of detail", Call);
}
