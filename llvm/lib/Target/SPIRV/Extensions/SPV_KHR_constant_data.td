//===- SPV_KHR_constant_data.td ----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_constant_data : Extension<AnyEnv,
    "A table of integers or a string, as one instruction">,
    Registered<"1"> {
  let IsOnlyByName = true;
  let IsReadByTranslator = false;
  let WhenOff = "a constant for each element";
}
def : Capability<"ConstantDataKHR", 5146>, From<SPV_KHR_constant_data>;

def OpConstantDataKHR : ValueOp<5147, [], [Literal]>, Variadic,
                        Under<"ConstantDataKHR">;
