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
#include "Vulkan/Interface/SPIRVHandleFacts.h"
#include "Vulkan/Interface/SPIRVHostInterface.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Interface/SPIRVResources.h"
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
  bool chooseSetsForClvk();
  void bindLiteralSamplers();
  Type *getPassedType(const Argument &Parameter) const;
  Layout layOut(Function &Kernel) const;
  Value *bindBuffer(Argument &Parameter, Word Binding);
  Value *bindResource(Argument &Parameter, Word Binding);
  Value *createLocalArray(Argument &Parameter, Word SpecId);
  Value *readArgument(Argument &Parameter, Value *Address);
  void reflectValue(Argument &Parameter, const Layout &Places);
  Value *createPushConstants(Function &Kernel, const Layout &Places);
  Value *createUniformBuffer(Function &Kernel, const Layout &Places);
  void readFacts(Function &Kernel, Value *Pushed, Word Offset);
  void lowerArguments(Function &Kernel);
  void dropParameters(Function &Kernel);

  ModuleContext &Ctx;
  Module &M;
  BuiltinBuilder B;
  HostInterface Host;
  ArgumentFacts Facts;
  SmallPtrSet<const Function *, 4> Printing;
  Word ArgumentSet = 0;
  /// Whether the sets of the module's buffers come after one of arguments.
  bool HasArgumentSet = false;
  /// A kernel with values alone has a set too, for their buffer.
  bool GivesEachKernelASet = Ctx.Opts.IsForClvk && Ctx.Target.bindsBuffers();
};
} // namespace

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
  Host.reflectArgument(reflect_ArgumentStorageBuffer, Parameter, ArgumentSet,
                       Binding);
  GlobalVariable &Buffer = createBoundBuffer(
      M, /*Bytes=*/0, Parameter.getType() == B.getPtrTy(ConstantSpace),
      Parameter.getName());
  bindTo(Buffer, ArgumentSet, Binding);
  if (Parameter.hasNoAliasAttr())
    Buffer.addAttribute(RestrictAttribute);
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
  Host.reflectArgument(getReflectionOf(Parameter.getType()), Parameter,
                       ArgumentSet, Binding);
  return loadHandle(B,
                    createResource(M, Parameter.getType(), ArgumentSet, Binding,
                                   /*Count=*/1, Parameter.getName()));
}

Value *InterfaceLowering::createLocalArray(Argument &Parameter, Word SpecId) {
  Type *Ty = SizedArray{B.getInt32Ty(), SpecId}.getType();
  auto *Array = new GlobalVariable(
      M, Ty, /*isConstant=*/false, GlobalValue::ExternalLinkage, nullptr,
      Parameter.getName(), nullptr, GlobalValue::NotThreadLocal, LocalSpace);
  Host.reflectArgument(reflect_ArgumentWorkgroup, Parameter, SpecId, Array);
  return Array;
}

static bool isBuffer(const Argument &Parameter) {
  Type *Ty = Parameter.getType();
  return Ty->isPointerTy() && !Parameter.hasPointeeInMemoryValueAttr() &&
         is_contained({GlobalSpace, ConstantSpace},
                      Ty->getPointerAddressSpace());
}

