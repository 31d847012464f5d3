//===- SPIRVTypes.h - LLVM types as SPIR-V sees them ------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Within the backend a SPIR-V type is an LLVM type. A TypedPointerType says
// what a pointer points to; a plain 'ptr' points to bytes.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVTYPES_H
#define LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVTYPES_H

#include "Spec/SPIRVTables.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/Twine.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/TypedPointerType.h"
#include <optional>

namespace llvm {
class Constant;
class DataLayout;
class GlobalVariable;

namespace SPIRV {

enum AddressSpace : uint8_t {
  PrivateSpace,
  GlobalSpace,
  ConstantSpace,
  LocalSpace,
  GenericSpace,
  DeviceSpace,
  HostSpace,
  InputSpace,
  // The rest are Vulkan's.
  OutputSpace,
  DeviceAddressSpace,
  InvocationSpace,
  StorageBufferSpace,
  UniformSpace,
  PushConstantSpace,
  TexelSpace
};

/// How deeply a type or a constant may be nested, which spares the stack.
constexpr unsigned MaxRecursion = 1024;

inline uint64_t getNumMembers(const Type *Aggregate) {
  return Aggregate->isArrayTy() ? Aggregate->getArrayNumElements()
                                : Aggregate->getStructNumElements();
}

inline Type *getBytesType(LLVMContext &Context, uint64_t Size) {
  return ArrayType::get(Type::getInt8Ty(Context), std::max<uint64_t>(Size, 1));
}

uint64_t getMemberOffset(Type *Aggregate, unsigned Index, const DataLayout &DL);

/// Whether \p Ty, or a member of it at any depth, is as \p Is asks. It looks at
/// each type once.
bool containsType(Type *Ty, function_ref<bool(Type *)> Is);

/// SYCL wraps its numbers and vectors in structs of one member.
inline Type *stripWrappers(Type *Ty) {
  while (Ty->isStructTy() && Ty->getStructNumElements() == 1)
    Ty = Ty->getStructElementType(0);
  return Ty;
}

/// A scalar has one lane.
inline unsigned getLanes(const Type *Ty) {
  const auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector ? Vector->getNumElements() : 1;
}

/// Gives \p Element the lanes of \p Shape.
inline Type *withLanesOf(Type *Element, Type *Shape) {
  return Shape->getWithNewType(Element);
}

/// The class of \p Ty, or of its elements if it is a vector.
std::optional<TypeClass> getTypeClass(const Type *Ty);
/// The name of a class; for a handle, that of its target type after "spirv.".
StringRef getTypeClassName(TypeClass Class);
/// Whether \p Ty is a handle that holds elements, as a matrix does.
bool isCompositeHandle(const Type *Ty);
/// Returns null unless \p Class has just one type, as events do.
Type *getHandleType(TypeClass Class, LLVMContext &Context);

/// What SPIR-V has and IR cannot spell is a target type with this prefix. No
/// rule of a record is about such a type.
constexpr StringLiteral OwnTypePrefix = "spirv.own.";
inline Type *getOwnType(LLVMContext &Context, StringRef Name,
                        ArrayRef<Type *> Types,
                        ArrayRef<unsigned> Numbers = {}) {
  return TargetExtType::get(Context, (OwnTypePrefix + Name).str(), Types,
                            Numbers);
}
/// Returns null unless \p Ty is that type, with so many parameters.
TargetExtType *findOwnType(Type *Ty, StringRef Name, unsigned NumTypes,
                           unsigned NumNumbers);
/// Also true of a handle that holds such a type.
bool isOwnType(const Type *Ty);
/// Whether zeroinitializer means anything for the handle \p Ty.
bool hasNullValue(const Type *Ty);

/// The parameters of target("spirv.Image") and target("spirv.SampledImage").
struct ImageType {
  static std::optional<ImageType> get(const Type *Ty);
  /// From a name such as "image2d_array_depth_ro".
  static Type *parse(StringRef OpenCLName, LLVMContext &Context);

  /// Counts the layer of an array too.
  unsigned getNumCoordinates() const;

  unsigned Dimension, Depth, IsArrayed, IsMultisampled, Sampled, Format, Access;
};

/// OpenCL's constants CL_R and CL_SNORM_INT8, which are 0 in SPIR-V.
constexpr Word FirstChannelOrder = 0x10b0, FirstChannelType = 0x10d0;

Type *toTyped(Type *Ty);
inline TypedPointerType *getPointerTo(Type *Pointee, unsigned AddressSpace) {
  return TypedPointerType::get(toTyped(Pointee), AddressSpace);
}
/// Under Ability::UntypedPointers, only a pointer to this keeps its type.
constexpr StringLiteral KeptPointeeName = "pointee";
inline Type *getKeptPointee(Type *Pointee) {
  return getOwnType(Pointee->getContext(), KeptPointeeName, toTyped(Pointee));
}
/// Returns null unless \p Ty is a typed pointer.
inline Type *getPointee(Type *Ty) {
  auto *Pointer = dyn_cast<TypedPointerType>(Ty);
  return Pointer ? Pointer->getElementType() : nullptr;
}

/// Types constants by what their pointers point to. A list of variables would
/// have types as deep as it is long, so every few steps one points to bytes.
class ConstantTypes {
public:
  Type *get(const Constant *C) { return find(C, 0).Ty; }
  Type *getContents(const GlobalVariable &Variable);

private:
  struct Entry {
    Type *Ty;
    /// The most variables that a path into the type goes through.
    unsigned Hops = 0;
  };
  static constexpr unsigned MaxHops = 8;

  /// \p Behind counts the variables on the way to \p C.
  Entry find(const Constant *C, unsigned Behind);
  Entry compute(const Constant *C, unsigned Behind);

  DenseMap<const Constant *, Entry> Known;
};

} // namespace SPIRV
} // namespace llvm

#endif // LLVM_LIB_TARGET_SPIRV_SUPPORT_SPIRVTYPES_H
