"""For each macro of a feature, a use of that feature.

A use has the pointers i, u, l and f to global memory, the local array s, and may
bring parameters of its own before a '|'.
"""


def float_atomics(bits, name, space):
    kind = f"atomic_{name}"
    place = f"({space} {kind} *){'s' if space == 'local' else 'f'}"
    prefix = f"__opencl_c_ext_fp{bits}_{space}_atomic"
    return {
        f"{prefix}_add": f"*f = atomic_fetch_add({place}, ({name})1);",
        f"{prefix}_min_max": f"*f = atomic_fetch_min({place}, ({name})1);",
        f"{prefix}_load_store": f"*f = atomic_exchange({place}, ({name})1);",
    }


def fence(order, scope):
    return (
        "atomic_store_explicit((global atomic_int *)i, 1, "
        f"memory_order_{order}, memory_scope_{scope});"
    )


IMAGE = "read_only image2d_t m | *i = read_imagei(m, (int2)0).x;"
VOLUME = "write_only image3d_t m | write_imagef(m, (int4)0, *f);"
SUBGROUPS = (
    "*i = sub_group_scan_inclusive_add(*i) + sub_group_broadcast(*i, 1)"
    " + sub_group_any(*i);"
)
USES = {
    "__opencl_c_3d_image_writes": VOLUME,
    "__opencl_c_atomic_order_acq_rel": fence("release", "work_group"),
    "__opencl_c_atomic_order_seq_cst": fence("seq_cst", "work_group"),
    "__opencl_c_atomic_scope_all_devices": fence("relaxed", "all_devices"),
    "__opencl_c_atomic_scope_device": fence("relaxed", "device"),
    "__opencl_c_ext_image_raw10_raw12": IMAGE,
    "__opencl_c_ext_image_unorm_int_2_101010": IMAGE,
    "__opencl_c_ext_image_unsigned_10x6_12x4_14x2": IMAGE,
    "__opencl_c_fp64": "*f = sqrt((double)*l);",
    "__opencl_c_generic_address_space": (
        "int *p = *i ? (int *)i : (int *)s; *p = !to_global(p);"
    ),
    "__opencl_c_images": IMAGE,
    "__opencl_c_int64": "*l *= *i;",
    "__opencl_c_integer_dot_product_input_4x8bit": (
        "*u = dot(as_uchar4(*u), as_uchar4(*i));"
    ),
    "__opencl_c_integer_dot_product_input_4x8bit_packed": (
        "*u = dot_4x8packed_uu_uint(*u, *u);"
    ),
    "__opencl_c_kernel_clock_scope_device": "*l = clock_read_device();",
    "__opencl_c_kernel_clock_scope_sub_group": "*l = clock_read_sub_group();",
    "__opencl_c_named_address_space_builtins": "*f = frexp(*f, i);",
    "__opencl_c_program_scope_global_variables": "static global int n; *i = ++n;",
    "__opencl_c_read_write_images": (
        "read_write image2d_t m | write_imagef(m, 0, read_imagef(m, (int2)1));"
    ),
    "__opencl_c_subgroups": SUBGROUPS,
    "__opencl_c_work_group_collective_functions": "*l = work_group_reduce_min(*l);",
    "__opencl_subgroup_builtins": SUBGROUPS,
    "cl_clang_storage_class_specifiers": "static constant int one = 1; *i = one;",
    "cl_ext_float_atomics": "*f = atomic_exchange((global atomic_float *)f, 1.f);",
    "cl_intel_required_subgroup_size": "*u = get_max_sub_group_size();",
    "cl_khr_3d_image_writes": VOLUME,
    "cl_khr_byte_addressable_store": "*(global char *)i = 1;",
    "cl_khr_depth_images": (
        "read_only image2d_depth_t m, write_only image2d_depth_t n, "
        "sampler_t t | write_imagef(n, 0, read_imagef(m, t, (float2)0));"
    ),
    "cl_khr_extended_bit_ops": (
        "*u = bit_reverse(bitfield_insert(*u, *u, 1, *i)); *l = "
        "bitfield_extract_signed(*l, 1, *u); *i = "
        "bitfield_extract_unsigned((short)*i, 1, 2);"
    ),
    "cl_khr_fp16": "*f = sin((half)*f);",
    "cl_khr_fp64": "*f = sqrt((double)*l);",
    "cl_khr_gl_msaa_sharing": "image2d_msaa_t m | *f = read_imagef(m, 0, 1).x;",
    "cl_khr_global_int32_base_atomics": "atom_add(i, 1);",
    "cl_khr_global_int32_extended_atomics": "atom_min(i, 1);",
    "cl_khr_int64_base_atomics": "atom_add(l, 1);",
    "cl_khr_int64_extended_atomics": "atom_min(l, 1);",
    "cl_khr_integer_dot_product": "*u = dot_acc_sat(as_uchar4(*u), as_uchar4(*i), *u);",
    "cl_khr_kernel_clock": "*l = clock_read_sub_group();",
    "cl_khr_local_int32_base_atomics": "*i = atom_add((local int *)s, 1);",
    "cl_khr_local_int32_extended_atomics": "*i = atom_min((local int *)s, 1);",
    "cl_khr_mipmap_image": (
        "read_only image2d_t m, sampler_t t | *f = read_imagef(m, t, "
        "(float2)0, (float2)1, (float2)1).x + get_image_num_mip_levels(m);"
    ),
    "cl_khr_srgb_image_writes": (
        "write_only image2d_t m | write_imagef(m, (int2)0, *f);"
    ),
    "cl_khr_subgroup_ballot": (
        "uint4 b = sub_group_ballot(*i) & get_sub_group_eq_mask(); *u = "
        "sub_group_ballot_bit_count(b) + "
        "sub_group_non_uniform_broadcast(*u, 1);"
    ),
    "cl_khr_subgroup_clustered_reduce": "*i = sub_group_clustered_reduce_add(*i, 2);",
    "cl_khr_subgroup_extended_types": (
        "*i = sub_group_reduce_add((char)*i) + sub_group_broadcast((short8)*i, 0).s7;"
    ),
    "cl_khr_subgroup_non_uniform_arithmetic": (
        "*i = sub_group_non_uniform_reduce_mul(*i);"
    ),
    "cl_khr_subgroup_non_uniform_vote": (
        "*i = sub_group_elect() + sub_group_non_uniform_all_equal(*f);"
    ),
    "cl_khr_subgroup_rotate": "*i = sub_group_rotate(*i, 1);",
    "cl_khr_subgroup_shuffle": "*i = sub_group_shuffle_xor(*i, 1);",
    "cl_khr_subgroup_shuffle_relative": "*i = sub_group_shuffle_up(*i, 1);",
    "cl_khr_subgroups": SUBGROUPS,
    "cles_khr_int64": "*l *= *i;",
}
for bits, name in (16, "half"), (32, "float"), (64, "double"):
    for space in "global", "local":
        USES |= float_atomics(bits, name, space)


def kernel(use):
    parameters, _, body = use.rpartition(" | ")
    return f"""#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void k(global int *i, global uint *u, global long *l, global float *f
              {"," * bool(parameters)} {parameters}) {{
  local long s[4];
  {body}
}}"""
