//===- SPIRVPointerOrigins.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVPointerOrigins.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::SPIRV;

Align LinearOffset::getMultiple(const DataLayout &DL) const {
  Align Multiple = commonAlignment(Align(Value::MaximumAlignment), Constant);
  for (const Term &Each : Terms)
    Multiple = commonAlignment(
        Multiple,
        uint64_t(Each.Scale) << std::min(
            16U, computeKnownBits(Each.Index, DL).countMinTrailingZeros()));
  return Multiple;
}

/// Looks through an extension, so that a shader needs no 64-bit integers.
static Value *castIndex(IRBuilderBase &B, Value *Index, Type *Ty) {
  if (isa<ZExtInst, SExtInst>(Index) &&
      cast<Instruction>(Index)->getOperand(0)->getType() == Ty)
    return cast<Instruction>(Index)->getOperand(0);
  return B.CreateSExtOrTrunc(Index, Ty);
}

Value *LinearOffset::emit(IRBuilderBase &B, Type *Ty, uint64_t Unit) const {
  auto Divisor = int64_t(Unit);
  if (any_of(Terms, [&](const Term &Each) { return Each.Scale % Divisor; }))
    return B.CreateLShr(emit(B, Ty), Log2_64(Unit));
  auto Get = [&](int64_t Number) {
    return ConstantInt::get(
        Ty, APInt(64, Number).zextOrTrunc(Ty->getIntegerBitWidth()));
  };
  Value *Sum = nullptr;
  for (const Term &Each : Terms) {
    Value *Part = castIndex(B, Each.Index, Ty);
    if (Each.Scale != Divisor)
      Part = B.CreateMul(Part, Get(Each.Scale / Divisor));
    Sum = Sum ? B.CreateAdd(Sum, Part) : Part;
  }
  int64_t Rest = divideFloorSigned(Constant, Divisor);
  if (!Sum)
    return Get(Rest);
  return Rest ? B.CreateAdd(Sum, Get(Rest)) : Sum;
}

/// A GPU adds 32 bits to an address at no cost, and 64 in several steps. It has
/// a field of its own for the constant.
Value *LinearOffset::addTo(IRBuilderBase &B, Value *Address) const {
  const DataLayout &DL = B.GetInsertBlock()->getDataLayout();
  LinearOffset Small;
  uint64_t Most = 0;
  for (const Term &Each : Terms) {
    ConstantRange Range = computeConstantRangeIncludingKnownBits(
        Each.Index, /*ForSigned=*/true, DL);
    uint64_t More = SaturatingMultiplyAdd<uint64_t>(
        Range.getUnsignedMax().getLimitedValue(), Each.Scale, Most);
    if (Range.isAllNonNegative() && Each.Scale > 0 && isUInt<32>(More)) {
      Small.Terms.push_back(Each);
      Most = More;
    } else {
      Address =
          B.CreateAdd(Address, LinearOffset{0, {Each}}.emit(B, B.getInt64Ty()));
    }
  }
  if (!Small.Terms.empty())
    Address = B.CreateAdd(
        Address, B.CreateZExt(Small.emit(B, B.getInt32Ty()), B.getInt64Ty()));
  return Constant ? B.CreateAdd(Address, B.getInt64(Constant)) : Address;
}

static void addIndex(LinearOffset &Offset, Value *Index, int64_t Scale,
                     uint64_t Count) {
  if (auto *Known = dyn_cast<ConstantInt>(Index))
    Offset.Constant +=
        Known->getValue().sextOrTrunc(64).getZExtValue() * uint64_t(Scale);
  else if (Scale)
    Offset.Terms.push_back({Index, Scale, Count});
}

static void addIndices(LinearOffset &Offset, GEPOperator &GEP,
                       const DataLayout &DL) {
  Type *Outer = nullptr;
  for (auto Step = gep_type_begin(GEP); Step != gep_type_end(GEP);
       Outer = Step.getIndexedType(), ++Step) {
    if (StructType *Struct = Step.getStructTypeOrNull())
      Offset.Constant += getMemberOffset(
          Struct, cast<ConstantInt>(Step.getOperand())->getZExtValue(), DL);
    else
      addIndex(Offset, Step.getOperand(),
               Step.getSequentialElementStride(DL).getKnownMinValue(),
               !Outer               ? 0
               : Outer->isArrayTy() ? Outer->getArrayNumElements()
                                    : getLanes(Outer));
  }
}

