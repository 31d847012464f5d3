"""What no CPU shows is read from the code that Mesa makes for an AMD GPU.

There, a load with 'glc' passes the core's own cache, s_waitcnt_vscnt waits for the
stores before it, and v_readfirstlane gives all lanes the value of one.
"""

import re

import pytest
import vulkan
from compiler import disassemble
from spirv_series.paths import KERNELS
from spirv_series.vulkan_speed import all_twins, count_code

CASES = KERNELS / "cases"
LEVELS = pytest.mark.parametrize("level", ["-O0", "-O2"])
WAIT = r"s_waitcnt_vscnt null, 0x0"


def compile_text(folder, text, *flags):
    (source := folder / "in.cl").write_text(text)
    return vulkan.from_opencl(source, "-cl-std=CL3.0", *flags)


def code_of(module, name="k"):
    return vulkan.build_for_amd(module)[name].rpartition("disasm:")[2]


def code_of_case(name, level):
    return code_of(vulkan.from_opencl(CASES / f"{name}.cl", "-cl-std=CL3.0", level))


def has_in_order(code, *patterns):
    return re.search(r"[\s\S]*".join(patterns), code)


@LEVELS
@pytest.mark.parametrize(
    "case", ["acquire-then-plain-load", "message-by-release-and-acquire"]
)
def test_an_ordered_atomic_hands_plain_memory_on(case, level):
    steps = "global_store", WAIT, "global_atomic_add", "global_load.* glc"
    assert has_in_order(code_of_case(case, level), *steps)


@LEVELS
def test_a_barrier_hands_global_memory_on(level):
    steps = "global_store", WAIT, "s_barrier", "global_load.* glc"
    assert has_in_order(code_of_case("barrier-for-global-memory", level), *steps)


@LEVELS
def test_a_sequential_load_waits_for_the_store(level):
    steps = "global_atomic_swap", WAIT, "global_atomic_or"
    assert has_in_order(code_of_case("seq-cst-store-then-load", level), *steps)


@LEVELS
def test_a_fence_reaches_the_functions_of_its_kernel_only(level, tmp_path):
    module = compile_text(
        tmp_path,
        """__attribute__((noinline))
        int get(global int *p) { return p[get_local_id(0)]; }
        kernel void fenced(global int *p, global int *count) {
          p[get_global_id(0)] = 1;
          mem_fence(CLK_GLOBAL_MEM_FENCE);
          atomic_inc(count);
          mem_fence(CLK_GLOBAL_MEM_FENCE);
          count[1] = get(p + 64);
        }
        kernel void plain(global int *p) { p[0] = p[get_local_id(0)]; }""",
        level,
    )
    steps = "global_store", WAIT, "global_atomic", "global_load.* glc"
    assert has_in_order(code_of(module, "fenced"), *steps)
    loads = re.findall("global_load.*", code_of(module, "plain"))
    assert loads and not any("glc" in each for each in loads)


def test_a_barrier_hands_an_image_on(tmp_path):
    text = """kernel void k(read_write image2d_t m, global float4 *out) {
      int i = get_local_id(0);
      write_imagef(m, (int2)(i, 0), out[i]);
      barrier(CLK_IMAGE_MEM_FENCE);
      out[i] = read_imagef(m, (int2)(i + 1, 0));
    }"""
    code = code_of(compile_text(tmp_path, text, "-O2"))
    assert has_in_order(code, "image_store", WAIT, "image_load.* glc")


def test_local_barriers_and_relaxed_atomics_need_no_memory_model(tmp_path):
    text = """kernel void k(global int *p, local int *s) {
      s[get_local_id(0)] = *p;
      barrier(CLK_LOCAL_MEM_FENCE);
      atomic_add(p, s[1]);
    }"""
    assert "Vulkan" not in disassemble(compile_text(tmp_path, text, "-O2"))


@LEVELS
@pytest.mark.parametrize(
    "case", ["struct-argument-indexed-by-lane", "struct-argument-indexed-by-data"]
)
def test_each_lane_indexes_an_argument_for_itself(case, level):
    code = code_of_case(case, level)
    assert "global_store" in code and "v_readfirstlane" not in code


