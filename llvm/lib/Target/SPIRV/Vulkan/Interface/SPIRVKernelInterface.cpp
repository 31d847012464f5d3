//===- SPIRVKernelInterface.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A shader has no parameters. Values and device addresses go into one block, at
// the offsets that OpenCL would give them in a struct. Images and samplers get
// a binding each, and so do buffers if pointers have 32 bits. A local argument
// is an array that the host gives a length. docs/vulkan-hosts.md has the
// layout.
//
//===----------------------------------------------------------------------===//

#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVNeededWidths.h"
#include "Support/SPIRVVariables.h"
#include "Utils/SPIRVForwarders.h"
#include "Utils/SPIRVSymbols.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Interface/SPIRVNormalizeSamplers.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class InterfaceLowering {
public:
  explicit InterfaceLowering(ModuleContext &Ctx)
      : Ctx(Ctx), M(Ctx.M), B(Ctx), Host(Ctx) {}
  void run();

private:
  /// Where the values of one kernel go.
  struct Layout {
    /// By the number of the argument.
    SmallVector<Word> Offsets;
    bool IsPushed;
    /// The end of the values, and the start and the end of the pushed facts.
    Word End, FactsStart, FactsEnd;
    /// The binding of the values if they are not pushed, and the first of the
    /// resources.
    Word BlockBinding, FirstBinding;
  };

  bool checkTarget();
  void addEmptyEntryPoint();
  void reflectKernel(Function &Kernel);
  void bindLiteralSamplers();
  Type *getPassedType(const Argument &Parameter) const;
  Layout layOut(Function &Kernel) const;
  Value *bindBuffer(Argument &Parameter, Word Binding);
  Value *bindResource(Argument &Parameter, Word Binding);
  Value *createLocalArray(Argument &Parameter, Word SpecId);
  Value *readArgument(Argument &Parameter, Value *Address);
  void reflectValue(Argument &Parameter, const Layout &Places);
  Value *createPushConstants(Function &Kernel, uint64_t Size);
  Value *createUniformBuffer(Function &Kernel, const Layout &Places);
  void readFacts(Function &Kernel, Value *Pushed, Word Offset);
  void lowerArguments(Function &Kernel);
  void dropParameters(Function &Kernel);

  ModuleContext &Ctx;
  Module &M;
  BuiltinBuilder B;
  HostInterface Host;
  ArgumentFacts Facts;
  GlobalVariable *PrintfBuffer = nullptr;
  Word ArgumentSet = 0;
  bool HasArgumentSet = false;
};
} // namespace

/// Every device has room for so many bytes of push constants.
static constexpr unsigned MaxPushBytes = 128;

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
      Host.reflect(reflect_LiteralSampler, /*Set=*/Word(0), Binding, Mask);
    }
    B.SetInsertPoint(Call);
    replaceInstruction(*Call, loadHandle(B, *Sampler));
    ArgumentSet = 1;
  }
}

Value *InterfaceLowering::bindBuffer(Argument &Parameter, Word Binding) {
  Host.reflect(reflect_ArgumentStorageBuffer, Parameter.getParent(),
               Parameter.getArgNo(), ArgumentSet, Binding);
  GlobalVariable &Buffer = createBoundBuffer(
      M, /*Bytes=*/0, Parameter.getType() == B.getPtrTy(ConstantSpace),
      Parameter.getName());
  bindTo(Buffer, ArgumentSet, Binding);
  return B.Insert(new AddrSpaceCastInst(&Buffer, Parameter.getType()));
}

static unsigned getReflectionOf(Type *Resource) {
  std::optional<ImageType> Image = ImageType::get(Resource);
  if (!Image)
    return reflect_ArgumentSampler;
  bool IsReadOnly = Image->Access == AccessQualifier::ReadOnly;
  if (Image->Dimension == Dim::DimBuffer)
    return IsReadOnly ? reflect_ArgumentUniformTexelBuffer
                      : reflect_ArgumentStorageTexelBuffer;
  return IsReadOnly ? reflect_ArgumentSampledImage
                    : reflect_ArgumentStorageImage;
}

