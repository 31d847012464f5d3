//===- SPV_INTEL_int4.td -----------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_int4 : Extension<OpenCLEnv,
    "Store and convert integers of 4 bits">,
    Registered<"1"> {
  let DefaultForAMD = false;
  let WhenOff = "held in bytes";
}
def : Capability<"Int4TypeINTEL", 5112>, Provides<FourBitIntegers>,
      From<SPV_INTEL_int4>;
def : Capability<"Int4CooperativeMatrixINTEL", 5114>,
      Needs<["Int4TypeINTEL", "CooperativeMatrixKHR"]>,
      From<SPV_INTEL_int4>;
