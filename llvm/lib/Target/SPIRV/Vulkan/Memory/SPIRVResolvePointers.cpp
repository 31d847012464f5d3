//===- SPIRVResolvePointers.cpp -------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In Vulkan a pointer is a way from a variable to a part of it, and nothing can
// cast, move or choose one. So each access is rebuilt from the object and the
// offset that its pointer stands for. Where that may be one of several objects,
// each gets a branch:
//
//   %p = select %c, @a, (@b + 4)        %which = select %c, 1, 2
//   store 7, %p                    =>   %offset = select %c, 0, 4
//                                       if (%which == 1) @a[%offset / 4] = 7
//                                       if (%which == 2) @b[%offset / 4] = 7
//
// A pointer into global memory is a device address, and only becomes a pointer
// again at each access. With 32 bits, each buffer is an object too.
//
// The work has four stages:
//
//  1. Sort the instructions. An object that is only used as it was declared is
//     plain, and stays as it is with all its uses.
//  2. Tell each other object of every access that may reach it. It then chooses
//     one type that serves them all, and makes a new variable of that.
//  3. Build each access again, beside the old one. The locations are made from
//     the old pointers, so all of those are still needed.
//  4. Put the new values in place, and erase the old pointers.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVCarriers.h"
#include "Support/SPIRVMetadata.h"
#include "Utils/SPIRVBuildIf.h"
#include "Utils/SPIRVValues.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "Vulkan/Memory/SPIRVAddressMap.h"
#include "Vulkan/Memory/SPIRVConditionalLoads.h"
#include "Vulkan/Memory/SPIRVLocalViews.h"
#include "Vulkan/Memory/SPIRVMemoryObject.h"
#include "Vulkan/Memory/SPIRVMemorySteps.h"
#include "Vulkan/Memory/SPIRVShaderImages.h"
#include "Vulkan/Memory/SPIRVSimplifyPointers.h"
#include "Vulkan/Memory/SPIRVTaggedAddresses.h"
#include "Vulkan/Memory/SPIRVTextures.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/Debug.h"
#include "llvm/Transforms/Utils/Local.h"
#include <deque>

using namespace llvm;
using namespace llvm::SPIRV;

#define DEBUG_TYPE "spirv-resolve-pointers"

namespace {
class PointerResolver {
public:
  explicit PointerResolver(ModuleContext &Ctx)
      : Ctx(Ctx), DL(Ctx.M.getDataLayout()), B(Ctx), Encoding(chooseEncoding()),
        Origins(Ctx, Encoding.get()), Images(B) {}
  void run();

private:
  /// Is given an object, or null for a device address.
  using Action = function_ref<Value *(Value *, const PointerLocation &)>;

  std::unique_ptr<PointerNumbers> chooseEncoding() {
    if (Ctx.Target.bindsBuffers())
      return std::make_unique<AddressMap>(Ctx, Buffers);
    return std::make_unique<TaggedAddresses>();
  }
  Value *getBase(Value *Pointer) { return decomposePointer(Pointer, DL).Base; }
  MemoryObject *getMemory(Value *Object);
  ShaderAccess withLocation(const ShaderAccess &Access, Value *Start);
  ResourceUse getUse(Value *Object, const PointerLocation &Place) {
    return {cast<GlobalVariable>(Object), Place.Element,
            NonUniform.contains(Object)};
  }

  void sortInstructions();
  void sort(Instruction &I);
  bool isPlain(Value *Pointer);

  void checkWithoutAddresses(const ShaderAccess &Access,
                             const PointerOrigin &Origin);
  void createVariables();

  void buildReplacements();
  void replace(Instruction &I, function_ref<Value *()> Build);
  Value *rewrite(const ShaderAccess &Access);
  Value *rewriteHandleUse(CallInst &Call);
  Value *dispatch(Value *Pointer, Type *Ty, Action Act);

  void commitReplacements();
  void eraseOldPointers();