def test_a_load_that_may_be_skipped_stays_one_for_all_lanes(tmp_path):
    """The zero that keeps lavapipe from loading it costs a GPU nothing."""
    text = """kernel void k(global int *out, constant int *bias, int has_bias) {
      out[get_global_id(0)] = has_bias ? *bias : 0; }"""
    guarded, plain = (
        compile_text(tmp_path, text, "-O2", *flags)
        for flags in ([], ["--spirv-device-lacks=GroupNonUniform"])
    )
    assert "SubgroupSize" in disassemble(guarded)
    assert "GroupNonUniform" not in disassemble(plain)
    assert code_of(guarded) == code_of(plain)


def test_subnormals_are_kept_on_request(tmp_path):
    text = "kernel void k(global double *p) { p[0] = p[1] * p[2]; }"
    module = compile_text(tmp_path, text, "-O2", "--spirv-keep-subnormals=double")
    assert "DenormPreserve 64" in disassemble(module) and "v_mul_f64" in code_of(module)


@pytest.mark.parametrize(
    "expression, flag",
    [
        ("mad(x, x, 3)", "-O2"),
        ("x * x + 3", "-O2"),
        ("native_divide(3, x)", "-O2"),
        ("native_sqrt(x)", "-O2"),
        ("fma(x, x, 3)", "-cl-fast-relaxed-math"),
        ("sqrt(x)", "-cl-fast-relaxed-math"),
        ("3 / x", "-cl-fast-relaxed-math"),
        ("fmax(floor(x), x)", "-cl-fast-relaxed-math"),
    ],
)
def test_what_may_be_inexact_is_short(expression, flag, tmp_path):
    def count(value):
        text = f"""kernel void k(global float *p) {{
          float x = p[get_local_id(0)]; p[get_local_id(0) + 1] = {value}; }}"""
        return code_of(compile_text(tmp_path, text, "-O2", flag)).count("\tv_")

    # A root takes four more, with which Mesa keeps a subnormal.
    assert 0 < count(expression) - count("x") <= 6


@pytest.mark.parametrize("twins", all_twins(), ids=lambda each: each.source.stem)
def test_an_everyday_kernel_is_about_as_short_as_its_twin(twins, tmp_path):
    """The benchmark has the exact counts. Only our loops may be unrolled."""
    code = count_code(twins, tmp_path)
    assert code["descriptors"].spills == code["addresses"].spills == 0
    if twins.note("kind") == "plain":
        assert code["descriptors"].instructions <= 1.3 * code["GLSL"].instructions
    if code["LLVM"]:
        assert code["addresses"].instructions <= 1.15 * code["LLVM"].instructions


@pytest.mark.parametrize("target", vulkan.TARGETS[:2], ids=str)
def test_a_wide_access_stays_wide(target, tmp_path):
    text = """kernel void k(global float *in, global float4 *out) {
      out[get_global_id(0)] = vload4(get_global_id(0), in + 1); }"""
    code = code_of(target.from_text(tmp_path, text, "-O2"))
    assert re.findall(r"(?:global|buffer)_(\w+)", code) == [
        "load_dwordx4",
        "store_dwordx4",
    ]


@pytest.mark.parametrize(
    "qualifier, marked",
    [("", set()), ("restrict", {"in NonWritable", "in Restrict", "out Restrict"})],
)
def test_only_what_no_argument_changes_is_marked_as_read_only(
    qualifier, marked, tmp_path
):
    """Mesa moves a load from such a buffer across the stores to any other."""
    text = f"""kernel void k(const global int *{qualifier} in,
                             global int *{qualifier} out) {{
      out[0] = in[1]; out[1] = in[0]; }}"""
    flags = "-O2", "-fno-discard-value-names"
    text = disassemble(vulkan.DESCRIPTORS_ONLY.from_text(tmp_path, text, *flags))
    assert (
        set(re.findall(r"OpDecorate %(\w+ (?:NonWritable|Restrict))", text)) == marked
    )
