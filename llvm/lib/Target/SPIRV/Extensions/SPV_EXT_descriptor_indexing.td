//===- SPV_EXT_descriptor_indexing.td ----------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_descriptor_indexing : Extension<VulkanEnv,
    "Arrays of resources without a length, and lanes that index them differently">,
    Registered<"5"> {
  let InDXC = true;
  let WhenOff = "error below SPIR-V 1.5";
}
