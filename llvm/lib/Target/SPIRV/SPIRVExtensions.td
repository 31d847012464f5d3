//===- SPIRVExtensions.td - The extensions -----------------*- tablegen -*-===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The extensions that the core of the backend refers to, or that LLVM 19 has,
// one file each. SPIRV.td includes the others.
//
//===----------------------------------------------------------------------===//

// The FPGA extensions were renamed with their numbers unchanged.
class Altera : AlsoBy<"ALTERA">;

class FPGAFunctionHint<string name, int value, string capability,
                       list<OperandSpec> parameters = []>
    : Decoration<name, value, parameters>, Under<capability>, Altera,
      On<OnFunction>, Hint;

include "Extensions/SPV_EXT_long_vector.td"
include "Extensions/SPV_EXT_relaxed_printf_string_address_space.td"
include "Extensions/SPV_EXT_shader_atomic_float16_add.td"
include "Extensions/SPV_EXT_shader_atomic_float_add.td"
include "Extensions/SPV_EXT_shader_atomic_float_min_max.td"
include "Extensions/SPV_INTEL_16bit_atomics.td"
include "Extensions/SPV_INTEL_arbitrary_precision_integers.td"
include "Extensions/SPV_INTEL_bfloat16_arithmetic.td"
include "Extensions/SPV_INTEL_bfloat16_conversion.td"
include "Extensions/SPV_INTEL_cache_controls.td"
include "Extensions/SPV_INTEL_float_controls2.td"
include "Extensions/SPV_INTEL_function_pointers.td"
include "Extensions/SPV_INTEL_global_variable_fpga_decorations.td"
include "Extensions/SPV_INTEL_global_variable_host_access.td"
include "Extensions/SPV_INTEL_inline_assembly.td"
include "Extensions/SPV_INTEL_maximum_registers.td"
include "Extensions/SPV_INTEL_memory_access_aliasing.td"
include "Extensions/SPV_INTEL_optnone.td"
include "Extensions/SPV_INTEL_subgroups.td"
include "Extensions/SPV_INTEL_tensor_float32_conversion.td"
include "Extensions/SPV_INTEL_unstructured_loop_controls.td"
include "Extensions/SPV_INTEL_usm_storage_classes.td"
include "Extensions/SPV_INTEL_variable_length_array.td"
include "Extensions/SPV_KHR_bfloat16.td"
include "Extensions/SPV_KHR_bit_instructions.td"
include "Extensions/SPV_KHR_cooperative_matrix.td"
include "Extensions/SPV_KHR_expect_assume.td"
include "Extensions/SPV_KHR_float_controls.td"
include "Extensions/SPV_KHR_float_controls2.td"
include "Extensions/SPV_KHR_fma.td"
include "Extensions/SPV_KHR_linkonce_odr.td"
include "Extensions/SPV_KHR_no_integer_wrap_decoration.td"
include "Extensions/SPV_KHR_non_semantic_info.td"
include "Extensions/SPV_KHR_relaxed_extended_instruction.td"
include "Extensions/SPV_KHR_shader_clock.td"
include "Extensions/SPV_KHR_subgroup_rotate.td"
include "Extensions/SPV_KHR_uniform_group_instructions.td"
include "Extensions/SPV_NV_shader_atomic_fp16_vector.td"
// This builds on SPV_KHR_cooperative_matrix.
include "Extensions/SPV_INTEL_joint_matrix.td"