  ModuleContext &Ctx;
  const DataLayout &DL;
  BuiltinBuilder B;
  BufferViews Buffers;
  std::unique_ptr<PointerNumbers> Encoding;
  PointerOrigins Origins;
  ConditionalLoads Conditional;
  ShaderImages Images;
  /// The answers of isPlain, by object.
  DenseMap<Value *, bool> PlainObjects;
  /// The new form of each object that is not plain. MemoryPool owns them.
  MapVector<Value *, MemoryObject *> Memories;
  std::deque<MemoryObject> MemoryPool;
  /// The arrays of resources from which the lanes may choose differently.
  SmallPtrSet<Value *, 4> NonUniform;

  // What is built again.
  SmallVector<ShaderAccess, 0> Accesses;
  /// The instructions that take an image, a sampler or a buffer as a whole.
  SmallVector<CallInst *> HandleUses;
  SmallVector<Instruction *> CastsToNumbers;
  SmallVector<std::pair<Instruction *, WeakTrackingVH>, 0> Replacements;

  // What only goes away.
  SmallVector<AllocaInst *> OldVariables;
  SmallVector<Instruction *> OldPointers;
  SmallVector<Instruction *> LifetimeMarkers;
};
} // namespace

static std::optional<ShaderAccess> getAccess(Instruction &I) {
  if (isa<LoadInst, StoreInst>(I))
    return ShaderAccess{&I,
                        isa<StoreInst>(I),
                        getLoadStoreType(&I),
                        {},
                        getLoadStoreAlignment(&I)};
  if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
    return ShaderAccess{&I, 0, I.getOperand(1)->getType()};
  if (getBuiltinInstr(I))
    for (unsigned Position : seq(cast<CallInst>(I).arg_size()))
      if (Type *Ty = cast<CallInst>(I).getParamElementType(Position))
        return ShaderAccess{&I, Position, Ty};
  return std::nullopt;
}

/// In IR an index may go past its array or its vector, into the next part of
/// the object. In Vulkan it may not. \p IsWhole says that there is no such
/// part.
static bool hasPlainIndices(const GetElementPtrInst &GEP, bool IsWhole) {
  Type *Outer = GEP.getSourceElementType();
  if (!GEP.hasIndices() ||
      GEP.getOperand(1) !=
          ConstantInt::get(Type::getInt32Ty(GEP.getContext()), 0))
    return false;
  for (Value *Index : drop_begin(GEP.indices())) {
    auto *Known = dyn_cast<ConstantInt>(Index);
    uint64_t Length =
        Outer->isVectorTy() ? getLanes(Outer) : getNumMembers(Outer);
    if (!Index->getType()->isIntegerTy(32) ||
        (Known ? Known->uge(Length) : !IsWhole || !Outer->isArrayTy()))
      return false;
    Outer = GetElementPtrInst::getTypeAtIndex(Outer, Index);
    IsWhole = false;
  }
  return true;
}

/// Whether Vulkan takes the uses of \p Pointer, to \p Ty, as they are.
static bool isUsedAsDeclared(Value *Pointer, Type *Ty, const Features &Target) {
  return all_of(Pointer->uses(), [&](Use &U) {
    auto *I = dyn_cast<Instruction>(U.getUser());
    if (auto *GEP = dyn_cast_if_present<GetElementPtrInst>(I))
      return GEP->getSourceElementType() == Ty &&
             hasPlainIndices(*GEP, /*IsWhole=*/getObject(Pointer)) &&
             hasExactLayout(Ty, Target) &&
             isUsedAsDeclared(GEP, GEP->getResultElementType(), Target);
    std::optional<ShaderAccess> Access = I ? getAccess(*I) : std::nullopt;
    return Access ? Access->Position == U.getOperandNo() && Access->Ty == Ty &&
                        (!Access->IsIndivisible ||
                         Pointer->getType()->getPointerAddressSpace() ==
                             LocalSpace)
                  : I && I->isLifetimeStartOrEnd();
  });
}

