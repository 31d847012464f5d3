//===- SPIRVMemoryObject.cpp ----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Memory/SPIRVMemoryObject.h"
#include "Intrinsics/SPIRVAtomicAccess.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVHostTypes.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVVariables.h"
#include "Utils/SPIRVConstantBits.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "Vulkan/Memory/SPIRVBlockLayout.h"
#include "Vulkan/Memory/SPIRVLocalViews.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// Returns the type in the !spirv.contents of \p Block, or its own.
static Type *getBlockContents(const GlobalVariable &Block) {
  const MDNode *Node = Block.getMetadata(ContentsKind);
  auto *Witness =
      Node && Node->getNumOperands() == 1
          ? mdconst::dyn_extract_or_null<Constant>(Node->getOperand(0))
          : nullptr;
  return Witness && HostType::get(Witness->getType()) ? Witness->getType()
                                                      : Block.getValueType();
}

/// Returns bytes that are as many as \p Described has.
static Type *getBytesOf(Type *Described) {
  Type *Byte = Type::getInt8Ty(Described->getContext());
  HostType Whole = *HostType::get(Described);
  if (!Whole.isStruct() && !Whole.getCount())
    return ArrayType::get(ArrayType::get(Byte, Whole.getStride()), 0);
  return ArrayType::get(Byte, HostType::getSize(Described));
}

/// A constant has room for 65,532 elements, and an index is split by a shift.
static constexpr unsigned UnitsOfRow = 1U << 15;

bool SPIRV::hasLongInitializer(const Value &Object) {
  const auto *Variable = dyn_cast<GlobalVariable>(&Object);
  return Variable && Variable->hasInitializer() &&
         !isa<ConstantAggregateZero, UndefValue>(Variable->getInitializer()) &&
         containsType(Variable->getValueType(), [](Type *Part) {
           return Part->isArrayTy() && Part->getArrayNumElements() > UnitsOfRow;
         });
}

MemoryObject::MemoryObject(Value &Origin, ModuleContext &Ctx)
    : Origin(Origin), Ctx(Ctx), DL(Ctx.M.getDataLayout()),
      Space(Origin.getType()->getPointerAddressSpace()) {
  auto *Global = dyn_cast<GlobalVariable>(&Origin);
  Contents = Global ? Global->getValueType()
                    : cast<AllocaInst>(Origin).getAllocatedType();
  if (TargetExtType *Buffer = getResourceType(&Origin)) {
    Space = Buffer->getIntParameter(0) == StorageClass::Uniform
                ? UniformSpace
                : StorageBufferSpace;
    Contents = getBufferContents(*Buffer, Ctx.M);
  } else if (Global && (Space == PrivateSpace || Space == ConstantSpace ||
                        (Space == GlobalSpace && Global->isConstant()))) {
    Space = InvocationSpace;
  } else if (Global && isBlock()) {
    Contents = getBlockContents(*Global);
  }
  if (isBlock() && HostType::get(Contents)) {
    Described = Contents;
    Contents = getBytesOf(Described);
  }
  KeepsType =
      isBlock()
          ? hasBlockLayout(Described ? Described : Contents, Space, Ctx)
          : !isOwnType(Contents) && !containsType(Contents, [&](Type *Part) {
              return Part->isPtrOrPtrVectorTy() ||
                     isEmulatedNarrow(Part->getScalarType(), Ctx.Target) ||
                     (Part->isArrayTy() && !Part->getArrayNumElements());
            });
  KeepsType &= !hasLongInitializer(Origin);
  if (Global && Space == LocalSpace && Contents->isEmptyTy())
    Ctx.error(*Global, "Vulkan needs its length; pass it as a local argument");
  if (Global && Space == LocalSpace && Ctx.get<LocalLayout>().isExplicit()) {
    LocalOffset = Ctx.get<LocalLayout>().place(*Global);
    KeepsType &= hasBlockLayout(Contents, StorageBufferSpace, Ctx);
  }
}

