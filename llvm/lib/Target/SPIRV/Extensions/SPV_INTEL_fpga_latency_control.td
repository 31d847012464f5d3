//===- SPV_INTEL_fpga_latency_control.td -------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_latency_control : Extension<OpenCLEnv,
    "How many cycles lie between two accesses on an FPGA">,
    Registered<"1", "final draft", "SPV_ALTERA_fpga_latency_control"> {
  let Alias = "SPV_ALTERA_fpga_latency_control";
  let WhenOff = "dropped, with a warning";
}
def : Capability<"FPGALatencyControlINTEL", 6171>, Altera,
      From<SPV_INTEL_fpga_latency_control>;

class LatencyControl<string name, int value, list<OperandSpec> parameters>
    : Decoration<"LatencyControl" # name # "INTEL", value, parameters>, Altera,
      Under<"FPGALatencyControlINTEL">, Hint,
      On<!or(OnMemoryObject, OnOtherParameter, OnOtherResult)>;
def : LatencyControl<"Label", 6172, [Literal]>;
// The label; exactly (1), at most (2) or at least (3); and the cycles.
def : LatencyControl<"Constraint", 6173, [Literal, Count<0, 3>, Literal]>;
