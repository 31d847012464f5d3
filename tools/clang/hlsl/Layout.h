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

#include "clang/AST/Decl.h"
#include "llvm/IR/DataLayout.h"
#include <vector>

namespace clang::spirv {

/// One of DXC's sets of rules, for one kind of buffer.
struct LayoutRules {
  /// \p Flags are DXC's, without their dash.
  static LayoutRules get(ArrayRef<std::string> Flags, bool IsConstantBuffer);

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
};

struct Layout {
  enum KindType : uint8_t {
    /// Size bytes that lie alike for both.
    Run,
    /// The one part is repeated. Its offsets are the strides. A matrix is an
    /// array of its columns.
    Array,
    Struct
  };

  bool operator==(const Layout &Other) const;

  KindType Kind = Run;
  /// For the host.
  uint64_t Size = 0;
  llvm::Align Alignment;
  /// That of the lanes, if it is a vector.
  llvm::MaybeAlign LaneAlignment;
  uint64_t Count = 0;
  bool IsMatrix = false;
  std::vector<Layout> Parts;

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

bool isPaddingType(const llvm::Type *Ty);
/// In a cbuffer, clang has types of its own, with padding. Takes its offsets
/// from \p Ty. Returns false if that has another shape.
bool takeOffsets(Layout &Whole, llvm::Type *Ty, const llvm::DataLayout &DL);
/// Makes one run of all that lies alike for both.
void joinRuns(Layout &Whole);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_LAYOUT_H