/// Whether \p Ty at \p Offset lies in \p Part, whatever the indices are. The
/// fourth lane of three does not.
bool MemoryObject::staysWithin(const LinearOffset &Offset, Type *Ty,
                               Type *Part) const {
  // No product or sum of these numbers overflows so many bits.
  constexpr unsigned Width = 192;
  auto Get = [](int64_t Number) {
    return APInt(Width, Number, /*isSigned=*/true);
  };
  // The types of a shader's interface are fixed, and so its language forbids an
  // index past an array.
  bool TrustsLengths = isBlock() || Space == InputSpace || Space == OutputSpace;
  ConstantRange Start(Get(Offset.Constant));
  for (const LinearOffset::Term &Each : Offset.Terms) {
    ConstantRange Index = TrustsLengths && Each.Count
                              ? ConstantRange(Get(0), Get(int64_t(Each.Count)))
                              : computeConstantRangeIncludingKnownBits(
                                    Each.Index, /*ForSigned=*/true, DL)
                                    .sextOrTrunc(Width);
    Start = Start.add(Index.multiply(Get(Each.Scale)));
  }
  uint64_t Size = Described ? HostType::getSize(Part)
                            : DL.getTypeStoreSize(Part).getFixedValue();
  int64_t Room = int64_t(Size) - int64_t(DL.getTypeStoreSize(Ty));
  return Start.isAllNonNegative() && Start.getSignedMax().sle(Room);
}

/// Splits \p Offset into the \p Index of a part of \p Whole, and the \p Inner
/// offset in that. Returns the type of the part, or null.
Type *MemoryObject::enterPart(Type *Whole, const LinearOffset &Offset,
                              LinearOffset &Index, LinearOffset &Inner) const {
  std::optional<HostType> Host =
      Described ? HostType::get(Whole) : std::nullopt;
  if (Host && Host->isStruct()) {
    for (unsigned Member : reverse(seq<unsigned>(Host->getParts().size())))
      if (Host->getOffset(Member) <= Offset.Constant) {
        Index.Constant = Member;
        Inner = Offset.plus(-int64_t(Host->getOffset(Member)));
        return Host->getParts()[Member];
      }
    return nullptr;
  }
  if (auto *Struct = dyn_cast<StructType>(Whole);
      Struct && Struct->getNumElements() && Offset.Constant >= 0) {
    unsigned Member =
        DL.getStructLayout(Struct)->getElementContainingOffset(Offset.Constant);
    Index.Constant =
        Member -
        (isBlock() ? count_if(Struct->elements().take_front(Member), isPadding)
                   : 0);
    Inner = Offset.plus(-getMemberOffset(Struct, Member, DL));
    return Struct->getElementType(Member);
  }
  if (!Host && !Whole->isArrayTy() &&
      (!Whole->isVectorTy() || isCarried(Whole, Ctx.Target) ||
       Whole->isIntOrIntVectorTy(1)))
    return nullptr;
  Type *Part = Whole->getContainedType(0);
  auto Stride = Host ? Host->getStride() : int64_t(DL.getTypeAllocSize(Part));
  if (!Stride)
    return nullptr;
  Index.Constant = divideFloorSigned(Offset.Constant, Stride);
  Inner.Constant = Offset.Constant - Index.Constant * Stride;
  for (LinearOffset::Term Each : Offset.Terms)
    if (Each.Scale % Stride)
      Inner.Terms.push_back(Each);
    else
      Index.Terms.push_back({Each.Index, Each.Scale / Stride});
  return Part;
}

/// Follows \p Offset to the part that has the bits of \p Ty, and returns the
/// type of that, or null.
Type *MemoryObject::findPath(LinearOffset Offset, Type *Ty, bool IsExact,
                             Path &Indices) const {
  auto Fits = [&](Type *Part) {
    return Part == Ty || (!IsExact && !isCarried(Part, Ctx.Target) &&
                          !Part->isIntOrIntVectorTy(1) && !Ty->isIntegerTy(1) &&
                          CastInst::isBitCastable(Part, Ty));
  };
  Type *Part = Described ? Described : Contents;
  if (Part->isVectorTy() && getLanes(Part) == 3 &&
      !staysWithin(Offset, Ty, Part))
    return nullptr;
  while (Offset.Constant || !Offset.Terms.empty() || !Fits(Part)) {
    LinearOffset Index;
    LinearOffset Inner;
    Part = enterPart(Part, Offset, Index, Inner);
    if (!Part || !staysWithin(Inner, Ty, Part))
      return nullptr;
    Indices.push_back(Index);
    Offset = Inner;
  }
  return Part;
}

