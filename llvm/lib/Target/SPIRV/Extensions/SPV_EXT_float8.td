//===- SPV_EXT_float8.td -----------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_float8 : Extension<AnyEnv,
    "Convert from and to floats of 8 bits">,
    Registered<"1"> {
  let WhenOff = "converted with integer arithmetic";
  let IsReadByTranslator = false;
  let DefaultForAMD = false;
}
def : Capability<"Float8EXT", 4212>,
      From<SPV_EXT_float8>;
def : Capability<"Float8CooperativeMatrixEXT", 4213>,
      Needs<["Float8EXT", "CooperativeMatrixKHR"]>,
      From<SPV_EXT_float8>;
def : Decoration<"SaturatedToLargestFloat8NormalConversionEXT", 4216>,
      Under<"Float8EXT">, On<OnConversion>;

// An encoding, with its name in a builtin such as ConvertE4M3ToFP16EXT.
class SmallFloat<string name, int value, string capability, int exponent,
                 int mantissa, int sign = 1>
    : FPEncoding<name, value>, Under<capability> {
  string Format = "E" # exponent # "M" # mantissa;
  bits<8> ExponentBits = exponent;
  bits<8> MantissaBits = mantissa;
  bits<8> Width = !add(sign, exponent, mantissa);
  // The greatest magnitude that is a finite number. Infinity follows that, if
  // there is one, and then come the NaNs.
  bits<8> Largest = !sub(!shl(1, !add(exponent, mantissa)), 1);
  bit HasInfinity = false;
  // An instruction converts it only from and to floats of 16 bits.
  bit NeedsShortFloat = false;
  // What a matrix of it needs.
  code ForMatrix = "std::nullopt";
}
def SmallFloats : GenericTable {
  let FilterClass = "SmallFloat";
  let Fields = ["Format", "Name", "Value", "ExponentBits", "MantissaBits",
                "Width", "Largest", "HasInfinity", "NeedsShortFloat",
                "ForMatrix"];
  string TypeOf_ForMatrix = "code";
}

let ForMatrix = "Capability::Float8CooperativeMatrixEXT" in {
  def : SmallFloat<"Float8E4M3EXT", 4214, "Float8EXT", 4, 3> {
    let Largest = 0x7e;
  }
  def : SmallFloat<"Float8E5M2EXT", 4215, "Float8EXT", 5, 2> {
    let Largest = 0x7b;
    let HasInfinity = true;
  }
}
