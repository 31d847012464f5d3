//===- SPIRVDebugTypes.cpp - Types in debug information -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An instruction follows its operands, so a type that leads back to itself
// needs a forward reference, or is cut short. In `struct S { S *Next; }` the
// pointer is built while S is still open. It names the id that S will have
// where the target allows that, and otherwise points to no type.
//
//===----------------------------------------------------------------------===//

#include "DebugInfo/SPIRVDebugEntities.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::SPIRV;

Word DebugEntities::cut() {
  ++NumCuts;
  return getNone();
}

Word DebugEntities::getSize(uint64_t Bits) {
  return isUInt<32>(Bits) ? getNumber(Bits) : getNone();
}

Word DebugEntities::getType(const DIType *Ty) {
  if (!Ty)
    return getNone();
  if (Word Id = Known.lookup(Ty))
    return Id;
  if (auto Found = Open.find(Ty); Found != Open.end())
    return Found->second ? Found->second : cut();
  SaveAndRestore Deeper(Depth, Depth + 1);
  if (Depth > MaxDepth)
    return cut();
  unsigned CutsBefore = NumCuts;
  Word Id = buildType(Ty);
  // A pointer that was cut within its struct can be whole for other users.
  if (NumCuts == CutsBefore || !isa<DIDerivedType>(Ty))
    Known[Ty] = Id;
  return Id;
}

static Word getEncoding(unsigned Encoding) {
  // In the order of their numbers in the set, where 0 is "unspecified".
  static constexpr unsigned Encodings[] = {
      dwarf::DW_ATE_address,      dwarf::DW_ATE_boolean,
      dwarf::DW_ATE_float,        dwarf::DW_ATE_signed,
      dwarf::DW_ATE_signed_char,  dwarf::DW_ATE_unsigned,
      dwarf::DW_ATE_unsigned_char};
  const unsigned *Found = find(Encodings, Encoding);
  return Found == std::end(Encodings) ? 0 : Found - Encodings + 1;
}

Word DebugEntities::buildType(const DIType *Ty) {
  if (const auto *Derived = dyn_cast<DIDerivedType>(Ty))
    return buildDerived(Derived);
  if (const auto *Signature = dyn_cast<DISubroutineType>(Ty))
    return buildSignature(Signature);
  if (const auto *Composite = dyn_cast<DICompositeType>(Ty))
    return Ty->getTag() == dwarf::DW_TAG_array_type ? buildArray(Composite)
           : Ty->getTag() == dwarf::DW_TAG_enumeration_type
               ? buildEnum(Composite)
               : buildComposite(Composite);
  const auto *Basic = dyn_cast<DIBasicType>(Ty);
  if (!Basic || !isUInt<32>(Ty->getSizeInBits()))
    return getNone();
  Word Id = declare(DebugTypeBasic,
                    {getName(Ty->getName()), getNumber(Ty->getSizeInBits()),
                     getNumber(getEncoding(Basic->getEncoding())),
                     getFlags(Ty->getFlags())});
  return BasicTypes[Id] = Id;
}

static bool isPointerOrReference(const DIType *Ty) {
  return is_contained({dwarf::DW_TAG_pointer_type, dwarf::DW_TAG_reference_type,
                       dwarf::DW_TAG_rvalue_reference_type},
                      Ty->getTag());
}

/// Looks through typedefs and qualifiers, of which there are few in a row.
static const DIType *getUnderlying(const DIType *Ty) {
  for (unsigned Left = 32;
       Left && isa_and_present<DIDerivedType>(Ty) && !isPointerOrReference(Ty);
       --Left)
    Ty = cast<DIDerivedType>(Ty)->getBaseType();
  return Ty;
}

Word DebugEntities::buildPointer(const DIDerivedType *Ty) {
  auto Pointee = Open.find(getUnderlying(Ty->getBaseType()));
  Word Base = Pointee != Open.end() && !Pointee->second
                  ? cut()
                  : getType(Ty->getBaseType());
  // The way through the pointee may have led back here.
  if (Word Id = Known.lookup(Ty))
    return Id;
  unsigned Space = Ty->getDWARFAddressSpace().value_or(PrivateSpace);
  DINode::DIFlags Flags = Ty->getFlags();
  if (Ty->getTag() != dwarf::DW_TAG_pointer_type)
    Flags |= Ty->getTag() == dwarf::DW_TAG_reference_type
                 ? DINode::FlagLValueReference
                 : DINode::FlagRValueReference;
  return declare(DebugTypePointer,
                 {Base,
                  getNumber(Registry.getStorageClass(
                      Space > InputSpace ? GenericSpace : Space)),
                  getFlags(Flags)});
}

