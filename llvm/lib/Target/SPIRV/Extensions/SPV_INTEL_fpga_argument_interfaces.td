//===- SPV_INTEL_fpga_argument_interfaces.td ---------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fpga_argument_interfaces : Extension<OpenCLEnv,
    "How an argument reaches a kernel on an FPGA">,
    Registered<"1", "final draft", "SPV_ALTERA_fpga_argument_interfaces"> {
  let Alias = "SPV_ALTERA_fpga_argument_interfaces";
  let WhenOff = "dropped, with a warning";
}

def : Capability<"FPGAArgumentInterfacesINTEL", 6174>, Altera,
      From<SPV_INTEL_fpga_argument_interfaces>;

class ArgumentInterface<string name, int value, list<OperandSpec> parameters = []>
    : Decoration<name # "INTEL", value, parameters>, Altera, Hint,
      Under<"FPGAArgumentInterfacesINTEL">, On<!or(OnParameter, OnPointerResult)>;
def : ArgumentInterface<"ConduitKernelArgument", 6175>, InGroup<"interface">;
def : ArgumentInterface<"RegisterMapKernelArgument", 6176>, InGroup<"interface">;
def : ArgumentInterface<"MMHostInterfaceAddressWidth", 6177, [Count<>]>;
def : ArgumentInterface<"MMHostInterfaceDataWidth", 6178, [Count<>]>;
def : ArgumentInterface<"MMHostInterfaceLatency", 6179, [Count<>]>;
def : ArgumentInterface<"MMHostInterfaceReadWriteMode", 6180, [AccessQualifier]>;
def : ArgumentInterface<"MMHostInterfaceMaxBurst", 6181, [Count<>]>;
def : ArgumentInterface<"MMHostInterfaceWaitRequest", 6182, [Count<0, 1>]>;
def : ArgumentInterface<"StableKernelArgument", 6183>;
