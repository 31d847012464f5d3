//===- SPV_INTEL_ternary_bitwise_function.td ---------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_INTEL_ternary_bitwise_function : Extension<OpenCLEnv,
    "Any bitwise function of three values in one instruction">,
    Registered<"1"> {
  let IsReadByTranslator = false;
  let WhenOff = "plain logic";
}

def : Capability<"TernaryBitwiseFunctionINTEL", 6241>,
      From<SPV_INTEL_ternary_bitwise_function>;

def OpBitwiseFunctionINTEL
    : BuiltinOp<6242, Integers,
                [Same<0>, Same<0>, Same<0>, ConstantInt32<0, 255>]>,
      Under<"TernaryBitwiseFunctionINTEL">;
