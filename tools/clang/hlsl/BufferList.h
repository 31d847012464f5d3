//===- BufferList.h ---------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What is kept of the AST to lay out the buffers. They are found again in the
// IR by the names of their variables and functions.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_BUFFERLIST_H
#define TOOLS_CLANG_HLSL_BUFFERLIST_H

#include "Layout.h"
#include "Mends.h"

namespace clang::spirv {

/// A cbuffer, a tbuffer, or the push constants.
struct ConstantBlock {
  std::string Name;
  unsigned AddressSpace;
  std::vector<SmallVector<unsigned, 2>> Decorations;
  /// The variable for each part of Contents.
  std::vector<std::string> Members;
  Layout Contents;
  /// Its one member is a struct, which is the whole block.
  bool IsOneStruct = false;
};

/// One class of structured buffers, or of constant buffers in an array.
struct BufferClass {
  std::string Name;
  bool IsConstant = false;
  std::vector<std::string> Methods;
  std::vector<std::string> SizeQueries;
  /// Its offsets are the strides.
  Layout Element;
};

struct BufferList {
  std::vector<ConstantBlock> Blocks;
  std::vector<BufferClass> Classes;
  /// What each instance of __packed_at gives the address of.
  llvm::StringMap<Layout> Packed;
};

BufferList listBuffers(ASTContext &Context, ArrayRef<Decl *> Globals,
                       const BindingMap &Bindings,
                       const ShaderOptions &Options);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_BUFFERLIST_H