Value *InterfaceLowering::bindResource(Argument &Parameter, Word Binding) {
  Host.reflect(getReflectionOf(Parameter.getType()), Parameter.getParent(),
               Parameter.getArgNo(), ArgumentSet, Binding);
  return loadHandle(B,
                    createResource(M, Parameter.getType(), ArgumentSet, Binding,
                                   /*Count=*/1, Parameter.getName()));
}

Value *InterfaceLowering::createLocalArray(Argument &Parameter, Word SpecId) {
  Type *Ty = getOwnType(M.getContext(), SizedArrayName, B.getInt32Ty(), SpecId);
  auto *Array = new GlobalVariable(
      M, Ty, /*isConstant=*/false, GlobalValue::ExternalLinkage, nullptr,
      Parameter.getName(), nullptr, GlobalValue::NotThreadLocal, LocalSpace);
  Host.reflect(reflect_ArgumentWorkgroup, Parameter.getParent(),
               Parameter.getArgNo(), SpecId, Array);
  return Array;
}

static bool isBuffer(const Argument &Parameter) {
  Type *Ty = Parameter.getType();
  return Ty->isPointerTy() && !Parameter.hasPointeeInMemoryValueAttr() &&
         is_contained({GlobalSpace, ConstantSpace},
                      Ty->getPointerAddressSpace());
}

