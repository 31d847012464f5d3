//===- EntryPoints.h --------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// clang 22 has few system values, and no `out` parameters, matrices or nested
// structs in a signature. So it is not told that the shader's function is an
// entry point. After the source, it parses one that has no signature:
//
//   extern INPUT float2 uv;
//   extern OUTPUT float4 color;
//   namespace __entry0 {
//   [shader("pixel")] void main() {
//     In __argument0;
//     __argument0.uv = uv;
//     float4 __result = ::main(__argument0);
//     color = __result;
//   }
//   }
//
// This can go when clang has all of Signature.h.
//
//===----------------------------------------------------------------------===//

#ifndef TOOLS_CLANG_HLSL_ENTRYPOINTS_H
#define TOOLS_CLANG_HLSL_ENTRYPOINTS_H

#include "Options.h"
#include "clang/Frontend/CompilerInstance.h"

namespace clang::spirv {

/// Reports a profile for a stage that is not supported, and returns false.
bool checkProfile(CompilerInstance &Compiler);
/// Has the parser read an entry point next for each that \p Globals have.
void writeEntryPoints(CompilerInstance &Compiler, ArrayRef<Decl *> Globals,
                      const ShaderOptions &Options);

} // namespace clang::spirv

#endif // TOOLS_CLANG_HLSL_ENTRYPOINTS_H
