//===- SPV_INTEL_global_variable_fpga_decorations.td -------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_global_variable_fpga_decorations : Extension<OpenCLEnv,
    "Choose how an FPGA initializes and stores a global variable">,
    Registered<"3", "complete",
               "SPV_ALTERA_global_variable_fpga_decorations"> {
  let Alias = "SPV_ALTERA_global_variable_fpga_decorations";
}

def : Capability<"GlobalVariableFPGADecorationsINTEL", 6189>, Altera,
      From<SPV_INTEL_global_variable_fpga_decorations>;

def InitializationModeQualifier : EnumKind, PrintedAsNumber;
class InitializationModeQualifier<string name, int value>
    : Enumerant<InitializationModeQualifier, name, value>;

let Capabilities = ["GlobalVariableFPGADecorationsINTEL"],
    FirstVersion = NoVersion in {
  def : InitializationModeQualifier<"InitOnDeviceReprogramINTEL", 0>, Altera;
  def : InitializationModeQualifier<"InitOnDeviceResetINTEL", 1>, Altera;
  def : Decoration<"InitModeINTEL", 6190, [InitializationModeQualifier]>, Altera,
        On<OnVariable>;
  def : Decoration<"ImplementInRegisterMapINTEL", 6191, [Count<0, 1>]>, Altera,
        On<OnVariable>, Hint;
}
