//===- SPIRVBindResources.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVMetadata.h"
#include "Vulkan/Interface/SPIRVInterfaceSteps.h"
#include "Vulkan/Interface/SPIRVResources.h"
#include "llvm/Analysis/ValueTracking.h"
#include <map>
#include <set>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// A call that gives a handle.
struct HandleRequest {
  CallInst *Call;
  /// For an implicit binding, this is only its place in the order.
  Word Binding, Set;
  bool IsImplicit;
  /// For a counter, that of its buffer.
  CallInst *Sized;
};
} // namespace

/// The operands of llvm.spv.resource.handlefrombinding.
enum HandleOperand : uint8_t {
  HandleCount = 2,
  HandleIndex,
  HandleName,
  NumHandleOperands
};

static bool givesHandle(const Value *V) {
  return (callsShaderIntrinsic(V, "resource.handlefrombinding") ||
          callsShaderIntrinsic(V, "resource.handlefromimplicitbinding")) &&
         cast<CallInst>(V)->arg_size() == NumHandleOperands;
}

/// An unused resource gets no variable, however little has been optimized.
static void addRequests(SmallVectorImpl<HandleRequest> &Requests,
                        StringRef Name, unsigned BindingIndex,
                        unsigned SetIndex, ModuleContext &Ctx) {
  for (CallInst *Call : findShaderIntrinsicCalls(Ctx.M, Name)) {
    if (Call->use_empty()) {
      Call->eraseFromParent();
      continue;
    }
    auto GetNumber = [](CallInst *From, unsigned Index) {
      return Index < From->arg_size()
                 ? dyn_cast<ConstantInt>(From->getArgOperand(Index))
                 : nullptr;
    };
    Value *Sized = givesHandle(Call) ? Call : Call->getOperand(0);
    ConstantInt *Binding = GetNumber(Call, BindingIndex);
    ConstantInt *Set = GetNumber(Call, SetIndex);
    if (!Binding || !Set || !givesHandle(Sized) ||
        !GetNumber(cast<CallInst>(Sized), HandleCount) ||
        !isResourceHandle(Call->getType()))
      Ctx.error(*Call, "'llvm.spv." + Name +
                           "' needs a constant set, binding and size, and "
                           "gives a buffer, an image or a sampler");
    else
      Requests.push_back({Call, Word(Binding->getZExtValue()),
                          Word(Set->getZExtValue()), Name.contains("implicit"),
                          cast<CallInst>(Sized)});
  }
}

/// !spirv.bindings has the numbers that the front end has given out, also to
/// resources that are not used: {set, binding}, or {set, binding, place in the
/// order}. In their order, the others take the first of their set that is free.
static void chooseImplicitBindings(MutableArrayRef<HandleRequest> Requests,
                                   ModuleContext &Ctx) {
  std::set<std::pair<Word, Word>> Taken;
  std::map<std::pair<Word, Word>, std::optional<Word>> Chosen;
  if (NamedMDNode *List = Ctx.M.getNamedMetadata("spirv.bindings")) {
    for (const MDNode *Node : List->operands()) {
      SmallVector<Word, 3> Numbers;
      for (const MDOperand &Operand : Node->operands())
        if (auto *Number = mdconst::dyn_extract_or_null<ConstantInt>(Operand))
          Numbers.push_back(Number->getLimitedValue(UINT32_MAX));
      if (Numbers.size() != Node->getNumOperands() || Numbers.size() < 2 ||
          Numbers.size() > 3)
        return Ctx.error(
            Ctx.M, "each node of !spirv.bindings needs two or three numbers");
      Taken.insert({Numbers[0], Numbers[1]});
      if (Numbers.size() == 3)
        Chosen[{Numbers[0], Numbers[2]}] = Numbers[1];
    }
    List->eraseFromParent();
  }
  for (const HandleRequest &Each : Requests)
    if (Each.IsImplicit)
      Chosen.try_emplace({Each.Set, Each.Binding});
    else
      Taken.insert({Each.Set, Each.Binding});
  for (auto &[Place, Binding] : Chosen)
    for (Word Next = 0; !Binding; ++Next)
      if (Taken.insert({Place.first, Next}).second)
        Binding = Next;
  for (HandleRequest &Each : Requests)
    if (Each.IsImplicit)
      Each.Binding = *Chosen.at({Each.Set, Each.Binding});
}

/// Gives \p Resource what the lists of metadata say of its \p Name.
static void addListedProperties(GlobalVariable &Resource, StringRef Name,
                                ModuleContext &Ctx) {
  for (auto [Kind, Operand] : {std::pair(ImageFormatsKind, ImageFormatOperand),
                               {ResourceDecorationsKind, DecorationOperand}}) {
    const NamedMDNode *List = Ctx.M.getNamedMetadata(Kind);
    if (!List)
      continue;
    for (const MDNode *Node : List->operands()) {
      if (Node->getNumOperands() != 2 ||
          !isa_and_present<MDNode>(Node->getOperand(1).get()))
        return Ctx.error(Ctx.M,
                         "each node of !" + Kind + " needs a name and a node");
      if (!Node->getOperand(0) || !Node->getOperand(0).equalsStr(Name))
        continue;
      Expected<EnumerantUse> Use = EnumerantUse::read(
          Operand, cast<MDNode>(Node->getOperand(1))->operands(), Ctx);
      if (!Use)
        return Ctx.error(Resource,
                         "invalid !" + Kind + ": " + toString(Use.takeError()));
      MDNode *Checked = Use->toMetadata(Resource.getContext());
      if (Operand == DecorationOperand)
        addDecorations(Resource, Checked);
      else
        Resource.setMetadata(Kind, Checked);
    }
  }
}

