//===- SPIRVGlobalTypes.cpp - Declare types -------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVTypeRequirements.h"
#include "Module/SPIRVGlobalRegistry.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr unsigned MaxNesting = 255;

Word GlobalRegistry::refuse(Type *Ty, const Twine &Reason) {
  fail("the type " + quote(Ty) + " " + Reason);
  return getGlobal(OpTypeBool);
}

Word GlobalRegistry::getType(Type *Ty) {
  if (Word Known = Types.lookup(Ty))
    return Known;
  if (TypeDepth > MaxRecursion)
    return Types[Ty] = refuse(Ty, "is nested deeper than the limit of " +
                                      Twine(MaxRecursion));
  SaveAndRestore Deeper(TypeDepth, TypeDepth + 1);
  Word Id = buildType(Ty);
  return Types[Ty] = Id;
}

Word GlobalRegistry::buildType(Type *Ty) {
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() > MaxIntegerWidth)
    return refuse(Ty, "is wider than the limit of " + Twine(MaxIntegerWidth));
  if (getLanes(Ty) > MaxVectorLength)
    return refuse(Ty, "is longer than the limit of " + Twine(MaxVectorLength));
  if (isa<ScalableVectorType>(Ty))
    return refuse(Ty, "is scalable, but SPIR-V vectors have fixed lengths");
  if (Type *Carrier = getCarrier(Ty, Target))
    return getType(Carrier);
  requireForType(getRequirements(), Ty, getSite());
  if (Word Id = Ctx.Hooks.BuildType.ask(*this, Ty))
    return Id;
  if (Word Id = Ctx.Env.HasResources ? buildShaderType(Ty) : 0)
    return Id;

  switch (Ty->getTypeID()) {
  case Type::VoidTyID:
    return getGlobal(OpTypeVoid);
  case Type::IntegerTyID:
    if (Ty->isIntegerTy(1))
      return getGlobal(OpTypeBool);
    return getGlobal(OpTypeInt, {Ty->getIntegerBitWidth(), 0});
  case Type::HalfTyID:
  case Type::FloatTyID:
  case Type::DoubleTyID:
    return getGlobal(OpTypeFloat, Ty->getScalarSizeInBits());
  case Type::FixedVectorTyID:
    return buildVectorType(Ty);
  case Type::ArrayTyID: {
    uint64_t Length = Ty->getArrayNumElements();
    if (Length == 0)
      return getType(StructType::get(Ty->getContext()));
    Word Element = getType(Ty->getArrayElementType());
    Type *LengthTy =
        Type::getIntNTy(M.getContext(), isUInt<32>(Length) ? 32 : 64);
    return getGlobal(
        OpTypeArray,
        {Element, getConstant(ConstantInt::get(LengthTy, Length))});
  }
  case Type::StructTyID:
    return buildStructType(cast<StructType>(Ty));
  case Type::PointerTyID:
    return getType(toTyped(Ty));
  case Type::TypedPointerTyID:
    return getGlobal(
        OpTypePointer,
        {getStorageClass(cast<TypedPointerType>(Ty)->getAddressSpace()),
         getType(getPointee(Ty))});
  case Type::FunctionTyID: {
    auto *Signature = cast<FunctionType>(Ty);

    if (Signature->isVarArg())
      fail("SPIR-V has no variadic functions, except for printf");
    SmallVector<Word> Words(1);
    for (Type *Parameter : Signature->params())
      Words.push_back(getType(Parameter));
    Words.front() = getType(Signature->getReturnType());
    return getGlobal(OpTypeFunction, Words);
  }
  case Type::TargetExtTyID:
    return buildHandleType(cast<TargetExtType>(Ty));
  default:
    return refuse(Ty);
  }
}

Word GlobalRegistry::buildVectorType(Type *Ty) {
  Word Element = getType(Ty->getScalarType());
  assert(!isLongVector(Ty, Target) && "it is split, or built by an extension");
  if (getLanes(Ty) > 4)
    getRequirements().add(Capability::Vector16, "the type " + quote(Ty),
                          getSite());
  return getGlobal(OpTypeVector, {Element, getLanes(Ty)});
}