Word DebugEntities::buildDerived(const DIDerivedType *Ty) {
  static constexpr unsigned Qualifiers[] = {
      dwarf::DW_TAG_const_type, dwarf::DW_TAG_volatile_type,
      dwarf::DW_TAG_restrict_type, dwarf::DW_TAG_atomic_type};
  if (isPointerOrReference(Ty))
    return buildPointer(Ty);
  if (Ty->getTag() == dwarf::DW_TAG_ptr_to_member_type)
    return getNone();
  if (Ty->getTag() == dwarf::DW_TAG_typedef)
    return buildTypedef(Ty);
  Word Base = getType(Ty->getBaseType());
  if (Word Id = Known.lookup(Ty))
    return Id;
  if (Base == None)
    return Base;
  if (const unsigned *Qualifier = find(Qualifiers, Ty->getTag());
      Qualifier != std::end(Qualifiers))
    return declare(DebugTypeQualifier,
                   {Base, getNumber(Qualifier - Qualifiers)});
  return Base;
}

/// spirv-val takes a typedef only of a basic type. Any other stands for its
/// base, and lends its name to a struct or an enum that has none.
Word DebugEntities::buildTypedef(const DIDerivedType *Ty) {
  const DIType *Base = Ty->getBaseType();
  if (isa_and_present<DICompositeType>(Base) && Base->getName().empty())
    LentNames.try_emplace(Base, Ty->getName());
  Word BaseId = getType(Base);
  if (Word Id = Known.lookup(Ty))
    return Id;
  Word Basic = BasicTypes.lookup(BaseId);
  if (!Basic)
    return BaseId;
  Words Operands = {getName(Ty->getName()), Basic};
  appendPlace(Operands, Ty->getFile(), Ty->getLine());
  Operands.push_back(getScope(Ty->getScope()));
  Word Id = declare(DebugTypedef, Operands);
  BasicTypes[Id] = Basic;
  return Id;
}

Word DebugEntities::buildSignature(const DISubroutineType *Ty) {
  Words Operands = {
      getFlags(Ty ? Ty->getFlags() : DINode::FlagZero),
      Registry.getType(Type::getVoidTy(Registry.getModule().getContext()))};
  if (!Ty)
    return declare(DebugTypeFunction, Operands);
  Open[Ty] = 0;
  DITypeRefArray Types = Ty->getTypeArray();
  for (unsigned Index : seq(std::min(Types.size(), MaxOperands)))
    if (Types[Index])
      (Index ? Operands.emplace_back() : Operands.back()) =
          getType(Types[Index]);
  Open.erase(Ty);
  return declare(DebugTypeFunction, Operands);
}

Word DebugEntities::buildArray(const DICompositeType *Ty) {
  SmallVector<Word> Counts;
  for (const DINode *Element : Ty->getElements()) {
    const auto *Range = dyn_cast_if_present<DISubrange>(Element);
    const auto *Count =
        Range ? dyn_cast_if_present<ConstantInt *>(Range->getCount()) : nullptr;
    // A count of 0 stands for one that is not known.
    Counts.push_back(Count && Count->getValue().isIntN(32) &&
                             !Count->isNegative()
                         ? Count->getZExtValue()
                         : 0);
  }
  // The set's vectors have a basic type and up to four components.
  const DIType *Basic = getUnderlying(Ty->getBaseType());
  bool IsVector = Ty->isVector() && isa_and_present<DIBasicType>(Basic) &&
                  Counts.size() == 1 && Counts[0] >= 1 && Counts[0] <= 4;
  Words Operands = {getType(IsVector ? Basic : Ty->getBaseType())};
  if (Operands.front() == None || Counts.empty() || Counts.size() > MaxOperands)
    return getNone();
  for (Word Count : Counts)
    Operands.push_back(getNumber(Count));
  return declare(IsVector ? DebugTypeVector : DebugTypeArray, Operands);
}

Word DebugEntities::buildEnum(const DICompositeType *Ty) {
  if (!Ty->getSizeInBits() || !isUInt<32>(Ty->getSizeInBits()))
    return getNone();
  Words Operands = {getName(Ty), getType(dyn_cast_if_present<DIBasicType>(
                                     getUnderlying(Ty->getBaseType())))};
  appendPlace(Operands, Ty->getFile(), Ty->getLine());
  Operands.append({getScope(Ty->getScope()), getNumber(Ty->getSizeInBits()),
                   getFlags(Ty->getFlags())});
  for (const DINode *Element : Ty->getElements()) {
    const auto *Case = dyn_cast_if_present<DIEnumerator>(Element);
    if (Case && Operands.size() < MaxOperands &&
        (Case->isUnsigned() ? Case->getValue().isIntN(32)
                            : Case->getValue().isSignedIntN(32)))
      Operands.append(
          {getNumber(Case->isUnsigned() ? Case->getValue().getZExtValue()
                                        : Case->getValue().getSExtValue()),
           getName(Case->getName())});
  }
  return declare(DebugTypeEnum, Operands);
}