/// Whether \p Object, an alloca or a variable, needs no rewriting.
static bool isPlainObject(Value *Object, ModuleContext &Ctx) {
  const Features &Target = Ctx.Target;
  auto *Variable = dyn_cast<GlobalVariable>(Object);
  // If one variable in local memory is a block, all must be.
  if (Variable && Variable->getAddressSpace() == LocalSpace &&
      Ctx.get<LocalLayout>().isExplicit())
    return false;
  if (Variable &&
      !is_contained({LocalSpace, InputSpace, OutputSpace, InvocationSpace},
                    Variable->getAddressSpace()))
    return false;
  Type *Ty = Variable ? Variable->getValueType()
                      : cast<AllocaInst>(Object)->getAllocatedType();
  bool HoldsReference = containsType(Ty, [](Type *Part) {
    return Part->isPtrOrPtrVectorTy() || isResourceHandle(Part);
  });
  // As it is, each of its bytes would take a word.
  bool IsToBePacked = !Ty->isIntegerTy() && containsType(Ty, [&](Type *Part) {
    return isEmulatedNarrow(Part->getScalarType(), Target);
  });
  return !HoldsReference && !IsToBePacked && !hasLongInitializer(*Object) &&
         isUsedAsDeclared(Object, Ty, Target);
}

/// Whether \p Pointer goes into an object that needs no rewriting.
bool PointerResolver::isPlain(Value *Pointer) {
  Value *Base = getBase(Pointer);
  // Only a library has such parameters left. The selector checks their uses.
  if (isa<Argument>(Base))
    return true;
  if (!isa<AllocaInst, GlobalVariable>(Base))
    return false;
  auto [Found, IsNew] = PlainObjects.try_emplace(Base);
  if (IsNew) {
    Found->second = isPlainObject(Base, Ctx);
    LLVM_DEBUG(dbgs() << (Found->second ? "Keeping " : "Rebuilding ") << *Base
                      << '\n');
  }
  return Found->second;
}

/// Returns null for an image, a sampler, or a kernel's buffer.
MemoryObject *PointerResolver::getMemory(Value *Object) {
  assert(getObject(Object) == Object && "Only an object has memory");
  TargetExtType *Handle = getResourceType(Object);
  if (Handle ? !isTargetType(Handle, BufferTypeName) : isBoundBuffer(Object))
    return nullptr;
  MemoryObject *&Memory = Memories[Object];
  if (!Memory)
    Memory = &MemoryPool.emplace_back(*Object, Ctx);
  return Memory;
}

/// Adds what the pointer says of the place in an object. \p Start stands for
/// the offset of its base, if that is no object itself.
ShaderAccess PointerResolver::withLocation(const ShaderAccess &Access,
                                           Value *Start) {
  auto [Base, Offset, Coordinates] =
      decomposePointer(Access.I->getOperand(Access.Position), DL);
  PointerOrigin Origin = Origins.get(Base);
  Align Multiple = std::min(Origin.Multiple, Offset.getMultiple(DL));
  if (!Origin.MayBeMisaligned && !isMisalignedMember({Base, Offset}, DL))
    Multiple = std::max(Multiple, Access.Multiple);
  if (!getObject(Base))
    Offset.Terms.insert(Offset.Terms.begin(), {Start, 1});
  return {Access.I, Access.Position, Access.Ty, Offset,
          Access.IsIndivisible ? DL.getABITypeAlign(Access.Ty) : Multiple};
}

static bool isReference(const Value *V) {
  return V->getType()->isPointerTy() || isResourceHandle(V->getType()) ||
         getTypeClass(V->getType()) == SampledImageClass;
}

static bool hasWrongParameters(const TargetExtType *Handle) {
  if (getTypeClass(Handle) == SamplerClass)
    return false;
  return Handle->getNumTypeParameters() != 1 ||
         Handle->getNumIntParameters() < (isTargetType(Handle, BufferTypeName)
                                              ? 2U
                                              : unsigned(NumImageParameters));
}

