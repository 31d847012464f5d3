"""What Intel's GPU compiler makes of our hints. It needs no GPU."""

import pytest
from compiler import clang_valid, run
from spirv_series import code_speed
from spirv_series.intel import build_for_gpu
from spirv_series.paths import LLC, ROOT

STORE = "kernel void k(global int *out) { *out = 1; }"
HORNER = """
#pragma OPENCL FP_CONTRACT OFF
kernel void k(global float *data) {
  float x = data[get_global_id(0)];
  {
    #pragma clang fp contract(%s)
    data[get_global_id(0)] = ((x * 3 + 5) * x + 7) * x + 9;
  }
  %s
}"""
EXACT = "data[get_global_id(0) + 64] = x * 11 + 13;"
LOOP = """
kernel void k(global float *data) {
  float x = *data;
  #pragma %s
  for (int i = 0; i < %d; ++i)
    x = native_sin(x) * data[i];
  *data = x;
}"""


def build(source, *flags):
    return build_for_gpu(clang_valid("-", "-x", "cl", "-O2", *flags, text=source))["k"]


@pytest.mark.parametrize("sign", "+-")
@pytest.mark.parametrize("limit", [128, 256])
def test_a_register_limit_reaches_it_from_intels_target(limit, sign):
    flags = ["--target=spirv64-intel", f"--spirv-ext={sign}SPV_INTEL_maximum_registers"]
    attribute = f"__attribute__((intel_maximum_registers({limit}))) "
    assert build(attribute + STORE, *flags).registers == limit
    assert build(STORE, *flags, f"--spirv-max-registers={limit}").registers == limit


def test_contraction_follows_the_ir():
    fused, exact = HORNER % ("fast", ""), HORNER % ("off", "")
    others = build(exact).mads
    assert build(fused).mads == others + 3
    assert build(fused, "--spirv-fp-contract=off").mads == others
    assert build(exact, "--spirv-fp-contract=fast").mads == others + 3


def test_one_operation_may_fuse_in_a_kernel_that_may_not():
    mixed = HORNER % ("fast", EXACT)
    extension = "--spirv-ext=+SPV_INTEL_fp_fast_math_mode"
    assert build(mixed, extension).mads == build(mixed).mads + 3


@pytest.mark.parametrize(
    "flags",
    [[], ["--spirv-ext=+SPV_INTEL_unstructured_loop_controls"]],
    ids=["core", "extension"],
)
def test_unrolling_follows_the_pragma(flags):
    # Without LLVM's optimizer, whatever is unrolled is the driver's work.
    def size(pragma, count):
        plain = ["-Xclang", "-disable-llvm-passes", *flags]
        return build(LOOP % (pragma, count), *plain).instructions

    assert size("nounroll", 16) == size("nounroll", 700) < size("", 16)
    assert size("unroll", 700) > 2 * size("", 700)


def test_the_queries_of_threads_build():
    source = ROOT / "llvm/test/CodeGen/SPIRV/extensions/SPV_INTEL_hw_thread_queries.ll"
    flags = ["-mtriple=spirv64", "--spirv-ext=all", "-filetype=obj"]
    assert build_for_gpu(run(LLC, *flags, source, "-o", "-"))


def test_a_checked_cast_builds():
    source = """kernel void k(global float *out, local float *own, int n) {
      float *either = n ? (float *)out : (float *)own;
      *either = 2;
      *to_global(either) += 1;
    }"""
    assert build(source, "-cl-std=CL2.0").instructions


def test_darktable_builds_and_is_no_larger_than_from_the_translator():
    builds = code_speed.build_darktable(["ours", "Translator"])
    ours, theirs = builds["ours"], builds["Translator"]
    assert len(theirs) > 100 and theirs.keys() <= ours.keys()
    assert "blendop.O2: blendop_Lab" in ours
    for module in {key.partition(":")[0] for key in theirs}:
        keys = [key for key in theirs if key.startswith(f"{module}:")]
        sizes = [sum(each[key].instructions for key in keys) for each in (ours, theirs)]
        assert sizes[0] <= 1.02 * sizes[1], module
