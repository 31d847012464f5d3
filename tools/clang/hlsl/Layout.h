//===- Layout.h -------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each part of a buffer has two offsets: the one at which clang's IR accesses
// it, and the one at which the host has put it. For a structured buffer of
// {float mass; float3 place;}:
//
//   part      clang   host
//   mass        0       0
//   place       4       4
//   stride     20      16
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_LAYOUT_H
#define TOOLS_CLANG_HLSL_LAYOUT_H

#include "Options.h"
#include "clang/AST/Decl.h"
#include "llvm/IR/DataLayout.h"
#include <vector>

namespace clang::spirv {

/// One of DXC's sets of rules, for one kind of buffer.
struct LayoutRules {
  static LayoutRules get(const ShaderOptions &Options, bool IsConstantBuffer);
  /// Each number is only aligned to its size.
  static LayoutRules getScalar(const ShaderOptions &Options);
  /// Returns the rules for the matrices in \p Member.
  LayoutRules getFor(const ValueDecl &Member) const;

  /// A vector is aligned to its size, and one of three lanes like one of four.
  bool AlignsVectors = false;
  /// As a member, a vector is aligned like its lanes, unless it would then
  /// straddle a row of 16 bytes.
  bool RelaxesVectors = false;
  /// Each struct and each element of an array starts a row.
  bool AlignsToRows = false;
  /// What follows a struct or an array may use its last row.
  bool SharesLastRow = false;
  /// A matrix lies row by row.
  bool IsRowMajor = false;
  const ShaderOptions *Options = nullptr;
};

struct Layout {
  enum KindType : uint8_t {
    /// A number or a vector.
    Leaf,
    /// The one part is repeated. Its offsets are the strides. A matrix is an
    /// array of its columns.
    Array,
    Struct
  };

  bool operator==(const Layout &Other) const;

  KindType Kind = Leaf;
  /// For the host.
  uint64_t Size = 0;
  llvm::Align Alignment;
  uint64_t Count = 0;
  std::vector<Layout> Parts;
  /// Of a leaf, or of each vector that the host has of a matrix.
  unsigned Lanes = 0;
  unsigned LaneBytes = 0;
  bool HasFloats = false;
  /// How many such vectors a matrix has, and how far they lie apart.
  unsigned MatrixVectors = 0;
  unsigned MatrixStride = 0;
  /// That of a struct, and that which it has as a member.
  std::string TypeName, Name;

  /// Its offsets in the layout that it is a part of.
  uint64_t InIR = 0;
  uint64_t ForHost = 0;
};

/// Returns the layout of \p Ty, with clang's offsets for a local variable. What
/// cannot be laid out is reported at its member.
Layout layOut(QualType Ty, const LayoutRules &Rules, const ASTContext &Context);
/// The same for \p Count of them.
Layout layOutArray(QualType Element, uint64_t Count, const LayoutRules &Rules,
                   const ASTContext &Context);
/// Returns a struct that has a part for each of \p Constants, in their order.
Layout layOutConstants(ArrayRef<const VarDecl *> Constants,
                       const LayoutRules &Rules);

/// Whether the IR has each part of \p Whole where the host does.
bool liesAlike(const Layout &Whole);

/// Returns the type of one of Layout::Lanes.
llvm::Type *getVectorType(const Layout &Leaf, llvm::LLVMContext &Context);
/// Returns the type by which the backend declares \p Whole.
llvm::Type *getHostType(const Layout &Whole, llvm::Module &M);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_LAYOUT_H
