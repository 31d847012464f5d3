//===- hlsl.h ---------------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The types and functions of HLSL that clang 22 does not have built in. clang
// includes this file before each shader. The parts need each other in this
// order, and cannot be included alone.
//
//===----------------------------------------------------------------------===//

#ifndef __SPIRV_HLSL_H
#define __SPIRV_HLSL_H
#pragma clang system_header

#include "hlsl/instructions.h"

namespace hlsl {
// From here to the end of the namespace, the compiler only parses what a shader
// uses. So each declaration has to declare one name.
struct __library;

#include "hlsl/types.h"

#include "hlsl/shapes.h"

#include "hlsl/bits.h"
#include "hlsl/math.h"

#include "hlsl/geometry.h"
#include "hlsl/packing.h"

#include "hlsl/atomics.h"
#include "hlsl/debugging.h"
#include "hlsl/pixels.h"
#include "hlsl/waves.h"

#include "hlsl/resources.h"

#include "hlsl/buffers.h"
#include "hlsl/textures.h"
} // namespace hlsl

#endif // __SPIRV_HLSL_H
