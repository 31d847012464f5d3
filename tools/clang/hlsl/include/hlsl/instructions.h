//===- instructions.h -------------------------------------------*- C++ -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The instructions of SPIR-V for which clang 22 has no builtin, or one that
// takes a float for a double. The backend knows them by their names, outside
// any namespace.
//
//===----------------------------------------------------------------------===//

void __spirv_ControlBarrier(int waiting, int scope, int semantics);
void __spirv_MemoryBarrier(int scope, int semantics);

// Without the attribute, the optimizer would fear that they write to memory.
#define __INSTRUCTION(name)                                                    \
  template <class Result, class... Operands>                                   \
  __attribute__((const)) Result __spirv_##name(Operands...);

__INSTRUCTION(GroupNonUniformAllEqual)
__INSTRUCTION(GroupNonUniformBallotBitCount)
__INSTRUCTION(GroupNonUniformBitwiseAnd)
__INSTRUCTION(GroupNonUniformBitwiseOr)
__INSTRUCTION(GroupNonUniformBitwiseXor)
__INSTRUCTION(GroupNonUniformBroadcastFirst)
__INSTRUCTION(GroupNonUniformFAdd)
__INSTRUCTION(GroupNonUniformFMax)
__INSTRUCTION(GroupNonUniformFMin)
__INSTRUCTION(GroupNonUniformFMul)
__INSTRUCTION(GroupNonUniformIAdd)
__INSTRUCTION(GroupNonUniformIMul)
__INSTRUCTION(GroupNonUniformQuadSwap)
__INSTRUCTION(GroupNonUniformSMax)
__INSTRUCTION(GroupNonUniformSMin)
__INSTRUCTION(GroupNonUniformShuffle)
__INSTRUCTION(GroupNonUniformUMax)
__INSTRUCTION(GroupNonUniformUMin)
__INSTRUCTION(IsInf)
__INSTRUCTION(IsNan)
__INSTRUCTION(glsl_PackHalf2x16)
