//===- SPV_INTEL_arbitrary_precision_floating_point.td -----*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_arbitrary_precision_floating_point : Extension<OpenCLEnv,
    "Floats of any exponent and mantissa width, held in integers">,
    Registered<"2", "complete",
               "SPV_ALTERA_arbitrary_precision_floating_point"> {
  let Alias = "SPV_ALTERA_arbitrary_precision_floating_point";
}

def : Capability<"ArbitraryPrecisionFloatingPointINTEL", 5845>, Altera,
      From<SPV_INTEL_arbitrary_precision_floating_point>;

// Defines instructions that have one signature and consecutive numbers.
multiclass ArbitraryFloatOps<int first, list<string> names,
                             list<OperandSpec> operands,
                             OperandSpec result = OneInteger> {
  foreach index = !range(names) in
    def OpArbitraryFloat # names[index] # INTEL # NAME
        : BuiltinOp<!add(first, index), result, operands>, Altera,
          Under<"ArbitraryPrecisionFloatingPointINTEL"> {
      let Name = "ArbitraryFloat" # names[index] # "INTEL";
    }
}

defvar Sign = Count<0, 1>;
// Whether there are subnormals, the rounding mode, and the accuracy.
defvar FloatModes = [Count<0, 1>, Count<0, 3>, Count<0, 1>];
defvar FirstFloat = [OneInteger, MantissaOf<1>];
defvar TwoFloats = FirstFloat # [OneInteger, MantissaOf<3>];
defvar FloatResult = [MantissaOf<0>] # FloatModes;

// A vector, or as SYCL has it one integer of twice the width.
defvar SineAndCosine = Typed<[IntegerClass], Lanes<[1, 2]>.Set>;

defm "" : ArbitraryFloatOps<5840, ["SinCosPi"], FirstFloat # FloatResult,
                            SineAndCosine>;
defm "" : ArbitraryFloatOps<5841, ["Cast"], FirstFloat # FloatResult>;
defm "" : ArbitraryFloatOps<5842, ["CastFromInt"],
                            [OneInteger, MantissaOf<0>, Sign] # FloatModes>;
defm "" : ArbitraryFloatOps<5843, ["CastToInt"],
                            FirstFloat # [Sign] # FloatModes>;
defm "" : ArbitraryFloatOps<5846, ["Add", "Sub", "Mul", "Div"],
                            TwoFloats # FloatResult>;
defm "" : ArbitraryFloatOps<5850, ["GT", "GE", "LT", "LE", "EQ"], TwoFloats,
                            OneBool>;
defm "" : ArbitraryFloatOps<5855, ["Recip", "RSqrt", "Cbrt"],
                            FirstFloat # FloatResult>;
defm "" : ArbitraryFloatOps<5858, ["Hypot"], TwoFloats # FloatResult>;
defm "" : ArbitraryFloatOps<5859,
    ["Sqrt", "Log", "Log2", "Log10", "Log1p", "Exp", "Exp2", "Exp10", "Expm1",
     "Sin", "Cos"], FirstFloat # FloatResult>;
defm "" : ArbitraryFloatOps<5870, ["SinCos"], FirstFloat # FloatResult,
                            SineAndCosine>;
defm "" : ArbitraryFloatOps<5871,
    ["SinPi", "CosPi", "ASin", "ASinPi", "ACos", "ACosPi", "ATan", "ATanPi"],
    FirstFloat # FloatResult>;
defm "" : ArbitraryFloatOps<5879, ["ATan2", "Pow", "PowR"],
                            TwoFloats # FloatResult>;
defm "" : ArbitraryFloatOps<5882, ["PowN"],
                            FirstFloat # [OneInteger, Sign] # FloatResult>;
