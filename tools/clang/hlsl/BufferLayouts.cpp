//===- BufferLayouts.cpp --------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The layouts are worked out from the AST, and the buffers are found again in
// the IR by the names of their variables and methods. One that already lies as
// the host has it is left alone. Any other becomes plain words, with each
// access at the host's offset.
//
// The type of a handle says what its buffer holds, and is spread over the whole
// module. So for a structured buffer it stays, and !spirv.buffer.contents tells
// the backend what to take in its place, as {handle, contents}.
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "Mends.h"
#include "MoveAccesses.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Mangle.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsSPIRV.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace clang;
using namespace clang::spirv;

namespace {
/// A cbuffer, or the push constants.
struct ConstantBlock {
  /// The variable for each part of Contents.
  std::vector<std::string> Members;
  Layout Contents;
};

/// One class of structured buffers.
struct BufferClass {
  std::string Name;
  std::vector<std::string> Methods;
  std::vector<std::string> SizeQueries;
  /// Its offsets are the strides.
  Layout Element;
};

/// What is left of the AST when the IR is mended.
struct BufferList {
  std::vector<ConstantBlock> Blocks;
  std::vector<BufferClass> Classes;
};

class BufferMover {
public:
  BufferMover(llvm::Module &M, BufferList Buffers)
      : M(M), Buffers(std::move(Buffers)) {}
  void run();

private:
  bool addBlock(ConstantBlock &Block);
  bool addClass(BufferClass &Class);
  const Layout *findElement(const llvm::Value &Pointer) const;
  void addElementPointers();
  bool refuse(const Twine &Message) {
    M.getContext().emitError(Message);
    return false;
  }

  llvm::Module &M;
  BufferList Buffers;
  MovedMemories Memories;
  /// By the type of their handles.
  llvm::MapVector<llvm::Type *, const BufferClass *> Classes;
};
} // namespace

static bool liesAlike(const Layout &Part) {
  return Part.Kind == Layout::Run && Part.InIR == Part.ForHost;
}

/// Returns a type of \p Bytes that needs no narrow numbers, if there is one.
static llvm::Type *getWords(llvm::LLVMContext &Context, uint64_t Bytes) {
  uint64_t WordBytes = llvm::MinAlign(Bytes, sizeof(uint32_t));
  return llvm::ArrayType::get(
      llvm::Type::getIntNTy(Context, WordBytes * CHAR_BIT), Bytes / WordBytes);
}

static llvm::GlobalVariable *getVariable(const llvm::MDOperand &Operand) {
  return llvm::mdconst::dyn_extract_or_null<llvm::GlobalVariable>(Operand);
}

/// Returns the node of !hlsl.cbs that has \p Member, or null for push
/// constants. It lists the variable of the handle, and then each member.
static llvm::MDNode *findListing(llvm::GlobalVariable &Member) {
  if (llvm::NamedMDNode *List =
          Member.getParent()->getNamedMetadata("hlsl.cbs"))
    for (llvm::MDNode *Node : List->operands())
      if (llvm::is_contained(llvm::map_range(Node->operands(), getVariable),
                             &Member))
        return Node;
  return nullptr;
}

/// Returns the offset at which the backend would look for \p Member.
static uint64_t getOffsetInIR(const llvm::MDNode &Listing,
                              const llvm::GlobalVariable &Member) {
  ArrayRef<llvm::MDOperand> Listed = Listing.operands();
  llvm::Type *Handle = getVariable(Listed.consume_front())->getValueType();
  auto *Struct = cast<llvm::StructType>(Handle->getContainedType(0));
  for (auto [Index, Ty] : llvm::enumerate(Struct->elements()))
    if (!isPaddingType(Ty) && getVariable(Listed.consume_front()) == &Member)
      return Member.getDataLayout().getStructLayout(Struct)->getElementOffset(
          Index);
  llvm_unreachable("A cbuffer lists a member that its type lacks");
}

/// To reach a member of a struct in a cbuffer, clang counts the members before
/// it, but not the padding that it has put between them. Only those addresses
/// have the flag nuw: the ones for a copy of the whole are right.
static void skipPadding(llvm::GlobalVariable &Member) {
  SmallVector<llvm::User *> Left(Member.users());
  while (!Left.empty()) {
    auto *GEP = dyn_cast<llvm::GetElementPtrInst>(Left.pop_back_val());
    if (!GEP)
      continue;
    llvm::append_range(Left, GEP->users());
    auto *Struct = dyn_cast<llvm::StructType>(GEP->getSourceElementType());
    if (!Struct || !GEP->hasNoUnsignedWrap() || GEP->getNumIndices() != 2)
      continue;
    auto *Counted = cast<llvm::ConstantInt>(GEP->getOperand(2));
    uint64_t Before = Counted->getZExtValue();
    for (auto [Index, Ty] : llvm::enumerate(Struct->elements()))
      if (!isPaddingType(Ty) && Before-- == 0)
        GEP->setOperand(2, llvm::ConstantInt::get(Counted->getType(), Index));
  }
}

