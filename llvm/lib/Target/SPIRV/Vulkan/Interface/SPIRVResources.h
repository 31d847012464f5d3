//===- SPIRVResources.h -----------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Until pointers are resolved, a resource is a variable in constant memory
// whose type is that of its handle, or an array of those. A load gives the
// handle.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVRESOURCES_H
#define LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVRESOURCES_H

#include "Calls/SPIRVInstructionCall.h"
#include "Support/SPIRVShaderTypes.h"

namespace llvm::SPIRV {

constexpr StringLiteral BufferTypeName = "spirv.VulkanBuffer";

bool isImageHandle(const Type *Ty);
bool isResourceHandle(const Type *Ty);
/// Returns the type of its handles, or null if \p V is no resource.
TargetExtType *getResourceType(const Value *V);

/// Returns what a buffer with the handle \p Buffer holds: the handle's
/// parameter, unless !spirv.buffer.contents has a node {handle, contents} for
/// it.
Type *getBufferContents(const TargetExtType &Buffer, const Module &M);

/// Whether \p V is a kernel's buffer that has a descriptor. That is a variable
/// of bytes, and of none if only the host knows how many there are.
bool isBoundBuffer(const Value *V);
GlobalVariable &createBoundBuffer(Module &M, uint64_t Bytes, bool IsConstant,
                                  const Twine &Name);
/// On such a buffer, it says that its argument is restrict.
constexpr StringLiteral RestrictAttribute = "spirv-restrict";
/// Features::suggestAddresses() completes it.
constexpr StringLiteral NoStoredPointers =
    "a buffer cannot hold a pointer on this target; store an index, or ";

void bindTo(GlobalVariable &Resource, Word Set, Word Binding);
Word getBinding(const GlobalVariable &Resource);
/// \p Count is 1 for a single resource, and 0 if the host decides.
GlobalVariable &createResource(Module &M, Type *Handle, Word Set, Word Binding,
                               Word Count, const Twine &Name);
Value *loadHandle(IRBuilderBase &B, GlobalVariable &Resource,
                  Value *Index = nullptr);

/// Builds what HLSL's indexing becomes: the address of an element.
Value *createElementAddress(IRBuilderBase &B, Value *Handle, Value *Index);

/// Whether \p V calls llvm.spv.NAME, whatever its types. LLVM 19 knows few of
/// these, so they go by their names.
bool callsShaderIntrinsic(const Value *V, StringRef Name);
SmallVector<CallInst *> findShaderIntrinsicCalls(Module &M, StringRef Name);

/// Has the local variables that hold handles hold numbers instead.
void keepHandlesAsNumbers(ModuleContext &Ctx);

bool hasPixelShader(const ModuleContext &Ctx);

} // namespace llvm::SPIRV

#endif // LLVM_LIB_TARGET_SPIRV_VULKAN_INTERFACE_SPIRVRESOURCES_H
