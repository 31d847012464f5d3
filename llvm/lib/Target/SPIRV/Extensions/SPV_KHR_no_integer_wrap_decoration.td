//===- SPV_KHR_no_integer_wrap_decoration.td ---------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_no_integer_wrap_decoration : Extension<OpenCLEnv,
    "Promise that integer arithmetic does not wrap; core in 1.4">,
    Registered<"4"> {
  let OpenCLName = "cl_khr_spirv_no_integer_wrap_decoration";
  let WhenOff = "dropped";
}
