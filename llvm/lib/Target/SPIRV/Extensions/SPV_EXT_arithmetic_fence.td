//===- SPV_EXT_arithmetic_fence.td -------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_arithmetic_fence : Extension<OpenCLEnv,
    "Keep fast-math optimizations from crossing a value">,
    Registered<"2"> {
  let Alias = "SPV_INTEL_arithmetic_fence";
  let WhenOff = "dropped, with its function's freedom to reassociate and fuse";
}

def : Capability<"ArithmeticFenceEXT", 6144>, From<SPV_EXT_arithmetic_fence>;
def OpArithmeticFenceEXT : UnaryOp<6145, Floats>, Under<"ArithmeticFenceEXT">;

def : IntrinsicOp<"arithmetic_fence", OpArithmeticFenceEXT>;
