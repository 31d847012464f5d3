//===- SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate.td ------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate : Extension<OpenCLEnv,
    "A subgroup's matrix product, with a scale for each factor">,
    Unregistered</*inGrammar=*/false> {
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
}
def : Capability<"SubgroupScaledMatrixMultiplyAccumulateINTEL", 6263>,
      Needs<["SubgroupMatrixMultiplyAccumulateINTEL"]>,
      From<SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate>;

foreach i = 0...1 in
  def : MatrixMultiplyAccumulateOperands<
      "Scale" # ["A", "B"][i] # "Float8E8M0INTEL", !shl(0x100000, i)>,
      Needs<["SubgroupScaledMatrixMultiplyAccumulateINTEL"]>;

// The two scales follow the operands of the plain product.
def OpSubgroupScaledMatrixMultiplyAccumulateINTEL
    : BuiltinOp<6264, Numbers,
                [ConstantInt32<1>, Numbers, Numbers, Numbers, Numbers, Numbers],
                [MatrixMultiplyAccumulateOperands]>,
      Under<"SubgroupScaledMatrixMultiplyAccumulateINTEL">;
