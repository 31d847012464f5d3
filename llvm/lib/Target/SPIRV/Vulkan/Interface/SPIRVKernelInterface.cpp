//===- SPIRVKernelInterface.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shader has no parameters. Values and addresses go into one block, at the
// offsets that OpenCL would give them in a struct. Images and samplers get a
// binding each, and a local argument is an array that the host gives a length.
// docs/opencl-on-vulkan.md has the layout.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVRelocateGlobals.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVForwarders.h"
#include "Utils/SPIRVLanewise.h"
#include "Utils/SPIRVSymbols.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Interface/SPIRVNormalizeSamplers.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class InterfaceLowering {
public:
  explicit InterfaceLowering(ModuleContext &Ctx) : Ctx(Ctx), M(Ctx.M), B(Ctx) {}
  void run();

private:
  void reflect(unsigned Opcode, ArrayRef<Constant *> Subjects,
               ArrayRef<Word> Numbers, StringRef Attributes = "");
  void reflectKernel(Function &Kernel);
  void bindLiteralSamplers();
  Value *bindResource(Argument &Parameter, Word Binding);
  Value *createLocalArray(Argument &Parameter, Word SpecId);
  Value *readArgument(Argument &Parameter, Value *Address);
  Value *createPushConstants(Function &Kernel, uint64_t Size);
  Value *createUniformBuffer(Function &Kernel, uint64_t Size);
  void lowerArguments(Function &Kernel);
  Value *getSpecConstant(Word Id, Word Default);
  Value *getSpecVector(Word FirstId, Word Default);
  Value *computeBuiltIn(Word Variable);
  void lowerBuiltInVariables();

  ModuleContext &Ctx;
  Module &M;
  BuiltinBuilder B;
  DenseMap<Argument *, Instruction *> SamplerMasks;
  Word ArgumentSet = 0;
  bool ReadsOffset = false, ReadsWorkDim = false;
};
} // namespace

/// Every device has room for so many bytes of push constants.
static constexpr unsigned MaxPushBytes = 128;

void InterfaceLowering::reflect(unsigned Opcode, ArrayRef<Constant *> Subjects,
                                ArrayRef<Word> Numbers, StringRef Attributes) {
  SmallVector<Metadata *> Operands = {
      MDString::get(M.getContext(), getInstr(Opcode).Name)};
  append_range(Operands, map_range(Subjects, ConstantAsMetadata::get));
  if (Opcode == reflect_Kernel)
    Operands.push_back(
        MDString::get(M.getContext(), Subjects.front()->getName()));
  for (Word Number : Numbers)
    Operands.push_back(getInt32Metadata(M.getContext(), Number));
  if (Opcode == reflect_Kernel)
    Operands.push_back(MDString::get(M.getContext(), Attributes));
  M.getOrInsertNamedMetadata(ReflectionKind)
      ->addOperand(MDNode::get(M.getContext(), Operands));
}

/// They have the first set for themselves, where runtimes expect them.
void InterfaceLowering::bindLiteralSamplers() {
  SmallDenseMap<Word, GlobalVariable *> ByMask;
  for (CallInst *Call : findBuiltinCalls(M, OpConstantSampler)) {
    if (Call->use_empty()) {
      Call->eraseFromParent();
      continue;
    }
    Word Mask = getSamplerMask(*Call);
    Word Binding = ByMask.size();
    GlobalVariable *&Sampler = ByMask[Mask];
    if (!Sampler) {
      Sampler = &createResource(M, Call->getType(), /*Set=*/0, Binding,
                                /*Count=*/1, "sampler");
      reflect(reflect_LiteralSampler, {}, {0, Binding, Mask});
    }
    B.SetInsertPoint(Call);
    replaceInstruction(*Call, loadHandle(B, *Sampler));
    ArgumentSet = 1;
  }
}

Value *InterfaceLowering::bindResource(Argument &Parameter, Word Binding) {
  unsigned Opcode = reflect_ArgumentSampler;
  if (std::optional<ImageType> Image = ImageType::get(Parameter.getType())) {
    Opcode = Image->Access == AccessQualifier::ReadOnly
                 ? reflect_ArgumentSampledImage
                 : reflect_ArgumentStorageImage;
    if (Image->Dimension == Dim::DimBuffer || Image->IsMultisampled)
      Ctx.error(
          *Parameter.getParent(),
          "buffer images and multisampled ones are not supported on Vulkan");
  }
  reflect(Opcode, Parameter.getParent(),
          {Parameter.getArgNo(), ArgumentSet, Binding});
  return loadHandle(B,
                    createResource(M, Parameter.getType(), ArgumentSet, Binding,
                                   /*Count=*/1, Parameter.getName()));
}

