//===- SPV_EXT_shader_atomic_float_add.td ------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_shader_atomic_float_add : Extension<AnyEnv,
    "Atomic addition of 32- and 64-bit floats">,
    Registered<"2"> {
  let OpenCLName = "cl_ext_float_atomics";
  let WhenOff = "a loop around a compare-exchange";
}

def : Capability<"AtomicFloat32AddEXT", 6033>,
      From<SPV_EXT_shader_atomic_float_add>;
def : Capability<"AtomicFloat64AddEXT", 6034>,
      From<SPV_EXT_shader_atomic_float_add>;

def OpAtomicFAddEXT
    : FloatAtomicOp<6035, OpAtomicIAdd, SPV_EXT_shader_atomic_float_add,
                    "atomic add">,
      From<SPV_EXT_shader_atomic_float_add>,
      Needs<["AtomicFloat32AddEXT", "AtomicFloat64AddEXT", "AtomicFloat16AddEXT",
             "AtomicFloat16VectorNV"]>;

def : AtomicRule<"float", "AtomicFloat32AddEXT", ["OpAtomicFAddEXT"]>;
def : AtomicRule<"double", "AtomicFloat64AddEXT", ["OpAtomicFAddEXT"]>;
