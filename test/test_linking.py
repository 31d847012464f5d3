"""Modules that are compiled apart, linked and run."""

from array import array

import pytest
from spirv_series.paths import CLANG
from tools import clang_valid, disassemble, run, runtime, validate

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


def link_sources(folder, *flags):
    """With no PATH, there is no spirv-link either."""
    sources = [folder / "a library.clcpp", folder / "prögram.clcpp"]
    for source, text in zip(sources, (LIBRARY, PROGRAM)):
        source.write_text(SHARED + text)
    output = folder / "out.spv"
    run(CLANG, "-target", "spirv64", *flags, *sources, "-o", output, env={"PATH": ""})
    validate(output.read_bytes())
    return output.read_bytes()


@pytest.mark.parametrize("flags", ["-O0", "-O2", "-O2 -g -fwhole-program"])
def test_sources_are_linked_as_a_whole_program(flags, tmp_path):
    module, out = link_sources(tmp_path, *flags.split()), array("i", [0, 0])
    runtime("intel").run(module, "k", 2, out)
    assert out.tolist() == [4 * 231] * 2
    text = disassemble(module)
    assert 'rotateiii" Export' not in text
    assert ("rotateiii" in text) == (flags == "-O0")


@pytest.mark.parametrize("flag", ["--create-library", "-Wl,--create-library"])
def test_a_library_keeps_its_exports(flag, tmp_path):
    assert 'rotateiii" Export' in disassemble(link_sources(tmp_path, "-O2", flag))
