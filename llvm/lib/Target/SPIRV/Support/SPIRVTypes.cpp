//===- SPIRVTypes.cpp - LLVM types as SPIR-V sees them --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVTypes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
struct TypeClassInfo {
  TypeClass Self;
  StringLiteral Name;
  bool IsHandle;
  bool HasParameters;
  bool IsComposite;
  bool IsFamily;
  bool HasNull;
};
#define GET_TypeClasses_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace llvm::SPIRV

uint64_t SPIRV::getMemberOffset(Type *Aggregate, unsigned Index,
                                const DataLayout &DL) {
  if (auto *Struct = dyn_cast<StructType>(Aggregate))
    return DL.getStructLayout(Struct)->getElementOffset(Index);
  return Index * DL.getTypeAllocSize(Aggregate->getArrayElementType());
}

bool SPIRV::containsType(Type *Ty, function_ref<bool(Type *)> Is) {
  if (!Ty->isAggregateType())
    return Is(Ty);
  SmallSetVector<Type *, 8> Types;
  Types.insert(Ty);
  for (size_t Next = 0; Next < Types.size(); ++Next) {
    Type *Each = Types[Next];
    if (Is(Each))
      return true;
    if (Each->isAggregateType())
      Types.insert(Each->subtype_begin(), Each->subtype_end());
  }
  return false;
}

std::optional<TypeClass> SPIRV::getTypeClass(const Type *Ty) {
  if (isa<ScalableVectorType>(Ty))
    return std::nullopt;
  Ty = Ty->getScalarType();
  if (Ty->isIntegerTy())
    return Ty->isIntegerTy(1) ? BoolClass : IntegerClass;
  if (Ty->is16bitFPTy() || Ty->isFloatTy() || Ty->isDoubleTy())
    return FloatClass;
  if (Ty->isPointerTy())
    return PointerClass;
  if (Ty->isAggregateType())
    return AggregateClass;
  if (Ty->isVoidTy())
    return VoidClass;
  StringRef Name = Ty->isTargetExtTy() ? Ty->getTargetExtName() : "";
  if (Name.consume_front("spirv."))
    for (const TypeClassInfo &Class : TypeClasses)
      if (Class.IsHandle &&
          (Class.IsFamily ? Name.starts_with(Class.Name) : Name == Class.Name))
        return Class.Self;
  return std::nullopt;
}

StringRef SPIRV::getTypeClassName(TypeClass Class) {
  return lookupTypeClass(Class)->Name;
}

bool SPIRV::isCompositeHandle(const Type *Ty) {
  std::optional<TypeClass> Class = getTypeClass(Ty);
  return Class && lookupTypeClass(*Class)->IsComposite;
}

TargetExtType *SPIRV::findOwnType(Type *Ty, StringRef Name, unsigned NumTypes,
                                  unsigned NumNumbers) {
  auto *Own = dyn_cast<TargetExtType>(Ty);
  StringRef Rest = Own ? Own->getName() : "";
  return Rest.consume_front(OwnTypePrefix) && Rest == Name &&
                 Own->getNumTypeParameters() == NumTypes &&
                 Own->getNumIntParameters() == NumNumbers
             ? Own
             : nullptr;
}

bool SPIRV::isOwnType(const Type *Ty) {
  return Ty->isTargetExtTy() &&
         (Ty->getTargetExtName().starts_with(OwnTypePrefix) ||
          any_of(Ty->subtypes(), isOwnType));
}

bool SPIRV::hasNullValue(const Type *Ty) {
  std::optional<TypeClass> Class = getTypeClass(Ty);
  return Class && lookupTypeClass(*Class)->HasNull;
}

Type *SPIRV::getHandleType(TypeClass Class, LLVMContext &Context) {
  const TypeClassInfo &Info = *lookupTypeClass(Class);
  if (!Info.IsHandle || Info.HasParameters)
    return nullptr;
  return TargetExtType::get(Context, ("spirv." + Info.Name).str());
}

std::optional<ImageType> ImageType::get(const Type *Ty) {
  const auto *Target = dyn_cast<TargetExtType>(Ty);
  if (!Target || Target->getNumTypeParameters() != 1 ||
      Target->getNumIntParameters() != 7 ||
      !is_contained({ImageClass, SampledImageClass}, getTypeClass(Ty)))
    return std::nullopt;
  ArrayRef<unsigned> P = Target->int_params();
  return ImageType{P[0], P[1], P[2], P[3], P[4], P[5], P[6]};
}

