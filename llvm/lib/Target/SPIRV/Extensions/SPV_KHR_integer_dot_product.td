//===- SPV_KHR_integer_dot_product.td ----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_integer_dot_product : Extension<OpenCLEnv,
    "Dot products of small integers; core in SPIR-V 1.6">,
    Registered<"3"> {
  let OpenCLName = "cl_khr_integer_dot_product";
  let WhenOff = "computed in core";
}
