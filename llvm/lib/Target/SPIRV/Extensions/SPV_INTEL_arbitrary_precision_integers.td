//===- SPV_INTEL_arbitrary_precision_integers.td -----------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_arbitrary_precision_integers : Extension<OpenCLEnv,
    "Integers of any width">,
    Registered<"1", "final draft", "SPV_ALTERA_arbitrary_precision_integers"> {
  let Alias = "SPV_ALTERA_arbitrary_precision_integers";
  let WhenOff = "lowered to core";
}

def : Capability<"ArbitraryPrecisionIntegersINTEL", 5844>, Altera,
      From<SPV_INTEL_arbitrary_precision_integers>, Provides<AnyIntegerWidth>;