void PointerResolver::sort(Instruction &I) {
  if (Value *Resource = isa<LoadInst>(I) ? getObject(&I) : nullptr) {
    if (hasWrongParameters(getResourceType(Resource)))
      Ctx.error(I,
                "the type " + quote(I.getType()) + " has the wrong parameters");
    if (findDecoration(I, Decoration::NonUniform))
      NonUniform.insert(Resource);
    OldPointers.push_back(&I);
  } else if (std::optional<ShaderAccess> Access = getAccess(I)) {
    if (!isPlain(I.getOperand(Access->Position)))
      Accesses.push_back(*Access);
  } else if (isa<PtrToIntInst>(I) && !isNumberAsPointer(I.getOperand(0))) {
    CastsToNumbers.push_back(&I);
  } else if (I.isLifetimeStartOrEnd()) {
    LifetimeMarkers.push_back(&I);
  } else if (auto *Alloca = dyn_cast<AllocaInst>(&I)) {
    if (!isPlain(Alloca))
      OldVariables.push_back(Alloca);
  } else if (isReference(&I)) {
    if (!isNumberAsPointer(&I) && !isPlain(&I))
      OldPointers.push_back(&I);
  } else if (auto *Call = dyn_cast<CallInst>(&I);
             Call && !Call->arg_empty() && isReference(I.getOperand(0)) &&
             !I.getOperand(0)->getType()->isPointerTy() &&
             (getBuiltinInstr(I) || callsShaderIntrinsic(&I, "image") ||
              callsShaderIntrinsic(&I, "resource.getdimensions.x"))) {
    HandleUses.push_back(Call);
  }
}

void PointerResolver::sortInstructions() {
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F))
      sort(I);
  if (Ctx.Opts.IsForClvk && Ctx.Target.bindsBuffers())
    checkComparedBuffers(Ctx, Origins);
}

/// The number of a pointer means nothing to the host, nor to another launch.
void PointerResolver::checkWithoutAddresses(const ShaderAccess &Access,
                                            const PointerOrigin &Origin) {
  auto IsOfHost = [](Value *Object) {
    return Object->getType()->getPointerAddressSpace() >= StorageBufferSpace ||
           getResourceType(Object);
  };
  auto *Cast =
      dyn_cast<IntToPtrInst>(getBase(Access.I->getOperand(Access.Position)));
  bool IsForeign = Origin.Objects.empty()
                       ? Cast && !isa<Constant>(Cast->getOperand(0)) &&
                             is_contained({GlobalSpace, ConstantSpace},
                                          Cast->getAddressSpace())
                       : Access.I->hasMetadata(MovesPointerKind) &&
                             all_of(Origin.Objects, IsOfHost);
  if (IsForeign && !Ctx.hasErrors())
    Ctx.error(*Access.I, NoStoredPointers + Ctx.Target.suggestAddresses());
}

void PointerResolver::createVariables() {
  // No location is built yet. Only what its offset is a multiple of counts.
  Value *AnyStart = UndefValue::get(B.getInt32Ty());
  for (const ShaderAccess &Access : Accesses) {
    PointerOrigin Origin =
        Origins.get(getBase(Access.I->getOperand(Access.Position)));
    if (Ctx.Target.bindsBuffers())
      checkWithoutAddresses(Access, Origin);
    for (Value *Object : Origin.Objects) {
      if (isa<Argument>(Object))
        return Ctx.error(
            *Access.I,
            "Vulkan cannot choose between a parameter and another pointer");
      if (MemoryObject *Memory = getMemory(Object))
        Memory->note(withLocation(Access, AnyStart));
    }
  }
  // A buffer needs its variable even if only its length is asked for.
  for (CallInst *Call : HandleUses) {
    PointerOrigin Origin = Origins.get(Call->getArgOperand(0));
    for (Value *Object : Origin.Objects)
      getMemory(Object);
  }
  for (auto [Object, Memory] : Memories) {
    Memory->IsNonUniform = NonUniform.contains(Object);
    Memory->createVariable();
  }
}

