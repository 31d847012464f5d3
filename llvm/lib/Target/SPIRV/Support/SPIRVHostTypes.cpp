//===- SPIRVHostTypes.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVHostTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/Support/DJB.h"

using namespace llvm;
using namespace llvm::SPIRV;

static constexpr StringLiteral HostStructName = "spirv.HostStruct";
static constexpr StringLiteral HostArrayName = "spirv.HostArray";
static constexpr StringLiteral HostMatrixName = "spirv.HostMatrix";
static constexpr StringLiteral HostNamesKind = "spirv.host.names";

Type *HostType::getStruct(Module &M, StringRef Name, ArrayRef<Member> Members) {
  LLVMContext &Context = M.getContext();
  SmallVector<Type *> Types;
  SmallVector<unsigned> Numbers = {djbHash(Name)};
  SmallVector<Metadata *> Names = {nullptr, MDString::get(Context, Name)};
  for (const Member &Each : Members) {
    Types.push_back(Each.Ty);
    Numbers.front() = djbHash(Each.Name, Numbers.front());
    Numbers.push_back(Each.Offset);
    Names.push_back(MDString::get(Context, Each.Name));
  }
  Type *Struct = TargetExtType::get(Context, HostStructName, Types, Numbers);
  Names.front() = ConstantAsMetadata::get(PoisonValue::get(Struct));
  NamedMDNode *List = M.getOrInsertNamedMetadata(HostNamesKind);
  if (MDNode *Node = MDNode::get(Context, Names);
      !is_contained(List->operands(), Node))
    List->addOperand(Node);
  return Struct;
}

Type *HostType::getArray(Type *Element, unsigned Count, unsigned Stride) {
  return TargetExtType::get(Element->getContext(), HostArrayName, Element,
                            {Count, Stride});
}

Type *HostType::getMatrix(Type *Column, unsigned Count, unsigned Stride) {
  return TargetExtType::get(Column->getContext(), HostMatrixName, Column,
                            {Count, Stride});
}

std::optional<HostType> HostType::get(Type *Ty) {
  auto *Target = dyn_cast<TargetExtType>(Ty);
  if (!Target)
    return std::nullopt;
  HostType Found(Target);
  unsigned Parts = Target->getNumTypeParameters();
  bool IsKnown =
      Found.isStruct() ||
      (Parts == 1 && (Found.isMatrix() || Target->getName() == HostArrayName));
  if (IsKnown && Target->getNumIntParameters() == Parts + 1)
    return Found;
  return std::nullopt;
}

bool HostType::isUsedIn(const Module &M) {
  return M.getNamedMetadata(HostNamesKind);
}

bool HostType::isStruct() const { return Ty->getName() == HostStructName; }
bool HostType::isMatrix() const { return Ty->getName() == HostMatrixName; }

uint64_t HostType::getSize(Type *Ty) {
  std::optional<HostType> Whole = get(Ty);
  if (!Whole)
    return Ty->getPrimitiveSizeInBits().getKnownMinValue() / CHAR_BIT;
  if (!Whole->isStruct())
    return uint64_t(std::max(Whole->getCount(), 1U) - 1) * Whole->getStride() +
           getSize(Whole->getParts().front());
  uint64_t End = 0;
  for (auto [Index, Part] : enumerate(Whole->getParts()))
    End = std::max(End, Whole->getOffset(Index) + getSize(Part));
  return End;
}

SmallVector<StringRef> HostType::getNames(const Module &M) const {
  const NamedMDNode *List = M.getNamedMetadata(HostNamesKind);
  if (!List)
    return {};
  for (const MDNode *Node : List->operands()) {
    if (Node->getNumOperands() != getParts().size() + 2 ||
        mdconst::dyn_extract_or_null<Constant>(Node->getOperand(0)) !=
            PoisonValue::get(Ty))
      continue;
    return to_vector(
        map_range(drop_begin(Node->operands()), [](const MDOperand &Each) {
          const auto *Name = dyn_cast_if_present<MDString>(Each.get());
          return Name ? Name->getString() : "";
        }));
  }
  return {};
}
