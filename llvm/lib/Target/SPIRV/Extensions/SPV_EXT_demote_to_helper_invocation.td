//===- SPV_EXT_demote_to_helper_invocation.td --------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_demote_to_helper_invocation : Extension<VulkanEnv,
    "A discarded pixel still takes part in derivatives">,
    Registered<"1"> {
  let InDXC = true;
  let WhenOff = "below SPIR-V 1.6, `discard` ends the invocation";
}