bool MemoryObject::fitsType(const ShaderAccess &Access) const {
  Path Indices;
  if (findPath(Access.Offset, Access.Ty, Access.IsIndivisible, Indices))
    return true;
  return Access.Ty->isVectorTy() && !Access.IsIndivisible &&
         all_of(seq(getLanes(Access.Ty)),
                [&](unsigned Lane) { return fitsType(getLane(Access, Lane)); });
}

/// Vulkan has no atomics on private memory, which no other work-item can see.
ShaderAccess MemoryObject::fitToMemory(ShaderAccess Access) const {
  if (isPrivate() && isAtomicAccess(*Access.I))
    Access.IsIndivisible = false;
  return Access;
}

void MemoryObject::note(const ShaderAccess &Given) {
  ShaderAccess Access = fitToMemory(Given);
  if (LocalOffset)
    LocalAccesses.push_back(Access);
  if (const auto *Alloca = dyn_cast<AllocaInst>(&Origin))
    IsSharedWithCallees |= Alloca->getFunction() != Access.I->getFunction();
  KeepsType = KeepsType && fitsType(Access);
  NarrowestBytes = std::min(NarrowestBytes, getPieceBytes(Access));
  Scalars.insert(Access.Ty->getScalarType());
  if (Access.IsIndivisible) {
    Indivisible.insert(Access.Ty);
    HasOnlyAtomicIndivisibles &= isAtomicAccess(*Access.I);
  }
  if ((Access.getStored() || Access.I->isAtomic()) &&
      is_contained({InputSpace, UniformSpace, PushConstantSpace}, Space))
    Ctx.error(*Access.I,
              "cannot store to '" + Origin.getName() + "', which is read-only");
  if (Access.IsIndivisible && isPrivate())
    Ctx.error(*Access.I, "Vulkan has no matrix access on private memory");
}

void MemoryObject::chooseUnit() {
  LLVMContext &Context = Origin.getContext();
  Unit = Type::getIntNTy(Context, Scalars.empty() || Space >= UniformSpace
                                      ? 32
                                      : 8 * NarrowestBytes);
  // No other work-item writes the rest of a private word.
  if (isPrivate() && NarrowestBytes < sizeof(Word) && Scalars.size() > 1)
    Unit = Type::getInt32Ty(Context);
  auto IsNarrower = [&](Type *Left, Type *Right) {
    return DL.getTypeStoreSize(Left) < DL.getTypeStoreSize(Right);
  };
  if (!Indivisible.empty())
    Unit = *max_element(Indivisible, IsNarrower);
  else if (Scalars.size() == 1 && Space < UniformSpace &&
           Scalars.front()->getScalarSizeInBits() ==
               Unit->getScalarSizeInBits())
    Unit = Scalars.front();
  if (isEmulatedNarrow(Unit, Ctx.Target))
    Unit = Type::getInt32Ty(Context);

  auto *Alloca = dyn_cast<AllocaInst>(&Origin);
  auto Refuse = [&](const Twine &Reason) {
    Ctx.error(Alloca ? Site(*Alloca) : Site(cast<GlobalVariable>(Origin)),
              "Vulkan cannot access " + quote(Contents) + " " + Reason);
  };
  if (Space == InputSpace || Space == OutputSpace ||
      any_of(Scalars, [](Type *Ty) {
        return !Ty->isIntegerTy() && !Ty->isFloatingPointTy();
      }))
    Refuse("as another type, or at an offset in bytes");
  // Only an integer can be updated in part, or as if it had another type.
  bool IsMixed =
      Indivisible.size() > 1 ||
      (!Unit->isIntegerTy() && NarrowestBytes < DL.getTypeStoreSize(Unit));
  if (!IsMixed || Ctx.hasErrors())
    return;
  if (!HasOnlyAtomicIndivisibles)
    Refuse("as a matrix of one type, and also as another");
  Unit = Type::getIntNTy(Context, DL.getTypeSizeInBits(Unit));
}

