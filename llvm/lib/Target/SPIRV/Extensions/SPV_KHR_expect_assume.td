//===- SPV_KHR_expect_assume.td ----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_expect_assume : Extension<AnyEnv,
    "Pass on llvm.assume and llvm.expect">,
    Registered<"1"> {
  let OpenCLName = "cl_khr_expect_assume";
  let WhenOff = "dropped";
}

def : Capability<"ExpectAssumeKHR", 5629>, From<SPV_KHR_expect_assume>;

def OpAssumeTrueKHR : VoidBuiltinOp<5630, [OneBool]>, Needs<["ExpectAssumeKHR"]>,
                      From<SPV_KHR_expect_assume>;
def OpExpectKHR : BinaryOp<5631, Typed<[BoolClass, IntegerClass]>>,
                  Needs<["ExpectAssumeKHR"]>, From<SPV_KHR_expect_assume>;