/// Makes \p Words the one member of the cbuffer.
static void replaceHandle(llvm::MDNode &Listing, llvm::GlobalVariable &Words) {
  llvm::Module &M = *Words.getParent();
  llvm::GlobalVariable *Old = getVariable(Listing.getOperand(0));
  auto *OldHandle = cast<llvm::TargetExtType>(Old->getValueType());
  llvm::Type *Contents = llvm::StructType::create(
      Words.getValueType(), (Old->getName() + ".words").str(),
      /*isPacked=*/true);
  auto *Handle = llvm::TargetExtType::get(M.getContext(), OldHandle->getName(),
                                          Contents, OldHandle->int_params());
  auto *New = new llvm::GlobalVariable(M, Handle, /*isConstant=*/false,
                                       Old->getLinkage(),
                                       llvm::PoisonValue::get(Handle));
  New->takeName(Old);
  for (llvm::User *User : llvm::make_early_inc_range(Old->users()))
    if (auto *Store = dyn_cast<llvm::StoreInst>(User)) {
      auto *Call = cast<llvm::IntrinsicInst>(Store->getValueOperand());
      SmallVector<llvm::Value *> Arguments(Call->args());
      Store->setOperand(0, llvm::IRBuilder<>(Call).CreateIntrinsic(
                               Handle, Call->getIntrinsicID(), Arguments));
      Call->eraseFromParent();
    }
  llvm::NamedMDNode &List = *M.getNamedMetadata("hlsl.cbs");
  List.setOperand(
      std::distance(List.op_begin(), llvm::find(List.operands(), &Listing)),
      llvm::MDNode::get(M.getContext(), {llvm::ValueAsMetadata::get(New),
                                         llvm::ValueAsMetadata::get(&Words)}));
  Old->replaceAllUsesWith(New);
  Old->eraseFromParent();
}

