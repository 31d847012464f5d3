//===- SPV_KHR_workgroup_memory_explicit_layout.td ---------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_workgroup_memory_explicit_layout : Extension<VulkanEnv,
    "A kernel's local array is accessed at each width that it is used at">,
    Registered<"1"> {
  let IsOnlyByName = true;
  let MinVersion = 14;
  let WhenOff = "each access is put together from the narrowest";
}

let FirstVersion = NoVersion,
    EnabledBy = ["SPV_KHR_workgroup_memory_explicit_layout"] in {
  def : Capability<"WorkgroupMemoryExplicitLayoutKHR", 4428>, Needs<["Shader"]>,
        Provides<LocalViews>;
  let Capabilities = ["WorkgroupMemoryExplicitLayoutKHR"] in {
    def : Capability<"WorkgroupMemoryExplicitLayout8BitAccessKHR", 4429>;
    def : Capability<"WorkgroupMemoryExplicitLayout16BitAccessKHR", 4430>;
  }
}
