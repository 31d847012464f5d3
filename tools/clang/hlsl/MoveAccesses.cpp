//===- MoveAccesses.cpp ---------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The IR is not optimized yet, so the offset of an access is still a constant
// and a sum of indices, each with the stride of its array. Walking down the
// layout with that gives the host's offset. For a float3x3 in a cbuffer:
//
//   load float, @m + 12 * %column + 4   =>   load float, @m + 16 * %column + 4
//
// What reaches beyond one leaf is split: a matrix into its vectors, and a copy
// into the leaves of both its sides.
//
// An index that is not constant goes to the backend with the length of its
// array, in a call that the optimizer cannot take apart. So the backend can
// still tell which member is meant.
//
//===----------------------------------------------------------------------===//

#include "MoveAccesses.h"
#include "Calls/SPIRVInstructionCall.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/PromoteMemToReg.h"

using namespace clang;
using namespace clang::spirv;

static void refuseAccess(const llvm::Instruction &I, const Twine &Reason) {
  I.getContext().diagnose(llvm::DiagnosticInfoUnsupported(
      *I.getFunction(), "cannot give a buffer its layout: " + Reason,
      I.getDebugLoc()));
}

/// Returns \p Starts, and the pointers that are computed from them.
static llvm::SetVector<llvm::Value *>
findDerivedPointers(ArrayRef<llvm::Value *> Starts) {
  llvm::SetVector<llvm::Value *> Pointers(Starts.begin(), Starts.end());
  for (size_t Next = 0; Next < Pointers.size(); ++Next)
    for (llvm::User *User : Pointers[Next]->users())
      if (isa<llvm::GetElementPtrInst, llvm::AddrSpaceCastInst, llvm::PHINode,
              llvm::SelectInst>(User))
        Pointers.insert(User);
  return Pointers;
}

/// clang keeps each reference and each `this` in a variable.
static void promotePointers(llvm::Function &F) {
  SmallVector<llvm::AllocaInst *> Variables;
  for (llvm::Instruction &I : F.getEntryBlock())
    if (auto *Variable = dyn_cast<llvm::AllocaInst>(&I);
        Variable && Variable->getAllocatedType()->isPointerTy() &&
        llvm::isAllocaPromotable(Variable))
      Variables.push_back(Variable);
  if (Variables.empty())
    return;
  llvm::DominatorTree Tree(F);
  llvm::PromoteMemToReg(Variables, Tree);
}

/// Returns the calls of defined functions that take or give one of \p Pointers.
static llvm::SetVector<llvm::CallInst *>
findCallsWith(ArrayRef<llvm::Value *> Pointers) {
  llvm::SetVector<llvm::CallInst *> Calls;
  auto AddCall = [&](llvm::User *User) {
    if (auto *Call = dyn_cast<llvm::CallInst>(User);
        Call && Call->getCalledFunction() &&
        !Call->getCalledFunction()->isDeclaration())
      Calls.insert(Call);
  };
  for (llvm::Value *Pointer : Pointers)
    for (llvm::User *User : Pointer->users())
      if (auto *Return = dyn_cast<llvm::ReturnInst>(User))
        llvm::for_each(Return->getFunction()->users(), AddCall);
      else
        AddCall(User);
  return Calls;
}

static llvm::DenseSet<llvm::Function *> findRecursive(llvm::Module &M) {
  llvm::DenseSet<llvm::Function *> Recursive;
  llvm::CallGraph Graph(M);
  for (auto Group = llvm::scc_begin(&Graph); !Group.isAtEnd(); ++Group)
    if (Group.hasCycle())
      for (llvm::CallGraphNode *Node : *Group)
        Recursive.insert(Node->getFunction());
  return Recursive;
}

