//===- SPV_INTEL_bfloat16_arithmetic.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_bfloat16_arithmetic : Extension<AnyEnv,
    "Arithmetic, compares and math functions on bfloat">,
    Unregistered</*inGrammar=*/false> {
  let Implies = ["SPV_KHR_bfloat16"];
  let Alias = "SPV_EXT_bfloat16_arithmetic";
  let IsReadByTranslator = false;
  let WhenOff = "computed in float";
}

def : Capability<"BFloat16ArithmeticINTEL", 6226>,
      From<SPV_INTEL_bfloat16_arithmetic>, Needs<["BFloat16TypeKHR"]>,
      Provides<BFloatArithmetic>;