static bool isInLocalMemory(const Argument &Parameter) {
  return Parameter.getType() ==
         PointerType::get(Parameter.getContext(), LocalSpace);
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

/// Whether \p Start is only read, and only at offsets that are constant.
static bool isReadAtFixedPlaces(const Value *Start) {
  for (SmallVector<const Value *> Left = {Start}; !Left.empty();)
    for (const User *U : Left.pop_back_val()->users()) {
      const auto *GEP = dyn_cast<GetElementPtrInst>(U);
      const auto *Copy = dyn_cast<MemCpyInst>(U);
      if (isa<AddrSpaceCastInst>(U) || (GEP && GEP->hasAllConstantIndices()))
        Left.push_back(U);
      else if (!isa<LoadInst>(U) && !(Copy && isa<Constant>(Copy->getLength())))
        return false;
    }
  return true;
}

/// A host may pass any address that suits the pointer's type. clvk passes only
/// the starts of buffers, which OpenCL aligns for every type.
static void keepAlignment(LoadInst &Pointer, const Argument &Parameter,
                          const Options &Opts) {
  constexpr uint64_t OfBuffers = 16;
  IRBuilder<> B(&Pointer);
  uint64_t Known = std::max(Parameter.getParamAlign().valueOrOne().value(),
                            Opts.IsForClvk ? OfBuffers : 1);
  Pointer.setMetadata(
      LLVMContext::MD_align,
      MDNode::get(B.getContext(), ConstantAsMetadata::get(B.getInt64(Known))));
}

Value *InterfaceLowering::readArgument(Argument &Parameter, Value *Address) {
  Type *Ty = getPassedType(Parameter);
  if (Ty == Parameter.getType() && !Parameter.hasPointeeInMemoryValueAttr()) {
    LoadInst *Load = B.CreateLoad(Ty, Address);
    if (isBuffer(Parameter))
      keepAlignment(*Load, Parameter, Ctx.Opts);
    return Load;
  }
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

static Type *getWordsFor(LLVMContext &Context, uint64_t Size) {
  return ArrayType::get(Type::getInt32Ty(Context),
                        divideCeil(Size, sizeof(Word)));
}

/// The block is made of words, but an address is a member of its own.
Value *InterfaceLowering::createPushConstants(Function &Kernel,
                                              const Layout &Places) {
  SmallVector<Word> Addresses = Host.getOffsetsOfAddresses();
  for (auto [Parameter, Offset] : zip(Kernel.args(), Places.Offsets))
    if (Places.IsPushed && isBuffer(Parameter) && getPassedType(Parameter))
      Addresses.push_back(Offset);
  Type *Ty = getWordsFor(M.getContext(), Places.FactsEnd);
  if (!Addresses.empty()) {
    SmallVector<Type *> Members;
    for (Word Offset = 0; Offset < Places.FactsEnd;
         Offset += Members.back()->getIntegerBitWidth() / CHAR_BIT)
      Members.push_back(B.getIntNTy(is_contained(Addresses, Offset) ? 64 : 32));
    Ty = StructType::get(M.getContext(), Members, /*isPacked=*/true);
  }
  return new GlobalVariable(M, Ty,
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
      uint64_t Size = Ty ? DL.getTypeAllocSize(Ty) : 0;
      if (Ty)
        End = alignTo(End, std::max(DL.getABITypeAlign(Ty),
                                    Parameter.hasByValAttr()
                                        ? Parameter.getParamAlign().valueOrOne()
                                        : Align()));
      // clvk pushes only as many words as the size alone would take.
      if (Ctx.Opts.IsForClvk && Size &&
          End % sizeof(Word) + Size > alignTo(Size, sizeof(Word)))
        End = alignTo(End, sizeof(Word));
      Places.Offsets.push_back(End);
      End += Size;
    }
    Places.End = End;
    return End;
  };
  Word FactBytes = 0;
  Word NumResources = 0;
  for (Argument &Parameter : Kernel.args()) {
    FactBytes += sizeof(Word) * Facts.lookup(&Parameter).size();
    NumResources += !getPassedType(Parameter) && !isInLocalMemory(Parameter);
  }
  Word Start = Host.getPushedBytes();
  uint64_t End = PlaceValuesAt(Start);
  bool PrefersBuffer =
      Ctx.Opts.PassesValuesInBuffer ||
      (GivesEachKernelASet && Host.hasBuffers() && !NumResources);
  Places.IsPushed = End == Start ||
                    (!PrefersBuffer && alignTo(End, sizeof(Word)) + FactBytes <=
                                           Ctx.Opts.PushConstantBytes);
  Places.FactsStart =
      Places.IsPushed ? alignTo(Places.End, sizeof(Word)) : Start;
  Places.FactsEnd = Places.FactsStart + FactBytes;
  if (Places.IsPushed)
    return Places;
  // clvk keeps the facts in the same bytes as the values.
  PlaceValuesAt(Ctx.Opts.IsForClvk && FactBytes ? Places.FactsEnd : 0);
  if (Ctx.Target.bindsBuffers())
    Places.BlockBinding = NumResources;
  else
    Places.FirstBinding = 1;
  return Places;
}

void InterfaceLowering::reflectValue(Argument &Parameter,
                                     const Layout &Places) {
  Word Offset = Places.Offsets[Parameter.getArgNo()];
  Word Size = M.getDataLayout().getTypeAllocSize(getPassedType(Parameter));
  if (Places.IsPushed)
    Host.reflectArgument(isBuffer(Parameter)
                             ? reflect_ArgumentPointerPushConstant
                             : reflect_ArgumentPodPushConstant,
                         Parameter, Offset, Size);
  else
    Host.reflectArgument(isBuffer(Parameter) ? reflect_ArgumentPointerUniform
                                             : reflect_ArgumentPodUniform,
                         Parameter, ArgumentSet, Places.BlockBinding, Offset,
                         Size);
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
  reflectKernel(Host, Kernel, Printing.contains(&Kernel));
  Layout Places = layOut(Kernel);
  if (Places.FactsEnd > Ctx.Opts.PushConstantBytes)
    return Ctx.error(Kernel, "the formats of its images and the masks of its "
                             "samplers do not fit into " +
                                 Twine(Ctx.Opts.PushConstantBytes) +
                                 " bytes of push constants");
  B.SetInsertPoint(&Kernel.front(), Kernel.front().begin());
  Value *Pushed = createPushConstants(Kernel, Places);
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
    } else if (isInLocalMemory(Parameter)) {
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
  if (!GivesEachKernelASet)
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
  if (!Ctx.Target.bindsBuffers() &&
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

/// clvk has three sets, and numbers those of each kernel without a gap. But a
/// buffer of the module has one number. So the kernels that get a buffer must
/// all have a set of arguments, or none of them. That of the tables goes to
/// every kernel. Returns whether it can.
bool InterfaceLowering::chooseSetsForClvk() {
  constexpr unsigned MaxSets = 3;
  auto HasSet = [](const Function &F) {
    return !all_of(F.args(), isInLocalMemory);
  };
  auto Kernels = make_filter_range(M, isEntryPoint);
  HasArgumentSet = any_of(Kernels, [&](const Function &F) {
    return HasSet(F) && (Printing.empty() || Printing.contains(&F));
  });
  bool AllAgree = true;
  for (const Function &F : Kernels) {
    if (HasSet(F) == HasArgumentSet)
      continue;
    AllAgree = false;
    if (Printing.contains(&F))
      Ctx.error(F, "clvk cannot let both a kernel with arguments print and one "
                   "without; give this one an argument, or " +
                       Ctx.Target.suggestAddresses());
  }
  return AllAgree && ArgumentSet + HasArgumentSet + !Printing.empty() < MaxSets;
}

void InterfaceLowering::run() {
  if (NamedMDNode *Given = M.getNamedMetadata(ReflectionKind))
    Given->eraseFromParent();
  if (!checkTarget())
    return;
  recordWidths(Ctx.Target, M);
  normalizeSamplers(Ctx, Facts);
  lowerFormatQueries(Ctx, Facts);
  bindLiteralSamplers();
  lowerBuiltInVariables(Host);
  // The strings of printf are gone before the tables move.
  if (GlobalVariable *Buffer = lowerPrintf(Host))
    for (const Function *F : findUsingFunctions(*Buffer))
      Printing.insert(F);
  bool HasSetForTables = !GivesEachKernelASet || chooseSetsForClvk();
  moveProgramMemory(Host, Ctx.Opts.UploadsConstants && HasSetForTables);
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
