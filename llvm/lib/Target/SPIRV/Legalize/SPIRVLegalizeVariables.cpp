//===- SPIRVLegalizeVariables.cpp - Keeps the layout of variables ---------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The host shares memory with a kernel, so each byte has to be where the data
// layout puts it. A variable that SPIR-V would lay out otherwise gets another
// type with the same bytes.
//
//===----------------------------------------------------------------------===//

#include "Legalize/SPIRVLegalizeSteps.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVTypes.h"
#include "Support/SPIRVVariables.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// What fits into one OpConstantComposite.
static constexpr unsigned MaxConstituents = 65532;

/// Members that are too many for one struct go into several within it.
static Constant *createStruct(ArrayRef<Constant *> Members, bool IsPacked) {
  if (Members.size() <= MaxStructMembers)
    return ConstantStruct::getAnon(Members, IsPacked);
  SmallVector<Constant *> Groups;
  for (size_t First = 0; First < Members.size(); First += MaxStructMembers)
    Groups.push_back(ConstantStruct::getAnon(
        Members.drop_front(First).take_front(MaxStructMembers), IsPacked));
  return createStruct(Groups, IsPacked);
}

/// Returns a constant with the bytes of \p C and an exact layout. Its parts are
/// placed at their offsets, with zeros between: <5 x i32>, which takes 32
/// bytes, becomes <{i32, i32, i32, i32, i32, [12 x i8]}>.
static Constant *toExactLayout(Constant *C, const GlobalVariable &Variable,
                               ModuleContext &Ctx, const Features &Target) {
  const DataLayout &DL = Variable.getDataLayout();
  Type *Ty = C->getType();
  Type *Byte = Type::getInt8Ty(C->getContext());
  if (hasExactLayout(Ty, Target))
    return C;
  uint64_t Size = DL.getTypeAllocSize(Ty);
  uint64_t End = 0;
  Constant *Zeros = Constant::getNullValue(getBytesType(C->getContext(), Size));
  if (C->isNullValue() || isa<UndefValue>(C))
    return Zeros;
  auto Refuse = [&] {
    Ctx.error(Variable, "the type " + quote(Ty) +
                            " is not supported in a constant expression");
    return Zeros;
  };
  C = splitIntoLanes(C);
  if (!C)
    return Refuse();

  SmallVector<Constant *> Parts;
  auto PadTo = [&](uint64_t Offset) {
    if (End < Offset)
      Parts.push_back(
          Constant::getNullValue(getBytesType(C->getContext(), Offset - End)));
  };
  auto Place = [&](Constant *Part, uint64_t Offset) {
    if (uint64_t PartSize = DL.getTypeAllocSize(Part->getType())) {
      PadTo(Offset);
      Parts.push_back(toExactLayout(Part, Variable, Ctx, Target));
      End = Offset + PartSize;
    }
  };
  if (Ty->isAggregateType()) {
    for (unsigned Index : seq<unsigned>(getNumMembers(Ty)))
      Place(getConstantPart(*C, Index), getMemberOffset(Ty, Index, DL));
  } else if (Type *Element = Ty->getScalarType();
             hasPlainBits(Element, Target) &&
             DL.getTypeSizeInBits(Element) ==
                 DL.getTypeAllocSizeInBits(Element)) {
    for (unsigned Lane : seq(getLanes(Ty)))
      Place(getConstantPart(*C, Lane), End);
  } else {
    unsigned Width = Ty->getScalarSizeInBits();
    APInt Bits(Size * 8, 0);
    for (unsigned Lane : seq(getLanes(Ty))) {
      Constant *Part = Ty->isVectorTy() ? getConstantPart(*C, Lane) : C;
      if (auto *Known = dyn_cast<ConstantInt>(Part))
        Bits.insertBits(Known->getValue(), Lane * Width);
      else if (!isa<UndefValue>(Part))
        return Refuse();
    }
    while (End < Size)
      Place(ConstantInt::get(Byte, Bits.extractBits(8, End * 8)), End);
  }
  PadTo(Size);
  if (all_equal(map_range(Parts, std::mem_fn(&Value::getType))))
    return ConstantArray::get(
        ArrayType::get(Parts.front()->getType(), Parts.size()), Parts);
  return createStruct(Parts, /*IsPacked=*/true);
}

