//===- SPV_INTEL_arbitrary_precision_fixed_point.td --------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_arbitrary_precision_fixed_point : Extension<OpenCLEnv,
    "Mathematics on fixed-point numbers of any width">,
    Registered<"1", "final draft",
               "SPV_ALTERA_arbitrary_precision_fixed_point"> {
  let Alias = "SPV_ALTERA_arbitrary_precision_fixed_point";
}

def : Capability<"ArbitraryPrecisionFixedPointINTEL", 5922>, Altera,
      From<SPV_INTEL_arbitrary_precision_fixed_point>;

// Whether the numbers have a sign, where the points of the operand and of the
// result are, how to round, and what to do on overflow.
defvar FixedFormat = [Count<0, 1>, Literal, Literal, Count<0, 7>, Count<0, 3>];

foreach i = 0...10 in {
  defvar name = ["Sqrt", "Recip", "Rsqrt", "Sin", "Cos", "SinCos", "SinPi",
                 "CosPi", "SinCosPi", "Log", "Exp"][i];
  // Two results are a vector, or as SYCL has it one integer of twice the width.
  defvar lanes = !if(!ge(!find(name, "SinCos"), 0), [1, 2], [1]);
  def OpFixed # name # INTEL
      : BuiltinOp<!add(5923, i), Typed<[IntegerClass], Lanes<lanes>.Set>,
                  [OneInteger] # FixedFormat>,
        Altera, Under<"ArbitraryPrecisionFixedPointINTEL">;
}
