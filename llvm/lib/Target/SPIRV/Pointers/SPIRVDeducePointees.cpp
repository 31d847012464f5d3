//===- SPIRVDeducePointees.cpp --------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Pointers/SPIRVDeducePointees.h"
#include "Calls/SPIRVInstructionCall.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace llvm::SPIRV;

Memory *PointeeSolver::create(Type *Contents, Memory *Behind) {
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

Memory *PointeeSolver::find(Memory *Node) {
  for (; Node->Leader; Node = Node->Leader)
    if (Node->Leader->Leader)
      Node->Leader = Node->Leader->Leader;
  return Node;
}

Memory *PointeeSolver::of(const Value *V) {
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
  return OfValue[V] = Node;
}

Memory *PointeeSolver::returnedBy(const Function *F) {
  Memory *&Node = OfResult[F];
  return find(Node = Node ? Node : create());
}

static bool holdsPointer(const Memory *Node) { return Node->Behind; }

static bool holdsHandle(const Memory *Node) {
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
  if (A != B)
    B->Leader = A;
  return true;
}

void PointeeSolver::holds(const Value *Pointer, Type *Ty, Memory *Behind) {
  Memory *Node = of(Pointer);
  if (!Node->Contents || Node->Behind || Ty->isPointerTy())
    unify(Node, create(Ty, Behind));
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

void PointeeSolver::addHandle(const Instruction &I) {
  const Value *Source = getReinterpreted(&I);
  if (!Source)
    return;
  const Value *Pointer = isPointer(Source) ? Source : &I;
  Type *Ty = isPointer(Source) ? I.getType() : Source->getType();
  if (!Ty->isTargetExtTy())
    return;
  Memory *Handle = create(Ty);
  Handle->IsHandle = true;
  unify(of(Pointer), Handle);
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

void PointeeSolver::addCopy(const Instruction &I) {
  if (!isPointer(&I))
    return;
  if (isa<AddrSpaceCastInst, BitCastInst, FreezeInst, PHINode, SelectInst>(I)) {
    for (const Value *Source : I.operand_values())
      if (isPointer(Source))
        unify(of(&I), of(Source));
  }
}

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

void PointeeSolver::addCall(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallInst>(&I)) {
    const Function *Callee = Call->getCalledFunction();
    if (!Callee || Callee->isIntrinsic())
      return;
    for (auto [Argument, Parameter] : zip(Call->args(), Callee->args()))
      if (isPointer(Argument))
        unify(of(&Parameter), of(Argument));
    if (isPointer(&I))
      unify(of(&I), returnedBy(Callee));
  } else if (isa<ReturnInst>(I) && I.getNumOperands() &&
             isPointer(I.getOperand(0))) {
    unify(returnedBy(I.getFunction()), of(I.getOperand(0)));
  } else if (isa<ICmpInst>(I) && isPointer(I.getOperand(0))) {
    unify(of(I.getOperand(0)), of(I.getOperand(1)));
  }
}

/// A loaded pointer that nothing else has typed takes the memory's type.
void PointeeSolver::addLoaded(const Instruction &I) {
  if (!isa<LoadInst>(I) || !isPointer(&I) || of(&I)->Contents)
    return;
  if (Memory *Source = of(I.getOperand(0)); Source->Contents == I.getType())
    unify(of(&I), Source->Behind);
}

void PointeeSolver::solve(ArrayRef<Instruction *> Relevant) {
  SmallVector<const Instruction *, 0> Others;
  copy_if(Relevant, std::back_inserter(Others), [](const Instruction *I) {
    return !isa<LoadInst, StoreInst, GetElementPtrInst, AllocaInst>(I);
  });
  OfValue.reserve(Relevant.size());
  for (auto Add : {&PointeeSolver::addHandle, &PointeeSolver::addInvocation,
                   &PointeeSolver::addCopy})
    for (const Instruction *I : Others)
      (this->*Add)(*I);
  for (const Instruction *I : Relevant)
    addAccess(*I);
  for (const Instruction *I : Others)
    addCall(*I);
  for (const Instruction *I : Relevant)
    addLoaded(*I);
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