/// Gives up at a depth that is past the limit anyway.
static unsigned getStructDepth(Type *Ty, DenseMap<Type *, unsigned> &Known,
                               unsigned Level = 0) {
  if (Level > MaxRecursion)
    return Level;
  if (!Ty->isAggregateType())
    return 0;
  if (auto Found = Known.find(Ty); Found != Known.end())
    return Found->second;
  unsigned Depth = 0;
  for (Type *Member : Ty->subtypes())
    Depth = std::max(Depth, getStructDepth(Member, Known, Level + 1));
  return Known[Ty] = Ty->isStructTy() ? Depth + 1 : Depth;
}

void GlobalRegistry::decorateMembers(Word Id, StructType *Ty) {
  const NamedMDNode *List = M.getNamedMetadata(MemberDecorationsKind);
  if (!List)
    return;
  for (const MDNode *Node : List->operands())
    if (mdconst::extract<Constant>(Node->getOperand(0))->getType() == Ty)
      for (const MDOperand &Each :
           cast<MDNode>(Node->getOperand(2))->operands()) {
        SmallVector<Word> Words = {Id, getNumber(*Node, 1)};
        appendEnumerant(Words, DecorationOperand, *cast<MDNode>(Each));
        add(Annotations, OpMemberDecorate, Words);
      }
}

Word GlobalRegistry::buildStructType(StructType *Ty) {
  SmallVector<Word> Words;
  if (Ty->isOpaque())
    appendString(Words, Ty->getName());
  if (!Target.has(Ability::LongComposites) ||
      Ty->getNumElements() + 2 <= MaxWordsInInstr)
    checkLimit(Ty->getNumElements(), MaxStructMembers, "members of a struct");
  if (getStructDepth(Ty, StructDepths) > MaxNesting)
    return refuse(Ty,
                  "is nested deeper than the limit of " + Twine(MaxNesting));
  for (Type *Member : Ty->elements())
    Words.push_back(getType(Member));

  Word Id = addGlobal(Ty->isOpaque() ? OpTypeOpaque : OpTypeStruct, Words);
  if (Ty->hasName())
    addName(Id, Ty->getName());
  if (Ty->isPacked() && Target.has(DecorationOperand, Decoration::CPacked))
    addDecoration(Id, Decoration::CPacked);
  decorateMembers(Id, Ty);
  return Id;
}

bool GlobalRegistry::areValidLiterals(ArrayRef<OperandInfo> Operands,
                                      ArrayRef<unsigned> Values) {
  return all_of(zip(Operands, Values), [](auto Pair) {
    auto [Operand, Value] = Pair;
    return Operand.isSymbolic()
               ? lookupEnumerant(Operand.Kind, Value) != nullptr
               : Value <= Operand.Max;
  });
}

Word GlobalRegistry::buildHandleType(TargetExtType *Ty) {
  std::optional<TypeClass> Class = getTypeClass(Ty);
  const InstrInfo *Instr =
      Class ? findInstr(("Type" + Ty->getName().split('.').second).str())
            : nullptr;
  if (!Instr)
    return refuse(Ty);
  unsigned Opcode = Instr->Opcode;
  ArrayRef<unsigned> Numbers = Ty->int_params();
  Type *Element =
      Ty->getNumTypeParameters() == 1 ? Ty->getTypeParameter(0) : nullptr;
  bool HasNumbers =
      Element && !Element->isVectorTy() &&
      is_contained({IntegerClass, FloatClass}, getTypeClass(Element));

  SmallVector<Word> Words;
  bool IsValid = false;
  if (Class == SampledImageClass) {
    IsValid = ImageType::get(Ty).has_value();
    if (IsValid)
      Words.push_back(getType(
          TargetExtType::get(M.getContext(), "spirv.Image", Element, Numbers)));
  } else if (Class == ImageClass) {
    IsValid = ImageType::get(Ty) && (HasNumbers || Element->isVoidTy()) &&
              areValidLiterals(ArrayRef(Instr->Operands).drop_front(), Numbers);
    if (IsValid)
      Words.push_back(getType(Element));
    append_range(Words, Numbers);
  } else {
    IsValid = Numbers.size() == getInstr(Opcode).Operands.size() &&
              areValidLiterals(Instr->Operands, Numbers);
    append_range(Words, Numbers);
  }
  if (!IsValid)
    return refuse(Ty, "has the wrong parameters");
  return getHandle(Ty, Opcode, Words);
}

Word GlobalRegistry::getHandle(TargetExtType *Ty, unsigned Opcode,
                               ArrayRef<Word> Words) {
  Word Next = getBound();
  Word Id = getGlobal(Opcode, Words);
  if (Id == Next)
    addName(Id, Ty->getName());
  return Id;
}