static void bindHandles(ModuleContext &Ctx) {
  SmallVector<HandleRequest> Requests;
  addRequests(Requests, "resource.counterhandlefrombinding", 1, 2, Ctx);
  addRequests(Requests, "resource.counterhandlefromimplicitbinding", 1, 2, Ctx);
  addRequests(Requests, "resource.handlefrombinding", 1, 0, Ctx);
  addRequests(Requests, "resource.handlefromimplicitbinding", 0, 1, Ctx);
  chooseImplicitBindings(Requests, Ctx);
  SmallPtrSet<const Function *, 4> MayDiverge;
  for (CallInst *Mark :
       findShaderIntrinsicCalls(Ctx.M, "resource.nonuniformindex"))
    MayDiverge.insert(Mark->getFunction());

  BuiltinBuilder B(Ctx);
  DenseMap<std::tuple<Word, Word, Word, Type *>, GlobalVariable *> Resources;
  for (const HandleRequest &Each : Requests) {
    Word Count = std::max<int64_t>(
        0, cast<ConstantInt>(Each.Sized->getArgOperand(HandleCount))
               ->getSExtValue());
    GlobalVariable *&Resource =
        Resources[{Each.Set, Each.Binding, Count, Each.Call->getType()}];
    StringRef Name;
    getConstantStringInfo(Each.Sized->getArgOperand(HandleName), Name);
    if (!Resource) {
      Resource = &createResource(
          Ctx.M, Each.Call->getType(), Each.Set, Each.Binding, Count,
          Name + (Each.Sized == Each.Call ? "" : ".counter"));
      addListedProperties(*Resource, Name, Ctx);
    }
    B.SetInsertPoint(Each.Call);
    Value *Index = Each.Sized->getArgOperand(HandleIndex);
    Value *Handle = loadHandle(B, *Resource, Index);
    if (!isa<Constant>(Index) && MayDiverge.contains(Each.Call->getFunction()))
      B.decorate(Handle, Decoration::NonUniform);
    replaceInstruction(*Each.Call, Handle);
  }
}

/// \p Node has the variable of a cbuffer's handle, and one for each member.
static void bindMembers(const MDNode &Node, ModuleContext &Ctx) {
  auto *Holder =
      Node.getNumOperands()
          ? mdconst::dyn_extract_or_null<GlobalVariable>(Node.getOperand(0))
          : nullptr;
  if (!Holder)
    return;
  GlobalVariable *Resource = nullptr;
  for (User *U : make_early_inc_range(Holder->users()))
    if (auto *Store = dyn_cast<StoreInst>(U))
      if (auto *Handle = dyn_cast<LoadInst>(Store->getValueOperand());
          Handle && getResourceType(Handle->getPointerOperand())) {
        Resource = cast<GlobalVariable>(Handle->getPointerOperand());
        Store->eraseFromParent();
      }
  auto *Layout =
      Resource && isTargetType(Resource->getValueType(), BufferTypeName)
          ? dyn_cast<StructType>(Resource->getValueType()->getContainedType(0))
          : nullptr;
  if (!Layout || !Holder->use_empty())
    return Ctx.error(
        *Holder,
        "a cbuffer needs one binding, and its handle can only be stored");
  const MDOperand *Next = Node.op_begin() + 1;
  for (auto [Index, Ty] : enumerate(Layout->elements())) {
    if (isPadding(Ty) || Next == Node.op_end())
      continue;
    auto *Member = mdconst::dyn_extract_or_null<GlobalVariable>(*Next++);
    if (!Member)
      continue;
    Member->removeDeadConstantUsers();
    SmallDenseMap<Function *, Value *> Addresses;
    for (Use &U : make_early_inc_range(Member->uses())) {
      if (!isa<Instruction>(U.getUser()))
        return Ctx.error(*Member, "an initializer cannot point into a cbuffer");
      Function *F = cast<Instruction>(U.getUser())->getFunction();
      Value *&Address = Addresses[F];
      if (IRBuilder<> B(&F->front(), F->front().begin()); !Address)
        Address = B.CreateAddrSpaceCast(
            B.CreateStructGEP(Layout,
                              createElementAddress(B, loadHandle(B, *Resource),
                                                   B.getInt32(0)),
                              Index),
            Member->getType());
      U.set(Address);
    }
    Member->eraseFromParent();
  }
  Holder->eraseFromParent();
}

static void bindResources(ModuleContext &Ctx) {
  bindHandles(Ctx);
  if (NamedMDNode *List = Ctx.M.getNamedMetadata("hlsl.cbs");
      List && !Ctx.hasErrors()) {
    for (const MDNode *Node : List->operands())
      bindMembers(*Node, Ctx);
    List->eraseFromParent();
  }
  if (!Ctx.Env.HostsKernels && !Ctx.hasErrors())
    keepHandlesAsNumbers(Ctx);
}

const Invariant SPIRV::BoundResources = {
    "each of HLSL's resources has a variable with a binding",
    [](ModuleContext &Ctx) {
      return !Ctx.M.getNamedMetadata("hlsl.cbs") &&
             hasNoInstruction(Ctx,
                              [](Instruction &I) { return givesHandle(&I); });
    }};

const Step SPIRV::BindResources = {
    "spirv-bind-resources", "SPIRV bind resources", bindResources,
    /*Needs=*/{&NoConstantExpressions, &InlinedReferences, &PlainSymbols},
    /*Leaves=*/{&BoundResources}};
