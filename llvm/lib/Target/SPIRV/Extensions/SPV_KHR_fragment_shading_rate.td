//===- SPV_KHR_fragment_shading_rate.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_fragment_shading_rate : Extension<VulkanEnv,
    "Variable rates of shading, as `SV_ShadingRate`">,
    Registered<"1"> {
  let InDXC = true;
}

def : Capability<"FragmentShadingRateKHR", 4422>, Needs<["Shader"]>,
      From<SPV_KHR_fragment_shading_rate>;
def : BuiltIn<"PrimitiveShadingRateKHR", 4432>,
      Needs<["FragmentShadingRateKHR"]>, From<SPV_KHR_fragment_shading_rate>;
def : BuiltIn<"ShadingRateKHR", 4444>, Needs<["FragmentShadingRateKHR"]>,
      From<SPV_KHR_fragment_shading_rate>;
