//===- SPV_INTEL_subgroup_matrix_multiply_accumulate_float8.td ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_subgroup_matrix_multiply_accumulate_float8 : Extension<OpenCLEnv,
    "Factors of 8-bit floats in a subgroup's matrix product">,
    Unregistered</*inGrammar=*/false> {
  let Implies = ["SPV_INTEL_subgroup_matrix_multiply_accumulate"];
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
}

foreach i = 0...3 in
  def : MatrixMultiplyAccumulateOperands<
      "Matrix" # ["A", "B"][!and(i, 1)] # "PackedFloat8"
      # ["E4M3", "E5M2"][!srl(i, 1)] # "INTEL", !shl(0x4000, i)>{
    let EnabledBy = ["SPV_INTEL_subgroup_matrix_multiply_accumulate_float8"];
  }
