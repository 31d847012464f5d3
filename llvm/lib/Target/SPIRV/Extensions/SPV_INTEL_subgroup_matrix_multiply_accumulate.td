//===- SPV_INTEL_subgroup_matrix_multiply_accumulate.td ----*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_subgroup_matrix_multiply_accumulate : Extension<OpenCLEnv,
    "A matrix product of the values that a subgroup holds">,
    Registered<"1">;

def : Capability<"SubgroupMatrixMultiplyAccumulateINTEL", 6236>,
      From<SPV_INTEL_subgroup_matrix_multiply_accumulate>;

def MatrixMultiplyAccumulateOperands : MaskKind;
class MatrixMultiplyAccumulateOperands<string name, int value>
    : Enumerant<MatrixMultiplyAccumulateOperands, name, value>, Since<NoVersion>;
def : MatrixMultiplyAccumulateOperands<"None", 0>;
foreach bit_ = 0...13 in
  def : MatrixMultiplyAccumulateOperands<"Matrix" # [
      "ASignedComponents", "BSignedComponents", "CBFloat16", "ResultBFloat16",
      "APackedInt8", "BPackedInt8", "APackedInt4", "BPackedInt4", "ATF32", "BTF32",
      "APackedFloat16", "BPackedFloat16", "APackedBFloat16", "BPackedBFloat16"
      ][bit_] # "INTEL", !shl(1, bit_)>;

// The length that the factors share, the factors, and what is added.
def OpSubgroupMatrixMultiplyAccumulateINTEL
    : BuiltinOp<6237, Numbers, [ConstantInt32<1>, Numbers, Numbers, Numbers],
                [MatrixMultiplyAccumulateOperands]>,
      Under<"SubgroupMatrixMultiplyAccumulateINTEL">;
