//===- SPV_NV_shader_atomic_fp16_vector.td -----------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_NV_shader_atomic_fp16_vector : Extension<AnyEnv,
    "Atomics on vectors of 2 and 4 halves">,
    Registered<"3"> {
  let IsReadByTranslator = false;
  let WhenOff = "arithmetic: a loop around a compare-exchange";
}

def : Capability<"AtomicFloat16VectorNV", 5404>,
      From<SPV_NV_shader_atomic_fp16_vector>;
def : AtomicRule<"<2 x half>", "AtomicFloat16VectorNV">;
def : AtomicRule<"<4 x half>", "AtomicFloat16VectorNV">;
