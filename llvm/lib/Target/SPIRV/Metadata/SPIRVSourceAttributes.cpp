//===- SPIRVSourceAttributes.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Both ends of an attribute's way through a front end: the list from which that
// learns the attributes, and the metadata that its annotations become.
//
//===----------------------------------------------------------------------===//

#include "Metadata/SPIRVAnnotations.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/Constants.h"
#include "llvm/Target/SPIRV/SourceAttributes.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
struct SourceAttributeRecord {
  StringLiteral Name;
  StringLiteral Metadata;
  StringLiteral AutoName;
  Word Min;
};
#define GET_SourceAttributes_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace llvm::SPIRV

/// The rule by which the attribute's numbers are read.
static const MetadataRule &getRule(const SourceAttributeRecord &Record) {
  return *find_if(getMetadataRules(), [&](const MetadataRule &Rule) {
    ArrayRef<OperandInfo> Parameters = Rule.getTarget().Parameters;
    return Rule.Name == Record.Metadata &&
           (Parameters.empty() || Parameters[0].Form == OperandForm::Literal);
  });
}

SmallVector<SourceAttribute, 0> SPIRV::getSourceAttributes() {
  SmallVector<SourceAttribute, 0> Result;
  for (const SourceAttributeRecord &Record : SourceAttributes) {
    if (Record.Name.empty())
      continue;
    const MetadataRule &Rule = getRule(Record);
    const EnumerantInfo &Info = Rule.getTarget();
    SmallVector<SourceAttribute::Range, 3> Ranges;
    for (const OperandInfo &Parameter : Info.Parameters)
      Ranges.push_back(
          {std::max<int64_t>(Parameter.Min, Record.Min), Parameter.Max});
    unsigned NumRequired = Rule.DefaultValue ? 1 : Ranges.size();
    Result.push_back({Record.Name, Info.Group, Ranges, NumRequired,
                      !Record.AutoName.empty(),
                      Info.Kind == ExecutionModeOperand});
  }
  return Result;
}

bool SPIRV::applySourceAttribute(GlobalObject &Object, StringRef Text,
                                 ArrayRef<Constant *> Arguments) {
  auto *F = dyn_cast<Function>(&Object);
  if (!F || !Text.consume_front(SourceAttributePrefix) || Text.empty())
    return false;
  const auto *Record =
      find_if(SourceAttributes,
              [&](const SourceAttributeRecord &R) { return R.Name == Text; });
  if (Record == std::end(SourceAttributes))
    return false;

  LLVMContext &Context = F->getContext();
  auto Operands =
      to_vector_of<Metadata *>(map_range(Arguments, ConstantAsMetadata::get));
  if (Operands.empty() && !Record->AutoName.empty())
    Operands.push_back(MDString::get(Context, Record->AutoName));
  else if (Operands.empty() && getRule(*Record).IgnoresZero)
    Operands.push_back(getInt32Metadata(Context, 1));
  F->setMetadata(Record->Metadata, MDNode::get(Context, Operands));
  // The hint is about the function, and inlining would silently lose it.
  if (F->getCallingConv() != CallingConv::SPIR_KERNEL &&
      !F->hasFnAttribute(Attribute::AlwaysInline))
    F->addFnAttr(Attribute::NoInline);
  return true;
}

void SPIRV::lowerSourceAttributes(Module &M) {
  consumeAnnotations(M, applySourceAttribute);
}
