//===- SPV_INTEL_fp_conversions.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fp_conversions : Extension<OpenCLEnv,
    "Round to a small float or integer at random"> {
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
  let WhenOff = "error; clamping needs no extension";
}
def : Capability<"FloatConversionsINTEL", 6215>,
      From<SPV_INTEL_fp_conversions>;

// The value, a seed, and where the next seed goes.
let Capabilities = ["FloatConversionsINTEL"], FirstVersion = NoVersion in {
  def OpStochasticRoundFToFINTEL : ValueOp<6217, [Id, Id], [Id]>;
  def OpClampStochasticRoundFToSINTEL : ValueOp<6219, [Id, Id], [Id]>;
}
