//===- SPV_INTEL_fpga_reg.td -------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_reg : Extension<OpenCLEnv,
    "Put a register between two stages of an FPGA's pipeline">,
    Registered<"1", "final draft", "SPV_ALTERA_fpga_reg"> {
  let Alias = "SPV_ALTERA_fpga_reg";
  let WhenOff = "dropped, with a warning";
}
def : Capability<"FPGARegINTEL", 5948>, Altera,
      From<SPV_INTEL_fpga_reg>;

def OpFPGARegINTEL : UnaryOp<5949, AnyValue>, Under<"FPGARegINTEL">, Altera,
                     Hint;
