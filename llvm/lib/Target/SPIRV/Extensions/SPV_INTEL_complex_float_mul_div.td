//===- SPV_INTEL_complex_float_mul_div.td ------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_complex_float_mul_div : Extension<OpenCLEnv,
    "Products and quotients of complex numbers">,
    Unregistered</*inGrammar=*/false> {
  let WhenOff = "computed from their parts";
}
def : Capability<"ComplexFloatMulDivINTEL", 6414>,
      From<SPV_INTEL_complex_float_mul_div>;

// The real part is the first of two lanes.
foreach i = 0...1 in
  def OpComplexF # ["Mul", "Div"][i] # INTEL
      : BuiltinOp<!add(6415, i), Typed<[FloatClass], Lanes<[2]>.Set>,
                  [Same<0>, Same<0>]>,
        Under<"ComplexFloatMulDivINTEL">;