Type *ImageType::parse(StringRef Name, LLVMContext &Context) {
  if (!Name.starts_with("image"))
    return nullptr;
  unsigned Dimension = StringSwitch<unsigned>(Name)
                           .StartsWith("image1d_buffer", Dim::DimBuffer)
                           .StartsWith("image1d", Dim::Dim1D)
                           .StartsWith("image3d", Dim::Dim3D)
                           .Default(Dim::Dim2D);
  unsigned Access = StringSwitch<unsigned>(Name)
                        .EndsWith("_wo", AccessQualifier::WriteOnly)
                        .EndsWith("_rw", AccessQualifier::ReadWrite)
                        .Default(AccessQualifier::ReadOnly);
  auto Flag = [&](StringRef Part) { return Name.contains(Part) ? 1U : 0U; };
  return TargetExtType::get(Context, "spirv.Image", Type::getVoidTy(Context),
                            {Dimension, Flag("depth"), Flag("array"),
                             Flag("msaa"), /*Sampled=*/0, /*Format=*/0,
                             Access});
}

unsigned ImageType::getNumCoordinates() const {
  if (Dimension == Dim::Dim1D || Dimension == Dim::DimBuffer)
    return IsArrayed ? 2 : 1;
  unsigned Axes = Dimension == Dim::Dim3D ? 3 : 2;
  return IsArrayed ? Axes + 1 : Axes;
}

Type *SPIRV::toTyped(Type *Ty) {
  if (!Ty->isPointerTy())
    return Ty;
  return TypedPointerType::get(Type::getInt8Ty(Ty->getContext()),
                               Ty->getPointerAddressSpace());
}

Type *ConstantTypes::getContents(const GlobalVariable &Variable) {
  return getPointee(get(&Variable));
}

ConstantTypes::Entry ConstantTypes::find(const Constant *C, unsigned Behind) {
  if (isa<ConstantData>(C))
    return {toTyped(C->getType())};
  // The first entry ends the recursion if a variable refers to itself.
  auto [Found, IsNew] = Known.try_emplace(C, Entry{toTyped(C->getType())});
  if (!IsNew)
    return Found->second;
  Entry Computed = compute(C, Behind);
  return Known[C] = Computed;
}

ConstantTypes::Entry ConstantTypes::compute(const Constant *C,
                                            unsigned Behind) {
  Type *Ty = C->getType();
  if (const auto *Variable = dyn_cast<GlobalVariable>(C)) {
    Entry Contents = {Variable->getValueType()};
    if (Variable->hasInitializer() && Behind < MaxHops)
      if (Entry Deduced = find(Variable->getInitializer(), Behind + 1);
          Deduced.Hops < MaxHops)
        Contents = Deduced;
    return {getPointerTo(Contents.Ty, Variable->getAddressSpace()),
            Contents.Hops + 1};
  }
  if (!Ty->isPointerTy() && !Ty->isAggregateType())
    return {Ty};
  if (const auto *GEP = dyn_cast<GEPOperator>(C))
    return {getPointerTo(GEP->getResultElementType(),
                         Ty->getPointerAddressSpace())};
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(C)) {
    Entry Source = find(cast<Constant>(Cast->getOperand(0)), Behind);
    return {getPointerTo(getPointee(Source.Ty), Ty->getPointerAddressSpace()),
            Source.Hops};
  }
  if (!isa<ConstantAggregate>(C))
    return {toTyped(Ty)};

  SmallVector<Type *> Members;
  bool Differs = false;
  unsigned Hops = 0;
  for (const Value *Member : C->operand_values()) {
    Entry Part = find(cast<Constant>(Member), Behind);
    Members.push_back(Part.Ty);
    Hops = std::max(Hops, Part.Hops);
    Differs |= Part.Ty != toTyped(Member->getType());
  }
  if (auto *Struct = dyn_cast<StructType>(Ty); Struct && Differs)
    return {StructType::get(Ty->getContext(), Members, Struct->isPacked()),
            Hops};
  if (Differs && all_equal(Members))
    return {ArrayType::get(Members.front(), Members.size()), Hops};
  return {Ty};
}
