//===- SPV_INTEL_masked_gather_scatter.td ------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_masked_gather_scatter : Extension<OpenCLEnv,
    "Load and store the lanes of a vector, each at an address of its own">,
    Registered<"1"> {
  let DefaultForAMD = false;
  let WhenOff = "one access for each lane";
}
def : Capability<"MaskedGatherScatterINTEL", 6427>,
      From<SPV_INTEL_masked_gather_scatter>;

let Capabilities = ["MaskedGatherScatterINTEL"], FirstVersion = NoVersion in {
  def OpMaskedGatherINTEL : ValueOp<6428, [Id, Literal, Id, Id]>;
  def OpMaskedScatterINTEL : Op<6429, [Id, Id, Literal, Id]>;
}
