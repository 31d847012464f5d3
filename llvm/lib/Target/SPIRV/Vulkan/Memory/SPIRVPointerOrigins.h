//===- SPIRVPointerOrigins.h ------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A pointer is a base and an offset. A base is an object, or something that is
// only known at run time: a phi, a select, or a number that is cast. For each
// of those this finds the objects that it may stand for. A handle counts as a
// pointer to the start of its resource.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVPOINTERORIGINS_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVPOINTERORIGINS_H

#include "Calls/SPIRVInstructionCall.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include <map>

namespace llvm::SPIRV {

/// A number of bytes: a constant, and indices that each count in some size.
struct LinearOffset {
  struct Term {
    Value *Index;
    int64_t Scale;
    /// The length of the array that it selects from, or 0. In IR an index may
    /// go past that, as long as it stays in the object.
    uint64_t Count = 0;
  };

  LinearOffset plus(int64_t Bytes) const { return {Constant + Bytes, Terms}; }
  /// What the offset is known to be a multiple of.
  Align getMultiple(const DataLayout &DL) const;
  /// Returns the offset in units of \p Unit bytes, rounded down.
  Value *emit(IRBuilderBase &B, Type *Ty, uint64_t Unit = 1) const;
  /// Returns the sum with a device address.
  Value *addTo(IRBuilderBase &B, Value *Address) const;

  int64_t Constant = 0;
  SmallVector<Term, 2> Terms;
};

/// The texels of an image are addressed as if each had this size.
constexpr unsigned TexelBytes = 32;

struct DecomposedPointer {
  Value *Base;
  LinearOffset Offset;
  /// For a texel that has more than one.
  Value *Coordinates = nullptr;
};
constexpr unsigned MaxCoordinates = 3;
/// Cuts the vector \p Coordinates, or fills it up with poison.
Value *resizeCoordinate(IRBuilderBase &B, Value *Coordinates, unsigned Lanes);
DecomposedPointer decomposePointer(Value *Pointer, const DataLayout &DL);

/// Returns the alloca, variable or parameter that \p Base is, or null.
Value *getObject(Value *Base);

/// Returns the address space that the source has the object in.
unsigned getNamedSpace(const Value *Object);

/// C lets a program take the address of a packed struct's member, and then
/// claims an alignment for it that it lacks. CPUs forgive that, so programs do.
bool isMisalignedMember(const DecomposedPointer &Pointer, const DataLayout &DL);

struct PointerOrigin {
  SmallSetVector<Value *, 2> Objects;
  bool MayBeAddress = false;
  /// It may have been cast from any number, which it has to keep.
  bool MayBeNumber = false;
  /// It may be the address of a misaligned member of a packed struct.
  bool MayBeMisaligned = false;
  /// It may be the address of a texel that has several coordinates.
  bool HasCoordinates = false;
  /// What its offset in an object is a multiple of.
  Align Multiple = Align(Value::MaximumAlignment);

  size_t countChoices() const { return Objects.size() + MayBeAddress; }
};

/// Where a base points at run time. Only the offset is always there.
struct PointerLocation {
  /// The number of the object, or 0 for a device address or any other number.
  Value *Which = nullptr;
  /// Which one of an array of resources.
  Value *Element = nullptr;
  /// As wide as a pointer if it may be such a number, and else an i32.
  Value *Offset = nullptr;
  /// MaxCoordinates of them, if the origin has any.
  Value *Coordinates = nullptr;
};

/// The number of an object has its named address space in the lowest bits.
constexpr unsigned ObjectNumberBits = 30, NamedSpaceBits = 2;
using NumberedObject = std::pair<Value *, ConstantInt *>;

/// Says which number stands for a pointer, in memory or after a cast. Each
/// function is given the objects that the pointer may be in, at least one.
class PointerNumbers {
public:
  virtual ~PointerNumbers() = default;
  virtual Value *toNumber(IRBuilderBase &B, ArrayRef<NumberedObject> Objects,
                          const PointerLocation &Place) = 0;
  virtual PointerLocation fromNumber(IRBuilderBase &B,
                                     ArrayRef<NumberedObject> Objects,
                                     Value *Number) = 0;
};

IntegerType *getPointerNumberType(const ModuleContext &Ctx);

class PointerOrigins {
public:
  /// Without \p Encoding, only get() may be called.
  explicit PointerOrigins(ModuleContext &Ctx,
                          PointerNumbers *Encoding = nullptr);

  PointerOrigin get(Value *Base) const;
  ConstantInt *getNumber(Value *Object);
  PointerLocation locate(Value *Base);
  /// Returns the bits that stand for \p Pointer in memory or as a number.
  Value *getBits(IRBuilderBase &B, Value *Pointer);
  /// Returns how far \p Pointer is into the object that it is in.
  Value *getOffset(IRBuilderBase &B, Value *Pointer) {
    return locate(B, Pointer, NumberTy).Offset;
  }
  /// Gives the phis that locate() has made their operands. No block may be
  /// split afterwards.
  void finish();

private:
  bool merge(PointerOrigin &Into, Value *Pointer) const;
  bool update(Instruction &I);
  PointerOrigin findPossible(IntToPtrInst &Cast);
  const SmallPtrSetImpl<Function *> &getCallers(Function &F);
  bool isGeneric(unsigned Space) const;
  PointerLocation locate(IRBuilderBase &B, Value *Pointer, Type *OffsetTy);
  PointerLocation buildLocation(Instruction &Base);
  SmallVector<NumberedObject> numberObjects(const PointerOrigin &Origin);

  const DataLayout &DL;
  bool HasDeviceAddresses;
  IntegerType *NumberTy;
  PointerNumbers *Encoding;
  DenseMap<Value *, PointerOrigin> Origins;
  /// What is pointed to by the pointers that become numbers, by their function
  /// and their address space.
  MapVector<std::pair<Function *, unsigned>, PointerOrigin> Escaped;
  /// For a function, itself and those that may be running while it is.
  std::map<Function *, SmallPtrSet<Function *, 8>> Callers;
  /// C casts other pointers to those of address space 0.
  bool HasWidePlainPointers = false;
  DenseMap<Value *, unsigned> Numbers;
  DenseMap<Value *, PointerLocation> Locations;
  SmallVector<PHINode *> OpenPhis;
};

/// Whether \p V is a pointer that has only ever been a number: a member of an
/// aggregate, or a lane of a vector.
bool isNumberAsPointer(const Value *V);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_MEMORY_SPIRVPOINTERORIGINS_H
