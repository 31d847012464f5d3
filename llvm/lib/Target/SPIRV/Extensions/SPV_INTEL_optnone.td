//===- SPV_INTEL_optnone.td --------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_optnone : Extension<OpenCLEnv,
    "Ask the consumer not to optimize a function">,
    Registered<"2", "complete", "SPV_EXT_optnone"> {
  let Alias = "SPV_EXT_optnone";
  let WhenOff = "dropped";
}

def : Capability<"OptNoneINTEL", 6094>, AlsoBy<"EXT">,
      From<SPV_INTEL_optnone>;
def : FunctionControl<"OptNoneINTEL", 0x10000>, AlsoBy<"EXT">,
      Under<"OptNoneINTEL">, AskedBy<"optnone">;
