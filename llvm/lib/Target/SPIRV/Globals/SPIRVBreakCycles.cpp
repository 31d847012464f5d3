//===- SPIRVBreakCycles.cpp -----------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// An initializer can only name variables that are declared before it. So the
// variables of a cycle are put in an order, and a pointer to one that is not
// earlier starts out as a placeholder. A function swaps the real one in:
//
//   @a = global ptr @b          @a = global ptr @b
//   @b = global ptr @a    =>    @b = global ptr PLACEHOLDER
//                               @close() { if (!@closed) {
//                                 cmpxchg @b, PLACEHOLDER, @a; @closed = 1 } }
//
// Variables that initializers connect are a family. Each family has one such
// function, which is called first by every function that names a member. Since
// a swap happens only while the placeholder is there, it never undoes a store.
// Another module would not call it, so what leads to a placeholder is not
// exported.
//
//===----------------------------------------------------------------------===//

#include "Globals/SPIRVGlobalsSteps.h"
#include "Support/SPIRVComponents.h"
#include "Utils/SPIRVBuildIf.h"
#include "Utils/SPIRVExpandConstants.h"
#include "Utils/SPIRVSymbols.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::SPIRV;

/// It is no address, and unlike -1 nothing that a program would store.
static constexpr uint64_t Placeholder = 0xffc1c1e5ffc1c1e5;

namespace {
class CycleBreaker {
public:
  explicit CycleBreaker(ModuleContext &Ctx)
      : Ctx(Ctx), M(Ctx.M), DL(M.getDataLayout()), B(M.getContext()),
        Unset(ConstantInt::get(
            M.getContext(),
            APInt(64, Placeholder).trunc(DL.getPointerSizeInBits()))) {}
  void run();

private:
  struct Fixup {
    GlobalVariable *Holder;
    uint64_t Offset;
    Constant *Pointer;
  };

  void cutCycle(ArrayRef<const Value *> Component);
  bool leadsBack(const Value *C) const;
  Constant *cut(GlobalVariable &Holder, Constant *C, uint64_t Offset);
  Function &createCloser(ArrayRef<Fixup> Family);
  void withholdExports();
  void callClosers(const DenseMap<const Value *, Function *> &Closers);

  ModuleContext &Ctx;
  Module &M;
  const DataLayout &DL;
  IRBuilder<> B;
  Constant *Unset;
  /// The variables and the constants in their initializers.
  SetVector<const Value *> Members;
  EquivalenceClasses<const Value *> Families;
  /// Those of the current cycle that no initializer may name yet.
  DenseSet<const Value *> Later;
  SmallVector<Fixup> Fixups;
  /// The members that lead to a placeholder.
  DenseSet<const Value *> Incomplete;
};
} // namespace

bool CycleBreaker::leadsBack(const Value *C) const {
  return Later.contains(C) ||
         (isa<ConstantExpr>(C) &&
          any_of(cast<Constant>(C)->operand_values(),
                 [&](const Value *Operand) { return leadsBack(Operand); }));
}

Constant *CycleBreaker::cut(GlobalVariable &Holder, Constant *C,
                            uint64_t Offset) {
  Type *Ty = C->getType();
  if (isa<ConstantStruct, ConstantArray>(C)) {
    auto *Struct = dyn_cast<StructType>(Ty);
    SmallVector<Constant *> Parts;
    for (auto [Index, Part] : enumerate(C->operand_values()))
      Parts.push_back(cut(Holder, cast<Constant>(Part),
                          Offset + getMemberOffset(Ty, Index, DL)));
    return Struct ? ConstantStruct::get(Struct, Parts)
                  : ConstantArray::get(cast<ArrayType>(Ty), Parts);
  }
  if (!(Ty->isPointerTy() || Ty == Unset->getType()) || !leadsBack(C))
    return C;
  Fixups.push_back({&Holder, Offset, C});
  Holder.setConstant(false);
  return Ty->isPointerTy() ? ConstantExpr::getIntToPtr(Unset, Ty) : Unset;
}

/// Only global memory can be written, so the other variables come last. A cycle
/// of those alone stays, and is refused when they are declared.
void CycleBreaker::cutCycle(ArrayRef<const Value *> Component) {
  Later.clear();
  for (const Value *V : make_filter_range(Component, IsaPred<GlobalVariable>))
    Later.insert(V);
  for (const Value *V : Component)
    if (auto *Variable = dyn_cast<GlobalVariable>(const_cast<Value *>(V));
        Variable && Variable->getAddressSpace() == GlobalSpace) {
      Variable->setInitializer(cut(*Variable, Variable->getInitializer(), 0));
      Later.erase(Variable);
    }
}

