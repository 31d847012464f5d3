//===- SPIRVDeducePointees.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pointers/SPIRVDeducePointees.h"
#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVDiagnostics.h"
#include "llvm/Support/Debug.h"

using namespace llvm;
using namespace llvm::SPIRV;

#define DEBUG_TYPE "spirv-pointees"

Memory *PointeeSolver::create(Type *Contents, Memory *Behind) {
  assert((!Behind || (Contents && Contents->isPointerTy())) &&
         "only a pointer has memory behind it");
  Memory &Node = Nodes.emplace_back();
  Node.Contents = Contents;
  if (Contents && Contents->isPointerTy())
    Node.Behind = Behind ? Behind : create();
  return &Node;
}

/// Memory in which every pointer has a type already.
Memory *PointeeSolver::createFixed(Type *Contents) {
  auto *Pointer = dyn_cast<TypedPointerType>(toTyped(Contents));
  if (!Pointer)
    return create(Contents);
  return create(
      PointerType::get(Contents->getContext(), Pointer->getAddressSpace()),
      createFixed(Pointer->getElementType()));
}

/// Returns the node that stands for all that were merged with \p Node, and
/// halves the way there.
Memory *PointeeSolver::find(Memory *Node) {
  for (; Node->Leader; Node = Node->Leader)
    if (Node->Leader->Leader)
      Node->Leader = Node->Leader->Leader;
  return Node;
}

/// Returns the memory behind \p V, with what its definition says of it.
Memory *PointeeSolver::of(const Value *V) {
  assert(isPointer(V) && "only a pointer has memory behind it");
  // Each use of null may have another type.
  if (isa<ConstantData, Function>(V))
    return create();
  if (Memory *Known = OfValue.lookup(V))
    return find(Known);

  Memory *Node = nullptr;
  if (const auto *C = dyn_cast<Constant>(V))
    Node = createFixed(getPointee(Constants.get(C)));
  else if (const auto *Alloca = dyn_cast<AllocaInst>(V))
    Node = create(Alloca->getAllocatedType());
  else if (const auto *GEP = dyn_cast<GetElementPtrInst>(V))
    Node = createFixed(GEP->getResultElementType());
  else if (isa<ExtractValueInst>(V))
    Node = create(Type::getInt8Ty(V->getContext()));
  else if (const auto *Parameter = dyn_cast<Argument>(V))
    Node = create(Parameter->getPointeeInMemoryValueType());
  else
    Node = create();
  OfValue[V] = Node;
  return Node;
}

Memory *PointeeSolver::returnedBy(const Function *F) {
  Memory *&Node = OfResult[F];
  if (!Node)
    Node = create();
  return find(Node);
}

static bool holdsPointer(const Memory *Node) { return Node->Behind; }

static bool holdsHandle(const Memory *Node) {
  assert(Node->Contents && "nothing is known of this memory");
  return !Node->IsHandle && Node->Contents->isTargetExtTy();
}

/// Merges two nodes, or returns false and leaves them apart. A node of which
/// nothing is known merges with any. Two that hold pointers merge only if what
/// lies behind those does: a float** is no int**.
bool PointeeSolver::unify(Memory *A, Memory *B, unsigned Depth) {
  A = find(A);
  B = find(B);
  if (A == B)
    return true;
  // A will lead, so it has to be the one that says more.
  if (!A->Contents)
    std::swap(A, B);
  if (B->Contents) {
    // Old IR stores a handle as a 'ptr' and loads it as what it is, or the
    // other way round. The two memories agree if that 'ptr' stands for the
    // handle.
    if (holdsPointer(B) && holdsHandle(A))
      std::swap(A, B);
    Memory *Held = B->Behind;
    if (holdsPointer(A) && holdsHandle(B)) {
      Held = create(B->Contents);
      Held->IsHandle = true;
    } else if (A->Contents != B->Contents || A->IsHandle != B->IsHandle) {
      return false;
    }
    if (Held && (Depth == MaxDepth || !unify(A->Behind, Held, Depth + 1)))
      return false;
    // If a memory points into itself, that step has merged these two as well.
    A = find(A);
    B = find(B);
  }
  assert(!A->Leader && !B->Leader && "only leaders are merged");
  assert((A->Contents || !B->Contents) && "the merge would forget a type");
  if (A != B)
    B->Leader = A;
  return true;
}