bool spirv::inlineUsers(llvm::Module &M,
                        llvm::function_ref<bool(const llvm::Value &)> IsMoved) {
  llvm::DenseSet<llvm::Function *> Recursive = findRecursive(M);
  while (true) {
    SmallVector<llvm::Value *> Starts;
    for (llvm::GlobalVariable &Variable : M.globals())
      if (IsMoved(Variable))
        Starts.push_back(&Variable);
    for (llvm::Function &F : llvm::make_early_inc_range(M)) {
      if (F.isDeclaration())
        continue;
      // An operator[] that is left would still return its pointer.
      if (F.use_empty() && F.isDiscardableIfUnused()) {
        F.eraseFromParent();
        continue;
      }
      promotePointers(F);
      for (llvm::Instruction &I : instructions(F))
        if (IsMoved(I))
          Starts.push_back(&I);
    }

    llvm::SetVector<llvm::CallInst *> Calls =
        findCallsWith(findDerivedPointers(Starts).getArrayRef());
    if (Calls.empty())
      return true;
    for (llvm::CallInst *Call : Calls) {
      llvm::InlineFunctionInfo Info;
      if (Recursive.contains(Call->getCalledFunction()) ||
          !llvm::InlineFunction(*Call, Info).isSuccess()) {
        refuseAccess(*Call, "a part of it is passed to a function that is "
                            "recursive, or cannot be inlined");
        return false;
      }
    }
  }
}

namespace {
/// A number of bytes.
struct ByteOffset {
  struct Term {
    llvm::Value *Index;
    uint64_t Stride;
    /// The length of its array for the host, or 0.
    uint64_t Count = 0;
  };

  uint64_t Constant = 0;
  SmallVector<Term, 2> Terms;
};

/// Where the host has a byte.
struct HostAddress {
  /// Null if the byte is padding.
  llvm::Value *Pointer = nullptr;
  /// How many bytes from there on lie alike, or are padding. Never 0.
  uint64_t Room = UINT64_MAX;
  /// The number or the vector that starts there, if one does.
  llvm::Type *Leaf = nullptr;
};

class AccessMover {
public:
  AccessMover(llvm::Module &M, const MovedMemories &Memories)
      : DL(M.getDataLayout()), Memories(Memories),
        Pointers(findDerivedPointers(
            llvm::to_vector(llvm::make_first_range(Memories)))) {}
  bool run();

private:
  HostAddress locate(llvm::IRBuilderBase &B, llvm::Value *Pointer,
                     ByteOffset Offset);
  HostAddress locateChoice(llvm::Instruction &Choice, const ByteOffset &Offset);
  void moveLanes(llvm::Instruction &Access, llvm::FixedVectorType *Ty);
  void moveLoadOrStore(llvm::Instruction &Access);
  void moveBytes(llvm::MemIntrinsic &Access);
  void move(llvm::Instruction &Access);

  const llvm::DataLayout &DL;
  const MovedMemories &Memories;
  /// All that point into those.
  llvm::SetVector<llvm::Value *> Pointers;
  /// The choices that locate() is inside of.
  llvm::SmallPtrSet<llvm::Value *, 4> OpenChoices;
  bool IsCopying = false;
  const char *Failure = nullptr;
};
} // namespace

static void addIndices(ByteOffset &Offset, llvm::GetElementPtrInst &GEP) {
  const llvm::DataLayout &DL = GEP.getDataLayout();
  for (auto Step = gep_type_begin(GEP); Step != gep_type_end(GEP); ++Step) {
    auto *Known = dyn_cast<llvm::ConstantInt>(Step.getOperand());
    if (llvm::StructType *Struct = Step.getStructTypeOrNull())
      Offset.Constant +=
          DL.getStructLayout(Struct)->getElementOffset(Known->getZExtValue());
    else if (Known)
      Offset.Constant +=
          Known->getSExtValue() * Step.getSequentialElementStride(DL);
    else
      Offset.Terms.push_back(
          {Step.getOperand(), Step.getSequentialElementStride(DL)});
  }
}

llvm::Value *spirv::createStep(llvm::IRBuilderBase &B, llvm::Value *Array,
                               llvm::Value *Index, uint64_t Stride,
                               uint64_t Count) {
  llvm::Type *Pointer = Array->getType();
  llvm::FunctionCallee Step =
      B.GetInsertBlock()->getModule()->getOrInsertFunction(
          "llvm.spv.element.p" +
              std::to_string(Pointer->getPointerAddressSpace()),
          Pointer, Pointer, B.getInt32Ty(), B.getInt32Ty(), B.getInt32Ty());
  auto &Declared = *cast<llvm::Function>(Step.getCallee());
  llvm::SPIRV::markAsPure(Declared);
  for (unsigned Position : {2, 3})
    Declared.addParamAttr(Position, llvm::Attribute::ImmArg);
  return B.CreateCall(Step, {Array, B.CreateSExtOrTrunc(Index, B.getInt32Ty()),
                             B.getInt32(Stride), B.getInt32(Count)});
}

