//===- Textures.cpp -------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Finishes what include/hlsl/textures.h begins. Only the handles that are
// loaded or created change their type. A struct that holds one keeps its own,
// since all handles have one size.
//
//===----------------------------------------------------------------------===//

#include "Mends.h"
#include "Notes.h"
#include "Support/SPIRVShaderTypes.h"
#include "clang/adapter/Workarounds.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace clang;
using namespace clang::spirv;
namespace spv = llvm::SPIRV;

/// Takes SPIR-V's names in any case, and the one that DXC spells otherwise.
static std::optional<unsigned> findImageFormat(StringRef Name) {
  if (Name == "r11g11b10f")
    return spv::ImageFormat::R11fG11fB10f;
  for (unsigned Format = 0; const spv::EnumerantInfo *Info = lookupEnumerant(
                                spv::ImageFormatOperand, Format);
       ++Format)
    if (Name.equals_insensitive(Info->Name))
      return Format;
  return std::nullopt;
}

/// As in DXC, a writable image has the format that its texels' type spells.
static unsigned inferImageFormat(llvm::Type *Number, unsigned Lanes,
                                 bool IsSigned) {
  std::string Name = StringRef("rgba").take_front(Lanes).str() +
                     std::to_string(Number->getScalarSizeInBits()) +
                     (Number->isFloatingPointTy() ? "f"
                      : IsSigned                  ? "i"
                                                  : "ui");
  return findImageFormat(Name).value_or(spv::ImageFormat::Unknown);
}

/// Returns null unless \p Handle is one of __IMAGE_HANDLE.
static llvm::Type *getImageHandle(llvm::Type *Handle, bool InfersFormat) {
  enum : uint8_t { Number, Lanes, Signed, Dimension, Arrayed, Multisampled };
  if (!spv::isTargetType(Handle, "spirv.VulkanBuffer") ||
      !Handle->getContainedType(0)->isArrayTy())
    return nullptr;
  llvm::Type *Image = Handle->getContainedType(0)->getArrayElementType();
  if (!spv::isTargetType(Image, "spirv.Type") ||
      cast<llvm::TargetExtType>(Image)->getIntParameter(0) !=
          spv::getInstr(spv::OpTypeImage).Number)
    return nullptr;
  auto Get = [&](unsigned Index) {
    return cast<llvm::TargetExtType>(Image->getContainedType(Index))
        ->getIntParameter(0);
  };
  llvm::Type *Component = Image->getContainedType(Number);
  bool IsWritable = cast<llvm::TargetExtType>(Handle)->getIntParameter(1);
  constexpr unsigned MayBeDepth = 2;
  return llvm::TargetExtType::get(
      Handle->getContext(),
      Component->isIntegerTy() && Get(Signed) ? "spirv.SignedImage"
                                              : "spirv.Image",
      Component,
      {Get(Dimension), MayBeDepth, Get(Arrayed), Get(Multisampled),
       IsWritable || Get(Dimension) == spv::Dim::DimSubpassData
           ? spv::AsStorage
           : spv::WithSampler,
       IsWritable && InfersFormat
           ? inferImageFormat(Component, Get(Lanes), Get(Signed))
           : 0});
}

static void retypeHandles(llvm::Function &F, bool InfersFormats) {
  for (llvm::Instruction &I : instructions(F)) {
    llvm::Type *Image = getImageHandle(I.getType(), InfersFormats);
    if (!Image)
      continue;
    if (auto *Creation = dyn_cast<llvm::IntrinsicInst>(&I))
      Creation->setCalledFunction(llvm::Intrinsic::getOrInsertDeclaration(
          F.getParent(), Creation->getIntrinsicID(), Image));
    I.mutateType(Image);
  }
}

/// Returns "a.b" for a function template __spv_a_b, or nothing.
static std::string getIntrinsicName(const llvm::Function &F) {
  StringRef Name = F.getName();
  size_t Length = 0;
  if (!F.isDeclaration() || !Name.consume_front("_ZN4hlsl") ||
      Name.consumeInteger(10, Length))
    return "";
  Name = Name.take_front(Length);
  if (!Name.consume_front("__spv_"))
    return "";
  return (Name.split('_').first + "." + Name.split('_').second).str();
}