#ifndef NDEBUG
static std::string describeMemory(const Memory *Node) {
  return Node->Contents ? quote(Node->Contents) : "nothing yet";
}
#endif

/// Asks that two pointers point to the same type, for the sake of \p Cause.
void PointeeSolver::share(Memory *A, Memory *B,
                          [[maybe_unused]] const Value &Cause) {
  if (!unify(A, B))
    LLVM_DEBUG(dbgs() << "  A cast between " << describeMemory(find(A))
                      << " and " << describeMemory(find(B)) << " for " << Cause
                      << '\n');
}

/// Asks that \p Pointer point to \p Ty. If that is a pointer too, \p Behind is
/// its memory.
void PointeeSolver::holds(const Value *Pointer, Type *Ty, Memory *Behind) {
  Memory *Node = of(Pointer);
  // Two types that are no pointers are equal or in conflict, and stay as they
  // are.
  if (Node->Contents && !Node->Behind && !Ty->isPointerTy())
    return;
  LLVM_DEBUG(dbgs() << "  " << quote(Ty) << " behind " << *Pointer << '\n');
  share(Node, create(Ty, Behind), *Pointer);
}

Type *PointeeSolver::getType(Type *PointerTy, Memory *Node, unsigned Depth) {
  Node = find(Node);
  if (!Node->Contents || Depth == MaxDepth)
    return toTyped(PointerTy);
  if (Node->IsHandle)
    return Node->Contents;
  return getPointerTo(Node->Behind
                          ? getType(Node->Contents, Node->Behind, Depth + 1)
                          : Node->Contents,
                      PointerTy->getPointerAddressSpace());
}

/// Old IR passes a handle as a pointer, which then has to have its type.
void PointeeSolver::addHandle(const Instruction &I) {
  const Value *Source = getReinterpreted(&I);
  if (!Source)
    return;
  const Value *Pointer = isPointer(Source) ? Source : &I;
  Type *Ty = isPointer(Source) ? I.getType() : Source->getType();
  if (!isPointer(Pointer) || !Ty->isTargetExtTy())
    return;
  Memory *Handle = create(Ty);
  Handle->IsHandle = true;
  share(of(Pointer), Handle, I);
}

/// The function that an instruction invokes is given its block as bytes.
void PointeeSolver::addInvocation(const Instruction &I) {
  if (!isa<CallInst>(I))
    return;
  for (const Value *Argument : cast<CallInst>(I).args())
    if (const auto *Invoked = dyn_cast<Function>(Argument);
        Invoked && !Invoked->arg_empty() && isPointer(Invoked->getArg(0)) &&
        getBuiltinInstr(I))
      holds(Invoked->getArg(0), Type::getInt8Ty(I.getContext()));
}

static bool isPointerSlot(const Value *Pointer) {
  const auto *Alloca = dyn_cast<AllocaInst>(Pointer->stripPointerCasts());
  return Alloca && Alloca->getAllocatedType()->isPointerTy();
}

/// A cast, a phi or a select points to what its operands do.
void PointeeSolver::addCopy(const Instruction &I) {
  if (!isPointer(&I))
    return;
  if (isa<AddrSpaceCastInst, BitCastInst, FreezeInst, PHINode, SelectInst>(I)) {
    for (const Value *Source : I.operand_values())
      if (isPointer(Source))
        share(of(&I), of(Source), I);
  }
}

