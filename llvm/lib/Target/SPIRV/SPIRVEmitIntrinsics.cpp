//===- SPIRVEmitIntrinsics.cpp - Deduce what pointers point to ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// SPIR-V pointers are typed and LLVM's are not. This pass unifies the pointers
// of the whole module that ought to share a type. It records the result in
// each function's signature and, for a value whose type does not follow from
// its operands, in a call of llvm.spv.assign.ptr.type, or of
// llvm.spv.assign.type for a 'ptr' that stands for an image or the like.
//
// Where two demands conflict the earlier one wins, and the selector casts.
//
//===----------------------------------------------------------------------===//

#include "SPIRVBuiltinCalls.h"
#include "SPIRVPasses.h"
#include "SPIRVTypes.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/Module.h"
#include <deque>

using namespace llvm;
using namespace llvm::SPIRV;

namespace {
/// What is known of the memory behind some pointers: nothing, its type, or
/// that it holds a pointer.
struct Memory {
  Memory *Leader = nullptr;
  Type *Contents = nullptr;
  /// The pointers are not pointers at all, but handles of type Contents.
  bool IsHandle = false;
  /// If Contents is 'ptr': what lies behind that.
  Memory *Behind = nullptr;
};

class PointeeSolver {
public:
  /// \p Relevant are the instructions that take or give a pointer.
  void solve(ArrayRef<Instruction *> Relevant);
  Type *getType(const Value *V) { return getType(V->getType(), of(V)); }
  FunctionType *getSignature(const Function &F);

private:
  /// Memory that holds a pointer to itself has to end in bytes somewhere.
  static constexpr unsigned MaxDepth = 8;

  Memory *create(Type *Contents = nullptr, Memory *Behind = nullptr);
  Memory *createFixed(Type *Contents);
  Memory *of(const Value *Pointer);
  Memory *returnedBy(const Function *F);
  static Memory *find(Memory *Node);
  bool unify(Memory *A, Memory *B, unsigned Depth = 0);
  void holds(const Value *Pointer, Type *Ty, Memory *Behind = nullptr);
  Type *getType(Type *PointerTy, Memory *Node, unsigned Depth = 0);

  void addHandle(const Instruction &I);
  void addCopy(const Instruction &I);
  void addAccess(const Instruction &I);
  void addCall(const Instruction &I);
  void addLoaded(const Instruction &I);

  std::deque<Memory> Nodes;
  DenseMap<const Value *, Memory *> OfValue;
  DenseMap<const Function *, Memory *> OfResult;
  ConstantTypes Constants;
};
} // namespace

static bool isPointer(const Value *V) { return V->getType()->isPointerTy(); }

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

bool PointeeSolver::unify(Memory *A, Memory *B, unsigned Depth) {
  A = find(A);
  B = find(B);
  if (A == B)
    return true;
  if (!A->Contents)
    std::swap(A, B);
  if (B->Contents) {
    // Memory that holds a handle, and memory that holds a 'ptr' for it.
    if (B->Behind && !A->IsHandle && A->Contents->isTargetExtTy())
      std::swap(A, B);
    Memory *Held = B->Behind;
    if (A->Behind && !B->IsHandle && B->Contents->isTargetExtTy()) {
      Held = create(B->Contents);
      Held->IsHandle = true;
    } else if (A->Contents != B->Contents || A->IsHandle != B->IsHandle) {
      return false;
    }
    if (Held && (Depth == MaxDepth || !unify(A->Behind, Held, Depth + 1)))
      return false;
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
  } else if (const InstrInfo *Instr = getBuiltinInstr(I);
             Instr && Instr->Opcode == OpGenericCastToPtrExplicit) {
    unify(of(&I), of(I.getOperand(0)));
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
  for (auto Add : {&PointeeSolver::addHandle, &PointeeSolver::addCopy,
                   &PointeeSolver::addAccess, &PointeeSolver::addCall,
                   &PointeeSolver::addLoaded})
    for (const Instruction *I : Relevant)
      (this->*Add)(*I);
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

/// Whether the selector is free to choose the type of the pointer \p I.
static bool hasFreeType(const Instruction &I) {
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    return Alloca->getAllocatedType()->isPointerTy();
  return isa<LoadInst, PHINode, SelectInst, IntToPtrInst>(I) ||
         getBuiltinInstr(I);
}

namespace {
class MarkerBuilder {
public:
  explicit MarkerBuilder(Module &M) : M(M), B(M.getContext()) {}

  void mark(Value *V, Type *Ty, BasicBlock::iterator Position) {
    if (Ty == toTyped(V->getType()))
      return;
    Type *Pointee = getPointee(Ty);
    Function *&Marker = Markers[{V->getType(), Pointee != nullptr}];
    if (!Marker)
      Marker = Intrinsic::getDeclaration(
          &M,
          Pointee ? Intrinsic::spv_assign_ptr_type : Intrinsic::spv_assign_type,
          V->getType());
    Metadata *Witness = getWitness(Pointee ? Pointee : Ty);
    SmallVector<Value *, 3> Arguments = {
        V, MetadataAsValue::get(M.getContext(), Witness)};
    if (Pointee)
      Arguments.push_back(B.getInt32(V->getType()->getPointerAddressSpace()));
    B.SetInsertPoint(Position);
    B.CreateCall(Marker, Arguments);
  }

private:
  Module &M;
  IRBuilder<> B;
  SmallDenseMap<std::pair<Type *, unsigned>, Function *> Markers;
};
} // namespace

Type *SPIRV::getDeducedType(const Instruction &I) {
  if (!isPointer(&I))
    return I.getType();
  for (const User *U : I.users()) {
    const auto *Marker = dyn_cast<IntrinsicInst>(U);
    if (!Marker || !is_contained({Intrinsic::spv_assign_type,
                                  Intrinsic::spv_assign_ptr_type},
                                 Marker->getIntrinsicID()))
      continue;
    Type *Ty = getWitnessedType(
        cast<MetadataAsValue>(Marker->getArgOperand(1))->getMetadata());
    if (Marker->getIntrinsicID() == Intrinsic::spv_assign_type)
      return Ty;
    return getPointerTo(Ty, I.getType()->getPointerAddressSpace());
  }
  return toTyped(I.getType());
}

void SPIRV::emitIntrinsics(Module &M, const SPIRVSubtarget &) {
  SmallVector<Instruction *, 0> Relevant;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (isPointer(&I) || any_of(I.operand_values(), isPointer))
        Relevant.push_back(&I);
  PointeeSolver Solver;
  Solver.solve(Relevant);

  MarkerBuilder Markers(M);
  for (Instruction *I : Relevant)
    if (isPointer(I) && hasFreeType(*I))
      Markers.mark(I, Solver.getType(I), *I->getInsertionPointAfterDef());
  for (Function &F : M) {
    if (F.isIntrinsic())
      continue;
    setSignature(F, Solver.getSignature(F));
    if (F.isDeclaration())
      continue;
    for (Argument &Parameter : F.args())
      if (isPointer(&Parameter))
        Markers.mark(&Parameter, Solver.getType(&Parameter),
                     F.getEntryBlock().begin());
  }
}