/// Returns 0 for what is left out.
Word DebugEntities::buildMember(const DIDerivedType *Member) {
  if (!is_contained({dwarf::DW_TAG_member, dwarf::DW_TAG_inheritance},
                    Member->getTag()) ||
      !isUInt<32>(Member->getOffsetInBits() | Member->getSizeInBits()))
    return 0;
  const DIType *Ty = Member->getBaseType();
  Words Operands = {getName(Member->getName()), getType(Ty)};
  if (Operands.back() == None)
    return 0;
  appendPlace(Operands, Member->getFile(), Member->getLine());
  uint64_t Size = Member->getSizeInBits();
  // Validators read DebugTypeInheritance as another set has it, so a base class
  // is a member without a name.
  if (const DIType *Base = getUnderlying(Ty); !Size && Base)
    Size = Word(Base->getSizeInBits());
  Operands.append({getNumber(Member->getOffsetInBits()), getNumber(Size),
                   getFlags(Member->getFlags())});
  return declare(DebugTypeMember, Operands);
}

Word DebugEntities::buildComposite(const DICompositeType *Ty) {
  constexpr Word ClassTag = 0;
  constexpr Word StructureTag = 1;
  constexpr Word UnionTag = 2;
  Word Tag = Ty->getTag() == dwarf::DW_TAG_class_type   ? ClassTag
             : Ty->getTag() == dwarf::DW_TAG_union_type ? UnionTag
                                                        : StructureTag;
  Words Operands = {getName(Ty), getNumber(Tag)};
  appendPlace(Operands, Ty->getFile(), Ty->getLine());
  Operands.push_back(getScope(Ty->getScope()));
  // The function around it may have it in its signature.
  if (Word Id = Known.lookup(Ty))
    return Id;
  Operands.append(
      {getName(Ty->getIdentifier()),
       Ty->isForwardDecl() ? getNone() : getSize(Ty->getSizeInBits()),
       getFlags(Ty->getFlags())});

  Word Id = Registry.newIds();
  Undeclared.insert(Id);
  Open[Ty] =
      Registry.getFeatures().hasInstr(OpExtInstWithForwardRefsKHR) ? Id : 0;
  for (const DINode *Element : Ty->getElements())
    if (const auto *Member = dyn_cast_if_present<DIDerivedType>(Element);
        Member && Operands.size() < MaxOperands)
      if (Word MemberId = buildMember(Member))
        Operands.push_back(MemberId);
  Undeclared.erase(Id);
  Open.erase(Ty);
  Known[Ty] = Scopes[Ty] = declare(DebugTypeComposite, Operands, Id);
  return addTemplate(Id, Ty->getTemplateParams().get(), Ty->getFile());
}

Word DebugEntities::addTemplate(Word Target, const MDTuple *Parameters,
                                const DIFile *File) {
  Words Operands = {Target};
  auto Add = [&](const Metadata *Node) {
    const auto *Parameter = dyn_cast_if_present<DITemplateParameter>(Node);
    Word Ty = Parameter ? getType(Parameter->getType()) : getNone();
    if (Ty == None || Operands.size() == MaxOperands)
      return;
    const auto *Valued = dyn_cast<DITemplateValueParameter>(Parameter);
    const auto *Value =
        Valued ? mdconst::dyn_extract_or_null<ConstantInt>(Valued->getValue())
               : nullptr;
    Words Own = {getName(Parameter->getName()), Ty,
                 Value && Value->getValue().isIntN(32)
                     ? getNumber(Value->getZExtValue())
                     : getNone()};
    appendPlace(Own, File, 0);
    Operands.push_back(declare(DebugTypeTemplateParameter, Own));
  };
  for (const Metadata *Node :
       Parameters ? Parameters->operands() : ArrayRef<MDOperand>()) {
    const auto *Valued = dyn_cast_if_present<DITemplateValueParameter>(Node);
    if (auto *Pack =
            Valued ? dyn_cast_if_present<MDTuple>(Valued->getValue()) : nullptr)
      for_each(Pack->operands(), Add);
    else
      Add(Node);
  }
  return Operands.size() == 1 ? Target : declare(DebugTypeTemplate, Operands);
}