/// Does \p Act for the object that \p Pointer goes into, behind a branch for
/// each if there are several. Returns the result, which has the type \p Ty.
Value *PointerResolver::dispatch(Value *Pointer, Type *Ty, Action Act) {
  Value *Base = getBase(Pointer);
  PointerOrigin Origin = Origins.get(Base);
  PointerLocation Place = Origins.locate(Base);
  SmallVector<Value *> Choices(Origin.Objects.getArrayRef());
  if (Origin.MayBeAddress)
    Choices.push_back(nullptr);
  LLVM_DEBUG({
    for (Value *Object : Choices)
      if (Object)
        dbgs() << "    in " << *Object << '\n';
      else
        dbgs() << "    at a device address\n";
  });
  if (Choices.size() == 1)
    return Act(Choices.front(), Place);
  // An access is never reached if its pointer can only be null, poison or a
  // number that no object has.
  if (Choices.empty() && !Origin.MayBeNumber &&
      !isa<ConstantData, PHINode, SelectInst>(Base))
    B.fail("it is not known which variable or resource it uses");
  Value *Result = PoisonValue::get(Ty);
  buildWithBranches(B, [&] {
    for (Value *Object : Choices) {
      Value *IsChosen = B.CreateICmpEQ(
          Place.Which, Object ? Origins.getNumber(Object) : B.getInt32(0));
      Value *Either = buildIf(B, IsChosen, Ty->isVoidTy() ? nullptr : Result,
                              [&] { return Act(Object, Place); });
      Result = Ty->isVoidTy() ? Result : Either;
    }
  });
  return Result;
}

Value *PointerResolver::rewrite(const ShaderAccess &Access) {
  Value *Pointer = Access.I->getOperand(Access.Position);
  return dispatch(
      Pointer, Access.I->getType(),
      [&](Value *Object, const PointerLocation &Place) {
        if (!Object) {
          ShaderAccess Relative = Access;
          Relative.Offset = decomposePointer(Pointer, DL).Offset;
          Value *Start = B.CreateZExt(Place.Offset, B.getInt64Ty());
          return accessDeviceAddress(B, Relative,
                                     Conditional.guard(B, *Access.I, Start));
        }
        ShaderAccess Located = withLocation(Access, Place.Offset);
        if (isBoundBuffer(Object))
          return Buffers.access(B, Located, cast<GlobalVariable>(*Object));
        assert(!PlainObjects.lookup(Object) &&
               "An object is both kept and rebuilt");
        assert((Memories.contains(Object) || getResourceType(Object)) &&
               "An object was not told of this access");
        if (MemoryObject *Memory = getMemory(Object))
          return Memory->access(B, Located, Place.Element);
        Value *Own = decomposePointer(Pointer, DL).Coordinates;
        return Images.accessTexel(getUse(Object, Place), Located,
                                  Own ? Own : Place.Coordinates);
      });
}

Value *PointerResolver::rewriteHandleUse(CallInst &Call) {
  Value *Handle = Call.getArgOperand(0);
  Value *Sampler = nullptr;
  if (auto *Both = dyn_cast<CallInst>(Handle);
      Both && getBuiltinInstr(*Both) == &getInstr(OpSampledImage)) {
    Handle = Both->getArgOperand(0);
    Sampler = Both->getArgOperand(1);
  }
  bool IsOfShader = callsShaderIntrinsic(&Call, "image");
  if (IsOfShader && Call.arg_size() > 1 &&
      getTypeClass(Call.getArgOperand(1)->getType()) == SamplerClass)
    Sampler = Call.getArgOperand(1);
  auto Lower = [&](const ResourceUse &Image, const ResourceUse *With) {
    return IsOfShader ? lowerTextureCall(Images, Call, Image, With)
                      : Images.lower(Call, Image, With);
  };
  return dispatch(
      Handle, Call.getType(),
      [&](Value *Object, const PointerLocation &Place) -> Value * {
        ResourceUse Image = getUse(Object, Place);
        if (!IsOfShader && !getBuiltinInstr(Call))
          return getMemory(Object)
                     ? getMemory(Object)->getLength(B, Place.Element)
                     : Images.getWidth(Image);
        if (!Sampler)
          return Lower(Image, nullptr);
        return dispatch(Sampler, Call.getType(),
                        [&](Value *Chosen, const PointerLocation &Which) {
                          ResourceUse Use = getUse(Chosen, Which);
                          return Lower(Image, &Use);
                        });
      });
}

/// The instruction stays for now, since locations may still be made from it.
void PointerResolver::replace(Instruction &I, function_ref<Value *()> Build) {
  LLVM_DEBUG(dbgs() << I << '\n');
  B.SetInsertPoint(&I);
  Value *New = Build();
  if (std::string Failure = B.takeFailure(); !Failure.empty())
    Ctx.error(I, "cannot lower an access for Vulkan: " + Failure);
  B.isWithinBudget(I);
  Replacements.push_back({&I, New});
}

