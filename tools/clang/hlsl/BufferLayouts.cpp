//===- BufferLayouts.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each access to a buffer gets the host's offset, and the backend is told the
// type to declare it with.
//
// The constants of a block become one variable, whose !spirv.contents is that
// type. The type of a handle says what its buffer holds, and is spread over the
// whole module. So it stays, and !spirv.buffer.contents tells the backend what
// to take in its place, as {handle, contents}.
//
//===----------------------------------------------------------------------===//

#include "BufferList.h"
#include "MoveAccesses.h"
#include "Support/SPIRVHostTypes.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace clang;
using namespace clang::spirv;

namespace {
class BufferMover {
public:
  BufferMover(llvm::Module &M, const BufferList &Buffers)
      : M(M), Buffers(Buffers) {}
  void run();

private:
  void addBlock(const ConstantBlock &Block);
  bool addClass(const BufferClass &Class);
  const Layout *findPointee(const llvm::Value &Pointer) const;
  void describeClasses();
  void addPointer(llvm::CallInst &Call, const Layout &Pointee);

  llvm::Module &M;
  const BufferList &Buffers;
  MovedMemories Memories;
  /// By the type of their handles.
  llvm::MapVector<llvm::Type *, const BufferClass *> Classes;
};
} // namespace

static llvm::Metadata *getTypeAsMetadata(llvm::Type *Ty) {
  return llvm::ValueAsMetadata::get(llvm::PoisonValue::get(Ty));
}

/// clang still makes a handle for each cbuffer, though none has a member left.
static void eraseOwnHandles(llvm::Module &M) {
  llvm::NamedMDNode *List = M.getNamedMetadata("hlsl.cbs");
  if (!List)
    return;
  for (const llvm::MDNode *Node : List->operands()) {
    auto *Holder =
        llvm::mdconst::extract<llvm::GlobalVariable>(Node->getOperand(0));
    for (llvm::User *Store : llvm::make_early_inc_range(Holder->users()))
      cast<llvm::StoreInst>(Store)->eraseFromParent();
    Holder->eraseFromParent();
  }
  List->eraseFromParent();
}

void BufferMover::addBlock(const ConstantBlock &Block) {
  llvm::IRBuilder<> Folder(M.getContext());
  llvm::GlobalVariable *Whole = nullptr;
  for (auto [Name, Part] : llvm::zip(Block.Members, Block.Contents.Parts)) {
    llvm::GlobalVariable *Member = M.getNamedGlobal(Name);
    if (!Member)
      continue;
    llvm::convertUsersOfConstantsToInstructions(Member);
    // The block may need its name.
    Member->setName(Name + ".member");
    // Of no size, it does not tempt the optimizer to read past a member.
    if (!Whole)
      Whole = new llvm::GlobalVariable(
          M, llvm::ArrayType::get(Folder.getInt8Ty(), 0), /*isConstant=*/true,
          llvm::GlobalValue::ExternalLinkage, nullptr, "", nullptr,
          llvm::GlobalValue::NotThreadLocal, Block.AddressSpace);
    Memories[Member] = {
        &Part, Folder.CreatePtrAdd(Whole, Folder.getInt32(Part.ForHost))};
  }
  if (!Whole)
    return;
  Whole->setName(Block.Name);
  Whole->setVisibility(llvm::GlobalValue::HiddenVisibility);
  setDecorations(*Whole, Block.Decorations);
  Whole->setMetadata(
      llvm::SPIRV::ContentsKind,
      llvm::MDNode::get(
          M.getContext(),
          getTypeAsMetadata(getHostType(
              Block.IsOneStruct ? Block.Contents.Parts.front() : Block.Contents,
              M))));
}

static bool createsHandle(const llvm::Instruction &I) {
  const auto *Call = dyn_cast<llvm::IntrinsicInst>(&I);
  return Call && llvm::is_contained(
                     {llvm::Intrinsic::spv_resource_handlefrombinding,
                      llvm::Intrinsic::spv_resource_handlefromimplicitbinding},
                     Call->getIntrinsicID());
}

/// The stride is the one constant that GetDimensions stores. clang writes it as
/// 64 bits, into a variable of 32.
static void setStride(llvm::Function &Query, uint64_t Stride) {
  for (llvm::Instruction &I : instructions(Query))
    if (isa<llvm::StoreInst>(I) && isa<llvm::ConstantInt>(I.getOperand(0)))
      I.setOperand(0, llvm::IRBuilder<>(&I).getInt32(Stride));
}

