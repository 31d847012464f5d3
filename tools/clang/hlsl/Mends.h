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

#include "Options.h"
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
/// clang has types of its own for the members of a cbuffer, which it misreads
/// and cannot copy. So they become plain variables, which layOutBuffers binds.
/// This can go together with that.
void detachConstant(Decl &Declaration);
/// In a template, clang crashes on a call of an overloaded method that does not
/// say `this`. This can go when it does not.
void spellOutThis(Decl &Pattern);
/// clang crashes when it writes the assignment of a struct that has a base.
/// This can go when it does not.
void defineAssignment(CXXRecordDecl &Record, CompilerInstance &Compiler);
/// clang accesses the members of a packed struct as if they were aligned. This
/// can go when they are.
void alignMembers(CXXRecordDecl &Record);
/// @}

/// \name For each statement and expression of those
/// @{

/// For __builtin_bit_cast(uint, v.w), clang reads the first lane of v. This can
/// go when it reads the one that is named.
void castNamedLanes(Stmt &Each, ASTContext &Context);
/// clang fills a matrix with the bits of a number of another type, lists its
/// numbers by columns, crashes on a cast from one, and takes `*` for matrices
/// of two shapes. This can go when it does none of those.
void mendMatrices(Stmt &Each, Sema &S);
/// This can go when clang promotes the operands of vectors and matrices as it
/// does those of numbers.
void mendArithmetic(Stmt &Parent, Sema &S);
/// clang passes a global array of resources before it has created them. This
/// can go when it does that as for a subscript.
void copyResourceArrays(Stmt &Parent, Sema &S);
/// This can go when clang reads and writes `m[0].xy`.
void mendRowSwizzles(Stmt &Parent, Sema &S);
/// @}

/// \name When the whole source is read
/// These take what they need from \p Globals, the declarations at file scope,
/// and mend the IR before it is optimized.
/// @{

/// A release of clang does not verify its IR. This can go when HLSL's is always
/// valid.
void verifyGeneratedCode(CompilerInstance &Compiler);
/// clang fills groupshared variables with zeros, which needs a feature of the
/// device. This can go when it leaves them alone, and rewriteTokens no longer
/// makes them static.
void placeSharedMemory(CompilerInstance &Compiler, ArrayRef<Decl *> Globals);
/// The set and the binding of each resource and each cbuffer.
using BindingMap = llvm::DenseMap<const Decl *, std::pair<unsigned, unsigned>>;
/// clang emits nothing for a resource that is not used, so the backend would
/// give its number away. This can go when clang numbers the bindings.
BindingMap numberBindings(CompilerInstance &Compiler, ArrayRef<Decl *> Globals,
                          const ShaderOptions &Options);
/// This can go when clang has textures, and the attributes of resources.
void makeTextures(CompilerInstance &Compiler, ArrayRef<Decl *> Globals);
/// For `*`, clang forms the product of linear algebra. This can go when it
/// multiplies number by number.
void multiplyMatricesByLanes(CompilerInstance &Compiler);
/// clang tells the optimizer that no float is infinite or a NaN, so that
/// `min(x, asfloat(0x7f800000))` becomes anything. Nor does it know `precise`,
/// which here holds for the whole shader. This can go when it has both.
void keepSpecialFloats(CompilerInstance &Compiler,
                       const ShaderOptions &Options);
/// For an `out` argument that is a bool, clang writes a word to a variable of
/// one bit. This can go when that variable has the size of a word.
void widenBoolArguments(CompilerInstance &Compiler);
/// clang writes a whole matrix to change one of its numbers. This can go
/// when it writes only that.
void storeOnlyChangedLanes(CompilerInstance &Compiler);
/// clang lays out a buffer as it does a local variable. This can go when it has
/// DXC's layouts.
void layOutBuffers(CompilerInstance &Compiler, ArrayRef<Decl *> Globals,
                   const BindingMap &Bindings, const ShaderOptions &Options);
/// @}

/// Returns the class of the resources that \p Variable is, or is an array of,
/// or null. A static variable only holds a copy of one.
const CXXRecordDecl *getResourceClass(const VarDecl &Variable);
/// Returns the variables of \p Buffer that take room in it.
SmallVector<const VarDecl *> getConstants(const HLSLBufferDecl &Buffer);
void reportError(const Decl &Place, const Twine &Message);
/// Returns a node of metadata that has each number as an i32.
llvm::MDNode *getNumbersNode(llvm::LLVMContext &Context,
                             ArrayRef<unsigned> Numbers);
/// Each decoration is its enumerant, and then its parameters.
void setDecorations(llvm::GlobalVariable &Variable,
                    ArrayRef<SmallVector<unsigned, 2>> Decorations);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_MENDS_H
