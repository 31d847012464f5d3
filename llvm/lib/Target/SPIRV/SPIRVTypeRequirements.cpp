//===- SPIRVTypeRequirements.cpp - Requirements that depend on types ------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Extensions/SPIRVMatrices.h"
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
  else if (Ty->isBFloatTy())
    Add(Capability::BFloat16TypeKHR);
  else if (std::optional<ImageType> Image = ImageType::get(Ty))
    requireForImage(Reqs, *Image, Where);
}

void SPIRV::requireForValue(Requirements &Reqs, const Type *Ty,
                            const Site &Where) {
  if (Ty->getScalarType()->isHalfTy())
    Reqs.add(Capability::Float16, "a value of type 'half'", Where);
}

static Capability::Capability getFloatAtomicCapability(const Type *Ty,
                                                       bool IsAdd) {
  using namespace Capability;
  if (Ty->isBFloatTy())
    return IsAdd ? AtomicBFloat16AddINTEL : AtomicBFloat16MinMaxINTEL;
  if (Ty->isHalfTy())
    return IsAdd ? AtomicFloat16AddEXT : AtomicFloat16MinMaxEXT;
  if (Ty->isFloatTy())
    return IsAdd ? AtomicFloat32AddEXT : AtomicFloat32MinMaxEXT;
  return IsAdd ? AtomicFloat64AddEXT : AtomicFloat64MinMaxEXT;
}

void SPIRV::requireForAtomic(Requirements &Reqs, unsigned Opcode,
                             const Type *Ty, const Site &Where) {
  bool IsAdd = Opcode == OpAtomicFAddEXT;
  bool IsFloatArithmetic = getInstr(Opcode).NeedsByType;
  bool Moves =
      is_contained({OpAtomicLoad, OpAtomicStore, OpAtomicExchange,
                    OpAtomicCompareExchange, OpAtomicCompareExchangeWeak},
                   Opcode);
  StringRef Operation = IsAdd                       ? "atomic add"
                        : Opcode == OpAtomicFMinEXT ? "atomic min"
                        : Opcode == OpAtomicFMaxEXT ? "atomic max"
                                                    : "an atomic";
  auto Add = [&](auto Need) {
    Reqs.add(Need, Operation + " on " + quote(Ty), Where);
  };

  if (Ty->isVectorTy() && Ty->getScalarType()->isHalfTy() &&
      is_contained({2U, 4U}, getLanes(Ty)))
    return Add(Capability::AtomicFloat16VectorNV);
  if (Ty->isVectorTy() ||
      !is_contained({8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits()))
    return reportError(Where, "SPIR-V has no atomics on " + quote(Ty));
  if (IsFloatArithmetic) {
    Add(getFloatAtomicCapability(Ty, IsAdd));
    Add(IsAdd ? Extension::SPV_EXT_shader_atomic_float_add
              : Extension::SPV_EXT_shader_atomic_float_min_max);
  } else if (Ty->isBFloatTy()) {
    Add(Capability::AtomicBFloat16LoadStoreINTEL);
  } else if (Ty->isIntegerTy(64)) {
    Add(Capability::Int64Atomics);
  } else if (Ty->isIntegerTy(16) &&
             Reqs.getFeatures().has(Extension::SPV_INTEL_16bit_atomics)) {
    // Core SPIR-V has these too, but leaves it open which devices do.
    Add(Moves ? Capability::AtomicInt16CompareExchangeINTEL
              : Capability::Int16AtomicsINTEL);
  }
}

void SPIRV::requireForBuiltinCall(Requirements &Reqs, const InstrInfo &Instr,
                                  const CallBase &Call) {
  if (Instr.Name.starts_with("Atomic"))
    requireForAtomic(Reqs, Instr.Opcode, Call.getParamElementType(0), Call);

  requireForMatrixCall(Reqs, Instr, Call);
  if (Instr.Opcode == OpDot && Call.getType()->isBFloatTy())
    Reqs.add(Capability::BFloat16DotProductKHR, "a dot product of 'bfloat'",
             Call);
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