Value *InterfaceLowering::createLocalArray(Argument &Parameter, Word SpecId) {
  Type *Ty = getOwnType(M.getContext(), SizedArrayName, B.getInt32Ty(), SpecId);
  auto *Array = new GlobalVariable(
      M, Ty, /*isConstant=*/false, GlobalValue::ExternalLinkage, nullptr,
      Parameter.getName(), nullptr, GlobalValue::NotThreadLocal, LocalSpace);
  reflect(reflect_ArgumentWorkgroup,
          {Parameter.getParent(), B.getInt32(Parameter.getArgNo()),
           B.getInt32(SpecId), Array},
          {});
  return Array;
}

/// Returns null for an argument that is not in the block.
static Type *getPassedType(const Argument &Parameter) {
  Type *Ty = Parameter.getType();
  if (Type *Copied = Parameter.getPointeeInMemoryValueType())
    return Copied;
  if (Ty->isPointerTy())
    return is_contained({GlobalSpace, ConstantSpace},
                        Ty->getPointerAddressSpace())
               ? Ty
               : nullptr;
  return Ty->isTargetExtTy() || Ty->isScalableTy() ? nullptr : Ty;
}

/// Whether \p Pointer is only read, and only at offsets that are constant.
static bool isReadAtFixedPlaces(const Value *Pointer) {
  return all_of(Pointer->users(), [](const User *U) {
    const auto *GEP = dyn_cast<GetElementPtrInst>(U);
    if (isa<AddrSpaceCastInst>(U) || (GEP && GEP->hasAllConstantIndices()))
      return isReadAtFixedPlaces(U);
    const auto *Copy = dyn_cast<MemCpyInst>(U);
    return isa<LoadInst>(U) || (Copy && isa<Constant>(Copy->getLength()));
  });
}

Value *InterfaceLowering::readArgument(Argument &Parameter, Value *Address) {
  Type *Ty = getPassedType(Parameter);
  if (Ty == Parameter.getType() && !Parameter.hasPointeeInMemoryValueAttr())
    return B.CreateLoad(Ty, Address);
  // An index into push constants has to be the same for all work-items.
  if (Parameter.onlyReadsMemory() &&
      (Address->getType() != B.getPtrTy(PushConstantSpace) ||
       isReadAtFixedPlaces(&Parameter)))
    return B.CreateAddrSpaceCast(Address, Parameter.getType());
  AllocaInst *Copy = B.CreateAlloca(Ty);
  B.CreateMemCpy(Copy, Copy->getAlign(), Address, MaybeAlign(),
                 M.getDataLayout().getTypeAllocSize(Ty));
  return B.CreateAddrSpaceCast(Copy, Parameter.getType());
}

void InterfaceLowering::reflectKernel(Function &Kernel) {
  constexpr Word MaxSubgroupSize = 128;
  std::string Attributes;
  SmallVector<Word, 3> GroupSize;
  for (const MDOperand &Mode : Ctx.Modes.at(&Kernel)->operands()) {
    EnumerantUse Use =
        EnumerantUse::get(ExecutionModeOperand, *cast<MDNode>(Mode));
    if (Use.Info->Group == LocalSizeGroup)
      GroupSize = {Use.getNumber(0), Use.getNumber(1), Use.getNumber(2)};
    if (Use.Info->Value != ExecutionMode::SubgroupSize)
      continue;
    Word Size = Use.getNumber(0);
    if (!isPowerOf2_32(Size) || Size > MaxSubgroupSize)
      Ctx.error(Kernel, "Vulkan has no subgroups of " + Twine(Size) +
                            "; ask for a power of two up to " +
                            Twine(MaxSubgroupSize));
    Attributes = ("intel_reqd_sub_group_size(" + Twine(Size) + ")").str();
  }
  reflect(reflect_Kernel, &Kernel, {Word(Kernel.arg_size()), /*Flags=*/0},
          Attributes);
  if (!GroupSize.empty())
    reflect(reflect_PropertyRequiredWorkgroupSize, &Kernel, GroupSize);
}

