//===- SPV_INTEL_fpga_dsp_control.td -----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_dsp_control : Extension<OpenCLEnv,
    "Choose between DSP blocks and soft logic for arithmetic">,
    Registered<"1", "final draft", "SPV_ALTERA_fpga_dsp_control"> {
  let Alias = "SPV_ALTERA_fpga_dsp_control";
  let WhenOff = "dropped, with a warning";
}

def : Capability<"FPGADSPControlINTEL", 5908>, Altera,
      From<SPV_INTEL_fpga_dsp_control>;

// The preference, and whether callees inherit it (1), even against their own (2).
def DSPMode : FPGAFunctionHint<"MathOpDSPModeINTEL", 5909, "FPGADSPControlINTEL",
                               [Count<>, Count<0, 2>]>;
def DSPModeRule : MetadataRule<"prefer_dsp", DSPMode> {
  let Companion = "propagate_dsp_preference";
  let Default = 0;
}
def : SourceAttribute<"prefer_dsp", DSPModeRule>;
