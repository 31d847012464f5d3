//===- SPV_EXT_shader_atomic_float16_add.td ----------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_shader_atomic_float16_add : Extension<AnyEnv,
    "Atomic addition of 16-bit floats">,
    Registered<"1"> {
  let Implies = ["SPV_EXT_shader_atomic_float_add"];
  let OpenCLName = "cl_ext_float_atomics";
  let WhenOff = "a loop around a compare-exchange";
}

def : Capability<"AtomicFloat16AddEXT", 6095>,
      From<SPV_EXT_shader_atomic_float16_add>;
def : AtomicRule<"half", "AtomicFloat16AddEXT", ["OpAtomicFAddEXT"]>;
