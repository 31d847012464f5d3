//===- SPV_EXT_shader_stencil_export.td --------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

def SPV_EXT_shader_stencil_export : Extension<VulkanEnv,
    "A stencil value from a pixel shader, as `SV_StencilRef`">,
    Registered<"3"> {
  let InDXC = true;
}

def : Capability<"StencilExportEXT", 5013>, Needs<["Shader"]>,
      From<SPV_EXT_shader_stencil_export>;
def : BuiltIn<"FragStencilRefEXT", 5014>, Needs<["StencilExportEXT"]>,
      From<SPV_EXT_shader_stencil_export>;
def : ExecutionMode<"StencilRefReplacingEXT", 5027>,
      Needs<["StencilExportEXT"]>, From<SPV_EXT_shader_stencil_export>;
