//===- SPV_EXT_shader_64bit_indexing.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_shader_64bit_indexing : Extension<VulkanEnv,
    "An index of 64 bits reaches past 4 GB of a shader's buffer">,
    Registered<"1"> {
  let IsOnlyByName = true;
  let WhenOff = "an index has 32 bits";
}
def : Capability<"Shader64BitIndexingEXT", 5426>, Provides<WideIndices>,
      From<SPV_EXT_shader_64bit_indexing>;
def : ExecutionMode<"Shader64BitIndexingEXT", 5427>,
      Under<"Shader64BitIndexingEXT">;
