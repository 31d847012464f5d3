//===- SourceAttributes.h - Attributes for front ends -----------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The function attributes that the SPIR-V backend understands. A front end
// passes one on as an entry of llvm.global.annotations: the text is the prefix
// and the attribute's name, the arguments are its integers, and "auto" has
// none.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_TARGET_SPIRV_SOURCEATTRIBUTES_H
#define LLVM_TARGET_SPIRV_SOURCEATTRIBUTES_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

namespace llvm::SPIRV {

constexpr StringLiteral SourceAttributePrefix = "spirv.attribute.";

struct SourceAttribute {
  struct Range {
    int64_t Min, Max;
  };

  StringRef Name;
  /// A function takes only one attribute of a group.
  StringRef Group;
  SmallVector<Range, 3> Arguments;
  unsigned NumRequired;
  bool TakesAuto;
  bool IsOnlyForKernels;
};

SmallVector<SourceAttribute, 0> getSourceAttributes();

} // namespace llvm::SPIRV

#endif // LLVM_TARGET_SPIRV_SOURCEATTRIBUTES_H
