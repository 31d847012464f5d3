"""Modules that are compiled apart, linked and run."""

from array import array

import pytest
from spirv_series.paths import CLANG
from tools import clang_valid, run, runtime, validate

SHARED = """
struct Point { Point(int x); int x; };
template <typename T> [[gnu::noinline]] T twice(T x) { return x + x; }
template int twice<int>(int);
kernel void fill(global int *out, int value);
int rotate(int a, int b, int c);
"""
LIBRARY = """
Point::Point(int x) : x(twice(x)) {}
kernel void fill(global int *out, int value) { out[get_global_id(0)] = value; }
int rotate(int a, int b, int c) { return 100 * b + 10 * c + a; }
"""
PROGRAM = """
kernel void k(global int *out) { fill(out, twice(Point(rotate(1, 2, 3)).x)); }
"""


@pytest.mark.checks("run", "SPV_KHR_linkonce_odr")
@pytest.mark.parametrize("driver", ["pocl", "intel"])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_kernel_constructor_and_template(driver, order, level, tmp_path):
    flags = ["-x", "clcpp", level, "--spirv-ext=+SPV_KHR_linkonce_odr"]
    parts = [tmp_path / "library.spv", tmp_path / "program.spv"]
    for part, text in zip(parts, (LIBRARY, PROGRAM)):
        part.write_bytes(clang_valid("-", *flags, text=SHARED + text))
    run(CLANG, "-target", "spirv64", *parts[::order], "-o", tmp_path / "out.spv")
    module, out = (tmp_path / "out.spv").read_bytes(), array("i", [0, 0])
    validate(module)
    runtime(driver).run(module, "k", 2, out)
    assert out.tolist() == [4 * 231] * 2