/// Turns each array that is too long for one instruction into a struct of
/// shorter ones.
static Constant *splitLongArrays(Constant *C) {
  Type *Ty = C->getType();
  bool IsLong = Ty->isArrayTy() && getNumMembers(Ty) > MaxConstituents;
  if (!isa<ConstantArray, ConstantStruct>(C) &&
      !(IsLong && isa<ConstantDataArray>(C)))
    return C;
  SmallVector<Constant *> Members;
  bool Changed = IsLong;
  for (unsigned Index : seq<unsigned>(getNumMembers(Ty))) {
    Members.push_back(splitLongArrays(getConstantPart(*C, Index)));
    Changed |= Members.back() != getConstantPart(*C, Index);
  }
  if (!Changed)
    return C;
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return ConstantStruct::getAnon(Members, Struct->isPacked());
  SmallVector<Constant *> Chunks;
  for (ArrayRef<Constant *> Rest = Members; !Rest.empty();) {
    Type *Element = Rest.front()->getType();
    ArrayRef<Constant *> Chunk =
        Rest.take_front(MaxConstituents).take_while([&](Constant *Member) {
          return Member->getType() == Element;
        });
    Chunks.push_back(
        ConstantArray::get(ArrayType::get(Element, Chunk.size()), Chunk));
    Rest = Rest.drop_front(Chunk.size());
  }
  return createStruct(Chunks, /*IsPacked=*/false);
}

static void legalizeVariable(GlobalVariable &Old, ModuleContext &Ctx,
                             const Features &Target) {
  Constant *Contents =
      toExactLayout(Old.hasInitializer() ? Old.getInitializer()
                                         : PoisonValue::get(Old.getValueType()),
                    Old, Ctx, Target);
  if (!Target.has(Ability::LongComposites))
    Contents = splitLongArrays(Contents);
  if (Contents->getType() != Old.getValueType())
    replaceContents(Old, Contents);
}

static void legalizeVariables(ModuleContext &Ctx) {
  Module &M = Ctx.M;
  const Features &Target = Ctx.Target;
  // UniformConstant may hold no long vector, but it may hold its lanes.
  Features ForConstants = Target.without(Ability::LongVectors);
  for (GlobalVariable &Variable : make_early_inc_range(M.globals()))
    if (unsigned Space = Variable.getAddressSpace();
        Space != InputSpace && Variable.getValueType()->isSized())
      legalizeVariable(Variable, Ctx,
                       Space == ConstantSpace ? ForConstants : Target);
  for (Function &F : M)
    for (Argument &Parameter : F.args())
      if (Type *Ty = F.getParamByValType(Parameter.getArgNo());
          Ty && !hasExactLayout(Ty, Target)) {
        Parameter.removeAttr(Attribute::ByVal);
        Parameter.addAttr(Attribute::getWithByValType(
            M.getContext(),
            getBytesType(M.getContext(),
                         M.getDataLayout().getTypeAllocSize(Ty))));
      }
}

const Invariant SPIRV::ExactVariables = {
    "SPIR-V lays out each variable as LLVM does", [](ModuleContext &Ctx) {
      return all_of(Ctx.M.globals(), [&](GlobalVariable &Variable) {
        Type *Ty = Variable.getValueType();
        return Variable.getAddressSpace() == InputSpace || !Ty->isSized() ||
               hasExactLayout(Ty, Ctx.Target);
      });
    }};

const Step SPIRV::LegalizeVariables = {
    "spirv-legalize-variables", "SPIRV legalize variables", legalizeVariables,
    /*Needs=*/{&PlainSymbols, &RelocatedGlobals, &AcyclicInitializers},
    /*Leaves=*/{&ExactVariables}};
