//===- SPIRVPrepareGlobals.cpp - Make globals expressible -----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Afterwards there are no aliases and no llvm.* variables, no function calls
// an entry point, no writable variable's initializer leads back to itself, and
// no instruction has a constant expression for an operand.
//
//===----------------------------------------------------------------------===//

#include "SPIRVMetadata.h"
#include "SPIRVPasses.h"
#include "SPIRVSubtarget.h"
#include "SPIRVTypes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace llvm::SPIRV;

static void removeAliasesAndLists(Module &M) {
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases())) {
    if (!Alias.hasLocalLinkage())
      reportWarning(M, "the alias '" + Alias.getName() +
                           "' is not exported: SPIR-V gives a symbol one name");
    Alias.replaceAllUsesWith(Alias.getAliasee());
    Alias.eraseFromParent();
  }
  for (GlobalVariable &Variable : make_early_inc_range(M.globals())) {
    if (Variable.getName().starts_with("llvm.") && Variable.use_empty())
      Variable.eraseFromParent();
    else if (Variable.hasAvailableExternallyLinkage())
      Variable.setInitializer(nullptr);
  }
  if (!M.getModuleInlineAsm().empty())
    reportError(M, "SPIR-V has no module-level inline assembly");
}

static bool isCall(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && Call->isCallee(&U);
}

/// A block holds the address of its function, but clang calls that by name and
/// enqueues a kernel around it. So blocks need no function pointers.
static void forgetBlockAddress(Function &F) {
  if (F.hasLocalLinkage() &&
      F.getName().rtrim("0123456789_.").ends_with("_block_invoke"))
    F.replaceUsesWithIf(Constant::getNullValue(F.getType()),
                        [](Use &U) { return !isCall(U); });
}

/// SPIR-V forbids a call of an entry point, so the callers get a copy.
static void separateEntryPoint(Function &Kernel) {
  if (!Kernel.getReturnType()->isVoidTy())
    reportError(Kernel, "a kernel has to return void");
  if (none_of(Kernel.uses(), isCall))
    return;
  ValueToValueMapTy Map;
  Function *Copy = CloneFunction(&Kernel, Map);
  Copy->setName(Kernel.getName() + ".callable");
  Copy->setLinkage(GlobalValue::InternalLinkage);
  Copy->setCallingConv(CallingConv::SPIR_FUNC);
  Copy->removeFnAttr("hlsl.shader");
  Kernel.replaceUsesWithIf(Copy, isCall);
}

namespace {
/// An initializer can only name variables that are declared before it. The
/// pointer that would close a cycle starts out as all ones instead, and each
/// way into the module swaps the real one in. Since the swap is atomic and
/// happens only while the placeholder is there, it never undoes a store.
class CycleBreaker {
public:
  explicit CycleBreaker(Module &M) : M(M), DL(M.getDataLayout()) {}
  void run();

private:
  struct Fixup {
    GlobalVariable *Holder;
    uint64_t Offset;
    Constant *Pointer;
  };

  void visit(GlobalVariable &Variable);
  bool leadsBack(Constant *C);
  Constant *cut(GlobalVariable &Holder, Constant *C, uint64_t Offset);

  Module &M;
  const DataLayout &DL;
  /// True once the variable is finished.
  DenseMap<GlobalVariable *, bool> Visited;
  SmallVector<Fixup> Fixups;
};
} // namespace

bool CycleBreaker::leadsBack(Constant *C) {
  if (auto *Variable = dyn_cast<GlobalVariable>(C)) {
    visit(*Variable);
    return !Visited[Variable];
  }
  return isa<ConstantExpr>(C) &&
         count_if(C->operand_values(), [&](Value *Operand) {
           return leadsBack(cast<Constant>(Operand));
         });
}

Constant *CycleBreaker::cut(GlobalVariable &Holder, Constant *C,
                            uint64_t Offset) {
  Type *Ty = C->getType();
  if (isa<ConstantStruct, ConstantArray>(C)) {
    auto *Struct = dyn_cast<StructType>(Ty);
    SmallVector<Constant *> Members;
    for (auto [Index, Member] : enumerate(C->operand_values()))
      Members.push_back(cut(Holder, cast<Constant>(Member),
                            Offset + getMemberOffset(Ty, Index, DL)));
    return Struct ? ConstantStruct::get(Struct, Members)
                  : ConstantArray::get(cast<ArrayType>(Ty), Members);
  }
  if (!leadsBack(C) || Holder.getAddressSpace() != GlobalSpace ||
      !(Ty->isPointerTy() || Ty->isIntegerTy(DL.getPointerSizeInBits())))
    return C;
  Fixups.push_back({&Holder, Offset, C});
  Holder.setConstant(false);
  Constant *Ones = Constant::getAllOnesValue(DL.getIntPtrType(M.getContext()));
  return Ty->isPointerTy() ? ConstantExpr::getIntToPtr(Ones, Ty) : Ones;
}

void CycleBreaker::visit(GlobalVariable &Variable) {
  if (!Visited.try_emplace(&Variable, false).second)
    return;
  if (Variable.hasInitializer())
    Variable.setInitializer(cut(Variable, Variable.getInitializer(), 0));
  Visited[&Variable] = true;
}

void CycleBreaker::run() {
  for (GlobalVariable &Variable : M.globals())
    visit(Variable);
  if (Fixups.empty())
    return;
  for (Function &F : M) {
    if (F.isDeclaration() || (F.hasLocalLinkage() && !isEntryPoint(F)))
      continue;
    F.removeFnAttr(Attribute::Memory);
    IRBuilder<> B(&*F.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    for (const Fixup &Fix : Fixups) {
      Type *Address = DL.getIntPtrType(M.getContext());
      B.CreateAtomicCmpXchg(
          B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Fix.Holder, Fix.Offset),
          Constant::getAllOnesValue(Address),
          B.CreateBitOrPointerCast(Fix.Pointer, Address), std::nullopt,
          AtomicOrdering::Monotonic, AtomicOrdering::Monotonic);
    }
  }
}

static void findExpressions(Constant *C, SmallSetVector<Constant *, 8> &Found) {
  if (isa<ConstantExpr>(C))
    Found.insert(C);
  if (isa<ConstantExpr, ConstantAggregate>(C))
    for (Value *Operand : C->operand_values())
      findExpressions(cast<Constant>(Operand), Found);
}

static void expandConstantExpressions(Module &M) {
  SmallSetVector<Constant *, 8> Found;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      for (Value *Operand : I.operand_values())
        if (auto *C = dyn_cast<Constant>(Operand))
          findExpressions(C, Found);
  convertUsersOfConstantsToInstructions(
      Found.getArrayRef(), /*RestrictToFunc=*/nullptr,
      /*RemoveDeadConstants=*/false, /*IncludeSelf=*/true);
}

void SPIRV::prepareGlobals(Module &M, const SPIRVSubtarget &ST) {
  removeAliasesAndLists(M);
  for (Function &F : M)
    if (isEntryPoint(F))
      separateEntryPoint(F);
    else if (!ST.getFeatures().has(Extension::SPV_INTEL_function_pointers))
      forgetBlockAddress(F);
  CycleBreaker(M).run();
  expandConstantExpressions(M);
}
