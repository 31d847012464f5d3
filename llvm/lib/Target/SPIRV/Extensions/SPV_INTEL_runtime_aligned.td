//===- SPV_INTEL_runtime_aligned.td ------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_runtime_aligned : Extension<OpenCLEnv,
    "A kernel's pointer is aligned as the runtime allocates">,
    Registered<"1", "final draft", "SPV_ALTERA_runtime_aligned"> {
  let Alias = "SPV_ALTERA_runtime_aligned";
  let WhenOff = "dropped";
}
def : Capability<"RuntimeAlignedAttributeINTEL", 5939>, Altera,
      From<SPV_INTEL_runtime_aligned>;
def : FunctionParameterAttribute<"RuntimeAlignedINTEL", 5940>, Altera,
      Needs<["RuntimeAlignedAttributeINTEL"]>;
