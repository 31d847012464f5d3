//===- Notes.h --------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// DXC's attributes and modifiers that clang 22 would ignore or refuse are kept
// as notes on their declarations. Each can go when clang has it.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_NOTES_H
#define TOOLS_CLANG_HLSL_NOTES_H

#include "clang/AST/DeclBase.h"

namespace clang::spirv {

void addNote(Decl &Owner, StringRef Name, const Twine &Argument = "");
/// Returns the argument of the note, which may be empty. \p Name has no "vk::".
std::optional<StringRef> findNote(const Decl &Owner, StringRef Name);
std::optional<unsigned> findNumberNote(const Decl &Owner, StringRef Name);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_NOTES_H