Type *MemoryObject::getUnitsType() const {
  if (std::optional<SizedArray> Array = SizedArray::get(Contents)) {
    Word Parts = DL.getTypeAllocSize(Unit) / NarrowestBytes;
    return SizedArray{Unit, Array->SpecId, std::max(Parts, 1U)}.getType();
  }
  if (Space == StorageBufferSpace)
    return ArrayType::get(Unit, 0);
  Type *Element = Space == UniformSpace ? FixedVectorType::get(Unit, 4) : Unit;
  uint64_t Count =
      std::max<uint64_t>(1, divideCeil(DL.getTypeAllocSize(Contents),
                                       DL.getTypeAllocSize(Element)));
  if (Count <= UnitsOfRow || Space != InvocationSpace)
    return ArrayType::get(Element, Count);
  return ArrayType::get(ArrayType::get(Element, UnitsOfRow),
                        divideCeil(Count, UnitsOfRow));
}

Constant *MemoryObject::getInitializer(Type *Ty) {
  Constant *Given = cast<GlobalVariable>(Origin).getInitializer();
  if (Ty == Contents)
    return Given;
  if (isa<UndefValue>(Given))
    return UndefValue::get(Ty);
  if (Given->isNullValue())
    return Constant::getNullValue(Ty);
  unsigned Width = Unit->getScalarSizeInBits();
  uint64_t Count = DL.getTypeAllocSize(Ty) / DL.getTypeAllocSize(Unit);
  APInt Bits(Width * Count, 0);
  placeBits(Bits, *Given, 0, DL);
  SmallVector<Constant *> Units;
  for (uint64_t Index : seq(Count))
    Units.push_back(ConstantExpr::getBitCast(
        ConstantInt::get(Ty->getContext(),
                         Bits.extractBits(Width, Index * Width)),
        Unit));
  auto *Row = dyn_cast<ArrayType>(Ty->getArrayElementType());
  if (!Row)
    return ConstantArray::get(cast<ArrayType>(Ty), Units);
  SmallVector<Constant *> Rows;
  for (uint64_t First = 0; First < Count; First += UnitsOfRow)
    Rows.push_back(
        ConstantArray::get(Row, ArrayRef(Units).slice(First, UnitsOfRow)));
  return ConstantArray::get(cast<ArrayType>(Ty), Rows);
}

/// The type of the elements that serve \p Access best.
static Type *getViewedType(const ShaderAccess &Access) {
  Type *Scalar = Access.Ty->getScalarType();
  unsigned Bits = CHAR_BIT * getPieceBytes(Access);
  return Access.IsIndivisible || Scalar->getScalarSizeInBits() == Bits
             ? Scalar
             : Type::getIntNTy(Scalar->getContext(), Bits);
}

void MemoryObject::createViews() {
  MemoryObject Blank = *this;
  Blank.NarrowestBytes = UINT64_MAX;
  Blank.Scalars.clear();
  Blank.Indivisible.clear();
  Blank.LocalAccesses.clear();
  for (const ShaderAccess &Access : LocalAccesses) {
    std::shared_ptr<MemoryObject> &View = Views[getViewedType(Access)];
    if (!View)
      View = std::make_shared<MemoryObject>(Blank);
    View->note(Access);
  }
  for (MemoryObject &View : make_pointee_range(make_second_range(Views))) {
    View.chooseUnit();
    View.createLocalBlock(View.getUnitsType());
    if (&View != Views.front().second.get())
      cast<GlobalVariable>(View.Variable)->addAttribute(FurtherViewAttribute);
  }
}

void MemoryObject::createLocalBlock(Type *Ty) {
  GlobalVariable &Block = createSuccessor(
      cast<GlobalVariable>(Origin),
      getOwnType(Ty->getContext(), LocalBlockName, Ty, *LocalOffset), Space);
  Block.setLinkage(GlobalValue::ExternalLinkage);
  addDecoration(Block, Decoration::Aliased);
  Variable = &Block;
}