static StringRef describeUser(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  return Call && Call->getCalledFunction()
             ? Call->getCalledFunction()->getName()
             : I.getOpcodeName();
}

void PointerResolver::eraseOldPointers() {
  // What only holds a number for an aggregate stays.
  SmallPtrSet<Instruction *, 32> Old(OldPointers.begin(), OldPointers.end());
  Old.insert(LifetimeMarkers.begin(), LifetimeMarkers.end());
  erase_if(OldPointers, [](Instruction *I) {
    return isa<IntToPtrInst>(I) && I->hasOneUse() &&
           (isa<InsertValueInst>(I->user_back()) ||
            getReinterpreted(I->user_back()));
  });
  for (Instruction *I : OldPointers)
    for (User *U : I->users())
      if (!Old.contains(cast<Instruction>(U)))
        return Ctx.error(*cast<Instruction>(U),
                         "Vulkan cannot pass a pointer or a resource to '" +
                             describeUser(*cast<Instruction>(U)) + "'");
  append_range(OldPointers, LifetimeMarkers);
  for (Instruction *I : OldPointers)
    I->dropAllReferences();
  for (Instruction *I : OldPointers)
    I->eraseFromParent();
}

/// Removes the parts of locations that no access has needed, and the indices
/// that they have replaced. Those may form cycles through phis.
static void eraseUnusedNumbers(Function &F) {
  eraseUnused(F, [](Instruction &I) {
    return (isa<ZExtInst, SExtInst>(I) && I.use_empty()) ||
           (!I.hasName() && I.getType()->isIntegerTy() &&
            isa<PHINode, SelectInst, CastInst, BinaryOperator, ICmpInst>(I));
  });
}

static bool isImageQuery(const CallInst *Call) {
  const InstrInfo *Instr = getBuiltinInstr(*Call);
  return Instr && Instr->Name.starts_with("ImageQuery");
}

void PointerResolver::buildReplacements() {
  // Splitting a block moves what follows, so the last goes first.
  for (const ShaderAccess &Access : reverse(Accesses))
    replace(*Access.I, [&] { return rewrite(Access); });
  // The queries go last, when the accesses have told the types of the images.
  for (bool Queries : {false, true})
    for (CallInst *Call : reverse(HandleUses))
      if (isImageQuery(Call) == Queries)
        replace(*Call, [&] { return rewriteHandleUse(*Call); });
  for (Instruction *Cast : CastsToNumbers)
    replace(*Cast, [&] {
      Value *Pointer = Cast->getOperand(0);
      return B.CreateZExtOrTrunc(Cast->hasMetadata(WithinObjectKind)
                                     ? Origins.getOffset(B, Pointer)
                                     : Origins.getBits(B, Pointer),
                                 Cast->getType());
    });
  Origins.finish();
  Buffers.finish();
}

void PointerResolver::commitReplacements() {
  SmallPtrSet<Function *, 8> Changed;
  for (auto &[Old, New] : Replacements) {
    assert((Old->use_empty() || (New && New->getType() == Old->getType())) &&
           "A replacement of another type");
    Changed.insert(Old->getFunction());
    replaceInstruction(*Old, New);
  }
  eraseOldPointers();
  for (AllocaInst *Alloca : OldVariables)
    if (Alloca->use_empty())
      Alloca->eraseFromParent();
  for (Function *F : Changed)
    eraseUnusedNumbers(*F);
}

void PointerResolver::run() {
  for (auto Stage :
       {&PointerResolver::sortInstructions, &PointerResolver::createVariables,
        &PointerResolver::buildReplacements,
        &PointerResolver::commitReplacements})
    if (!Ctx.hasErrors())
      (this->*Stage)();
}

