//===- SPV_KHR_float_controls.td ---------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_float_controls : Extension<AnyEnv,
    "Modes for denormals, rounding and signed zeros; core in 1.4">,
    Registered<"1"> {
  let DefaultForHostedKernels = true;
  let InDXC = true;
}
