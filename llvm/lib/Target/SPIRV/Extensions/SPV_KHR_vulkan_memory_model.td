//===- SPV_KHR_vulkan_memory_model.td ----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_vulkan_memory_model : Extension<VulkanEnv,
    "The memory model for ordered global memory and cooperative matrices">,
    Registered<"4"> {
  let InDXC = true;
  let WhenOff = "needs SPIR-V 1.5";
}
