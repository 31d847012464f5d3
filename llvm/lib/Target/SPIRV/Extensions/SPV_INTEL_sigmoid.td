//===- SPV_INTEL_sigmoid.td --------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_sigmoid : Extension<OpenCLEnv,
    "The sigmoid function, as one instruction">,
    Unregistered</*inGrammar=*/false> {
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
  let WhenOff = "computed from an exponential";
}
def : Capability<"SigmoidINTEL", 6167>,
      From<SPV_INTEL_sigmoid>;
def OpFSigmoidINTEL : UnaryOp<6168, Floats>, Under<"SigmoidINTEL">;
