//===- Signature.h ----------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The inputs and outputs of an entry point, as "HLSL semantic and Vulkan
// Location" in DXC's docs/SPIR-V.rst has them. Structs are flattened, and each
// member becomes a variable. That is a number or a vector, or an array of
// those:
//
//   struct In { float4 p : SV_Position; float2x3 m : M; bool b : B; }
//
//   float4 in.var.SV_Position0    FragCoord
//   float3 in.var.M0[2]           location 0
//   uint   in.var.B0              location 2
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_SIGNATURE_H
#define TOOLS_CLANG_HLSL_SIGNATURE_H

#include "Options.h"
#include "clang/AST/Decl.h"
#include "llvm/TargetParser/Triple.h"

namespace clang::spirv {

using StageKind = llvm::Triple::EnvironmentType;

/// A number or a vector of the function, and the part of a variable that has
/// it.
struct StagePiece {
  /// Such as "__argument0.m[1]".
  std::string InFunction;
  QualType Type;
  /// Such as "[1]", or nothing for the whole variable.
  std::string InVariable;
};

struct StageVariable {
  std::string Name;
  bool IsOutput = false;
  QualType Element;
  /// It is no array if this is 0.
  unsigned Count = 0;
  std::optional<unsigned> BuiltIn;
  /// The enumerant, and its parameters. BuiltIn is not among them.
  std::vector<SmallVector<unsigned, 2>> Decorations;
  std::vector<StagePiece> Pieces;
};

struct Signature {
  std::vector<StageVariable> Variables;
  SmallVector<unsigned, 2> ExecutionModes;
};

/// What StagePiece calls a parameter, and the result.
std::string getArgumentName(unsigned Index);
constexpr llvm::StringLiteral ResultName = "__result";

/// Reports what is wrong with it.
Signature readSignature(const FunctionDecl &Entry, StageKind Stage,
                        const ShaderOptions &Options);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_SIGNATURE_H