static llvm::Value *addOffset(llvm::IRBuilderBase &B, llvm::Value *Pointer,
                              const ByteOffset &Offset) {
  for (auto [Index, Stride, Count] : Offset.Terms)
    Pointer = Count ? createStep(B, Pointer, Index, Stride, Count)
                    : B.CreateGEP(llvm::ArrayType::get(B.getInt8Ty(), Stride),
                                  Pointer, Index);
  return Offset.Constant ? B.CreatePtrAdd(Pointer, B.getInt32(Offset.Constant))
                         : Pointer;
}

/// One index counts all numbers of a matrix. Makes it one for the column, whose
/// size is \p ColumnBytes, and one for the row.
static void splitMatrixIndex(llvm::IRBuilderBase &B, ByteOffset &Offset,
                             uint64_t ColumnBytes) {
  if (Offset.Terms.empty())
    return;
  assert(Offset.Terms.size() == 1 && !Offset.Constant &&
         "clang adds up the index of a matrix itself");
  auto [Index, Stride, Count] = Offset.Terms.front();
  llvm::Value *Rows =
      llvm::ConstantInt::get(Index->getType(), ColumnBytes / Stride);
  Offset.Terms = {{B.CreateUDiv(Index, Rows), ColumnBytes},
                  {B.CreateURem(Index, Rows), Stride}};
}

/// A larger part that lies alike is copied in one piece.
static constexpr uint64_t MostBytesByLeaves = 1024;

/// Walks down to the leaf that has the byte at \p Offset in the IR.
static HostAddress locateIn(llvm::IRBuilderBase &B, const MovedMemory &Memory,
                            ByteOffset Offset, bool IsCopy) {
  ByteOffset ForHost;
  // The bytes up to the next part, in the IR.
  uint64_t Room = UINT64_MAX;
  const Layout *Whole = Memory.Contents;
  auto IsOnePiece = [&] {
    return IsCopy && Offset.Terms.empty() && Whole->Size > MostBytesByLeaves &&
           liesAlike(*Whole);
  };
  while (Whole->Kind != Layout::Leaf && !IsOnePiece()) {
    const Layout *Part = nullptr;
    if (Whole->Kind == Layout::Array) {
      Part = &Whole->Parts.front();
      if (Whole->MatrixVectors)
        splitMatrixIndex(B, Offset, Part->InIR);
      uint64_t Index = Offset.Constant / Part->InIR;
      if (Index >= Whole->Count)
        return {nullptr, Room};
      ForHost.Constant += Index * Part->ForHost;
      Offset.Constant %= Part->InIR;
      Room = std::min(Room, Part->InIR - Offset.Constant);
      auto Selects = [&](const ByteOffset::Term &Each) {
        return Each.Stride == Part->InIR;
      };
      for (const auto &Each : llvm::make_filter_range(Offset.Terms, Selects))
        ForHost.Terms.push_back({Each.Index, Part->ForHost, Whole->Count});
      llvm::erase_if(Offset.Terms, Selects);
    } else {
      for (const Layout &Member : Whole->Parts)
        if (Member.InIR > Offset.Constant)
          Room = std::min(Room, Member.InIR - Offset.Constant);
        else
          Part = &Member;
      if (!Part)
        return {nullptr, Room};
      ForHost.Constant += Part->ForHost;
      Offset.Constant -= Part->InIR;
    }
    Whole = Part;
  }
  if (Offset.Constant >= Whole->Size)
    return {nullptr, Room};
  ForHost.Constant += Offset.Constant;
  for (const ByteOffset::Term &Each : Offset.Terms)
    ForHost.Terms.push_back({Each.Index, Each.Stride, Whole->Lanes});
  llvm::Type *Leaf = nullptr;
  if (Whole->Kind == Layout::Leaf && !Offset.Constant && Offset.Terms.empty())
    Leaf = getVectorType(*Whole, B.getContext());
  return {addOffset(B, Memory.Start, ForHost),
          std::min(Room, Whole->Size - Offset.Constant), Leaf};
}

