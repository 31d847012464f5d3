//===- SPV_EXT_shader_atomic_float_min_max.td --------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_shader_atomic_float_min_max : Extension<AnyEnv,
    "Atomic minimum and maximum of floats">,
    Registered<"2", "draft"> {
  let OpenCLName = "cl_ext_float_atomics";
  let WhenOff = "a loop around a compare-exchange";
}

let FirstVersion = NoVersion in {
  let EnabledBy = ["SPV_EXT_shader_atomic_float_min_max"] in {
    def : Capability<"AtomicFloat32MinMaxEXT", 5612>;
    def : Capability<"AtomicFloat64MinMaxEXT", 5613>;
    def : Capability<"AtomicFloat16MinMaxEXT", 5616>;
  }
  let Capabilities = ["AtomicFloat16MinMaxEXT", "AtomicFloat32MinMaxEXT",
                      "AtomicFloat64MinMaxEXT", "AtomicFloat16VectorNV"] in {
    def OpAtomicFMinEXT
        : FloatAtomicOp<5614, OpAtomicSMin, SPV_EXT_shader_atomic_float_min_max,
                        "atomic min">;
    def OpAtomicFMaxEXT
        : FloatAtomicOp<5615, OpAtomicSMax, SPV_EXT_shader_atomic_float_min_max,
                        "atomic max">;
  }
}

defvar FloatExtremes = ["OpAtomicFMinEXT", "OpAtomicFMaxEXT"];
def : AtomicRule<"half", "AtomicFloat16MinMaxEXT", FloatExtremes>;
def : AtomicRule<"float", "AtomicFloat32MinMaxEXT", FloatExtremes>;
def : AtomicRule<"double", "AtomicFloat64MinMaxEXT", FloatExtremes>;
