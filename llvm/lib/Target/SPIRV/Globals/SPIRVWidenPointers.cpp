//===- SPIRVWidenPointers.cpp ---------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In C, one kind of pointer reaches both a stack and a global variable. In
// SPIR-V only a generic pointer does. So every 'ptr' of the module becomes one,
// and a cast follows each thing whose place is known:
//
//   @table = constant i32           @table = addrspace(1) constant i32
//   %slot = alloca ptr        =>    %own = alloca ptr addrspace(4)
//   store ptr @table, %slot         %slot = addrspacecast %own
//                                   store (addrspacecast @table), %slot
//
// All pointers have one size, so nothing moves in memory.
//
//===----------------------------------------------------------------------===//

#include "Calls/SPIRVInstructionCall.h"
#include "Globals/SPIRVRelocateGlobals.h"
#include "Support/SPIRVMetadata.h"
#include "Support/SPIRVVariables.h"
#include "Utils/SPIRVExpandConstants.h"
#include "Utils/SPIRVForwarders.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
class PointerWidener final : ValueMapTypeRemapper, ValueMaterializer {
public:
  explicit PointerWidener(ModuleContext &Ctx)
      : Ctx(Ctx), Private(PointerType::get(Ctx.M.getContext(), PrivateSpace)),
        Generic(PointerType::get(Ctx.M.getContext(), GenericSpace)) {}
  void run();

private:
  Type *remapType(Type *Ty) override;
  Value *materialize(Value *V) override;
  Constant *widen(Constant *C) { return MapValue(C, Map, Flags, this, this); }
  void widenSignature(Function &F);
  void widenBody(Function &F);
  void keepPrivate(Value &Address, BasicBlock::iterator Where);
  void restoreCallee(CallInst &Call);

  static constexpr auto Flags =
      RemapFlags(RF_NoModuleLevelChanges + RF_IgnoreMissingLocals);
  ModuleContext &Ctx;
  PointerType *Private, *Generic;
  DenseMap<Type *, Type *> Types;
  ValueToValueMapTy Map;
};
} // namespace

Type *PointerWidener::remapType(Type *Ty) {
  if (Ty == Private)
    return Generic;
  if (!Ty->getNumContainedTypes() || Ty->isTargetExtTy())
    return Ty;
  if (Type *Known = Types.lookup(Ty))
    return Known;
  auto Parts = to_vector(
      map_range(Ty->subtypes(), [&](Type *Part) { return remapType(Part); }));
  if (Ty->subtypes() == ArrayRef(Parts))
    return Types[Ty] = Ty;
  if (auto *Struct = dyn_cast<StructType>(Ty))
    return Types[Ty] = Struct->isLiteral()
                           ? StructType::get(Ty->getContext(), Parts,
                                             Struct->isPacked())
                           : StructType::create(Parts, Struct->getName(),
                                                Struct->isPacked());
  if (auto *Signature = dyn_cast<FunctionType>(Ty))
    return Types[Ty] = FunctionType::get(Parts[0], ArrayRef(Parts).drop_front(),
                                         Signature->isVarArg());
  if (auto *Vector = dyn_cast<VectorType>(Ty))
    return Types[Ty] = VectorType::get(Parts[0], Vector);
  return Types[Ty] = ArrayType::get(Parts[0], Ty->getArrayNumElements());
}

/// A cast between a plain and a generic pointer has nothing left to do.
Value *PointerWidener::materialize(Value *V) {
  if (isa<Function>(V) && V->getType() == Private)
    return ConstantExpr::getAddrSpaceCast(cast<Function>(V), Generic);
  auto *Cast = dyn_cast<ConstantExpr>(V);
  if (Cast && Cast->getOpcode() == Instruction::AddrSpaceCast &&
      remapType(Cast->getType()) == remapType(Cast->getOperand(0)->getType()))
    return widen(Cast->getOperand(0));
  return nullptr;
}

/// What is passed by value is private, but a caller's copy need not be. So the
/// callee makes its own.
static void copyByValueParameters(Function &F) {
  IRBuilder<> B(&F.getEntryBlock(), F.getEntryBlock().begin());
  for (Argument &Parameter : F.args()) {
    if (!Parameter.hasByValAttr())
      continue;
    Type *Ty = Parameter.getParamByValType();
    MaybeAlign Alignment = Parameter.getParamAlign();
    AllocaInst *Copy = B.CreateAlloca(Ty);
    Copy->setAlignment(std::max(Copy->getAlign(), Alignment.valueOrOne()));
    Parameter.replaceAllUsesWith(
        B.CreateAddrSpaceCast(Copy, Parameter.getType()));
    B.CreateMemCpy(Copy, Alignment, &Parameter, MaybeAlign(),
                   F.getDataLayout().getTypeAllocSize(Ty));
    F.removeParamAttrs(Parameter.getArgNo(),
                       AttributeMask()
                           .addAttribute(Attribute::ByVal)
                           .addAttribute(Attribute::Alignment)
                           .addAttribute(Attribute::NoAlias)
                           .addAttribute(Attribute::ReadNone)
                           .addAttribute(Attribute::WriteOnly));
  }
}

