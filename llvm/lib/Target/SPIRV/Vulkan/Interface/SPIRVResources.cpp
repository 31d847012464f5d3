//===- SPIRVResources.cpp -------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Vulkan/Interface/SPIRVResources.h"
#include "Support/SPIRVHostTypes.h"
#include "Support/SPIRVMetadata.h"

using namespace llvm;
using namespace llvm::SPIRV;

bool SPIRV::isImageHandle(const Type *Ty) {
  return isTargetType(Ty, "spirv.SignedImage") ||
         (Ty->isTargetExtTy() && getTypeClass(Ty) == ImageClass);
}

bool SPIRV::isResourceHandle(const Type *Ty) {
  return isTargetType(Ty, BufferTypeName) || isImageHandle(Ty) ||
         (Ty->isTargetExtTy() && getTypeClass(Ty) == SamplerClass);
}

TargetExtType *SPIRV::getResourceType(const Value *V) {
  const auto *Variable = dyn_cast<GlobalVariable>(V);
  if (!Variable || Variable->getAddressSpace() != ConstantSpace ||
      !Variable->isDeclaration())
    return nullptr;
  Type *Ty = Variable->getValueType();
  Ty = Ty->isArrayTy() ? Ty->getArrayElementType() : Ty;
  return isResourceHandle(Ty) ? cast<TargetExtType>(Ty) : nullptr;
}

Type *SPIRV::getBufferContents(const TargetExtType &Buffer, const Module &M) {
  if (const NamedMDNode *List = M.getNamedMetadata("spirv.buffer.contents"))
    for (const MDNode *Node : List->operands()) {
      if (Node->getNumOperands() != 2)
        continue;
      auto *Handle =
          mdconst::dyn_extract_or_null<Constant>(Node->getOperand(0));
      auto *Contents =
          mdconst::dyn_extract_or_null<Constant>(Node->getOperand(1));
      if (Handle && Handle->getType() == &Buffer && Contents &&
          (Contents->getType()->isArrayTy() ||
           HostType::get(Contents->getType())))
        return Contents->getType();
    }
  return Buffer.getTypeParameter(0);
}

static constexpr StringLiteral BoundBufferAttribute = "spirv-bound-buffer";

bool SPIRV::isBoundBuffer(const Value *V) {
  const auto *Variable = dyn_cast<GlobalVariable>(V);
  return Variable && Variable->getAddressSpace() == StorageBufferSpace &&
         Variable->hasAttribute(BoundBufferAttribute);
}

GlobalVariable &SPIRV::createBoundBuffer(Module &M, uint64_t Bytes,
                                         bool IsConstant, const Twine &Name) {
  auto *Buffer = new GlobalVariable(
      M, ArrayType::get(Type::getInt8Ty(M.getContext()), Bytes), IsConstant,
      GlobalValue::ExternalLinkage, nullptr, Name, nullptr,
      GlobalValue::NotThreadLocal, StorageBufferSpace);
  Buffer->addAttribute(BoundBufferAttribute);
  return *Buffer;
}

void SPIRV::bindTo(GlobalVariable &Resource, Word Set, Word Binding) {
  LLVMContext &Context = Resource.getContext();
  addDecoration(Resource, Decoration::DescriptorSet,
                getInt32Metadata(Context, Set));
  addDecoration(Resource, Decoration::Binding,
                getInt32Metadata(Context, Binding));
}

GlobalVariable &SPIRV::createResource(Module &M, Type *Handle, Word Set,
                                      Word Binding, Word Count,
                                      const Twine &Name) {
  auto &Resource = *new GlobalVariable(
      M, Count == 1 ? Handle : ArrayType::get(Handle, Count),
      /*isConstant=*/true, GlobalValue::ExternalLinkage, nullptr, Name, nullptr,
      GlobalValue::NotThreadLocal, ConstantSpace);
  bindTo(Resource, Set, Binding);
  return Resource;
}

Value *SPIRV::loadHandle(IRBuilderBase &B, GlobalVariable &Resource,
                         Value *Index) {
  Type *Handle = getResourceType(&Resource);
  Value *Address = &Resource;
  if (Resource.getValueType()->isArrayTy())
    Address = B.Insert(GetElementPtrInst::Create(Handle, &Resource, Index));
  return B.CreateLoad(Handle, Address);
}

Value *SPIRV::createElementAddress(IRBuilderBase &B, Value *Handle,
                                   Value *Index) {
  Function *Callee = Function::Create(
      FunctionType::get(B.getPtrTy(StorageBufferSpace),
                        {Handle->getType(), Index->getType()}, false),
      GlobalValue::ExternalLinkage, "llvm.spv.resource.getpointer.own",
      B.GetInsertBlock()->getModule());
  return B.CreateCall(Callee, {Handle, Index});
}

static bool isShaderIntrinsic(const Function *F, StringRef Name) {
  StringRef Rest = F && F->isIntrinsic() ? F->getName() : "";
  return Rest.consume_front("llvm.spv.") && Rest.consume_front(Name) &&
         (Rest.empty() || Rest.starts_with("."));
}

bool SPIRV::callsShaderIntrinsic(const Value *V, StringRef Name) {
  const auto *Call = dyn_cast<CallInst>(V);
  return Call && isShaderIntrinsic(Call->getCalledFunction(), Name);
}

SmallVector<CallInst *> SPIRV::findShaderIntrinsicCalls(Module &M,
                                                        StringRef Name) {
  SmallVector<CallInst *> Calls;
  for (Function &F : M)
    if (isShaderIntrinsic(&F, Name))
      for (User *U : F.users())
        if (auto *Call = dyn_cast<CallInst>(U))
          Calls.push_back(Call);
  return Calls;
}

bool SPIRV::hasPixelShader(const ModuleContext &Ctx) {
  return any_of(Ctx.M, [&](const Function &F) {
    return isEntryPoint(F) &&
           getExecutionModel(F, Ctx.Env) == ExecutionModel::Fragment;
  });
}

Word SPIRV::getBinding(const GlobalVariable &Resource) {
  for (const MDOperand &Node :
       Resource.getMetadata(DecorationsKind)->operands())
    if (getNumber(*cast<MDNode>(Node), 0) == Decoration::Binding)
      return getNumber(*cast<MDNode>(Node), 1);
  llvm_unreachable("bindTo() gives each resource a binding");
}
