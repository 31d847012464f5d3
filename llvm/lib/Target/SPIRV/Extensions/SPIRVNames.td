//===- SPIRVNames.td ---------------------------------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// No IR asks for these extensions. Toolchains pass their names, so the flags
// take them.
//
//===----------------------------------------------------------------------===//

class OnlyAName<int environments, string summary>
    : Extension<environments, summary> {
  let IsOnlyAName = true;
}

def SPV_INTEL_fast_composite
    : OnlyAName<OpenCLEnv, "A kind of kernel that Intel has withdrawn">,
    Unregistered</*inGrammar=*/false>;
def SPV_INTEL_function_variants
    : OnlyAName<OpenCLEnv, "One module with code for several devices">,
    Unregistered</*inGrammar=*/true>;
def SPV_INTEL_optimization_hints
    : OnlyAName<OpenCLEnv, "An early draft of assumptions and expectations">,
    Unregistered</*inGrammar=*/false>;
def SPV_INTEL_token_type : OnlyAName<OpenCLEnv, "LLVM's type token">,
    Unregistered</*inGrammar=*/false>;

// Command lines that are written for DXC have these.
def SPV_AMD_gpu_shader_half_float
    : OnlyAName<VulkanEnv, "GLSL's functions on halves">,
    Registered<"4", "proposed">;
def SPV_AMD_shader_early_and_late_fragment_tests
    : OnlyAName<VulkanEnv, "Depth tests before and after a pixel shader">,
    Registered<"1", "draft">;
def SPV_AMD_shader_explicit_vertex_parameter
    : OnlyAName<VulkanEnv, "A vertex's own value in a pixel shader">,
    Registered<"4">;
def SPV_EXT_fragment_fully_covered
    : OnlyAName<VulkanEnv, "Whether a pixel is covered whole">,
    Registered<"1">;
def SPV_EXT_fragment_invocation_density
    : OnlyAName<VulkanEnv, "The size of a fragment">,
    Registered<"1">;
def SPV_EXT_fragment_shader_interlock
    : OnlyAName<VulkanEnv, "Critical sections in pixel shaders">,
    Registered<"1">;
def SPV_EXT_mesh_shader
    : OnlyAName<VulkanEnv, "Mesh and task shaders">,
    Registered<"8">;
def SPV_EXT_shader_viewport_index_layer
    : OnlyAName<VulkanEnv, "A viewport or a layer from a vertex shader">,
    Registered<"1">;
def SPV_GOOGLE_hlsl_functionality1
    : OnlyAName<VulkanEnv, "HLSL's semantics, for reflection">,
    Registered<"5">;
def SPV_GOOGLE_user_type
    : OnlyAName<VulkanEnv, "HLSL's types, for reflection">,
    Registered<"5", "draft">;
def SPV_KHR_16bit_storage
    : OnlyAName<VulkanEnv, "Numbers of 16 bits in buffers, as in SPIR-V 1.3">,
    Registered<"9">;
def SPV_KHR_compute_shader_derivatives
    : OnlyAName<VulkanEnv, "Derivatives in compute shaders">,
    Registered<"2">;
def SPV_KHR_device_group
    : OnlyAName<VulkanEnv, "The index of a device in its group">,
    Registered<"1">;
def SPV_KHR_multiview
    : OnlyAName<VulkanEnv, "The index of a view">,
    Registered<"1">;
def SPV_KHR_physical_storage_buffer
    : OnlyAName<VulkanEnv, "Device addresses, which SPIR-V 1.5 has">,
    Registered<"2">;
def SPV_KHR_post_depth_coverage
    : OnlyAName<VulkanEnv, "Coverage after the depth test">,
    Registered<"3">;
def SPV_KHR_quad_control
    : OnlyAName<VulkanEnv, "Votes within a quad">,
    Registered<"1">;
def SPV_KHR_ray_query
    : OnlyAName<VulkanEnv, "Ray queries">,
    Registered<"17">;
def SPV_KHR_ray_tracing
    : OnlyAName<VulkanEnv, "The stages of ray tracing">,
    Registered<"25">;
def SPV_KHR_shader_draw_parameters
    : OnlyAName<VulkanEnv, "The parameters of a draw, which SPIR-V 1.3 has">,
    Registered<"6">;
def SPV_NV_compute_shader_derivatives
    : OnlyAName<VulkanEnv, "Derivatives in compute shaders">,
    Registered<"1">;
def SPV_NV_mesh_shader
    : OnlyAName<VulkanEnv, "Mesh and task shaders">,
    Registered<"2">;
def SPV_NV_ray_tracing
    : OnlyAName<VulkanEnv, "The stages of ray tracing">,
    Registered<"5">;
