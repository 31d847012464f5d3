//===- SPV_INTEL_bfloat16_conversion.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_bfloat16_conversion : Extension<OpenCLEnv,
    "Convert between float and bfloat16 held in 16-bit integers">,
    Registered<"1"> {
  let OpenCLName = "cl_intel_bfloat16_conversions";
}

def : Capability<"BFloat16ConversionINTEL", 6115>,
      From<SPV_INTEL_bfloat16_conversion>;

let Capabilities = ["BFloat16ConversionINTEL"], FirstVersion = NoVersion,
    IsConversion = true, IsElementwise = true in {
  def OpConvertFToBF16INTEL : BuiltinOp<6116, Typed<[IntegerClass], width = 16>,
                                        [WithLanesOf<0, FloatClass, 32>]>;
  def OpConvertBF16ToFINTEL : BuiltinOp<6117, Typed<[FloatClass], width = 32>,
                                        [WithLanesOf<0, IntegerClass, 16>]>;
}

foreach n = LaneSuffixes in {
  def : Direct<"intel_convert_bfloat16" # n # "_as_ushort" # n,
               OpConvertFToBF16INTEL>;
  def : Direct<"intel_convert_as_bfloat16" # n # "_float" # n,
               OpConvertBF16ToFINTEL>;
}
