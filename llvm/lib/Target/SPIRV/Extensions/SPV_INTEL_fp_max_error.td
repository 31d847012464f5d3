//===- SPV_INTEL_fp_max_error.td ---------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fp_max_error : Extension<OpenCLEnv,
    "The largest error that one operation may have">,
    Registered<"1", "final draft"> {
  let DefaultForAMD = false;
  let WhenOff = "dropped; an error if OpenCL's own bound is wider";
}

def : Capability<"FPMaxErrorINTEL", 6169>, From<SPV_INTEL_fp_max_error>;

// It counts in ulps.
def : Decoration<"FPMaxErrorDecorationINTEL", 6170, [LiteralFloat]>,
      Under<"FPMaxErrorINTEL">;
