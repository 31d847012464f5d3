//===- SPV_INTEL_global_variable_decorations.td ------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_global_variable_decorations : Extension<OpenCLEnv,
    "Host access and FPGA settings of a variable, as DPC++ writes them">,
    Unregistered</*inGrammar=*/false>;

def : Capability<"GlobalVariableDecorationsINTEL", 6146>,
      From<SPV_INTEL_global_variable_decorations>;

// The two extensions that have replaced this draft use the same names.
class DraftDecoration<string name, int value, list<OperandSpec> parameters>
    : Decoration<name, value, parameters>,
      Under<"GlobalVariableDecorationsINTEL">, On<OnVariable> {
  let Identifier = "Draft" # name;
}
def : DraftDecoration<"HostAccessINTEL", 6147, [Count<0, 3>, String]>;
def : DraftDecoration<"InitModeINTEL", 6148, [Count<0, 1>]>;
def : DraftDecoration<"ImplementInCSRINTEL", 6149, [Count<0, 1>]>, Hint;
