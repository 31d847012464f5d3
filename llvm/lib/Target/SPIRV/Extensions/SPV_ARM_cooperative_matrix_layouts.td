//===- SPV_ARM_cooperative_matrix_layouts.td ---------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_ARM_cooperative_matrix_layouts : Extension<AnyEnv,
    "Load and store a matrix in Arm's interleaved blocks">,
    Registered<"2"> {
  let MinVersion = 16;
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
  let Implies = ["SPV_KHR_cooperative_matrix"];
}
def : Capability<"CooperativeMatrixLayoutsARM", 4201>,
      From<SPV_ARM_cooperative_matrix_layouts>;

let Capabilities = ["CooperativeMatrixLayoutsARM"], FirstVersion = NoVersion in {
  def : CooperativeMatrixLayout<"RowBlockedInterleavedARM", 4202>;
  def : CooperativeMatrixLayout<"ColumnBlockedInterleavedARM", 4203>;
}
