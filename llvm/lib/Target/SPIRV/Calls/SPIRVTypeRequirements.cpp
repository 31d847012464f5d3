//===- SPIRVTypeRequirements.cpp - Requirements that depend on types ------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVTypeRequirements.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVRequirements.h"
#include "Support/SPIRVShaderTypes.h"
#include "Support/SPIRVTypes.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace llvm::SPIRV {
/// A row of SPIRVAtomics.td.
struct AtomicRule {
  StringLiteral Type;
  Capability::Capability Capability;
  std::initializer_list<unsigned> Opcodes;
  bool IsOptional;
};
#define GET_AtomicRules_IMPL
#include "Spec/SPIRVGenRecords.inc"
} // namespace llvm::SPIRV

static void requireForImage(RequirementSet &Reqs, const ImageType &Image,
                            const Site &Where) {
  auto Add = [&](Capability::Capability Cap) {
    Reqs.add(Cap, "an image", Where);
  };
  Add(Image.Access == AccessQualifier::ReadWrite ? Capability::ImageReadWrite
                                                 : Capability::ImageBasic);
  // The dimension itself brings the capability for use with a sampler.
  bool IsStorage = Image.Sampled == 2;
  if (IsStorage && Image.Dimension == Dim::Dim1D)
    Add(Capability::Image1D);
  if (IsStorage && Image.Dimension == Dim::DimBuffer)
    Add(Capability::ImageBuffer);
  if (IsStorage && Image.IsMultisampled)
    Add(Capability::StorageImageMultisample);
}

void SPIRV::requireForType(RequirementSet &Reqs, const Type *Ty,
                           const Site &Where) {
  // Kernels may point to halves on a device that cannot compute with them.
  static constexpr Availability HalfType = {
      {Capability::Float16Buffer, Capability::Float16}, {}, 10, NoVersion};
  auto Add = [&](Capability::Capability Cap) {
    Reqs.add(Cap, "the type " + quote(Ty), Where);
  };

  if (Ty->isIntegerTy(8))
    Add(Capability::Int8);
  else if (Ty->isIntegerTy(16))
    Add(Capability::Int16);
  else if (Ty->isIntegerTy(64))
    Add(Capability::Int64);
  else if (Ty->isIntegerTy(4) &&
           Reqs.getContext().Target.has(Ability::FourBitIntegers))
    Reqs.add(Ability::FourBitIntegers, "the type 'i4'", Where);
  else if (Ty->isIntegerTy() && !Ty->isIntegerTy(1) && !Ty->isIntegerTy(32))
    Reqs.add(Ability::AnyIntegerWidth, "the type " + quote(Ty), Where);
  else if (Ty->isDoubleTy())
    Add(Capability::Float64);
  else if (Ty->isHalfTy())
    Reqs.add(HalfType, "the type 'half'", Where);
  else if (Ty->isBFloatTy())
    Reqs.add(Ability::BFloatType, "the type " + quote(Ty), Where);
  else if (std::optional<ImageType> Image = ImageType::get(Ty))
    requireForImage(Reqs, *Image, Where);
}

void SPIRV::requireForValue(RequirementSet &Reqs, const Type *Ty,
                            const Site &Where) {
  if (Ty->getScalarType()->isHalfTy())
    Reqs.add(Capability::Float16, "a value of type 'half'", Where);
}

static const AtomicRule *findAtomicRule(unsigned Opcode, StringRef TypeName) {
  const AtomicRule *General = nullptr;
  for (const AtomicRule &Rule : AtomicRules) {
    if (Rule.Type != TypeName)
      continue;
    if (is_contained(Rule.Opcodes, Opcode))
      return &Rule;
    if (!Rule.Opcodes.size())
      General = &Rule;
  }
  return General;
}

bool SPIRV::hasFloatAtomic(const InstrInfo &Instr, const Type *Ty,
                           const Features &Target) {
  const AtomicRule *Rule =
      findAtomicRule(Instr.Opcode, StringRef(quote(Ty)).trim('\''));
  return Rule && Target.has(CapabilityOperand, Rule->Capability) &&
         (Ty->isVectorTy() || Target.has(*Instr.DefiningExtension));
}

