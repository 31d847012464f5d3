//===- SPV_INTEL_rounded_divide_sqrt.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_rounded_divide_sqrt : Extension<OpenCLEnv,
    "Quotients and square roots that are rounded in a given direction">,
    Registered<"1"> {
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
  let WhenOff = "computed in integers";
}
def : Capability<"RoundedDivideSqrtINTEL", 6265>, Provides<RoundedDivideSqrt>,
      From<SPV_INTEL_rounded_divide_sqrt>;