/// The host calls a kernel, so that keeps its signature.
void PointerWidener::widenSignature(Function &F) {
  if (F.getIntrinsicID() || isEntryPoint(F))
    return;
  if (!F.isDeclaration())
    copyByValueParameters(F);
  auto *Ty = cast<FunctionType>(remapType(F.getFunctionType()));
  if (Ty == F.getFunctionType())
    return;
  Function &New = changeSignature(F, Ty);
  for (Argument &Parameter : New.args())
    if (Type *Pointee = New.getParamStructRetType(Parameter.getArgNo())) {
      Parameter.removeAttr(Attribute::StructRet);
      Parameter.addAttr(Attribute::getWithStructRetType(New.getContext(),
                                                        remapType(Pointee)));
    }
}

/// Gives the users of \p Address, which already expect it, a generic pointer.
void PointerWidener::keepPrivate(Value &Address, BasicBlock::iterator Where) {
  auto *Cast =
      new AddrSpaceCastInst(PoisonValue::get(Private), Generic, "", Where);
  Address.mutateType(Generic);
  Address.replaceUsesWithIf(Cast, [](Use &) { return true; });
  Address.mutateType(Private);
  Cast->setOperand(0, &Address);
}

void PointerWidener::restoreCallee(CallInst &Call) {
  auto *Callee =
      dyn_cast<Function>(Call.getCalledOperand()->stripPointerCasts());
  if (!Callee)
    return;
  SmallVector<Type *> Overloads;
  if (Intrinsic::ID ID = Callee->getIntrinsicID();
      ID &&
      Intrinsic::getIntrinsicSignature(ID, Call.getFunctionType(), Overloads)) {
    CallInst *Retyped = IRBuilder<>(&Call).CreateIntrinsic(
        ID, Overloads, to_vector_of<Value *>(Call.args()));
    Callee = Retyped->getCalledFunction();
    Retyped->eraseFromParent();
  }
  Call.setCalledOperand(Callee);
  // Not every pointer of an intrinsic is overloaded.
  if (Callee->getIntrinsicID() &&
      Callee->getFunctionType() != Call.getFunctionType())
    return castPointersOfCall(Call, *Callee);
  for (const Argument &Parameter : Callee->args())
    if (!Parameter.hasByValAttr() && Parameter.getArgNo() < Call.arg_size())
      Call.removeParamAttr(Parameter.getArgNo(), Attribute::ByVal);
}

/// These have to name the variable itself.
static bool isHintAboutVariable(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         (I.isLifetimeStartOrEnd() ||
          is_contained({Intrinsic::invariant_start, Intrinsic::invariant_end},
                       Call->getIntrinsicID()));
}

void PointerWidener::widenBody(Function &F) {
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (isHintAboutVariable(I))
      replaceInstruction(I, PoisonValue::get(I.getType()));
    else
      RemapInstruction(&I, Map, Flags, this, this);
  }
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (isa<AllocaInst>(I)) {
      keepPrivate(I, std::next(I.getIterator()));
    } else if (isa<AddrSpaceCastInst>(I) &&
               I.getType() == I.getOperand(0)->getType()) {
      I.replaceAllUsesWith(I.getOperand(0));
      I.eraseFromParent();
    }
  }
  for (Argument &Parameter : F.args())
    if (Parameter.getType() == Private)
      keepPrivate(Parameter, F.getEntryBlock().begin());
    else if (Parameter.getType() != remapType(Parameter.getType()))
      Ctx.error(F, "a kernel cannot take a struct that holds a pointer into "
                   "address space 0");
  for (Instruction &I : make_early_inc_range(instructions(F)))
    if (auto *Call = dyn_cast<CallInst>(&I))
      restoreCallee(*Call);
  expandConstantExpressions(F);
}

void PointerWidener::run() {
  Module &M = Ctx.M;
  for (Function &F : make_early_inc_range(M))
    widenSignature(F);
  SmallVector<std::pair<GlobalVariable *, GlobalVariable *>> Variables;
  for (GlobalVariable &Old : M.globals()) {
    bool IsPlain = Old.getType() == Private;
    GlobalVariable &New =
        createSuccessor(Old, remapType(Old.getValueType()),
                        IsPlain ? GlobalSpace : Old.getAddressSpace());
    Map[&Old] = IsPlain ? ConstantExpr::getAddrSpaceCast(&New, Generic) : &New;
    Variables.push_back({&Old, &New});
  }
  for (auto [Old, New] : Variables)
    if (Old->hasInitializer())
      New->setInitializer(widen(Old->getInitializer()));
  for (Function &F : M)
    if (!F.isDeclaration())
      widenBody(F);
  Map.clear();
  for (GlobalVariable *Old : make_first_range(Variables))
    Old->dropAllReferences();
  for (GlobalVariable *Old : make_first_range(Variables)) {
    Old->removeDeadConstantUsers();
    Old->eraseFromParent();
  }
}

void SPIRV::widenPointers(ModuleContext &Ctx) { PointerWidener(Ctx).run(); }