void SPIRV::requireForAtomic(RequirementSet &Reqs, unsigned Opcode,
                             const Type *Ty, const Site &Where) {
  ModuleContext &Ctx = Reqs.getContext();
  const InstrInfo &Instr = getInstr(Opcode);
  std::string Quoted = quote(Ty);
  const AtomicRule *Rule = findAtomicRule(Opcode, StringRef(Quoted).trim('\''));
  bool IsCoreType =
      !Ty->isVectorTy() && !Ty->isBFloatTy() &&
      is_contained({8U, 16U, 32U, 64U}, Ty->getScalarSizeInBits());
  if (!Rule && !IsCoreType)
    return Ctx.error(Where, "SPIR-V has no atomics on " + Quoted);

  StringRef Operation = Instr.Description;
  if (Operation.empty())
    Operation = "an atomic";
  if (Rule && (!Rule->IsOptional ||
               Ctx.Target.has(CapabilityOperand, Rule->Capability)))
    Reqs.add(Rule->Capability, Operation + " on " + Quoted, Where);
  // The extension of a vector's capability has the instruction too.
  if (Instr.DefiningExtension && !Ty->isVectorTy())
    Reqs.add(*Instr.DefiningExtension, Operation + " on " + Quoted, Where);
}

/// The host sets an argument by its type, so its parts cannot stand in for it.
void SPIRV::requireForKernel(RequirementSet &Reqs, const Function &Kernel) {
  const Features &Target = Reqs.getContext().Target;
  for (Type *Parameter : Kernel.getFunctionType()->params())
    containsType(Parameter, [&](Type *Ty) {
      return isSplit(Ty, Target) && getLanes(Ty) > 1 &&
             Reqs.isMissing(findTypeShortfall(Ty, Target),
                            "the kernel argument of type " + quote(Ty), Kernel);
    });
}

/// The capabilities of geometry shaders would not let a vertex shader write
/// these.
void SPIRV::requireForOutput(RequirementSet &Reqs,
                             const GlobalVariable &Output) {
  const MDNode *List = Output.getMetadata(DecorationsKind);
  if (!List)
    return;
  for (const MDOperand &Each : List->operands()) {
    const MDNode &Node = *cast<MDNode>(Each);
    if (getNumber(Node, 0) != Decoration::BuiltIn)
      continue;
    if (getNumber(Node, 1) == BuiltIn::Layer)
      Reqs.add(Capability::ShaderLayer, "a layer as an output", Output);
    if (getNumber(Node, 1) == BuiltIn::ViewportIndex)
      Reqs.add(Capability::ShaderViewportIndex, "a viewport as an output",
               Output);
  }
}

/// A builtin would work on the carrier, and give another result. One that is
/// left with a bfloat only moves it.
static bool refuseCarriers(RequirementSet &Reqs, const InstrInfo &Instr,
                           const CallBase &Call) {
  ModuleContext &Ctx = Reqs.getContext();
  for (Type *Ty : Call.getFunctionType()->subtypes()) {
    if (Ty->getScalarType()->isBFloatTy() ? !isSplit(Ty, Ctx.Target)
                                          : !isCarried(Ty, Ctx.Target))
      continue;
    std::string Construct = ("'" + Instr.Name + "' on " + quote(Ty)).str();
    Shortfall Lack = findTypeShortfall(Ty, Ctx.Target);
    if (!Lack || Ty->isPtrOrPtrVectorTy()) {
      Ctx.error(Call, Construct + " is not supported");
      return true;
    }
    Lack.add(Ctx.Target.findShortfall(Instr.Needs));
    return Reqs.isMissing(Lack, Construct, Call);
  }
  return false;
}

static void requireForShaderImage(RequirementSet &Reqs, const InstrInfo &Instr,
                                  const CallBase &Call) {
  TargetExtType *Image =
      Call.arg_empty() ? nullptr
                       : findOwnType(Call.getArgOperand(0)->getType(),
                                     ShaderImageName, 1, NumImageParameters);
  if (Image && !Image->getIntParameter(ImageFormatNumber) &&
      Image->getIntParameter(ImageDim) != Dim::DimSubpassData &&
      is_contained({OpImageRead, OpImageSparseRead, OpImageWrite},
                   Instr.Opcode))
    Reqs.add(Instr.Opcode != OpImageWrite
                 ? Capability::StorageImageReadWithoutFormat
                 : Capability::StorageImageWriteWithoutFormat,
             "an image without a format", Call);
}