static uint64_t getElementSize(Type *Handle, const DataLayout &DL) {
  if (!isTargetType(Handle, BufferTypeName) || !Handle->getNumContainedTypes())
    return TexelBytes;
  Type *Contents = Handle->getContainedType(0);
  return Contents->isArrayTy()
             ? DL.getTypeAllocSize(Contents->getArrayElementType())
             : 0;
}

/// Adds the index of llvm.spv.element(array, index, stride, length). Returns
/// false if \p Pointer is no such call.
static bool addElement(LinearOffset &Offset, Value *Pointer) {
  if (!callsShaderIntrinsic(Pointer, "element"))
    return false;
  auto &Call = *cast<CallInst>(Pointer);
  if (Call.arg_size() != 4 || !Call.getArgOperand(1)->getType()->isIntegerTy())
    return false;
  auto *Stride = dyn_cast<ConstantInt>(Call.getArgOperand(2));
  auto *Count = dyn_cast<ConstantInt>(Call.getArgOperand(3));
  if (Stride && Count)
    addIndex(Offset, Call.getArgOperand(1), Stride->getLimitedValue(UINT32_MAX),
             Count->getLimitedValue(UINT32_MAX));
  return Stride && Count;
}

/// Returns the index or the coordinates, if \p Pointer is the address of an
/// element of a resource.
static Value *getResourceIndex(Value *Pointer) {
  if ((!callsShaderIntrinsic(Pointer, "resource.getpointer") &&
       !callsShaderIntrinsic(Pointer, "image.texel")) ||
      cast<CallInst>(Pointer)->arg_size() != 2)
    return nullptr;
  Value *Index = cast<CallInst>(Pointer)->getArgOperand(1);
  return Index->getType()->isIntegerTy() ||
                 Index->getType()->isIntOrIntVectorTy(32)
             ? Index
             : nullptr;
}

DecomposedPointer SPIRV::decomposePointer(Value *Pointer,
                                          const DataLayout &DL) {
  LinearOffset Offset;
  Value *Coordinates = nullptr;
  for (size_t Later = 0;; Pointer = cast<User>(Pointer)->getOperand(0)) {
    // The terms start at the base, so that two accesses can share a sum.
    std::rotate(Offset.Terms.begin(), Offset.Terms.begin() + Later,
                Offset.Terms.end());
    Later = Offset.Terms.size();
    if (auto *GEP = dyn_cast<GEPOperator>(Pointer)) {
      addIndices(Offset, *GEP, DL);
    } else if (Value *Index = getResourceIndex(Pointer)) {
      Type *Handle = cast<User>(Pointer)->getOperand(0)->getType();
      if (Index->getType()->isVectorTy())
        Coordinates = Index;
      else
        addIndex(Offset, Index, getElementSize(Handle, DL), 0);
    } else if (!addElement(Offset, Pointer) &&
               !isa<AddrSpaceCastOperator, BitCastOperator, FreezeInst>(
                   Pointer)) {
      return {Pointer, Offset, Coordinates};
    }
  }
}

Value *SPIRV::resizeCoordinate(IRBuilderBase &B, Value *Coordinates,
                               unsigned Lanes) {
  unsigned Kept = std::min(Lanes, getLanes(Coordinates->getType()));
  if (getLanes(Coordinates->getType()) == Lanes)
    return Coordinates;
  return B.CreateShuffleVector(Coordinates,
                               createSequentialMask(0, Kept, Lanes - Kept));
}

Value *SPIRV::getObject(Value *Base) {
  if (auto *Load = dyn_cast<LoadInst>(Base);
      Load && isResourceHandle(Load->getType())) {
    Value *Resource = getUnderlyingObject(Load->getPointerOperand());
    return getResourceType(Resource) ? Resource : nullptr;
  }
  return isa<AllocaInst, GlobalVariable, Argument>(Base) &&
                 Base->getType()->isPointerTy()
             ? Base
             : nullptr;
}