/// What an instruction reads, writes or steps over lies behind its pointer.
void PointeeSolver::addAccess(const Instruction &I) {
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
    Type *Ty = GEP->getSourceElementType();
    holds(GEP->getPointerOperand(), Ty,
          Ty->isPointerTy() ? createFixed(Ty)->Behind : nullptr);
  } else if (const auto *Load = dyn_cast<LoadInst>(&I)) {
    // Other memory may be read as a pointer to one thing here, another there.
    const Value *Pointer = Load->getPointerOperand();
    holds(Pointer, I.getType(),
          isPointer(&I) && isPointerSlot(Pointer) ? of(&I) : nullptr);
  } else if (const auto *Store = dyn_cast<StoreInst>(&I)) {
    const Value *V = Store->getValueOperand();
    holds(Store->getPointerOperand(), V->getType(),
          isPointer(V) ? of(V) : nullptr);
  } else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I)) {
    holds(I.getOperand(0), I.getOperand(1)->getType());
  } else if (const auto *Call = dyn_cast<CallInst>(&I)) {
    if (Call->isIndirectCall())
      holds(Call->getCalledOperand(), Call->getFunctionType());
    for (auto [Index, Argument] : enumerate(Call->args()))
      if (isPointer(Argument))
        if (Type *Ty = Call->getParamElementType(Index))
          holds(Argument, Ty);
  }
}

/// An argument is like its parameter, and a call like what its callee returns.
void PointeeSolver::addCall(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallInst>(&I)) {
    const Function *Callee = Call->getCalledFunction();
    if (!Callee || Callee->isIntrinsic())
      return;
    for (auto [Argument, Parameter] : zip(Call->args(), Callee->args()))
      if (isPointer(Argument))
        share(of(&Parameter), of(Argument), I);
    if (isPointer(&I))
      share(of(&I), returnedBy(Callee), I);
  } else if (isa<ReturnInst>(I) && I.getNumOperands() &&
             isPointer(I.getOperand(0))) {
    share(returnedBy(I.getFunction()), of(I.getOperand(0)), I);
  } else if (isa<ICmpInst>(I) && isPointer(I.getOperand(0))) {
    share(of(I.getOperand(0)), of(I.getOperand(1)), I);
  }
}

/// A loaded pointer that nothing else has typed takes the memory's type.
void PointeeSolver::addLoaded(const LoadInst &I) {
  if (of(&I)->Contents)
    return;
  if (Memory *Source = of(I.getOperand(0)); Source->Contents == I.getType())
    share(of(&I), Source->Behind, I);
}

void PointeeSolver::solve(ArrayRef<Instruction *> Relevant) {
  // Most are accesses, which only one kind of demand is about.
  SmallVector<const Instruction *, 0> Others;
  SmallVector<const LoadInst *, 0> LoadedPointers;
  for (const Instruction *I : Relevant)
    if (!isa<LoadInst, StoreInst, GetElementPtrInst, AllocaInst>(I))
      Others.push_back(I);
    else if (isa<LoadInst>(I) && isPointer(I))
      LoadedPointers.push_back(cast<LoadInst>(I));
  OfValue.reserve(Relevant.size());

  LLVM_DEBUG(dbgs() << "Demands that no cast could meet\n");
  for (const Instruction *I : Others)
    addHandle(*I);
  for (const Instruction *I : Others)
    addInvocation(*I);
  LLVM_DEBUG(dbgs() << "Copies\n");
  for (const Instruction *I : Others)
    addCopy(*I);
  LLVM_DEBUG(dbgs() << "Accesses\n");
  for (const Instruction *I : Relevant) {
    prefetchBeyond(*I);
    addAccess(*I);
  }
  LLVM_DEBUG(dbgs() << "Calls, returns and comparisons\n");
  for (const Instruction *I : Others)
    addCall(*I);
  LLVM_DEBUG(dbgs() << "Loaded pointers that have no type yet\n");
  for (const LoadInst *Load : LoadedPointers)
    addLoaded(*Load);
}

FunctionType *PointeeSolver::getSignature(const Function &F) {
  SmallVector<Type *> Parameters;
  for (const Argument &Parameter : F.args())
    Parameters.push_back(isPointer(&Parameter) ? getType(&Parameter)
                                               : Parameter.getType());
  Type *Result = F.getReturnType();
  return FunctionType::get(
      Result->isPointerTy() ? getType(Result, returnedBy(&F)) : Result,
      Parameters, F.isVarArg());
}

#undef DEBUG_TYPE