void MemoryObject::createVariable() {
  if (!KeepsType && !LocalAccesses.empty())
    return createViews();
  if (!KeepsType)
    chooseUnit();
  if (Ctx.hasErrors())
    return;
  Type *Ty = Unit ? getUnitsType() : Described ? Described : Contents;
  if (LocalOffset)
    return createLocalBlock(Ty);
  if (Unit && Ty->isArrayTy() && Ty->getArrayElementType() != Unit)
    RowLength = Space == UniformSpace ? 4 : UnitsOfRow;
  if (auto *Alloca = dyn_cast<AllocaInst>(&Origin)) {
    Alloca->setAllocatedType(Ty);
    Variable = Alloca;
    // Without recursion, a function's frame can as well be the work-item's.
    if (IsSharedWithCallees)
      Variable = new GlobalVariable(
          Ctx.M, Ty, /*isConstant=*/false, GlobalValue::InternalLinkage,
          UndefValue::get(Ty), Alloca->getName(), nullptr,
          GlobalValue::NotThreadLocal, InvocationSpace);
    return;
  }
  auto &Old = cast<GlobalVariable>(Origin);
  TargetExtType *Buffer = getResourceType(&Old);
  Type *Whole =
      isBlock() ? getOwnType(Old.getContext(), BlockTypeName, Ty) : Ty;
  if (Buffer && Old.getValueType()->isArrayTy())
    Whole = ArrayType::get(Whole, Old.getValueType()->getArrayNumElements());
  GlobalVariable &New = createSuccessor(Old, Whole, Space);
  if (Old.hasInitializer() && !isBlock())
    New.setInitializer(getInitializer(Ty));
  else if (Space == InvocationSpace)
    Ctx.error(New, "it is not defined, and Vulkan imports no variables");
  if (Space == GlobalSpace)
    Ctx.error(
        New, Ctx.Env.HostsKernels
                 ? "it is not defined, and Vulkan imports no variables"
                 : "a shader has no variables in global memory; pass a buffer");
  if (Space == StorageBufferSpace && Buffer && !Buffer->getIntParameter(1))
    addDecoration(New, Decoration::NonWritable);
  // Reflection names the array of a local argument.
  if (New.getType() == Old.getType() && Old.isUsedByMetadata())
    ValueAsMetadata::handleRAUW(&Old, &New);
  Variable = &New;
}

Value *MemoryObject::createChain(BuiltinBuilder &B, Value *Element,
                                 ArrayRef<Value *> Indices) {
  SmallVector<Value *> Operands = {Variable};
  if (getResourceType(&Origin) &&
      cast<GlobalVariable>(Origin).getValueType()->isArrayTy())
    Operands.push_back(Element);
  bool IsOwnBlock = !Unit && Described && HostType::get(Described)->isStruct();
  if ((isBlock() || LocalOffset) && !IsOwnBlock &&
      (Indices.empty() || Indices.front()))
    Operands.push_back(B.getInt32(0));
  copy_if(Indices, std::back_inserter(Operands),
          [](Value *Index) { return Index; });
  if (Operands.size() == 1)
    return Variable;
  Value *Chain = createAccessChain(B, Operands);
  if (IsNonUniform)
    B.decorate(Chain, Decoration::NonUniform);
  return Chain;
}

Value *MemoryObject::emitIndex(BuiltinBuilder &B, const LinearOffset &Offset,
                               uint64_t Divisor) const {
  bool IsWide = Space == StorageBufferSpace &&
                Ctx.Target.has(Ability::WideIndices) &&
                any_of(Offset.Terms, [](const LinearOffset::Term &Each) {
                  return Each.Index->getType()->isIntegerTy(64);
                });
  return Offset.emit(B, B.getIntNTy(IsWide ? 64 : 32), Divisor);
}

Value *MemoryObject::getLength(BuiltinBuilder &B, Value *Element) {
  Type *Whole = cast<GlobalVariable>(Variable)->getValueType();
  // The null index stops at the block, before its one member.
  Value *Block = createChain(B, Element, {nullptr});
  Value *Length = createArrayLength(
      B, Block, Whole->isArrayTy() ? Whole->getArrayElementType() : Whole);
  if (!Unit)
    return Length;
  return B.CreateUDiv(
      B.CreateMul(Length, B.getInt32(DL.getTypeAllocSize(Unit))),
      B.getInt32(DL.getTypeAllocSize(Contents->getArrayElementType())));
}