/// Each kind of descriptor has its capabilities for a choice at run time: one
/// that all lanes agree on, and any.
static std::pair<Capability::Capability, Capability::Capability>
getIndexingCapabilities(Type *Descriptor, unsigned AddressSpace) {
  using namespace Capability;
  if (AddressSpace == UniformSpace)
    return {UniformBufferArrayDynamicIndexing,
            UniformBufferArrayNonUniformIndexing};
  if (AddressSpace == StorageBufferSpace)
    return {StorageBufferArrayDynamicIndexing,
            StorageBufferArrayNonUniformIndexing};
  // A sampler counts as a sampled image.
  TargetExtType *Image =
      findOwnType(Descriptor, ShaderImageName, 1, NumImageParameters);
  bool IsStorage = Image && Image->getIntParameter(ImageSampled) == AsStorage;
  unsigned Dimension = Image ? Image->getIntParameter(ImageDim) : 0;
  if (Dimension == Dim::DimSubpassData)
    return {InputAttachmentArrayDynamicIndexing,
            InputAttachmentArrayNonUniformIndexing};
  if (Dimension == Dim::DimBuffer)
    return IsStorage ? std::pair(StorageTexelBufferArrayDynamicIndexing,
                                 StorageTexelBufferArrayNonUniformIndexing)
                     : std::pair(UniformTexelBufferArrayDynamicIndexing,
                                 UniformTexelBufferArrayNonUniformIndexing);
  return IsStorage ? std::pair(StorageImageArrayDynamicIndexing,
                               StorageImageArrayNonUniformIndexing)
                   : std::pair(SampledImageArrayDynamicIndexing,
                               SampledImageArrayNonUniformIndexing);
}

static void requireForResourceIndex(RequirementSet &Reqs,
                                    const CallBase &Call) {
  const auto *Array = dyn_cast<GlobalVariable>(Call.getArgOperand(0));
  Type *Ty = Array ? Array->getValueType() : nullptr;
  if (!Ty || !Ty->isArrayTy() || isa<Constant>(Call.getArgOperand(1)))
    return;
  Type *Descriptor = Ty->getArrayElementType();
  if (!isOwnType(Descriptor) && getTypeClass(Descriptor) != SamplerClass)
    return;
  auto [Uniform, Any] =
      getIndexingCapabilities(Descriptor, Array->getAddressSpace());
  Reqs.add(Uniform, "an index into an array of resources", Call);
  if (findDecoration(Call, Decoration::NonUniform))
    Reqs.add(Any, "an index that is not uniform", Call);
}

void SPIRV::requireForBuiltinCall(RequirementSet &Reqs, const InstrInfo &Instr,
                                  const CallBase &Call) {
  if (refuseCarriers(Reqs, Instr, Call))
    return;
  if (Reqs.getContext().Env.HasResources) {
    // The module only sees an OpExtInst.
    if (Instr.Set != Core)
      Reqs.add(Instr.Needs, Instr.getNameInSet(), Call);
    requireForShaderImage(Reqs, Instr, Call);
    if (Instr.Opcode == OpAccessChain)
      requireForResourceIndex(Reqs, Call);
  }
  if (Instr.IsAtomic)
    requireForAtomic(Reqs, Instr.Opcode,
                     withoutSign(Call.getParamElementType(0)), Call);
  Reqs.getContext().Hooks.RequireForCall.run(Reqs, Instr, Call);

  // The grammar lets either capability enable these, but a driver that has only
  // the clustered one does not have the others.
  if (is_contained(Instr.Needs.Capabilities,
                   Capability::GroupNonUniformArithmetic) &&
      !cast<ConstantInt>(Call.getArgOperand(1))
           ->equalsInt(GroupOperation::ClusteredReduce))
    Reqs.add(Capability::GroupNonUniformArithmetic, "Op" + Instr.Name, Call);

  if (is_contained(Instr.Needs.Capabilities, Capability::DotProduct)) {
    Type *Ty = Call.getArgOperand(0)->getType();
    bool IsFourBytes = getLanes(Ty) == 4 && Ty->isIntOrIntVectorTy(8);
    Reqs.add(!Ty->isVectorTy() ? Capability::DotProductInput4x8BitPacked
             : IsFourBytes     ? Capability::DotProductInput4x8Bit
                               : Capability::DotProductInputAll,
             "Op" + Instr.Name, Call);
  }

  // A device that only reads mipmaps need not have the capability.
  if (Instr.Opcode == OpImageWrite && hasMipmapOperands(Instr, Call))
    Reqs.add(Capability::ImageMipmap, "a level of detail", Call);
}
