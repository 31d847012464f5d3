//===- SystemValues.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_SYSTEMVALUES_H
#define TOOLS_CLANG_HLSL_SYSTEMVALUES_H

#include "Spec/SPIRVTables.h"

namespace clang::spirv {

/// Where a value enters or leaves a shader. A set of them is their sum.
enum SignaturePoint : uint8_t {
  VertexInput = 1,
  VertexOutput = 2,
  PixelInput = 4,
  PixelOutput = 8,
  ComputeInput = 16,
  ComputeOutput = 32
};

struct SystemValue {
  enum ElementKind : uint8_t { Float, Uint, Bool };
  enum FormKind : uint8_t {
    Plain,
    /// The variable is an array of one.
    Wrapped,
    /// All semantics of the name are joined into one array of numbers.
    Joined,
    /// It has a location, like a semantic of the user's.
    Located,
    /// Vulkan does not have it there, so its value is undefined.
    Absent
  };

  /// The semantic, or the argument of vk::builtin.
  llvm::StringLiteral Name;
  unsigned Points;
  FormKind Form;
  unsigned BuiltIn = 0;
  ElementKind Element = Uint;
  unsigned Lanes = 1;
  std::optional<unsigned> ExecutionMode = std::nullopt;
};

llvm::ArrayRef<SystemValue> getSystemValues();

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_SYSTEMVALUES_H