Function &CycleBreaker::createCloser(ArrayRef<Fixup> Family) {
  StringRef Name = Family.front().Holder->getName();
  SyncScope::ID Device = M.getContext().getOrInsertSyncScopeID("device");
  Function &F = createProcedure(B, M, Name + ".close");
  auto Swap = [&](const Fixup &Fix) {
    B.CreateAtomicCmpXchg(
        B.CreateConstInBoundsGEP1_64(B.getInt8Ty(), Fix.Holder, Fix.Offset),
        Unset, B.CreateBitOrPointerCast(Fix.Pointer, Unset->getType()),
        std::nullopt, AtomicOrdering::Monotonic, AtomicOrdering::Monotonic,
        Device);
  };
  // The flag only saves time, which it cannot for a single swap.
  if (Family.size() == 1) {
    Swap(Family.front());
  } else {
    auto *Closed = new GlobalVariable(M, B.getInt32Ty(), /*isConstant=*/false,
                                      GlobalValue::InternalLinkage,
                                      B.getInt32(0), Name + ".closed", nullptr,
                                      GlobalValue::NotThreadLocal, GlobalSpace);
    LoadInst *IsClosed = B.CreateLoad(B.getInt32Ty(), Closed);
    IsClosed->setAtomic(AtomicOrdering::Acquire, Device);
    buildWithBranches(B, [&] {
      buildIf(B, B.CreateIsNull(IsClosed), nullptr, [&] {
        for_each(Family, Swap);
        B.CreateStore(B.getInt32(1), Closed)
            ->setAtomic(AtomicOrdering::Release, Device);
        return nullptr;
      });
    });
  }
  expandConstantExpressions(F);
  return F;
}

void CycleBreaker::callClosers(
    const DenseMap<const Value *, Function *> &Closers) {
  SetVector<std::pair<Function *, Function *>> Calls;
  for (const Value *Member : Members)
    if (Function *Closer = Closers.lookup(Families.getLeaderValue(Member)))
      for (User *U : const_cast<Value *>(Member)->users())
        if (auto *I = dyn_cast<Instruction>(U); I && I->getFunction() != Closer)
          Calls.insert({I->getFunction(), Closer});
  for (auto [Caller, Closer] : Calls) {
    B.SetInsertPointPastAllocas(Caller);
    B.CreateCall(Closer)->setCallingConv(Closer->getCallingConv());
  }
}

void CycleBreaker::withholdExports() {
  constexpr StringLiteral Reason =
      "it cannot be exported, since its initializer leads to a cycle of "
      "pointers; make it static, or set the pointers in a kernel";
  bool HasWarned = false;
  for (GlobalVariable &Variable : M.globals()) {
    if (!Incomplete.contains(&Variable) || Variable.hasLocalLinkage())
      continue;
    withholdExport(Variable, Ctx, Reason);
    if (!Ctx.hasErrors() && !std::exchange(HasWarned, true))
      Ctx.warning(Variable, Reason);
  }
}

void CycleBreaker::run() {
  auto Variables = to_vector_of<const Value *>(make_pointer_range(M.globals()));
  forEachComponent(
      Variables,
      [&](const Value &From, SmallVectorImpl<const Value *> &Edges) {
        findConstantEdges(From, Edges);
        for (const Value *To : Edges) {
          Members.insert(&From);
          Members.insert(To);
          Families.unionSets(&From, To);
        }
      },
      [&](ArrayRef<const Value *> Component, bool HasCycle) {
        SmallVector<const Value *> Next;
        findConstantEdges(*Component.front(), Next);
        if (HasCycle || any_of(Next, [&](const Value *V) {
              return Incomplete.contains(V);
            }))
          Incomplete.insert(Component.begin(), Component.end());
        if (HasCycle)
          cutCycle(Component);
      });
  if (Fixups.empty())
    return;

  withholdExports();
  MapVector<const Value *, SmallVector<Fixup, 1>> ByFamily;
  for (const Fixup &Fix : Fixups)
    ByFamily[Families.getLeaderValue(Fix.Holder)].push_back(Fix);
  DenseMap<const Value *, Function *> Closers;
  for (auto &[Leader, Family] : ByFamily)
    Closers[Leader] = &createCloser(Family);
  callClosers(Closers);
  for (Function &F : M)
    if (!F.isDeclaration())
      F.removeFnAttr(Attribute::Memory);
}

/// The edges that CycleBreaker::cut can remove, and those that lead to them.
static void findWritableEdges(const Value &From,
                              SmallVectorImpl<const Value *> &Edges) {
  const auto *Variable = dyn_cast<GlobalVariable>(&From);
  if (Variable
          ? Variable->getAddressSpace() == GlobalSpace
          : From.getType()->isAggregateType() || From.getType()->isPointerTy())
    findConstantEdges(From, Edges);
}

const Invariant SPIRV::AcyclicInitializers = {
    "no initializer in global memory leads back to its variable",
    [](ModuleContext &Ctx) {
      bool IsAcyclic = true;
      forEachComponent(
          to_vector_of<const Value *>(make_pointer_range(Ctx.M.globals())),
          findWritableEdges, [&](ArrayRef<const Value *>, bool HasCycle) {
            IsAcyclic &= !HasCycle;
          });
      return IsAcyclic;
    }};

const Step SPIRV::BreakCycles = {
    "spirv-break-cycles", "SPIRV break cycles among initializers",
    [](ModuleContext &Ctx) { CycleBreaker(Ctx).run(); },
    /*Needs=*/{&PlainSymbols},
    /*Leaves=*/{&AcyclicInitializers}};
