//===- SPV_KHR_8bit_storage.td -----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_8bit_storage : Extension<VulkanEnv,
    "Numbers of 8 bits in buffers; core in 1.5">,
    Registered<"4"> {
  let DefaultForHostedKernels = true;
  let WhenOff = "below SPIR-V 1.5, a kernel works on the words that hold them";
}