bool SPIRV::isMisalignedMember(const DecomposedPointer &Pointer,
                               const DataLayout &DL) {
  Type *Ty = nullptr;
  if (auto *Alloca = dyn_cast<AllocaInst>(Pointer.Base))
    Ty = Alloca->getAllocatedType();
  else if (auto *Variable = dyn_cast<GlobalVariable>(Pointer.Base))
    Ty = Variable->getValueType();
  bool IsPacked = false;
  APInt Rest(64, Pointer.Offset.Constant, /*isSigned=*/true);
  while (Ty && Ty->isAggregateType() && Ty->isSized()) {
    IsPacked |= Ty->isStructTy() && cast<StructType>(Ty)->isPacked();
    if (Rest.isNegative() || !DL.getGEPIndexForOffset(Ty, Rest))
      return false;
  }
  return IsPacked && Rest.isZero() &&
         Pointer.Offset.getMultiple(DL) <
             DL.getABITypeAlign(Ty->getScalarType());
}

bool SPIRV::isNumberAsPointer(const Value *V) {
  return isa<ExtractValueInst>(V) || getReinterpreted(V);
}

unsigned SPIRV::getNamedSpace(const Value *Object) {
  unsigned Space = Object->getType()->getPointerAddressSpace();
  if (isBoundBuffer(Object))
    return GlobalSpace;
  return Space <= LocalSpace ? Space : unsigned(PrivateSpace);
}

IntegerType *SPIRV::getPointerNumberType(const ModuleContext &Ctx) {
  return Type::getIntNTy(Ctx.M.getContext(), Ctx.Target.getPointerNumberBits());
}

PointerOrigin PointerOrigins::get(Value *Base) const {
  if (auto Found = Origins.find(Base); Found != Origins.end())
    return Found->second;
  PointerOrigin Origin;
  if (Value *Object = getObject(Base))
    Origin.Objects.insert(Object);
  Origin.MayBeAddress =
      HasDeviceAddresses && isa<ConstantPointerNull>(Base) &&
      Base->getType()->getPointerAddressSpace() == GlobalSpace;
  return Origin;
}

static bool mergeOrigin(PointerOrigin &Into, const PointerOrigin &From,
                        Align Multiple) {
  auto Summarize = [&] {
    return std::tuple(Into.countChoices(), Into.MayBeNumber,
                      Into.MayBeMisaligned, Into.HasCoordinates, Into.Multiple);
  };
  auto Before = Summarize();
  Into.Objects.insert(From.Objects.begin(), From.Objects.end());
  Into.MayBeAddress |= From.MayBeAddress;
  Into.MayBeNumber |= From.MayBeNumber;
  Into.MayBeMisaligned |= From.MayBeMisaligned;
  Into.HasCoordinates |= From.HasCoordinates;
  if (!From.Objects.empty())
    Into.Multiple = std::min({Into.Multiple, From.Multiple, Multiple});
  return Before != Summarize();
}

bool PointerOrigins::merge(PointerOrigin &Into, Value *Pointer) const {
  DecomposedPointer Parts = decomposePointer(Pointer, DL);
  PointerOrigin From = get(Parts.Base);
  From.MayBeMisaligned |= isMisalignedMember(Parts, DL);
  From.HasCoordinates |= Parts.Coordinates != nullptr;
  return mergeOrigin(Into, From, Parts.Offset.getMultiple(DL));
}

const SmallPtrSetImpl<Function *> &PointerOrigins::getCallers(Function &F) {
  SmallPtrSetImpl<Function *> &Found = Callers[&F];
  SmallVector<Function *> Left = {&F};
  while (!Left.empty())
    if (Function *Callee = Left.pop_back_val(); Found.insert(Callee).second)
      for (User *U : Callee->users())
        if (auto *Call = dyn_cast<CallInst>(U))
          Left.push_back(Call->getFunction());
  return Found;
}

bool PointerOrigins::isGeneric(unsigned Space) const {
  return Space == GenericSpace ||
         (Space == PrivateSpace && HasWidePlainPointers);
}

/// A number may stand for any object whose address has become one, in the same
/// kernel. An alloca is only there while its function is running.
PointerOrigin PointerOrigins::findPossible(IntToPtrInst &Cast) {
  unsigned Own = Cast.getAddressSpace();
  PointerOrigin Possible;
  Possible.MayBeNumber = true;
  Possible.MayBeAddress =
      HasDeviceAddresses &&
      (Own == GlobalSpace || Own == ConstantSpace || isGeneric(Own));
  for (const auto &[Place, Given] : Escaped) {
    if (Given.Objects.empty())
      continue;
    auto [Source, Space] = Place;
    const auto &Running = getCallers(*Cast.getFunction());
    if (none_of(getCallers(*Source),
                [&](Function *F) { return Running.contains(F); }))
      continue;
    Possible.MayBeMisaligned |= Given.MayBeMisaligned;
    bool SpacesAgree = Space == Own || isGeneric(Space) || isGeneric(Own);
    for (Value *Object : Given.Objects) {
      auto *Alloca = dyn_cast<AllocaInst>(Object);
      bool Fits = Own == GlobalSpace || Own == LocalSpace
                      ? getNamedSpace(Object) == Own
                      : SpacesAgree;
      if (Fits && (!Alloca || Running.contains(Alloca->getFunction())))
        Possible.Objects.insert(Object);
    }
  }
  return Possible;
}

