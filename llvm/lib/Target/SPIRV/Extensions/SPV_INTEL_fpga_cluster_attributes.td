//===- SPV_INTEL_fpga_cluster_attributes.td ----------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_cluster_attributes : Extension<OpenCLEnv,
    "Choose how the clusters of an FPGA function handle stalls">,
    Registered<"2", "final draft", "SPV_ALTERA_fpga_cluster_attributes"> {
  let Alias = "SPV_ALTERA_fpga_cluster_attributes";
  let WhenOff = "dropped, with a warning";
}

def : Capability<"FPGAClusterAttributesINTEL", 5904>, Altera,
      From<SPV_INTEL_fpga_cluster_attributes>;
def : Capability<"FPGAClusterAttributesV2INTEL", 6150>, Altera,
      From<SPV_INTEL_fpga_cluster_attributes>,
      Needs<["FPGAClusterAttributesINTEL"]>;

let Group = "stall handling" in {
  def StallEnable : FPGAFunctionHint<"StallEnableINTEL", 5905,
                                     "FPGAClusterAttributesINTEL">;
  def StallFree : FPGAFunctionHint<"StallFreeINTEL", 6151,
                                   "FPGAClusterAttributesV2INTEL">;
}

let IgnoresZero = true in {
  def StallEnableRule : MetadataRule<"stall_enable", StallEnable>;
  def StallFreeRule : MetadataRule<"stall_free", StallFree>;
}
def : SourceAttribute<"stall_enable", StallEnableRule>;
def : SourceAttribute<"stall_free", StallFreeRule>;
