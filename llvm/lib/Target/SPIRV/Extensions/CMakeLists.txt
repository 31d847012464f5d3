# SPV_<name>.cpp defines the Plugin of an extension, and SPV_<name>-<Part>.cpp
# holds more of its code. Their hooks are called in this order.
set(sources
  SPV_ARM_cooperative_matrix_layouts.cpp
  SPV_EXT_float8-Core.cpp
  SPV_EXT_float8-Types.cpp
  SPV_EXT_float8.cpp
  SPV_EXT_image_raw10_raw12.cpp
  SPV_EXT_long_vector.cpp
  SPV_EXT_relaxed_printf_string_address_space.cpp
  SPV_EXT_replicated_composites.cpp
  SPV_EXT_shader_64bit_indexing.cpp
  SPV_EXT_shader_image_int64.cpp
  SPV_EXT_shader_subgroup_partitioned.cpp
  SPV_INTEL_2d_block_io.cpp
  SPV_INTEL_cache_controls.cpp
  SPV_INTEL_complex_float_mul_div.cpp
  SPV_INTEL_device_barrier.cpp
  SPV_INTEL_device_side_avc_motion_estimation.cpp
  SPV_INTEL_float_controls2.cpp
  SPV_INTEL_fp_conversions.cpp
  SPV_INTEL_fp_fast_math_mode.cpp
  SPV_INTEL_fp_max_error.cpp
  SPV_INTEL_fpga_buffer_location.cpp
  SPV_INTEL_fpga_reg.cpp
  SPV_INTEL_function_pointers.cpp
  SPV_INTEL_inline_assembly.cpp
  SPV_INTEL_int4.cpp
  SPV_INTEL_io_pipes.cpp
  SPV_INTEL_joint_matrix.cpp
  SPV_INTEL_kernel_attributes.cpp
  SPV_INTEL_long_composites.cpp
  SPV_INTEL_masked_gather_scatter.cpp
  SPV_INTEL_maximum_registers.cpp
  SPV_INTEL_memory_access_aliasing-Scopes.cpp
  SPV_INTEL_memory_access_aliasing.cpp
  SPV_INTEL_predicated_io.cpp
  SPV_INTEL_rounded_divide_sqrt.cpp
  SPV_INTEL_runtime_aligned.cpp
  SPV_INTEL_shader_integer_functions2.cpp
  SPV_INTEL_sigmoid.cpp
  SPV_INTEL_subgroup_requirements.cpp
  SPV_INTEL_ternary_bitwise_function.cpp
  SPV_INTEL_unstructured_loop_controls.cpp
  SPV_INTEL_usm_storage_classes.cpp
  SPV_INTEL_variable_length_array.cpp
  SPV_INTEL_vector_compute.cpp
  SPV_KHR_abort.cpp
  SPV_KHR_bfloat16.cpp
  SPV_KHR_constant_data.cpp
  SPV_KHR_cooperative_matrix.cpp
  SPV_KHR_expect_assume.cpp
  SPV_KHR_float_controls2-Metadata.cpp
  SPV_KHR_float_controls2-Modes.cpp
  SPV_KHR_float_controls2.cpp
  SPV_KHR_maximal_reconvergence.cpp
  SPV_KHR_non_semantic_info-AuxData.cpp
  SPV_KHR_non_semantic_info.cpp
  SPV_KHR_poison_freeze.cpp
  SPV_KHR_shader_clock.cpp
  SPV_KHR_subgroup_rotate.cpp
  SPV_KHR_subgroup_uniform_control_flow.cpp
  SPV_KHR_untyped_pointers.cpp
  SPV_KHR_workgroup_memory_explicit_layout.cpp
  )

set(plugins ${sources})
list(FILTER plugins EXCLUDE REGEX "-")
list(TRANSFORM plugins REPLACE "(.+)\\.cpp" "SPIRV_HAS_PLUGIN(\\1)\n")
string(JOIN "" text ${plugins} "#undef SPIRV_HAS_PLUGIN\n")
file(CONFIGURE OUTPUT ${SPIRV_BINARY_DIR}/SPIRVPlugins.def CONTENT "${text}")

# No layer uses this one, and it may use any that comes before it.
get_property(below GLOBAL PROPERTY SPIRV_LAYER_NAMES)
add_spirv_layer(Extensions USES ${below} SOURCES ${sources})