/// Returns null for an argument that is not in the block.
Type *InterfaceLowering::getPassedType(const Argument &Parameter) const {
  Type *Ty = Parameter.getType();
  if (Type *Copied = Parameter.getPointeeInMemoryValueType())
    return Copied;
  if (Ty->isPointerTy())
    return isBuffer(Parameter) && !Ctx.Target.bindsBuffers() ? Ty : nullptr;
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
  SmallVector<std::string, 1> Attributes;
  SmallVector<Word, 3> GroupSize;
  for (const MDOperand &Mode : Ctx.Modes.at(&Kernel)->operands()) {
    EnumerantUse Use =
        EnumerantUse::get(ExecutionModeOperand, *cast<MDNode>(Mode));
    if (Use.Info->Group == LocalSizeGroup)
      GroupSize = {Use.getNumber(0), Use.getNumber(1), Use.getNumber(2)};
    if (Use.Info->Value == ExecutionMode::Initializer)
      Attributes.emplace_back("constructor");
    if (Use.Info->Value != ExecutionMode::SubgroupSize)
      continue;
    Word Size = Use.getNumber(0);
    if (!isPowerOf2_32(Size) || Size > MaxSubgroupSize)
      Ctx.error(Kernel, "Vulkan has no subgroups of " + Twine(Size) +
                            "; ask for a power of two up to " +
                            Twine(MaxSubgroupSize));
    Attributes.push_back("intel_reqd_sub_group_size(" + utostr(Size) + ")");
  }
  constexpr Word MayUsePrintf = 1;
  Word Flags =
      PrintfBuffer && isUsedBy(*PrintfBuffer, Kernel) ? MayUsePrintf : 0;
  Host.reflect(reflect_Kernel, &Kernel, Kernel.getName(), Kernel.arg_size(),
               Flags, join(Attributes, " "));
  if (!GroupSize.empty())
    Host.reflect(reflect_PropertyRequiredWorkgroupSize, &Kernel, GroupSize[0],
                 GroupSize[1], GroupSize[2]);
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

Value *InterfaceLowering::createUniformBuffer(Function &Kernel,
                                              const Layout &Places) {
  Type *Ty = TargetExtType::get(M.getContext(), BufferTypeName,
                                getWordsFor(M.getContext(), Places.End),
                                {StorageClass::Uniform, 0});
  GlobalVariable &Buffer =
      createResource(M, Ty, ArgumentSet, Places.BlockBinding,
                     /*Count=*/1, Kernel.getName() + ".arguments");
  return createElementAddress(B, loadHandle(B, Buffer), B.getInt32(0));
}

/// The push constants have what all kernels get, the values if they fit, and
/// the facts about the arguments.
InterfaceLowering::Layout InterfaceLowering::layOut(Function &Kernel) const {
  const DataLayout &DL = M.getDataLayout();
  Layout Places{};
  auto PlaceValuesAt = [&](uint64_t End) {
    Places.Offsets.clear();
    for (Argument &Parameter : Kernel.args()) {
      Type *Ty = getPassedType(Parameter);
      if (Ty)
        End = alignTo(End, std::max(DL.getABITypeAlign(Ty),
                                    Parameter.hasByValAttr()
                                        ? Parameter.getParamAlign().valueOrOne()
                                        : Align()));
      Places.Offsets.push_back(End);
      End += Ty ? DL.getTypeAllocSize(Ty) : 0;
    }
    Places.End = End;
    return End;
  };
  Word FactBytes = 0;
  Word NumResources = 0;
  for (Argument &Parameter : Kernel.args()) {
    FactBytes += sizeof(Word) * Facts.lookup(&Parameter).size();
    NumResources +=
        isBuffer(Parameter) || isResourceHandle(Parameter.getType());
  }
  Word Start = Host.getPushedBytes();
  Places.IsPushed = PlaceValuesAt(Start) + FactBytes <= MaxPushBytes;
  Places.FactsStart =
      Places.IsPushed ? alignTo(Places.End, sizeof(Word)) : Start;
  Places.FactsEnd = Places.FactsStart + FactBytes;
  if (Places.IsPushed)
    return Places;
  PlaceValuesAt(0);
  if (Ctx.Target.bindsBuffers())
    Places.BlockBinding = NumResources;
  else
    Places.FirstBinding = 1;
  return Places;
}

void InterfaceLowering::reflectValue(Argument &Parameter,
                                     const Layout &Places) {
  Word Ordinal = Parameter.getArgNo();
  Word Offset = Places.Offsets[Ordinal];
  Word Size = M.getDataLayout().getTypeAllocSize(getPassedType(Parameter));
  if (Places.IsPushed)
    Host.reflect(isBuffer(Parameter) ? reflect_ArgumentPointerPushConstant
                                     : reflect_ArgumentPodPushConstant,
                 Parameter.getParent(), Ordinal, Offset, Size);
  else
    Host.reflect(isBuffer(Parameter) ? reflect_ArgumentPointerUniform
                                     : reflect_ArgumentPodUniform,
                 Parameter.getParent(), Ordinal, ArgumentSet,
                 Places.BlockBinding, Offset, Size);
}

void InterfaceLowering::readFacts(Function &Kernel, Value *Pushed,
                                  Word Offset) {
  for (Argument &Parameter : Kernel.args())
    for (auto [Reflection, Placeholder] : Facts.lookup(&Parameter)) {
      Host.reflect(Reflection, &Kernel, Parameter.getArgNo(), Offset,
                   sizeof(Word));
      Placeholder->replaceAllUsesWith(
          B.CreateLoad(B.getInt32Ty(), createByteAddress(B, Pushed, Offset)));
      Offset += sizeof(Word);
    }
}

void InterfaceLowering::lowerArguments(Function &Kernel) {
  reflectKernel(Kernel);
  Layout Places = layOut(Kernel);
  if (Places.FactsEnd > MaxPushBytes)
    return Ctx.error(Kernel, "the formats of its images and the masks of its "
                             "samplers do not fit into " +
                                 Twine(MaxPushBytes) +
                                 " bytes of push constants");
  B.SetInsertPoint(&Kernel.front(), Kernel.front().begin());
  Value *Pushed = createPushConstants(Kernel, Places.FactsEnd);
  Host.copyPushed(B, Pushed);
  Value *Block = Places.IsPushed ? Pushed : createUniformBuffer(Kernel, Places);
  Word Binding = Places.FirstBinding;
  Word SpecId = FirstLocalSizeId;
  for (auto [Parameter, Offset] : zip(Kernel.args(), Places.Offsets)) {
    Value *New = nullptr;
    if (getPassedType(Parameter)) {
      reflectValue(Parameter, Places);
      if (Parameter.use_empty())
        continue;
      New = readArgument(Parameter, createByteAddress(B, Block, Offset));
    } else if (isBuffer(Parameter)) {
      New = bindBuffer(Parameter, Binding++);
    } else if (isResourceHandle(Parameter.getType())) {
      New = bindResource(Parameter, Binding++);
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
  readFacts(Kernel, Pushed, Places.FactsStart);
  HasArgumentSet |= Binding || !Places.IsPushed;
  dropParameters(Kernel);
}

void InterfaceLowering::dropParameters(Function &Kernel) {
  for (Argument &Parameter : Kernel.args()) {
    for (ArgumentFact Fact : Facts.lookup(&Parameter))
      Fact.Placeholder->eraseFromParent();
    Facts.erase(&Parameter);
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

bool InterfaceLowering::checkTarget() {
  constexpr Version VersionOfVulkan11 = 13;
  if (Ctx.Target.getVersion() < VersionOfVulkan11)
    Ctx.error(M, "a kernel needs Vulkan 1.1 and SPIR-V 1.3; use the target "
                 "spirv32-unknown-vulkan1.1");
  else if (!Ctx.Target.bindsBuffers() &&
           !(Ctx.Target.has(CapabilityOperand, Capability::Int64) &&
             Ctx.Target.has(CapabilityOperand,
                            Capability::PhysicalStorageBufferAddresses)))
    Ctx.error(M, "pointers of 64 bits need Vulkan 1.2, device addresses and "
                 "Int64; use the target spirv32-unknown-vulkan1.1");
  else if (auto Calls = findBuiltinCalls(M, OpEnqueueKernel); !Calls.empty())
    Ctx.error(*Calls.front(), "Vulkan has no enqueue_kernel");
  return !Ctx.hasErrors();
}

/// A program may have no kernel, but a module needs an entry point. The
/// reflection does not name this one.
void InterfaceLowering::addEmptyEntryPoint() {
  Function &Empty = createProcedure(B, M, "spirv.no.kernel");
  Empty.setLinkage(GlobalValue::ExternalLinkage);
  Empty.setCallingConv(CallingConv::SPIR_KERNEL);
  Ctx.Modes[&Empty] = MDNode::get(M.getContext(), {});
}

void InterfaceLowering::run() {
  if (NamedMDNode *Given = M.getNamedMetadata(ReflectionKind))
    Given->eraseFromParent();
  if (!checkTarget())
    return;
  recordWidths(Ctx.Target, M);
  for (auto [Sampler, Mask] : normalizeSamplers(Ctx))
    Facts[Sampler].push_back({reflect_NormalizedSamplerMaskPushConstant, Mask});
  lowerFormatQueries(Ctx, Facts);
  bindLiteralSamplers();
  lowerBuiltInVariables(Host);
  // The strings of printf are gone before the tables move.
  PrintfBuffer = lowerPrintf(Host);
  moveProgramMemory(Host);
  for (Function &F : make_early_inc_range(M))
    if (isEntryPoint(F) && !Ctx.hasErrors())
      lowerArguments(F);
  if (Ctx.hasErrors())
    return;
  Host.bindBuffers(ArgumentSet + HasArgumentSet);
  if (none_of(M, isEntryPoint))
    addEmptyEntryPoint();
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
     &LoweredBuiltins, &NoLocalInitializers, &NoWorkGroupFunctions},
    /*Leaves=*/{&HostedKernels}};
