//===- SPV_INTEL_global_variable_host_access.td ------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_global_variable_host_access : Extension<OpenCLEnv,
    "Let the host read or write a global variable by name">,
    Registered<"4">;

def : Capability<"GlobalVariableHostAccessINTEL", 6187>,
      From<SPV_INTEL_global_variable_host_access>;

def HostAccessQualifier : EnumKind, PrintedAsNumber;
class HostAccessQualifier<string name, int value>
    : Enumerant<HostAccessQualifier, name, value>;

let Capabilities = ["GlobalVariableHostAccessINTEL"],
    FirstVersion = NoVersion in {
  def : HostAccessQualifier<"NoneINTEL", 0>;
  def : HostAccessQualifier<"ReadINTEL", 1>;
  def : HostAccessQualifier<"WriteINTEL", 2>;
  def : HostAccessQualifier<"ReadWriteINTEL", 3>;
  def : Decoration<"HostAccessINTEL", 6188, [HostAccessQualifier, String]>,
        On<OnVariable>;
}
