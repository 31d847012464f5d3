//===- SPV_KHR_16bit_storage.td ----------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_16bit_storage : Extension<VulkanEnv,
    "Numbers of 16 bits in a shader's buffers, inputs and outputs"> {
  let InDXC = true;
  let WhenOff = "needs SPIR-V 1.3";
}
