//===- SPV_KHR_maximal_reconvergence.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_KHR_maximal_reconvergence : Extension<VulkanEnv,
    "Lanes meet again wherever the control flow lets them">,
    Registered<"2"> {
  let InDXC = true;
}
def : ExecutionMode<"MaximallyReconvergesKHR", 6023>, Needs<["Shader"]>,
      From<SPV_KHR_maximal_reconvergence>;
