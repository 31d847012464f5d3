//===- SPV_INTEL_subgroup_matrix_multiply_accumulate_float4.td ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_subgroup_matrix_multiply_accumulate_float4 : Extension<OpenCLEnv,
    "Factors of 4-bit floats in a subgroup's matrix product">,
    Unregistered</*inGrammar=*/false> {
  let Implies = ["SPV_INTEL_subgroup_matrix_multiply_accumulate"];
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
}

foreach i = 0...1 in
  def : MatrixMultiplyAccumulateOperands<
      "Matrix" # ["A", "B"][i] # "PackedFloat4E2M1INTEL", !shl(0x40000, i)>{
    let EnabledBy = ["SPV_INTEL_subgroup_matrix_multiply_accumulate_float4"];
  }
