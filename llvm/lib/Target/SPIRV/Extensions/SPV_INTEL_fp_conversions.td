//===- SPV_INTEL_fp_conversions.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_fp_conversions : Extension<OpenCLEnv,
    "Round to a small float or integer at random">,
    Unregistered</*inGrammar=*/false, "2"> {
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
  let WhenOff = "error; clamping needs no extension";
}
def : Capability<"FloatConversionsINTEL", 6215>,
      From<SPV_INTEL_fp_conversions>;
// The draft of October 2025 has only the first capability. Intel's tools have
// since given rounding to integers one of its own, so that declares both.
def : Capability<"FloatConversionsFtoSINTEL", 6216>,
      From<SPV_INTEL_fp_conversions>;

// The value, a seed, and where the next seed goes.
let Capabilities = ["FloatConversionsINTEL"], FirstVersion = NoVersion in {
  // The rules are for the one form that has only types of IR.
  def OpStochasticRoundFToFINTEL
      : BuiltinOp<6217, Typed<[FloatClass], width = 16>,
                  [WithLanesOf<0, FloatClass, 32>, OneInt32],
                  [PointerToScalar<IntegerClass, 32, WritableSpaces>]>;
  def OpClampStochasticRoundFToSINTEL : ValueOp<6219, [Id, Id], [Id]>;
}