static Type *getWordsFor(LLVMContext &Context, uint64_t Size) {
  return ArrayType::get(Type::getInt32Ty(Context),
                        divideCeil(Size, sizeof(Word)));
}

Value *InterfaceLowering::createPushConstants(Function &Kernel, uint64_t Size) {
  return new GlobalVariable(M, getWordsFor(M.getContext(), Size),
                            /*isConstant=*/true, GlobalValue::ExternalLinkage,
                            nullptr, Kernel.getName() + ".arguments", nullptr,
                            GlobalValue::NotThreadLocal, PushConstantSpace);
}

Value *InterfaceLowering::createUniformBuffer(Function &Kernel, uint64_t Size) {
  Type *Ty = TargetExtType::get(M.getContext(), BufferTypeName,
                                getWordsFor(M.getContext(), Size),
                                {StorageClass::Uniform, 0});
  return createElementAddress(
      B,
      loadHandle(B,
                 createResource(M, Ty, ArgumentSet, /*Binding=*/0,
                                /*Count=*/1, Kernel.getName() + ".arguments")),
      B.getInt32(0));
}

void InterfaceLowering::lowerArguments(Function &Kernel) {
  const DataLayout &DL = M.getDataLayout();
  reflectKernel(Kernel);
  SmallVector<Word> Offsets;
  uint64_t End = 0;
  for (Argument &Parameter : Kernel.args()) {
    Type *Ty = getPassedType(Parameter);
    Offsets.push_back(
        Ty ? alignTo(End, std::max(DL.getABITypeAlign(Ty),
                                   Parameter.hasByValAttr()
                                       ? Parameter.getParamAlign().valueOrOne()
                                       : Align()))
           : End);
    End = Offsets.back() + (Ty ? DL.getTypeAllocSize(Ty) : 0);
  }
  B.SetInsertPoint(&Kernel.front(), Kernel.front().begin());
  // The masks of samplers are always pushed, after the arguments that are.
  uint64_t MaskBytes =
      sizeof(Word) * count_if(Kernel.args(), [&](Argument &Parameter) {
        return SamplerMasks.contains(&Parameter);
      });
  bool IsPushed = End + MaskBytes <= MaxPushBytes;
  Word MaskOffset = IsPushed ? alignTo(End, sizeof(Word)) : 0;
  Value *Pushed = createPushConstants(Kernel, MaskOffset + MaskBytes);
  Value *Block = IsPushed ? Pushed : createUniformBuffer(Kernel, End);
  auto GetAddress = [&](Value *Base, Word Offset) {
    return B.Insert(
        GetElementPtrInst::Create(B.getInt8Ty(), Base, B.getInt32(Offset)));
  };

  Word Binding = IsPushed ? 0 : 1;
  Word SpecId = FirstLocalSizeId;
  for (auto [Parameter, Offset] : zip(Kernel.args(), Offsets)) {
    Value *New = nullptr;
    if (Type *Ty = getPassedType(Parameter)) {
      Word Size = DL.getTypeAllocSize(Ty);
      Word Ordinal = Parameter.getArgNo();
      if (IsPushed)
        reflect(Ty->isPointerTy() ? reflect_ArgumentPointerPushConstant
                                  : reflect_ArgumentPodPushConstant,
                &Kernel, {Ordinal, Offset, Size});
      else
        reflect(Ty->isPointerTy() ? reflect_ArgumentPointerUniform
                                  : reflect_ArgumentPodUniform,
                &Kernel, {Ordinal, ArgumentSet, /*Binding=*/0, Offset, Size});
      if (Parameter.use_empty())
        continue;
      New = readArgument(Parameter, GetAddress(Block, Offset));
    } else if (isResourceHandle(Parameter.getType())) {
      New = bindResource(Parameter, Binding++);
      if (Instruction *Mask = SamplerMasks.lookup(&Parameter)) {
        reflect(reflect_NormalizedSamplerMaskPushConstant, &Kernel,
                {Parameter.getArgNo(), MaskOffset, sizeof(Word)});
        Mask->replaceAllUsesWith(
            B.CreateLoad(B.getInt32Ty(), GetAddress(Pushed, MaskOffset)));
        MaskOffset += sizeof(Word);
      }
    } else if (Parameter.getType() == B.getPtrTy(LocalSpace)) {
      New = createLocalArray(Parameter, SpecId++);
    } else {
      return Ctx.error(Kernel, "Vulkan cannot pass argument " +
                                   Twine(Parameter.getArgNo() + 1) +
                                   ", of type " + quote(Parameter.getType()) +
                                   ", to a kernel");
    }
    Parameter.replaceAllUsesWith(New);
  }

  const MDNode *Modes = Ctx.Modes.at(&Kernel);
  Ctx.Modes.erase(&Kernel);
  Kernel.setAttributes(AttributeList::get(M.getContext(),
                                          AttributeList::FunctionIndex,
                                          Kernel.getAttributes().getFnAttrs()));
  Kernel.removeFnAttr(Attribute::Memory);
  dropKernelMetadata(Kernel);
  Ctx.Modes[&changeSignature(Kernel, FunctionType::get(B.getVoidTy(), false))] =
      Modes;
}

