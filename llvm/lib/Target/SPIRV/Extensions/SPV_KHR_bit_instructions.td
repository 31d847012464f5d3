//===- SPV_KHR_bit_instructions.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_bit_instructions : Extension<OpenCLEnv,
    "Bit reversal and bit fields in kernels">,
    Registered<"1"> {
  let OpenCLName = "cl_khr_extended_bit_ops";
  let WhenOff = "lowered to core";
}

def : Capability<"BitInstructions", 6025>, From<SPV_KHR_bit_instructions>;