bool BufferMover::addBlock(ConstantBlock &Block) {
  const llvm::DataLayout &DL = M.getDataLayout();
  SmallVector<std::pair<llvm::GlobalVariable *, const Layout *>> Members;
  llvm::MDNode *Listing = nullptr;
  bool LiesAlike = true;
  uint64_t End = 0;
  for (auto [Name, Part] : llvm::zip(Block.Members, Block.Contents.Parts)) {
    llvm::GlobalVariable *Member = M.getNamedGlobal(Name);
    if (!Member)
      continue;
    llvm::convertUsersOfConstantsToInstructions(Member);
    if (!Listing)
      Listing = findListing(*Member);
    if (Listing) {
      skipPadding(*Member);
      if (!takeOffsets(Part, Member->getValueType(), DL) &&
          !Member->use_empty())
        return refuse("clang 22 cannot read '" + llvm::demangle(Name) +
                      "' from a cbuffer, as it has a base or a bit-field");
      Part.InIR = getOffsetInIR(*Listing, *Member);
    } else {
      // Push constants have to fit into the range that the host declares.
      LiesAlike &=
          DL.getTypeAllocSize(Member->getValueType()) <= Block.Contents.Size;
    }
    joinRuns(Part);
    LiesAlike &= liesAlike(Part);
    End = std::max(End, Part.ForHost + Part.Size);
    Members.push_back({Member, &Part});
  }
  if (LiesAlike)
    return true;

  llvm::GlobalVariable *First = Members.front().first;
  auto *Words = new llvm::GlobalVariable(
      M, getWords(M.getContext(), llvm::alignTo(End, sizeof(uint32_t))),
      /*isConstant=*/false, First->getLinkage(), nullptr, "", nullptr,
      llvm::GlobalValue::NotThreadLocal, First->getAddressSpace());
  Words->copyAttributesFrom(First);
  Words->takeName(First);
  if (Listing)
    replaceHandle(*Listing, *Words);
  llvm::IRBuilder<> Folder(M.getContext());
  for (auto [Member, Part] : Members)
    Memories[Member] = {
        Part, Folder.CreatePtrAdd(Words, Folder.getInt32(Part->ForHost))};
  return true;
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

bool BufferMover::addClass(BufferClass &Class) {
  for (StringRef Name : Class.SizeQueries)
    if (llvm::Function *Query = M.getFunction(Name))
      setStride(*Query, Class.Element.ForHost);
  for (StringRef Name : Class.Methods)
    if (llvm::Function *Method = M.getFunction(Name))
      for (llvm::Instruction &I :
           llvm::make_filter_range(instructions(*Method), createsHandle)) {
        const BufferClass *Known =
            Classes.try_emplace(I.getType(), &Class).first->second;
        if (!(Known->Element == Class.Element))
          return refuse("clang 22 cannot tell '" + Known->Name + "' from '" +
                        Class.Name + "'; put one element into a struct");
      }
  return true;
}

/// If \p Pointer is the address of an element that moves, returns its layout.
const Layout *BufferMover::findElement(const llvm::Value &Pointer) const {
  const auto *Call = dyn_cast<llvm::IntrinsicInst>(&Pointer);
  if (!Call ||
      Call->getIntrinsicID() != llvm::Intrinsic::spv_resource_getpointer)
    return nullptr;
  const BufferClass *Class = Classes.lookup(Call->getOperand(0)->getType());
  return Class ? &Class->Element : nullptr;
}

void BufferMover::addElementPointers() {
  for (auto [Handle, Class] : Classes) {
    llvm::Type *Contents = llvm::ArrayType::get(
        getWords(M.getContext(), Class->Element.ForHost), 0);
    auto Name = [](llvm::Type *Ty) {
      return llvm::ValueAsMetadata::get(llvm::PoisonValue::get(Ty));
    };
    M.getOrInsertNamedMetadata("spirv.buffer.contents")
        ->addOperand(
            llvm::MDNode::get(M.getContext(), {Name(Handle), Name(Contents)}));
  }
  for (llvm::Function &F : M)
    for (llvm::Instruction &I : instructions(F))
      if (const Layout *Element = findElement(I)) {
        llvm::IRBuilder<> B(&I);
        llvm::Value *First =
            B.CreateCall(cast<llvm::CallInst>(I).getCalledFunction(),
                         {I.getOperand(0), B.getInt32(0)});
        llvm::Value *Index = B.CreateZExt(I.getOperand(1), B.getInt64Ty());
        Memories[&I] = {Element,
                        B.CreateGEP(getWords(M.getContext(), Element->ForHost),
                                    First, Index)};
      }
}

void BufferMover::run() {
  for (ConstantBlock &Block : Buffers.Blocks)
    if (!addBlock(Block))
      return;
  for (BufferClass &Class : Buffers.Classes)
    if (!addClass(Class))
      return;
  Classes.remove_if([](auto &Each) { return liesAlike(Each.second->Element); });
  if (Memories.empty() && Classes.empty())
    return;

  if (!inlineUsers(M, [&](const llvm::Value &V) {
        return Memories.contains(const_cast<llvm::Value *>(&V)) ||
               findElement(V);
      }))
    return;
  addElementPointers();
  if (!moveAccesses(M, Memories))
    return;
  for (llvm::Value *Old : llvm::make_first_range(Memories))
    if (auto *Member = dyn_cast<llvm::GlobalVariable>(Old))
      Member->eraseFromParent();
    else
      cast<llvm::Instruction>(Old)->eraseFromParent();
}

/// Returns the type of a structured buffer's elements, or a null type.
static QualType getStructuredElement(const CXXRecordDecl &Class) {
  const auto *Handle =
      Class.field_begin()->getType()->getAs<HLSLAttributedResourceType>();
  return Handle && Handle->getAttrs().RawBuffer ? Handle->getContainedType()
                                                : QualType();
}

static BufferClass describeClass(const CXXRecordDecl &Record, QualType Element,
                                 ArrayRef<std::string> Flags,
                                 ASTNameGenerator &Names) {
  const ASTContext &Context = Record.getASTContext();
  BufferClass Class;
  Class.Name = QualType(Context.getCanonicalTagType(&Record))
                   .getAsString(Context.getPrintingPolicy());
  LayoutRules Rules = LayoutRules::get(Flags, /*IsConstantBuffer=*/false);
  Class.Element = layOutArray(Element, 1, Rules, Context).Parts.front();
  joinRuns(Class.Element);
  for (const CXXMethodDecl *Method : Record.methods()) {
    if (!Method->getIdentifier())
      continue;
    bool IsQuery =
        Method->getName() == "GetDimensions" && Method->getNumParams() == 2;
    (IsQuery ? Class.SizeQueries : Class.Methods)
        .push_back(Names.getName(Method));
  }
  return Class;
}

void spirv::layOutBuffers(CompilerInstance &Compiler, ArrayRef<Decl *> Globals,
                          ArrayRef<std::string> Flags) {
  ASTNameGenerator Names(Compiler.getASTContext());
  BufferList Buffers;
  auto AddBlock = [&](ArrayRef<const VarDecl *> Members,
                      bool IsConstantBuffer) {
    LayoutRules Rules = LayoutRules::get(Flags, IsConstantBuffer);
    ConstantBlock Block = {{}, layOutConstants(Members, Rules)};
    for (const VarDecl *Member : Members)
      Block.Members.push_back(Names.getName(Member));
    Buffers.Blocks.push_back(std::move(Block));
  };
  llvm::SmallPtrSet<const CXXRecordDecl *, 8> Seen;
  for (const Decl *Each : Globals) {
    if (const auto *Buffer = dyn_cast<HLSLBufferDecl>(Each))
      AddBlock(getConstants(*Buffer), /*IsConstantBuffer=*/true);
    const auto *Variable = dyn_cast<VarDecl>(Each);
    if (!Variable)
      continue;
    if (Variable->hasAttr<HLSLVkPushConstantAttr>())
      AddBlock(Variable, /*IsConstantBuffer=*/false);
    const CXXRecordDecl *Record = getResourceClass(*Variable);
    if (!Record || !Seen.insert(Record).second)
      continue;
    if (QualType Element = getStructuredElement(*Record); !Element.isNull())
      Buffers.Classes.push_back(describeClass(*Record, Element, Flags, Names));
  }
  mendBeforeOptimizing(
      Compiler, [Buffers](llvm::Module &M) { BufferMover(M, Buffers).run(); });
}