Value *InterfaceLowering::getSpecConstant(Word Id, Word Default) {
  return B.createUncheckedOp(OpSpecConstant, B.getInt32Ty(),
                             {B.getInt32(Id), B.getInt32(Default)});
}

Value *InterfaceLowering::getSpecVector(Word FirstId, Word Default) {
  return buildByLanes(B, FixedVectorType::get(B.getInt32Ty(), 3), {},
                      [&](ArrayRef<Value *>, unsigned Axis) {
                        return getSpecConstant(FirstId + Axis, Default);
                      });
}

/// Returns 32-bit numbers, which is all that Vulkan has.
Value *InterfaceLowering::computeBuiltIn(Word Variable) {
  Type *Axes = FixedVectorType::get(B.getInt32Ty(), 3);
  switch (Variable) {
  case BuiltIn::WorkgroupSize:
  case BuiltIn::EnqueuedWorkgroupSize:
    return getSpecVector(GroupSizeId, 1);
  case BuiltIn::GlobalOffset:
    ReadsOffset = true;
    return getSpecVector(GlobalOffsetId, 0);
  case BuiltIn::WorkDim:
    ReadsWorkDim = true;
    return getSpecConstant(WorkDimId, 3);
  case BuiltIn::GlobalInvocationId: {
    Value *Id = B.loadBuiltIn(Variable, Axes);
    return B.CreateAdd(Id, computeBuiltIn(BuiltIn::GlobalOffset));
  }
  case BuiltIn::GlobalSize: {
    Value *Groups = computeBuiltIn(BuiltIn::NumWorkgroups);
    return B.CreateMul(Groups, computeBuiltIn(BuiltIn::WorkgroupSize));
  }
  case BuiltIn::GlobalLinearId: {
    Value *Id = B.loadBuiltIn(BuiltIn::GlobalInvocationId, Axes);
    Value *Size = computeBuiltIn(BuiltIn::GlobalSize);
    Value *Linear = B.CreateExtractElement(Id, 2);
    for (uint64_t Axis : {1, 0}) {
      Linear = B.CreateMul(Linear, B.CreateExtractElement(Size, Axis));
      Linear = B.CreateAdd(Linear, B.CreateExtractElement(Id, Axis));
    }
    return Linear;
  }
  case BuiltIn::SubgroupMaxSize:
    return B.loadBuiltIn(BuiltIn::SubgroupSize, B.getInt32Ty());
  case BuiltIn::SubgroupSize: {
    // In OpenCL the last subgroup may be smaller than the others.
    Value *Full = computeBuiltIn(BuiltIn::SubgroupMaxSize);
    Value *Before = B.CreateMul(Full, computeBuiltIn(BuiltIn::SubgroupId));
    return B.CreateBinaryIntrinsic(
        Intrinsic::umin, Full,
        B.CreateSub(B.CreateMulReduce(computeBuiltIn(BuiltIn::WorkgroupSize)),
                    Before));
  }
  case BuiltIn::NumEnqueuedSubgroups:
    return computeBuiltIn(BuiltIn::NumSubgroups);
  case BuiltIn::NumWorkgroups:
  case BuiltIn::WorkgroupId:
  case BuiltIn::LocalInvocationId:
    return B.loadBuiltIn(Variable, Axes);
  default:
    bool IsMask = Variable >= BuiltIn::SubgroupEqMask &&
                  Variable <= BuiltIn::SubgroupLtMask;
    return B.loadBuiltIn(Variable, IsMask
                                       ? FixedVectorType::get(B.getInt32Ty(), 4)
                                       : static_cast<Type *>(B.getInt32Ty()));
  }
}