static void callIntrinsic(llvm::Function &Declared, StringRef Name) {
  llvm::Function *Intrinsic = nullptr;
  for (llvm::User *User : llvm::make_early_inc_range(Declared.users())) {
    auto *Call = cast<llvm::CallInst>(User);
    if (!Intrinsic) {
      Intrinsic = llvm::Function::Create(
          llvm::FunctionType::get(Call->getType(),
                                  llvm::map_to_vector(Call->args(),
                                                      [](llvm::Value *Each) {
                                                        return Each->getType();
                                                      }),
                                  /*isVarArg=*/false),
          llvm::GlobalValue::ExternalLinkage, "llvm.spv." + Name,
          Declared.getParent());
      Intrinsic->setAttributes(Declared.getAttributes());
    }
    Call->setCalledFunction(Intrinsic);
    Call->setCallingConv(Intrinsic->getCallingConv());
  }
  Declared.eraseFromParent();
}

namespace {
/// What the attributes of a resource's variable say.
struct ResourceNotes {
  std::string Name;
  std::optional<unsigned> Format;
  std::vector<SmallVector<unsigned, 2>> Decorations;
};
} // namespace

static ResourceNotes readResourceNotes(const VarDecl &Resource,
                                       const CXXRecordDecl &Class) {
  ResourceNotes Notes = {Resource.getName().str(), std::nullopt, {}};
  if (findNote(Resource, "normalized"))
    Notes.Format = spv::ImageFormat::Unknown;
  if (std::optional<StringRef> Name = findNote(Resource, "image_format")) {
    Notes.Format = findImageFormat(*Name);
    if (!Notes.Format)
      reportError(Resource, "'" + *Name + "' is no format of images");
  }
  if (findNote(Resource, "globallycoherent"))
    Notes.Decorations.push_back({spv::Decoration::Coherent});
  std::optional<unsigned> Index =
      findNumberNote(Resource, "input_attachment_index");
  if (Index.has_value() != Class.getName().starts_with("SubpassInput"))
    reportError(Resource,
                "each SubpassInput needs a "
                "vk::input_attachment_index, and nothing else has one");
  if (Index)
    Notes.Decorations.push_back(
        {spv::Decoration::InputAttachmentIndex, *Index});
  if (Class.getName().starts_with("RasterizerOrdered"))
    reportError(Resource, "rasterizer-ordered views are not supported");
  return Notes;
}

void spirv::makeTextures(CompilerInstance &Compiler, ArrayRef<Decl *> Globals) {
  std::vector<ResourceNotes> Resources;
  for (const Decl *Each : Globals)
    if (const auto *Variable = dyn_cast<VarDecl>(Each))
      if (const CXXRecordDecl *Class = getResourceClass(*Variable))
        Resources.push_back(readResourceNotes(*Variable, *Class));
  bool InfersFormats = !Compiler.getLangOpts().HLSLSpvUseUnknownImageFormat;

  mendBeforeOptimizing(Compiler, [=](llvm::Module &M) {
    for (llvm::Function &F : M)
      retypeHandles(F, InfersFormats);
    for (llvm::Function &F : llvm::make_early_inc_range(M))
      if (std::string Name = getIntrinsicName(F); !Name.empty())
        callIntrinsic(F, Name);
    auto Add = [&](StringRef List, StringRef Name, ArrayRef<unsigned> Numbers) {
      M.getOrInsertNamedMetadata(List)->addOperand(llvm::MDNode::get(
          M.getContext(), {llvm::MDString::get(M.getContext(), Name),
                           getNumbersNode(M.getContext(), Numbers)}));
    };
    for (const ResourceNotes &Each : Resources) {
      if (Each.Format)
        Add(spv::ImageFormatsKind, Each.Name, *Each.Format);
      for (ArrayRef<unsigned> Decoration : Each.Decorations)
        Add(spv::ResourceDecorationsKind, Each.Name, Decoration);
    }
  });
}
