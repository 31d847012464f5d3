//===- SPIRVBlockLayout.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVBlockLayout.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVHostTypes.h"
#include "Support/SPIRVShaderTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// A uniform buffer aligns each struct and each element of an array so.
static constexpr Align UniformAlignment = Align::Constant<16>();

/// Returns the alignment that Vulkan's plain rules want of \p Ty, or nothing if
/// its layout breaks them.
static MaybeAlign checkBlockLayout(Type *Ty, unsigned Space,
                                   const ModuleContext &Ctx,
                                   bool MayBeUnsized) {
  const DataLayout &DL = Ctx.M.getDataLayout();
  if (!Ty->isAggregateType()) {
    unsigned Bytes = Ty->getScalarSizeInBits() / 8;
    if (!is_contained({IntegerClass, FloatClass}, getTypeClass(Ty)) ||
        isCarried(Ty, Ctx.Target) || isLongVector(Ty, Ctx.Target) ||
        (Space != StorageBufferSpace && Bytes < 4))
      return std::nullopt;
    return Align(Bytes * bit_ceil(getLanes(Ty)));
  }
  Align Whole = Space == UniformSpace ? UniformAlignment : Align();
  if (Ty->isArrayTy()) {
    MaybeAlign Element =
        checkBlockLayout(Ty->getArrayElementType(), Space, Ctx, false);
    if (!Element || (!Ty->getArrayNumElements() && !MayBeUnsized) ||
        !isAligned(std::max(Whole, *Element),
                   DL.getTypeAllocSize(Ty->getArrayElementType())))
      return std::nullopt;
    return std::max(Whole, *Element);
  }
  uint64_t End = 0;
  for (auto [Index, Member] : enumerate(Ty->subtypes())) {
    if (isPadding(Member))
      continue;
    MaybeAlign Own = checkBlockLayout(Member, Space, Ctx, false);
    uint64_t Offset = getMemberOffset(Ty, Index, DL);
    if (!Own || Offset < End || !isAligned(*Own, Offset))
      return std::nullopt;
    End = alignTo(Offset + DL.getTypeStoreSize(Member),
                  Member->isAggregateType() ? *Own : Align());
    Whole = std::max(Whole, *Own);
  }
  return End ? MaybeAlign(Whole) : std::nullopt;
}

/// Since Vulkan 1.1, a member that is a vector may start wherever a number can,
/// unless it then straddles two rows of 16 bytes.
static bool isRelaxedPlace(Type *Leaf, uint64_t Offset) {
  uint64_t InRow = Offset % UniformAlignment.value();
  return Offset % (Leaf->getScalarSizeInBits() / CHAR_BIT) == 0 &&
         (!InRow ||
          InRow + HostType::getSize(Leaf) <= UniformAlignment.value());
}

/// The same for a HostType at \p Start, by those relaxed rules.
static MaybeAlign checkHostLayout(Type *Ty, uint64_t Start, unsigned Space,
                                  const ModuleContext &Ctx, bool MayBeUnsized) {
  std::optional<HostType> Whole = HostType::get(Ty);
  if (!Whole)
    return Ty->isAggregateType() || !Ty->isSized()
               ? std::nullopt
               : checkBlockLayout(Ty, Space, Ctx, false);
  Align Alignment = Space == UniformSpace ? UniformAlignment : Align();
  if (!Whole->isStruct()) {
    Type *Element = Whole->getParts().front();
    uint64_t Stride = Whole->getStride();
    if ((!Whole->getCount() && !MayBeUnsized) ||
        Stride < HostType::getSize(Element) ||
        (Whole->isMatrix() &&
         (!Element->isVectorTy() || !Element->isFPOrFPVectorTy() ||
          Whole->getCount() < 2 || Whole->getCount() > 4)))
      return std::nullopt;
    // The elements come round to the same place in a row.
    uint64_t Offset = 0;
    do {
      MaybeAlign Own =
          checkHostLayout(Element, Start + Offset, Space, Ctx, false);
      if (!Own)
        return std::nullopt;
      Alignment = std::max(Alignment, *Own);
      Offset += Stride;
    } while (!isAligned(UniformAlignment, Offset));
    return isAligned(Alignment, Stride) ? MaybeAlign(Alignment) : std::nullopt;
  }
  uint64_t End = 0;
  for (auto [Index, Member] : enumerate(Whole->getParts())) {
    uint64_t Offset = Whole->getOffset(Index);
    bool IsLeaf = !HostType::get(Member);
    MaybeAlign Own = checkHostLayout(Member, Start + Offset, Space, Ctx, false);
    if (!Own || Offset < End ||
        !(IsLeaf ? isRelaxedPlace(Member, Start + Offset)
                 : isAligned(*Own, Offset)))
      return std::nullopt;
    End = alignTo(Offset + HostType::getSize(Member), IsLeaf ? Align() : *Own);
    Alignment = std::max(Alignment, *Own);
  }
  return End ? MaybeAlign(Alignment) : std::nullopt;
}

bool SPIRV::hasBlockLayout(Type *Contents, unsigned Space,
                           const ModuleContext &Ctx) {
  bool MayBeUnsized = Space == StorageBufferSpace;
  return (HostType::get(Contents)
              ? checkHostLayout(Contents, 0, Space, Ctx, MayBeUnsized)
              : checkBlockLayout(Contents, Space, Ctx, MayBeUnsized))
      .has_value();
}
