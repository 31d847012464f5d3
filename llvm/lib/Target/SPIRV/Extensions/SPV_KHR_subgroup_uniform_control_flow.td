//===- SPV_KHR_subgroup_uniform_control_flow.td ------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_subgroup_uniform_control_flow : Extension<VulkanEnv,
    "A subgroup meets again after a branch, even if its work-group does not">,
    Registered<"2"> {
  let IsOnlyByName = true;
  let MinVersion = 13;
  let WhenOff = "left to the driver; the mode in IR is an error";
}
def : ExecutionMode<"SubgroupUniformControlFlowKHR", 4421>, Needs<["Shader"]>,
      From<SPV_KHR_subgroup_uniform_control_flow>;