/// The result has the type of \p Pointer.
HostAddress AccessMover::locate(llvm::IRBuilderBase &B, llvm::Value *Pointer,
                                ByteOffset Offset) {
  if (!Pointers.contains(Pointer))
    return {addOffset(B, Pointer, Offset)};
  llvm::Value *Base = Pointer;
  while (isa<llvm::GetElementPtrInst, llvm::AddrSpaceCastInst>(Base)) {
    if (auto *GEP = dyn_cast<llvm::GetElementPtrInst>(Base))
      addIndices(Offset, *GEP);
    Base = cast<llvm::Instruction>(Base)->getOperand(0);
  }
  const auto *Memory = Memories.find(Base);
  HostAddress Found = Memory == Memories.end()
                          ? locateChoice(*cast<llvm::Instruction>(Base), Offset)
                          : locateIn(B, Memory->second, Offset, IsCopying);
  if (Found.Pointer)
    Found.Pointer = B.CreateAddrSpaceCast(Found.Pointer, Pointer->getType());
  return Found;
}

/// For `(c ? a : b).x`, chooses between the addresses of the two members.
HostAddress AccessMover::locateChoice(llvm::Instruction &Choice,
                                      const ByteOffset &Offset) {
  // Such an index may be computed only after the choice.
  if (!Offset.Terms.empty() || !OpenChoices.insert(&Choice).second) {
    Failure = "the result of ?: is indexed; copy it to a variable first";
    return {};
  }
  auto *Phi = dyn_cast<llvm::PHINode>(&Choice);
  llvm::Instruction *Copy = Choice.clone();
  Copy->insertBefore(Choice.getIterator());
  HostAddress Found = {Copy};
  for (llvm::Use &Side : llvm::drop_begin(Copy->operands(), Phi ? 0 : 1)) {
    llvm::IRBuilder<> Before(
        Phi ? Phi->getIncomingBlock(Side.getOperandNo())->getTerminator()
            : Copy);
    HostAddress Own = locate(Before, Side, Offset);
    Found.Room = std::min(Found.Room, Own.Room);
    Found.Leaf = Found.Leaf ? Found.Leaf : Own.Leaf;
    if (Own.Pointer)
      Side.set(Own.Pointer);
    else
      Found.Pointer = nullptr;
  }
  OpenChoices.erase(&Choice);
  if (!Found.Pointer)
    Copy->eraseFromParent();
  return Found;
}

/// A buffer aligns a vector like its numbers, whatever clang says of it.
static llvm::Align getHostAlignment(llvm::Type *Ty) {
  return llvm::Align(llvm::divideCeil(Ty->getScalarSizeInBits(), CHAR_BIT));
}

void AccessMover::moveLanes(llvm::Instruction &Access,
                            llvm::FixedVectorType *Ty) {
  llvm::IRBuilder<> B(&Access);
  llvm::Type *Lane = Ty->getElementType();
  llvm::Align Alignment = getHostAlignment(Lane);
  auto *Store = dyn_cast<llvm::StoreInst>(&Access);
  llvm::Value *Whole = llvm::PoisonValue::get(Ty);
  for (unsigned First = 0, Count = 1; First < Ty->getNumElements();
       First += Count) {
    HostAddress Found = locate(B, llvm::getLoadStorePointerOperand(&Access),
                               {First * DL.getTypeStoreSize(Lane), {}});
    Count = std::clamp<uint64_t>(Found.Room / DL.getTypeStoreSize(Lane), 1,
                                 Ty->getNumElements() - First);
    // Only an index that is out of bounds leads to padding.
    if (!Found.Pointer)
      continue;
    if (Store) {
      llvm::Value *Stored = Store->getValueOperand();
      B.CreateAlignedStore(
          Count == 1 ? B.CreateExtractElement(Stored, First)
                     : B.CreateShuffleVector(
                           Stored, llvm::createSequentialMask(First, Count, 0)),
          Found.Pointer, Alignment);
      continue;
    }
    llvm::Value *Part = B.CreateAlignedLoad(
        Count == 1 ? Lane : llvm::FixedVectorType::get(Lane, Count),
        Found.Pointer, Alignment);
    for (unsigned Index : llvm::seq(Count))
      Whole = B.CreateInsertElement(
          Whole, Count == 1 ? Part : B.CreateExtractElement(Part, Index),
          First + Index);
  }
  if (!Store)
    Access.replaceAllUsesWith(Whole);
  Access.eraseFromParent();
}

