//===- SPIRVKernelReflection.cpp ------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What a runtime needs to answer clGetKernelInfo and clGetKernelArgInfo.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace llvm::SPIRV;

static Metadata *findEntry(const Argument &Parameter, StringRef Kind) {
  const MDNode *List = Parameter.getParent()->getMetadata(Kind);
  return List && Parameter.getArgNo() < List->getNumOperands()
             ? List->getOperand(Parameter.getArgNo()).get()
             : nullptr;
}

static StringRef findText(const Argument &Parameter, StringRef Kind) {
  auto *Text = dyn_cast_if_present<MDString>(findEntry(Parameter, Kind));
  return Text ? Text->getString() : "";
}

// The numbers of these three functions are OpenCL's CL_KERNEL_ARG_ constants.
static Word getAddressQualifier(const Argument &Parameter) {
  constexpr Word Global = 0x119b;
  constexpr Word Local = 0x119c;
  constexpr Word Constant = 0x119d;
  constexpr Word Private = 0x119e;
  auto *Space = mdconst::dyn_extract_or_null<ConstantInt>(
      findEntry(Parameter, "kernel_arg_addr_space"));
  switch (Space ? Space->getLimitedValue() : PrivateSpace) {
  case GlobalSpace:
    return Global;
  case LocalSpace:
    return Local;
  case ConstantSpace:
    return Constant;
  default:
    return Private;
  }
}

static Word getAccessQualifier(const Argument &Parameter) {
  return StringSwitch<Word>(findText(Parameter, "kernel_arg_access_qual"))
      .Case("read_only", 0x11a0)
      .Case("write_only", 0x11a1)
      .Case("read_write", 0x11a2)
      .Default(0x11a3);
}

static Word getTypeQualifiers(const Argument &Parameter) {
  Word Bits = 0;
  for (StringRef Each : split(findText(Parameter, "kernel_arg_type_qual"), ' '))
    Bits |= StringSwitch<Word>(Each)
                .Case("const", 1)
                .Case("restrict", 2)
                .Case("volatile", 4)
                .Default(0);
  return Bits;
}

MDNode *SPIRV::describeArgument(const HostInterface &Host,
                                const Argument &Parameter) {
  if (!findEntry(Parameter, "kernel_arg_name"))
    return nullptr;
  Metadata *Name = Host.toOperand(findText(Parameter, "kernel_arg_name"));
  StringRef TypeName = findText(Parameter, "kernel_arg_type");
  if (TypeName.empty())
    return Host.makeReflection(reflect_ArgumentInfo, Name);
  return Host.makeReflection(reflect_ArgumentInfo,
                             {Name, Host.toOperand(TypeName),
                              Host.toOperand(getAddressQualifier(Parameter)),
                              Host.toOperand(getAccessQualifier(Parameter)),
                              Host.toOperand(getTypeQualifiers(Parameter))});
}

/// The mode VecTypeHint has lost the sign, which the metadata still has.
static std::string spellHintedType(const MDNode &Hint) {
  Type *Ty = cast<ValueAsMetadata>(Hint.getOperand(0))->getType();
  auto *IsSigned =
      Hint.getNumOperands() > 1
          ? mdconst::dyn_extract_or_null<Constant>(Hint.getOperand(1))
          : nullptr;
  unsigned Index = Log2_32(Ty->getScalarSizeInBits() / CHAR_BIT) % 4;
  static constexpr StringLiteral Integers[] = {"char", "short", "int", "long"};
  static constexpr StringLiteral Floats[] = {"", "half", "float", "double"};
  std::string Name((Ty->isFPOrFPVectorTy() ? Floats : Integers)[Index]);
  if (!Ty->isFPOrFPVectorTy() && IsSigned && IsSigned->isNullValue())
    Name = "u" + Name;
  return Ty->isVectorTy() ? Name + utostr(getLanes(Ty)) : Name;
}

static std::string spellAttribute(StringRef Name, const EnumerantUse &Mode) {
  auto Numbers =
      map_range(seq<unsigned>(Mode.Parameters.size()),
                [&](unsigned Index) { return utostr(Mode.getNumber(Index)); });
  return (Name + "(" + join(to_vector(Numbers), ",") + ")").str();
}

static void checkSubgroupSize(ModuleContext &Ctx, Function &Kernel, Word Size) {
  constexpr Word MaxSubgroupSize = 128;
  if (!isPowerOf2_32(Size) || Size > MaxSubgroupSize)
    Ctx.error(Kernel, "Vulkan has no subgroups of " + Twine(Size) +
                          "; ask for a power of two up to " +
                          Twine(MaxSubgroupSize));
}

void SPIRV::reflectKernel(HostInterface &Host, Function &Kernel,
                          bool MayPrint) {
  SmallVector<std::string, 2> Attributes;
  std::optional<EnumerantUse> GroupSize;
  for (const MDOperand &Node : Host.Ctx.Modes.at(&Kernel)->operands()) {
    EnumerantUse Mode =
        EnumerantUse::get(ExecutionModeOperand, *cast<MDNode>(Node));
    if (Mode.Info->Group == LocalSizeGroup) {
      GroupSize = Mode;
      Attributes.push_back(spellAttribute("reqd_work_group_size", Mode));
    } else if (Mode.Info->Value == ExecutionMode::LocalSizeHint) {
      Attributes.push_back(spellAttribute("work_group_size_hint", Mode));
    } else if (Mode.Info->Value == ExecutionMode::SubgroupSize) {
      checkSubgroupSize(Host.Ctx, Kernel, Mode.getNumber(0));
      Attributes.push_back(spellAttribute("intel_reqd_sub_group_size", Mode));
    } else if (Mode.Info->Value == ExecutionMode::Initializer) {
      Attributes.emplace_back("constructor");
    } else if (const MDNode *Hint = Kernel.getMetadata("vec_type_hint");
               Hint && Mode.Info->Value == ExecutionMode::VecTypeHint) {
      Attributes.push_back("vec_type_hint(" + spellHintedType(*Hint) + ")");
    }
  }
  constexpr Word MayUsePrintf = 1;
  Host.reflect(reflect_Kernel, &Kernel, Kernel.getName(), Kernel.arg_size(),
               MayPrint ? MayUsePrintf : 0, join(Attributes, " "));
  if (GroupSize)
    Host.reflect(reflect_PropertyRequiredWorkgroupSize, &Kernel,
                 GroupSize->getNumber(0), GroupSize->getNumber(1),
                 GroupSize->getNumber(2));
}