bool BufferMover::addClass(const BufferClass &Class) {
  for (StringRef Name : Class.SizeQueries)
    if (llvm::Function *Query = M.getFunction(Name))
      setStride(*Query, Class.Element.ForHost);
  for (StringRef Name : Class.Methods)
    if (llvm::Function *Method = M.getFunction(Name))
      for (llvm::Instruction &I :
           llvm::make_filter_range(instructions(*Method), createsHandle)) {
        const BufferClass *Known =
            Classes.try_emplace(I.getType(), &Class).first->second;
        if (Known->Element == Class.Element)
          continue;
        M.getContext().emitError("clang 22 cannot tell '" + Known->Name +
                                 "' from '" + Class.Name +
                                 "'; put one element into a struct");
        return false;
      }
  return true;
}

/// If \p Pointer is the start of something that moves, returns its layout.
const Layout *BufferMover::findPointee(const llvm::Value &Pointer) const {
  const auto *Call = dyn_cast<llvm::CallInst>(&Pointer);
  if (!Call || !Call->getCalledFunction())
    return nullptr;
  if (Call->getIntrinsicID() == llvm::Intrinsic::spv_resource_getpointer) {
    const BufferClass *Class = Classes.lookup(Call->getOperand(0)->getType());
    return Class ? &Class->Element : nullptr;
  }
  auto Found = Buffers.Packed.find(Call->getCalledFunction()->getName());
  return Found == Buffers.Packed.end() ? nullptr : &Found->second;
}

void BufferMover::describeClasses() {
  for (auto [Handle, Class] : Classes) {
    llvm::Type *Contents = getHostType(Class->Element, M);
    if (!Class->IsConstant)
      Contents = llvm::SPIRV::HostType::getArray(Contents, /*Count=*/0,
                                                 Class->Element.ForHost);
    M.getOrInsertNamedMetadata("spirv.buffer.contents")
        ->addOperand(
            llvm::MDNode::get(M.getContext(), {getTypeAsMetadata(Handle),
                                               getTypeAsMetadata(Contents)}));
  }
}

void BufferMover::addPointer(llvm::CallInst &Call, const Layout &Pointee) {
  llvm::Value *Start = Call.getArgOperand(0);
  if (llvm::IRBuilder<> B(&Call); Call.getIntrinsicID()) {
    bool IsConstant = Classes.lookup(Start->getType())->IsConstant;
    Start = B.CreateCall(Call.getCalledFunction(), {Start, B.getInt32(0)});
    if (!IsConstant)
      Start = createStep(B, Start, Call.getArgOperand(1), Pointee.ForHost,
                         /*Count=*/0);
  }
  Memories[&Call] = {&Pointee, Start};
}

void BufferMover::run() {
  eraseOwnHandles(M);
  for (const ConstantBlock &Block : Buffers.Blocks)
    addBlock(Block);
  for (const BufferClass &Class : Buffers.Classes)
    if (!addClass(Class))
      return;
  // The handle's own type says all of such a buffer.
  Classes.remove_if([](auto &Each) {
    const Layout &Element = Each.second->Element;
    return Element.Kind == Layout::Leaf && Element.InIR == Element.ForHost;
  });
  if (Memories.empty() && Classes.empty() && Buffers.Packed.empty())
    return;

  if (!inlineUsers(M, [&](const llvm::Value &V) {
        return Memories.contains(const_cast<llvm::Value *>(&V)) ||
               findPointee(V);
      }))
    return;
  describeClasses();
  for (llvm::Function &F : M)
    for (llvm::Instruction &I : instructions(F))
      if (const Layout *Pointee = findPointee(I))
        addPointer(cast<llvm::CallInst>(I), *Pointee);
  if (!moveAccesses(M, Memories))
    return;
  for (llvm::Value *Old : llvm::make_first_range(Memories))
    if (auto *Member = dyn_cast<llvm::GlobalVariable>(Old))
      Member->eraseFromParent();
    else
      cast<llvm::Instruction>(Old)->eraseFromParent();
}

void spirv::layOutBuffers(CompilerInstance &Compiler, ArrayRef<Decl *> Globals,
                          const BindingMap &Bindings,
                          const ShaderOptions &Options) {
  mendBeforeOptimizing(
      Compiler, [Buffers = listBuffers(Compiler.getASTContext(), Globals,
                                       Bindings, Options)](llvm::Module &M) {
        BufferMover(M, Buffers).run();
      });
}