/// Returns whether it has learnt something.
bool PointerOrigins::update(Instruction &I) {
  if (auto *Cast = dyn_cast<PtrToIntInst>(&I))
    return merge(Escaped[{I.getFunction(), Cast->getPointerAddressSpace()}],
                 Cast->getPointerOperand());
  PointerOrigin Origin = get(&I);
  bool Changed = false;
  if (auto *Cast = dyn_cast<IntToPtrInst>(&I)) {
    Changed = mergeOrigin(Origin, findPossible(*Cast), Align());
  } else {
    for (Value *Source : drop_begin(I.operand_values(), isa<SelectInst>(I)))
      Changed |= merge(Origin, Source);
  }
  Origins[&I] = Origin;
  return Changed;
}

PointerOrigins::PointerOrigins(ModuleContext &Ctx, PointerNumbers *Encoding)
    : DL(Ctx.M.getDataLayout()), HasDeviceAddresses(!Ctx.Target.bindsBuffers()),
      NumberTy(getPointerNumberType(Ctx)), Encoding(Encoding) {
  SmallVector<Instruction *> Uncertain;
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F))
      if (auto *Cast = dyn_cast<AddrSpaceCastInst>(&I))
        HasWidePlainPointers |= Cast->getDestAddressSpace() == PrivateSpace &&
                                Cast->getSrcAddressSpace() < GenericSpace;
      else if (isa<PtrToIntInst>(I) ||
               (isa<PHINode, SelectInst, IntToPtrInst>(I) &&
                (I.getType()->isPointerTy() || isResourceHandle(I.getType()))))
        Uncertain.push_back(&I);
  // An origin only grows, so this ends.
  for (bool Changed = true; std::exchange(Changed, false);)
    for (Instruction *I : Uncertain)
      Changed |= update(*I);
}

ConstantInt *PointerOrigins::getNumber(Value *Object) {
  unsigned Serial =
      Numbers.try_emplace(Object, Numbers.size() + 1).first->second;
  assert(isUInt<ObjectNumberBits - NamedSpaceBits>(Serial) &&
         "Too many objects");
  return ConstantInt::get(Type::getInt32Ty(Object->getContext()),
                          Serial << NamedSpaceBits | getNamedSpace(Object));
}

SmallVector<NumberedObject>
PointerOrigins::numberObjects(const PointerOrigin &Origin) {
  return to_vector(map_range(Origin.Objects, [&](Value *Object) {
    return NumberedObject(Object, getNumber(Object));
  }));
}

/// Returns all four parts, with the pointer's own offset added.
PointerLocation PointerOrigins::locate(IRBuilderBase &B, Value *Pointer,
                                       Type *OffsetTy) {
  auto [Base, Offset, Coordinates] = decomposePointer(Pointer, DL);
  PointerLocation Result = locate(Base);
  if (Coordinates)
    Result.Coordinates = resizeCoordinate(B, Coordinates, MaxCoordinates);
  else if (!Result.Coordinates)
    Result.Coordinates =
        PoisonValue::get(FixedVectorType::get(B.getInt32Ty(), MaxCoordinates));
  LinearOffset Sum;
  addIndex(Sum, B.CreateSExtOrTrunc(Result.Offset, OffsetTy), 1, 0);
  append_range(Sum.Terms, Offset.Terms);
  Result.Offset = Sum.plus(Offset.Constant).emit(B, OffsetTy);
  return Result;
}

