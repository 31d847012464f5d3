//===- Mends.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Where clang 22's HLSL differs from DXC's, or writes wrong IR. Each function
// says when it can go. clang 19 has too little of HLSL to need any, so this
// folder is not part of the series.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_MENDS_H
#define TOOLS_CLANG_HLSL_MENDS_H

#include "clang/AST/Decl.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/Metadata.h"

namespace clang::spirv {

/// \name For each declaration, before code is generated for it
/// @{

/// Reports what would crash the code generator, or make it write wrong IR. This
/// can go when it handles those, or refuses them itself.
void refuseMiscompiled(const Decl &Declaration);
/// clang makes a true lane of a comparison -1, as OpenCL does. This can go when
/// a comparison of vectors gives bools.
void convertTruthToOne(Decl &Declaration);
/// @}

/// \name When the whole source is read
/// These take what they need from \p Globals, the declarations at file scope,
/// and mend the IR before it is optimized.
/// @{

/// clang writes a module without an entry point. This can go when it says that
/// the function is missing.
void checkEntryPoint(CompilerInstance &Compiler, ArrayRef<Decl *> Globals);
/// A release of clang does not verify its IR. This can go when HLSL's is always
/// valid.
void verifyGeneratedCode(CompilerInstance &Compiler);
/// clang fills groupshared variables with zeros, which needs a feature of the
/// device. This can go when it leaves them alone.
void leaveSharedMemoryAlone(CompilerInstance &Compiler);
/// clang emits nothing for a resource that is not used, so the backend would
/// give its number away. This can go when clang numbers the bindings.
void numberBindings(CompilerInstance &Compiler, ArrayRef<Decl *> Globals);
/// clang gives a vector of three or four 64-bit numbers one location, and the
/// next variable its second. This can go when it counts two.
void makeRoomForWideVectors(CompilerInstance &Compiler,
                            ArrayRef<Decl *> Globals);
/// clang ignores the index of SV_Target, and gives all members of an output the
/// vk::location of the first. This can go when it reads both.
void placeOutputs(CompilerInstance &Compiler, ArrayRef<Decl *> Globals);
/// clang writes a whole matrix to change one of its numbers. This can go
/// when it writes only that.
void storeOnlyChangedLanes(CompilerInstance &Compiler);
/// clang lays out a buffer as it does a local variable. This can go when it has
/// DXC's layouts. \p Flags are those that choose one, without their dash.
void layOutBuffers(CompilerInstance &Compiler, ArrayRef<Decl *> Globals,
                   ArrayRef<std::string> Flags);
/// @}

/// Returns the class of the resources that \p Variable is, or is an array of,
/// or null. A static variable only holds a copy of one.
const CXXRecordDecl *getResourceClass(const VarDecl &Variable);
/// Returns the variables of \p Buffer that take room in it.
SmallVector<const VarDecl *> getConstants(const HLSLBufferDecl &Buffer);
/// Returns the function that the host calls, or null in a library.
const FunctionDecl *findEntryPoint(ArrayRef<Decl *> Globals);
void reportError(const Decl &Place, const Twine &Message);
/// Returns a node of metadata that has each number as an i32.
llvm::MDNode *getNumbersNode(llvm::LLVMContext &Context,
                             ArrayRef<unsigned> Numbers);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_MENDS_H
