//===- SPV_KHR_fragment_shader_barycentric.td --------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_fragment_shader_barycentric : Extension<VulkanEnv,
    "Where a pixel is in its triangle, as `SV_Barycentrics`">,
    Registered<"1"> {
  let InDXC = true;
}

def : Capability<"FragmentBarycentricKHR", 5284>,
      From<SPV_KHR_fragment_shader_barycentric>;
def : BuiltIn<"BaryCoordKHR", 5286>, Needs<["FragmentBarycentricKHR"]>,
      From<SPV_KHR_fragment_shader_barycentric>;
def : BuiltIn<"BaryCoordNoPerspKHR", 5287>, Needs<["FragmentBarycentricKHR"]>,
      From<SPV_KHR_fragment_shader_barycentric>;
