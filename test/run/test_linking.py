"""Modules that are compiled apart, linked and run."""

import subprocess
from array import array

import pytest
import vulkan
from compiler import clang_valid, disassemble, run, runtime, validate
from spirv_series.paths import CLANG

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


def write_sources(folder, **texts):
    paths = [folder / name.replace("_", ".") for name in texts]
    for path, text in zip(paths, texts.values()):
        path.write_text(text)
    return paths


def link(folder, *arguments):
    output = folder / "linked.spv"
    run(CLANG, "-target", "spirv64", *arguments, "-o", output)
    validate(output.read_bytes())
    return output.read_bytes()


def compile_each(sources, suffix, *flags):
    for source in sources:
        own = ["-cl-std=CL2.0"] * (source.suffix == ".cl")
        run(
            CLANG,
            "-target",
            "spirv64",
            "-c",
            *own,
            *flags,
            source,
            "-o",
            f"{source}{suffix}",
        )
    return [f"{source}{suffix}" for source in sources]


def results(module, driver="pocl"):
    data = array("i", range(4))
    runtime(driver).run(module, "k", 1, data)
    return data.tolist()


NEXT = "inline ATTRIBUTE int next(int x) { return x + 1; }\n"


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("attribute", ["", "__attribute__((noinline))"])
def test_a_function_that_is_only_inline(level, attribute, tmp_path):
    sources = write_sources(
        tmp_path,
        one_cl=NEXT
        + "int other(int); kernel void k(global int *p) { *p = other(next(p[3])); }",
        two_cl=NEXT + "int other(int x) { return 10 * next(x); }",
    )
    flags = [level, f"-DATTRIBUTE={attribute}"]
    assert results(link(tmp_path, *flags, *sources))[0] == 50
    alone = clang_valid(sources[0], *flags, "-fwhole-program")
    assert '"next" Import' not in disassemble(alone)


IN_C = """
int *last_of(int *values, int count) { return values + count - 1; }
int sum(const int *values, int count) {
  return count ? *values + sum_of_rest(values + 1, count - 1) : 0;
}
"""
CALLS_C = """
int sum(const int *values, int count);
global int *last_of(global int *values, int count);
int sum_of_rest(const int *values, int count) {
  int total = 0;
  while (count--) total += values[count];
  return total;
}
kernel void k(global int *p) {
  int own[2] = {10, 20}, *any = own;
  p[0] = sum(p + 1, 3);
  *last_of(p, 2) = sum(own, 2) + *to_private(any);
}
"""


def write_mixed(folder):
    declared = "int sum_of_rest(const int *values, int count);"
    return write_sources(folder, kernel_cl=CALLS_C, library_c=declared + IN_C)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_kernel_passes_pointers_to_c(level, tmp_path):
    parts = compile_each(write_mixed(tmp_path), ".bc", level, "-emit-llvm")
    module = link(tmp_path, level, *parts)
    assert results(module) == results(module, "intel") == [6, 40, 2, 3]

    module = link(tmp_path, "--target=spirv64-unknown-vulkan", level, *parts)
    data = vulkan.buffer(array("i", range(4)).tobytes())
    vulkan.launch(vulkan.validate(module), "k", [data], [0], [1], [1])
    assert array("i", data.data).tolist() == [6, 40, 2, 3]


def refusal(folder, parts):
    command = [CLANG, "-target", "spirv64", *parts, "-o", folder / "linked.spv"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1 and not (folder / "linked.spv").exists()
    return result.stderr


def test_modules_whose_pointers_differ_do_not_link(tmp_path):
    parts = compile_each(write_mixed(tmp_path), ".spv")
    assert "are into other memory in" in refusal(tmp_path, parts)


def test_no_other_module_calls_a_function_that_traps(tmp_path):
    sources = write_sources(
        tmp_path,
        one_cl="void stop(void) { __builtin_trap(); } kernel void own() { stop(); }",
        two_cl="void stop(void); kernel void k(global int *p) { stop(); *p = 9; }",
    )
    assert '"stop"' in refusal(tmp_path, compile_each(sources, ".spv"))
    assert results(link(tmp_path, "-O0", *sources)) == [0, 1, 2, 3]