/// An input or an output is part of the interface, even if it is not used.
static void eraseUnusedVariables(Module &M) {
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    Variable.removeDeadConstantUsers();
    unsigned Space = Variable.getAddressSpace();
    bool IsInterface =
        (Space == InputSpace || Space == OutputSpace) && Variable.hasName();
    bool IsReflected = Space == LocalSpace && Variable.isUsedByMetadata() &&
                       isOwnType(Variable.getValueType());
    if (Variable.use_empty() && !IsInterface && !IsReflected)
      Variable.eraseFromParent();
  }
}

/// What is not used would keep its pointers, for which Vulkan has no type.
static void eraseUnusedDefinitions(Module &M) {
  for (bool Changed = true; std::exchange(Changed, false);)
    for (GlobalObject &Global : make_early_inc_range(M.global_objects())) {
      Global.removeDeadConstantUsers();
      if (Global.hasLocalLinkage() && Global.use_empty() &&
          !is_contained({InputSpace, OutputSpace}, Global.getAddressSpace()) &&
          !(isa<Function>(Global) && isEntryPoint(cast<Function>(Global)))) {
        Global.eraseFromParent();
        Changed = true;
      }
    }
}

/// The pointers that such calls pass are not what is wrong with them.
static void checkCallees(ModuleContext &Ctx) {
  for (Function &F : Ctx.M) {
    auto *Call = F.use_empty() ? nullptr : dyn_cast<CallInst>(F.user_back());
    if (Call && F.isDeclaration() && !F.isIntrinsic())
      Ctx.error(*Call, "'" + F.getName() +
                           "' is not defined, and Vulkan imports no functions");
  }
}

/// An object gets a type for all its accesses, and that needs its size.
static void checkAllocas(ModuleContext &Ctx) {
  for (Function &F : Ctx.M)
    for (Instruction &I : instructions(F))
      if (auto *Alloca = dyn_cast<AllocaInst>(&I);
          Alloca && !isa<Constant>(Alloca->getArraySize()))
        Ctx.error(I, "Vulkan has no private array of variable length; give it "
                     "a constant one");
}

static void resolvePointers(ModuleContext &Ctx) {
  if (any_of(Ctx.M, isEntryPoint)) {
    eraseUnusedDefinitions(Ctx.M);
    checkCallees(Ctx);
  }
  checkAllocas(Ctx);
  if (Ctx.hasErrors())
    return;
  cutLongChains(Ctx);
  expandCopies(Ctx);
  separatePointers(Ctx);
  passPointersAsNumbers(Ctx);
  if (Ctx.hasErrors())
    return;
  poolObjects(Ctx);
  PointerResolver(Ctx).run();
  if (!Ctx.hasErrors())
    eraseUnusedVariables(Ctx.M);
}

static bool hasUnresolvedPointer(Instruction &I) {
  if (isa<PHINode, SelectInst>(I))
    return I.getType()->isPointerTy();
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    return GEP->hasIndices() &&
           isa<AllocaInst, GlobalVariable>(GEP->getPointerOperand()) &&
           GEP->getOperand(1) !=
               Constant::getNullValue(GEP->getOperand(1)->getType());
  std::optional<ShaderAccess> Access = getAccess(I);
  if (!Access)
    return isa<MemCpyInst>(I);
  Value *Pointer = I.getOperand(Access->Position);
  Value *Base = decomposePointer(Pointer, I.getDataLayout()).Base;
  // Only a library has parameters left that are pointers.
  return !isa<Argument>(Base) &&
         (isResourceHandle(Base->getType()) ||
          is_contained({GlobalSpace, GenericSpace},
                       Pointer->getType()->getPointerAddressSpace()));
}

const Invariant SPIRV::ResolvedPointers = {
    "each access has indices into one variable, or a device address",
    [](ModuleContext &Ctx) {
      return hasNoInstruction(Ctx, hasUnresolvedPointer);
    }};

const Step SPIRV::ResolvePointers = {"spirv-resolve-pointers",
                                     "SPIRV resolve pointers",
                                     resolvePointers,
                                     /*Needs=*/
                                     {&PlainControlFlow, &CheckedCalls,
                                      &LegalOperations, &BoundResources,
                                      &HostedKernels},
                                     /*Leaves=*/{&ResolvedPointers}};

#undef DEBUG_TYPE