void InterfaceLowering::lowerBuiltInVariables() {
  moveBuiltInVariables(M);
  SmallVector<std::pair<GlobalVariable *, const EnumerantInfo *>> Old;
  for (GlobalVariable &Variable : M.globals())
    if (const EnumerantInfo *Info = findBuiltInVariable(Variable.getName())) {
      Old.push_back({&Variable, Info});
      Variable.setName("");
    }
  for (auto [Variable, Info] : Old) {
    for (User *U : make_early_inc_range(Variable->users())) {
      auto *Load = dyn_cast<LoadInst>(U);
      if (Load)
        B.SetInsertPoint(Load);
      Value *New = Load ? computeBuiltIn(Info->Value) : nullptr;
      if (!New || !Load->getType()->isIntOrIntVectorTy() ||
          getLanes(New->getType()) != getLanes(Load->getType()))
        return Ctx.error(M, "on Vulkan, the built-in variable " + Info->Name +
                                " can only be loaded whole");
      replaceInstruction(*Load, B.CreateZExtOrTrunc(New, Load->getType()));
    }
    Variable->eraseFromParent();
  }
}

void InterfaceLowering::run() {
  if (NamedMDNode *Given = M.getNamedMetadata(ReflectionKind))
    Given->eraseFromParent();
  if (Ctx.Target.getVersion() < VersionOfVulkan13)
    return Ctx.error(M, "a kernel needs Vulkan 1.3 and SPIR-V 1.6; use the "
                        "target spirv64-unknown-vulkan");
  if (M.getDataLayout().getPointerSizeInBits() != 64)
    return Ctx.error(M, "Vulkan's addresses have 64 bits; use the target "
                        "spirv64-unknown-vulkan");
  if (none_of(M, isEntryPoint))
    return Ctx.error(M, "a module for Vulkan needs a kernel");
  if (auto Calls = findBuiltinCalls(M, OpEnqueueKernel); !Calls.empty())
    return Ctx.error(*Calls.front(), "Vulkan has no enqueue_kernel");
  SamplerMasks = normalizeSamplers(Ctx);
  bindLiteralSamplers();
  lowerBuiltInVariables();
  for (Function &F : make_early_inc_range(M))
    if (isEntryPoint(F))
      lowerArguments(F);
  for (Instruction *Placeholder : make_second_range(SamplerMasks))
    if (Placeholder->use_empty())
      Placeholder->eraseFromParent();
  reflect(reflect_SpecConstantWorkgroupSize, {},
          {GroupSizeId, GroupSizeId + 1, GroupSizeId + 2});
  if (ReadsOffset)
    reflect(reflect_SpecConstantGlobalOffset, {},
            {GlobalOffsetId, GlobalOffsetId + 1, GlobalOffsetId + 2});
  if (ReadsWorkDim)
    reflect(reflect_SpecConstantWorkDim, {}, WorkDimId);
}

static void lowerKernelInterface(ModuleContext &Ctx) {
  InterfaceLowering(Ctx).run();
}

const Invariant SPIRV::HostedKernels = {
    "kernels have no parameters, and read their arguments from the host",
    [](ModuleContext &Ctx) {
      return Ctx.M.getNamedMetadata(ReflectionKind) &&
             none_of(Ctx.M, [](const Function &F) {
               return isEntryPoint(F) && !F.arg_empty();
             });
    }};

const Step SPIRV::LowerKernelInterface = {
    "spirv-lower-kernel-interface",
    "SPIRV lower the interface of kernels",
    lowerKernelInterface,
    /*Needs=*/
    {&InlinedReferences, &ResolvedMetadata, &PlainSymbols, &CheckedCalls,
     &LoweredBuiltins, &NoLocalInitializers},
    /*Leaves=*/{&HostedKernels}};