/// Each part of the location is chosen in the way that the pointer was.
PointerLocation PointerOrigins::buildLocation(Instruction &Base) {
  IRBuilder<> B(&Base);
  Type *Int32 = B.getInt32Ty();
  PointerOrigin Origin = get(&Base);
  Type *OffsetTy = Origin.MayBeAddress || Origin.MayBeNumber ? NumberTy : Int32;
  if (auto *Phi = dyn_cast<PHINode>(&Base)) {
    OpenPhis.push_back(Phi);
    unsigned Count = Phi->getNumIncomingValues();
    return {
        B.CreatePHI(Int32, Count), B.CreatePHI(Int32, Count),
        B.CreatePHI(OffsetTy, Count),
        Origin.HasCoordinates
            ? B.CreatePHI(FixedVectorType::get(Int32, MaxCoordinates), Count)
            : nullptr};
  }
  if (auto *Select = dyn_cast<SelectInst>(&Base)) {
    PointerLocation True = locate(B, Select->getTrueValue(), OffsetTy);
    if (Select->getCondition() == B.getTrue()) {
      True.Coordinates = Origin.HasCoordinates ? True.Coordinates : nullptr;
      return True;
    }
    PointerLocation False = locate(B, Select->getFalseValue(), OffsetTy);
    for (auto Part : {&PointerLocation::Which, &PointerLocation::Element,
                      &PointerLocation::Offset})
      True.*Part =
          B.CreateSelect(Select->getCondition(), True.*Part, False.*Part);
    True.Coordinates = Origin.HasCoordinates
                           ? B.CreateSelect(Select->getCondition(),
                                            True.Coordinates, False.Coordinates)
                           : nullptr;
    return True;
  }
  assert(isa<IntToPtrInst>(Base) && "A base of an unknown kind");
  Value *Bits = B.CreateZExtOrTrunc(Base.getOperand(0), NumberTy);
  if (Origin.Objects.empty())
    return {B.getInt32(0), B.getInt32(0), Bits};
  return Encoding->fromNumber(B, numberObjects(Origin), Bits);
}

PointerLocation PointerOrigins::locate(Value *Base) {
  Value *Zero = ConstantInt::get(Type::getInt32Ty(Base->getContext()), 0);
  if (Value *Object = getObject(Base)) {
    auto *Load = dyn_cast<LoadInst>(Base);
    auto *Indexed =
        Load ? dyn_cast<GEPOperator>(Load->getPointerOperand()) : nullptr;
    return {getNumber(Object),
            Indexed ? Indexed->getOperand(Indexed->getNumIndices()) : Zero,
            Zero};
  }
  if (!Origins.contains(Base))
    return {Zero, Zero, Zero};
  // A select needs the locations of its choices, however long their chain is.
  for (SmallVector<Value *> Left = {Base}; !Left.empty();) {
    auto &Next = *cast<Instruction>(Left.back());
    size_t Waiting = Left.size();
    if (isa<SelectInst>(Next) && !Locations.contains(&Next))
      for (Value *Choice : drop_begin(Next.operand_values()))
        if (Value *Own = decomposePointer(Choice, DL).Base;
            Origins.contains(Own) && !Locations.contains(Own))
          Left.push_back(Own);
    if (Left.size() > Waiting)
      continue;
    if (!Locations.contains(&Next))
      Locations.insert({&Next, buildLocation(Next)});
    Left.pop_back();
  }
  return Locations.at(Base);
}

Value *PointerOrigins::getBits(IRBuilderBase &B, Value *Pointer) {
  PointerLocation Place = locate(B, Pointer, NumberTy);
  PointerOrigin Origin = get(decomposePointer(Pointer, DL).Base);
  return Origin.Objects.empty()
             ? Place.Offset
             : Encoding->toNumber(B, numberObjects(Origin), Place);
}

void PointerOrigins::finish() {
  while (!OpenPhis.empty()) {
    PHINode *Old = OpenPhis.pop_back_val();
    PointerLocation New = Locations.at(Old);
    // A block that comes in twice has to bring the same values.
    SmallDenseMap<BasicBlock *, PointerLocation> Known;
    for (auto [Pointer, From] : zip(Old->incoming_values(), Old->blocks())) {
      IRBuilder<> B(From->getTerminator());
      if (!Known.contains(From))
        Known[From] = locate(B, Pointer, New.Offset->getType());
      for (auto Part :
           {&PointerLocation::Which, &PointerLocation::Element,
            &PointerLocation::Offset, &PointerLocation::Coordinates})
        if (New.*Part)
          cast<PHINode>(New.*Part)->addIncoming(Known.at(From).*Part, From);
    }
  }
}
