//===- BufferList.cpp -----------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "BufferList.h"
#include "Notes.h"
#include "Support/SPIRVTypes.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Mangle.h"

using namespace clang;
using namespace clang::spirv;
namespace spv = llvm::SPIRV;

/// The code generator may crash on clang's own. With an empty one, it would
/// skip the static variables and the resources that are declared in \p Buffer.
static void replaceLayoutStruct(HLSLBufferDecl &Buffer) {
  ASTContext &Context = Buffer.getASTContext();
  auto *Word = CXXRecordDecl::Create(Context, TagTypeKind::Struct, &Buffer, {},
                                     {}, &Context.Idents.get("__word"));
  Word->setImplicit();
  Word->startDefinition();
  auto *Field = FieldDecl::Create(Context, Word, {}, {}, Word->getIdentifier(),
                                  Context.IntTy, nullptr, nullptr,
                                  /*Mutable=*/false, ICIS_NoInit);
  Field->setAccess(AS_public);
  Word->addDecl(Field);
  Word->completeDefinition();
  Buffer.addLayoutStruct(Word);
}

void spirv::detachConstant(Decl &Declaration) {
  ASTContext &Context = Declaration.getASTContext();
  if (auto *Buffer = dyn_cast<HLSLBufferDecl>(&Declaration))
    return replaceLayoutStruct(*Buffer);
  auto *Constant = dyn_cast<VarDecl>(&Declaration);
  if (!Constant ||
      Constant->getType().getAddressSpace() != LangAS::hlsl_constant)
    return;
  if (Constant->getType()->isHLSLIntangibleType())
    reportError(*Constant, "clang 22 cannot bind a resource inside a global "
                           "struct; declare the resource on its own");
  if (Constant->hasInit() && !isa<CXXConstructExpr>(Constant->getInit()))
    Context.getDiagnostics().Report(
        Constant->getLocation(),
        Context.getDiagnostics().getCustomDiagID(
            DiagnosticsEngine::Warning,
            "the host gives %0 its value, so the initializer is ignored; for a "
            "constant, write `static const`"))
        << Constant;
  Constant->setInit(nullptr);
  Constant->setStorageClass(SC_Extern);
  // A reference can bind to this address space.
  Constant->setType(Context.getAddrSpaceQualType(
      Context.removeAddrSpaceQualType(Constant->getType()),
      LangAS::hlsl_device));
  addNote(*Constant, "constant");
}

namespace {
struct BufferLister {
  ConstantBlock &addBlock(ArrayRef<const VarDecl *> Members,
                          unsigned AddressSpace);
  void addBuffer(const HLSLBufferDecl &Buffer,
                 std::pair<unsigned, unsigned> Binding);
  void addClass(const CXXRecordDecl &Record);
  void addPacked(const FunctionTemplateDecl &Template);

  ASTContext &Context;
  const ShaderOptions &Options;
  ASTNameGenerator Names{Context};
  BufferList Buffers = {};
};
} // namespace

ConstantBlock &BufferLister::addBlock(ArrayRef<const VarDecl *> Members,
                                      unsigned AddressSpace) {
  ConstantBlock &Block = Buffers.Blocks.emplace_back();
  Block.Name = Members.front()->getName();
  Block.AddressSpace = AddressSpace;
  Block.Contents = layOutConstants(
      Members, LayoutRules::get(Options, AddressSpace == spv::UniformSpace));
  for (const VarDecl *Member : Members)
    Block.Members.push_back(Names.getName(Member));
  Block.IsOneStruct = Members.front()->getType()->isRecordType() &&
                      (AddressSpace == spv::PushConstantSpace ||
                       findNote(*Members.front(), "whole_buffer"));
  return Block;
}

void BufferLister::addBuffer(const HLSLBufferDecl &Buffer,
                             std::pair<unsigned, unsigned> Binding) {
  ConstantBlock &Block = addBlock(getConstants(Buffer),
                                  Buffer.isCBuffer() ? spv::UniformSpace
                                                     : spv::StorageBufferSpace);
  if (!Block.IsOneStruct)
    Block.Name = Block.Contents.TypeName = Buffer.getName();
  Block.Decorations = {{spv::Decoration::DescriptorSet, Binding.first},
                       {spv::Decoration::Binding, Binding.second}};
  if (!Buffer.isCBuffer())
    Block.Decorations.push_back({spv::Decoration::NonWritable});
}

void BufferLister::addClass(const CXXRecordDecl &Record) {
  const auto *Handle =
      Record.field_begin()->getType()->castAs<HLSLAttributedResourceType>();
  BufferClass Class;
  Class.IsConstant =
      Handle->getAttrs().ResourceClass == llvm::dxil::ResourceClass::CBuffer;
  if (!(Handle->getAttrs().RawBuffer || Class.IsConstant) ||
      Handle->getContainedType()->isHLSLInlineSpirvType())
    return;
  Class.Name = QualType(Context.getCanonicalTagType(&Record))
                   .getAsString(Context.getPrintingPolicy());
  Class.Element =
      layOutArray(Handle->getContainedType(), 1,
                  LayoutRules::get(Options, Class.IsConstant), Context)
          .Parts.front();
  for (const CXXMethodDecl *Method : Record.methods()) {
    if (!Method->getIdentifier())
      continue;
    bool IsQuery =
        Method->getName() == "GetDimensions" && Method->getNumParams() == 2;
    (IsQuery ? Class.SizeQueries : Class.Methods)
        .push_back(Names.getName(Method));
  }
  Buffers.Classes.push_back(std::move(Class));
}

void BufferLister::addPacked(const FunctionTemplateDecl &Template) {
  for (const FunctionDecl *Each : Template.specializations())
    Buffers.Packed[Names.getName(Each)] =
        layOut(Each->getReturnType().getNonReferenceType(),
               LayoutRules::getScalar(Options), Context);
}

BufferList spirv::listBuffers(ASTContext &Context, ArrayRef<Decl *> Globals,
                              const BindingMap &Bindings,
                              const ShaderOptions &Options) {
  BufferLister Lister = {Context, Options};
  llvm::SmallPtrSet<const CXXRecordDecl *, 8> Seen;
  for (const Decl *Each : Globals) {
    if (const auto *Buffer = dyn_cast<HLSLBufferDecl>(Each);
        Buffer && Bindings.contains(Buffer))
      Lister.addBuffer(*Buffer, Bindings.at(Buffer));
    if (const auto *Template = dyn_cast<FunctionTemplateDecl>(Each);
        Template && Template->getIdentifier() &&
        Template->getName() == "__packed_at")
      Lister.addPacked(*Template);
    const auto *Variable = dyn_cast<VarDecl>(Each);
    if (!Variable)
      continue;
    if (Variable->hasAttr<HLSLVkPushConstantAttr>())
      Lister.addBlock(Variable, spv::PushConstantSpace);
    if (const CXXRecordDecl *Record = getResourceClass(*Variable);
        Record && Seen.insert(Record).second)
      Lister.addClass(*Record);
  }
  return std::move(Lister.Buffers);
}