void AccessMover::moveLoadOrStore(llvm::Instruction &Access) {
  llvm::IRBuilder<> B(&Access);
  llvm::Type *Ty = llvm::getLoadStoreType(&Access);
  llvm::Use &Pointer = Access.getOperandUse(isa<llvm::StoreInst>(Access));
  if (HostAddress Found = locate(B, Pointer, {});
      Found.Pointer && Found.Room >= DL.getTypeStoreSize(Ty)) {
    Pointer.set(Found.Pointer);
    // The word of a bit-field may start anywhere.
    if (Found.Leaf || !Ty->isIntegerTy())
      llvm::setLoadStoreAlignment(&Access, getHostAlignment(Ty));
  } else if (auto *Vector = dyn_cast<llvm::FixedVectorType>(Ty)) {
    moveLanes(Access, Vector);
  } else if (!Failure) {
    Failure = "an access lies outside its member";
  }
}

void AccessMover::moveBytes(llvm::MemIntrinsic &Access) {
  auto *Length = dyn_cast<llvm::ConstantInt>(Access.getLength());
  if (!Length) {
    Failure = "the length of a copy is not a constant";
    return;
  }
  llvm::IRBuilder<> B(&Access);
  llvm::SaveAndRestore Copying(IsCopying, true);
  auto *Copy = dyn_cast<llvm::MemTransferInst>(&Access);
  for (uint64_t Done = 0; Done < Length->getZExtValue() && !Failure;) {
    HostAddress To = locate(B, Access.getRawDest(), {Done, {}});
    HostAddress From = Copy ? locate(B, Copy->getRawSource(), {Done, {}}) : To;
    uint64_t Bytes =
        std::min({Length->getZExtValue() - Done, To.Room, From.Room});
    Done += Bytes;
    if (!To.Pointer || !From.Pointer)
      continue;
    // The optimizer would copy eight bytes as an integer of 64 bits.
    llvm::Type *Leaf = To.Leaf ? To.Leaf : From.Leaf;
    if (Copy && Leaf && DL.getTypeStoreSize(Leaf) == Bytes)
      B.CreateAlignedStore(
          B.CreateAlignedLoad(Leaf, From.Pointer, getHostAlignment(Leaf)),
          To.Pointer, getHostAlignment(Leaf));
    else if (Copy)
      B.CreateMemTransferInst(Copy->getIntrinsicID(), To.Pointer, {},
                              From.Pointer, {}, B.getInt64(Bytes));
    else
      B.CreateMemSet(To.Pointer, cast<llvm::MemSetInst>(Access).getValue(),
                     Bytes, {});
  }
  Access.eraseFromParent();
}

void AccessMover::move(llvm::Instruction &Access) {
  auto *Store = dyn_cast<llvm::StoreInst>(&Access);
  if (auto *Bytes = dyn_cast<llvm::MemIntrinsic>(&Access)) {
    moveBytes(*Bytes);
  } else if (isa<llvm::LoadInst>(Access) ||
             (Store && !Pointers.contains(Store->getValueOperand()))) {
    moveLoadOrStore(Access);
  } else if (isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst, llvm::CallInst>(
                 Access)) {
    // A function that has no body is a builtin, which takes one number.
    llvm::IRBuilder<> B(&Access);
    for (llvm::Use &Operand : Access.operands())
      if (!Pointers.contains(Operand))
        continue;
      else if (llvm::Value *Moved = locate(B, Operand, {}).Pointer)
        Operand.set(Moved);
      else if (!Failure)
        Failure = "an access lies outside its member";
  } else {
    Failure = "the address of a part of it is kept";
  }
}

bool AccessMover::run() {
  llvm::SetVector<llvm::Instruction *> Accesses;
  for (llvm::Value *Pointer : Pointers)
    for (llvm::User *User : Pointer->users())
      if (!Pointers.contains(User))
        Accesses.insert(cast<llvm::Instruction>(User));
  for (llvm::Instruction *Access : Accesses) {
    // It marks the place for an error, since the access may be erased.
    llvm::Instruction *Next = Access->getParent()->getTerminator();
    move(*Access);
    if (Failure) {
      refuseAccess(*Next, Failure);
      return false;
    }
  }
  for (llvm::Value *Pointer : Pointers) {
    Pointer->replaceAllUsesWith(llvm::PoisonValue::get(Pointer->getType()));
    if (!Memories.contains(Pointer))
      cast<llvm::Instruction>(Pointer)->eraseFromParent();
  }
  return true;
}

bool spirv::moveAccesses(llvm::Module &M, const MovedMemories &Memories) {
  return AccessMover(M, Memories).run();
}