Value *MemoryObject::accessPart(BuiltinBuilder &B, const ShaderAccess &Access,
                                Value *Element, Value *Stored) {
  Path Indices;
  Type *Held =
      findPath(Access.Offset, Access.Ty, Access.IsIndivisible, Indices);
  if (!Held)
    return accessLanes(B, Access, Stored,
                       [&](const ShaderAccess &Lane, Value *Part) {
                         return accessPart(B, Lane, Element, Part);
                       });
  Value *Pointer = createChain(
      B, Element, to_vector(map_range(Indices, [&](const LinearOffset &Index) {
        return emitIndex(B, Index);
      })));
  return Access.IsIndivisible
             ? repeatWithPointer(B, Access, Pointer)
             : accessAs(B, *Access.I, Pointer, Held, Access.Ty, Stored);
}

Value *MemoryObject::getUnitAddress(BuiltinBuilder &B,
                                    const LinearOffset &Offset,
                                    Value *Element) {
  Value *Index = emitIndex(B, Offset, DL.getTypeAllocSize(Unit));
  if (!RowLength)
    return createChain(B, Element, Index);
  Value *Row = B.CreateLShr(Index, Log2_32(RowLength));
  return createChain(B, Element, {Row, B.CreateAnd(Index, RowLength - 1)});
}

Value *MemoryObject::accessUnits(BuiltinBuilder &B, const ShaderAccess &Access,
                                 Value *Element, Value *Stored) {
  uint64_t UnitBytes = DL.getTypeAllocSize(Unit);
  return accessPieces(
      B, Access, Stored, std::min(UnitBytes, getPieceBytes(Access)),
      [&](const LinearOffset &Offset, Type *Ty, Value *Piece) {
        Value *Pointer = getUnitAddress(B, Offset, Element);
        if (DL.getTypeAllocSize(Ty) == UnitBytes)
          return accessAs(B, *Access.I, Pointer, Unit, Ty, Piece);
        Value *Shift = getShiftInUnit(B, Offset.emit(B, B.getInt32Ty()), Unit);
        return accessInUnit(B, *Access.I, Pointer, Shift, Ty, Piece);
      });
}

Value *MemoryObject::accessPlainly(BuiltinBuilder &B,
                                   const ShaderAccess &Access, Value *Element,
                                   Value *Stored) {
  if (!Unit)
    return accessPart(B, Access, Element, Stored);
  return accessLanes(B, Access, Stored,
                     [&](const ShaderAccess &Lane, Value *Part) {
                       return accessUnits(B, Lane, Element, Part);
                     });
}

Value *MemoryObject::access(BuiltinBuilder &B, const ShaderAccess &Given,
                            Value *Element) {
  if (!Views.empty())
    return Views.lookup(getViewedType(Given))->access(B, Given, Element);
  if (!Given.IsIndivisible)
    return accessPlainly(B, Given, Element, Given.getStored());
  if (ShaderAccess Plain = fitToMemory(Given); !Plain.IsIndivisible) {
    AtomicAccess Atomic = AtomicAccess::describe(*Given.I);
    Value *Old = accessPlainly(B, Plain, Element, nullptr);
    if (Atomic.Operation)
      accessPlainly(B, Plain, Element, Atomic.update(B, Old));
    return Atomic.getResult(B, Old);
  }
  if (!Unit)
    return accessPart(B, Given, Element, Given.getStored());
  Value *Pointer = getUnitAddress(B, Given.Offset, Element);
  if (Given.Ty == Unit)
    return repeatWithPointer(B, Given, Pointer);
  AtomicAccess Atomic = AtomicAccess::describe(*Given.I);
  Value *Shift = getShiftInUnit(B, Given.Offset.emit(B, B.getInt32Ty()), Unit);
  return Atomic.getResult(B, Atomic.performInWord(B, Pointer, Unit, Shift));
}
