//===- SPIRVBreakCycles.cpp - Cycles among initializers -------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An initializer can only name variables that are declared before it. A walk in
// depth finds each pointer that would close a cycle. That starts out as all
// ones instead, and each way into the module swaps the real one in:
//
//   @a = global ptr @b          @a = global ptr @b
//   @b = global ptr @a    =>    @b = global ptr inttoptr (i64 -1 to ptr)
//                               ; in each kernel: cmpxchg @b, -1, @a
//
// Since the swap is atomic and happens only while the placeholder is there, it
// never undoes a store.
//
//===----------------------------------------------------------------------===//

#include "Prepare/SPIRVPrepareSteps.h"
#include "Support/SPIRVMetadata.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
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
  // Unlike any_of, this goes on to visit every operand.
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

void SPIRV::breakInitializerCycles(Module &M) { CycleBreaker(M).run(); }
