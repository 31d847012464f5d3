"""OpenCL C is valid for Vulkan, and gives on lavapipe what it gives on OpenCL."""

import math
import os
import random
import re
import struct
from array import array
from functools import cache

import pytest
import vulkan
import vulkan_macros
from compiler import ALL_VALIDATED, clang_valid, isolated, llc, run, runtime
from spirv_series import corpus
from spirv_series.paths import CLANG, KERNELS, TREE

SOURCE = KERNELS / "vulkan.cl"
STANDARD = "-cl-std=CL2.0"
MIXED = struct.pack("b7xd3h10x4f", 5, 100.5, 10, 20, 30, 1, 2, 3000, 0)
VALUES = [b"\xfd", MIXED, struct.pack("2H", 400, 500)]
MORE_ARGUMENTS = {"local_memory": [64], "async_copy": [64], "values": VALUES}
MORE_ARGUMENTS["many_values"] = [*VALUES, bytes(range(128))]
NAMES = re.findall(r"(?m)^KERNEL\((\w+)", SOURCE.read_text())
NEEDS = {"stored_pointers": "PhysicalStorageBufferAddresses", "atomics": "Int64"}
INPUT = random.Random(0).randbytes(1024)


def get_grid(name):
    return [5 * (name == "grid")], [32], [16]


def run_on_opencl():
    driver, results = runtime("intel"), {}
    program = driver.build(SOURCE.read_text(), STANDARD)
    for name in NAMES:
        buffers = driver.buffer(INPUT), driver.buffer(bytes(1024))
        arguments = [*map(bytes, buffers), *MORE_ARGUMENTS.get(name, [])]
        kernel = driver.create("Kernel", program, name.encode())
        driver.launch(kernel, arguments, *get_grid(name))
        results[name] = driver.read(buffers[1], 1024)
    return results


@cache
def expected_results():
    return isolated(run_on_opencl)


@pytest.mark.parametrize("level", ["-O0", "-O2", "-O2 -g"])
@pytest.mark.parametrize("target", vulkan.TARGETS, ids=str)
def test_kernels(target, level):
    module = target.from_opencl(SOURCE, STANDARD, *level.split())
    for name, expected in expected_results().items():
        if not target.has(NEEDS.get(name)):
            continue
        buffers = vulkan.buffer(INPUT), vulkan.buffer(bytes(1024))
        arguments = [*buffers, *MORE_ARGUMENTS.get(name, [])]
        vulkan.launch(module, name, arguments, *get_grid(name))
        assert any(expected)
        assert array("I", vulkan.read(buffers[1], 1024)) == array("I", expected), name


def test_accuracy_is_that_of_opencl(tmp_path):
    source = tmp_path / "in.cl"
    source.write_text("""kernel void k(global float *x) {
        x[0] = sin(x[0]); x[1] = pow(x[1], x[2]); x[2] = fmod(x[3], x[2]); }""")
    data = vulkan.buffer(struct.pack("4f", 1e10, -2, 3, 2.0**100))
    vulkan.launch(vulkan.from_opencl(source, "-O2"), "k", [data], [0], [1], [1])
    results = struct.unpack("3f", vulkan.read(data, 12))
    assert results == pytest.approx([math.sin(1e10), -8, 1], rel=2**-21)


@pytest.mark.parametrize(
    "cause, text",
    [
        (
            "Pipe",
            "kernel void k(read_only pipe int p, global int *x) { read_pipe(p, x); }",
        ),
        (
            "enqueue_kernel",
            "kernel void k(global int *x) {"
            " enqueue_kernel(get_default_queue(), 0, ndrange_1D(1), ^{ *x = 1; }); }",
        ),
        (
            "recursion",
            "int f(int n) { return n > 1 ? f(n - 1) + f(n - 2) : 1; }\n"
            "kernel void k(global int *x) { *x = f(*x); }",
        ),
        ("'f'", "int f(int); kernel void k(global int *x) { *x = f(*x); }"),
        (
            "'f' is not defined",
            "void f(int *); kernel void k(global int *x) { int y; f(&y); *x = y; }",
        ),
        (
            "no subgroups of 24",
            "__attribute__((intel_reqd_sub_group_size(24))) kernel void k() {}",
        ),
        (
            "count",
            "extern global int count; kernel void k(global int *x) { *x = ++count; }",
        ),
    ],
)
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_what_vulkan_lacks_is_an_error(cause, text, level, tmp_path):
    assert cause in vulkan.ADDRESSES.refusal(tmp_path, text, STANDARD, level)


def test_an_indirect_call_reaches_its_function(tmp_path):
    text = """#pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
    void f(int *p) { *p = 1; } void g(int *p) { *p = 2; }
    kernel void k(global int *x) { int y; (*x ? f : g)(&y); *x = y; }"""
    module = vulkan.ADDRESSES.from_text(tmp_path, text, STANDARD)
    for choice, result in (0, 2), (5, 1):
        data = vulkan.buffer(bytes([choice, 0, 0, 0]))
        vulkan.launch(module, "k", [data], [0], [1], [1])
        assert vulkan.read(data, 4)[0] == result


def test_the_host_learns_the_required_size_of_subgroups(tmp_path):
    def launch(size):
        (source := tmp_path / "in.cl").write_text(
            f"""__attribute__((intel_reqd_sub_group_size({size})))
            kernel void k(global int *out) {{ *out = sub_group_reduce_add(1); }}"""
        )
        out, module = vulkan.buffer(bytes(4)), vulkan.from_opencl(source, STANDARD)
        vulkan.launch(module, "k", [out], [0], [128], [128])
        return vulkan.read(out, 4)[0]

    # Lavapipe has one size, which depends on the processor.
    sizes = {}
    for size in 4, 8, 16:
        try:
            sizes[size] = launch(size)
        except RuntimeError as error:
            assert f"cannot promise subgroups of {size}" in str(error)
    assert len(sizes) == 1 and list(sizes) == list(sizes.values())


@pytest.mark.parametrize("standard", ["CL1.2", "CL2.0", "CL3.0"])
@pytest.mark.parametrize("extensions", ["--spirv-ext=-all", ALL_VALIDATED])
@pytest.mark.parametrize("target", [vulkan.ADDRESSES, vulkan.WORDS], ids=str)
def test_each_macro_is_of_something_that_compiles(
    target, standard, extensions, tmp_path
):
    source = tmp_path / "in.cl"
    source.touch()
    flags = (
        "-target",
        target.triple,
        *target.flags,
        f"-cl-std={standard}",
        extensions,
        "-E",
        "-dM",
    )
    text = run(CLANG, *flags, source).decode()
    macros = re.findall(r"#define ((?:cl_|cles_|__opencl_)\w+)", text)
    assert "cl_khr_fp64" in macros and "__OPENCL_VERSION__ 300" in text
    if standard == "CL3.0":
        has_clock = extensions == ALL_VALIDATED and target.has("Int64")
        assert ("cl_khr_kernel_clock" in macros) == has_clock
    assert set(macros) <= set(vulkan_macros.USES)
    for use in {vulkan_macros.USES[each] for each in macros if standard == "CL3.0"}:
        source.write_text(vulkan_macros.kernel(use))
        target.from_opencl(source, f"-cl-std={standard}", extensions)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("target", [vulkan.ADDRESSES, vulkan.WORDS], ids=str)
def test_darktable_is_valid_and_builds(target, level):
    sources = corpus.sources("darktable")
    assert sources
    for each in sources:
        flags = level, "-w", f"-I{each.folder}"
        module = target.from_opencl(each.folder / each.name, *flags)
        if level == "-O2":
            built = vulkan.build_for_amd(module)
            assert all("s_endpgm" in code for code in built.values())


def test_hashcat_is_valid(tmp_path):
    modules = [each for each in corpus.modules("hashcat") if each.stem.endswith("O2")]
    assert modules
    for each in modules:
        (link := tmp_path / each.name).symlink_to(each)
        vulkan.from_ir(link, vulkan.KERNELS)


@pytest.mark.parametrize("target", [vulkan.DESCRIPTORS_ONLY, vulkan.WORDS], ids=str)
def test_hashcat_builds_with_descriptors(target, tmp_path):
    """The driver takes minutes for MD5 and SHA-512. BUILD_HASHCAT=all builds them."""
    for source in corpus.sources("hashcat"):
        output = tmp_path / "out.spv"
        source.compile(
            CLANG, "-target", target.triple, *target.flags, "-O2", "-o", output
        )
        module = target.checked(output.read_bytes())
        if source.name == "m03200-pure.cl" or os.environ.get("BUILD_HASHCAT") == "all":
            built = vulkan.build_for_amd(module)
            assert built and all("s_endpgm" in code for code in built.values())


@pytest.mark.parametrize("extensions", ["-all", "all"])
@pytest.mark.parametrize("target", [vulkan.ADDRESSES, vulkan.WORDS], ids=str)
def test_each_kernel_of_lit_is_valid_or_refused(target, extensions, tmp_path):
    flags = f"-mtriple={target.triple}", *target.flags, f"--spirv-ext={extensions}"
    valid = 0
    for source in sorted((TREE / "llvm/test/CodeGen/SPIRV").rglob("*.ll")):
        if b"spir_kernel" in source.read_bytes():
            module = llc(source, tmp_path / "out.spv", *flags, validates=False)[0]
            valid += bool(module and vulkan.validate(module))
    assert valid > 100


WIDTH, HEIGHT, FLOAT_CHANNELS = 24, 16, 0x10DE
PIXELS = array("f", random.Random(1).choices(range(1, 100), k=WIDTH * HEIGHT * 4))
# Each of these kernels starts with two images and their size.
FILTERS = {
    "basic.cl:exposure": [0.25, 1.5],
    "basic.cl:colorcorrection": [1.1, 0.02, 3.0, -0.03, 4.0],
    "basic.cl:flip": [3],
    "extended.cl:colorcontrast": [(1.0, 1.2, 0.8, 1.0), (0.0, 2.0, -3.0, 0.0), 0],
    "extended.cl:vibrance": [0.35],
    "extended.cl:relight": [0.5, 0.25, 1.5],
    "extended.cl:splittoning": [0.2, 0.5, 0.1, 0.6, 0.7, 0.4],
    "extended.cl:velvia": [0.3, 0.8],
}


def filter_on_opencl(module, name, values):
    driver, data = runtime("intel"), PIXELS.tobytes()
    images = [driver.image(data, FLOAT_CHANNELS, WIDTH, HEIGHT) for _ in range(2)]
    kernel = driver.create("Kernel", driver.build(module), name.encode())
    driver.launch(
        kernel, [*map(bytes, images), *values], [0, 0], [WIDTH, HEIGHT], [8, 8]
    )
    return driver.read_image(images[1], len(data), WIDTH, HEIGHT)


def to_bytes(value):
    if isinstance(value, int):
        return struct.pack("i", value)
    return array("f", value if isinstance(value, tuple) else [value]).tobytes()


@pytest.mark.parametrize("case", FILTERS)
def test_darktable_gives_the_same_pixels(case):
    file, name = case.split(":")
    (source,) = (each for each in corpus.sources("darktable") if each.name == file)
    flags = source.folder / file, "-O2", "-w", f"-I{source.folder}"
    values = [to_bytes(each) for each in [WIDTH, HEIGHT, *FILTERS[case]]]
    expected = array("f", isolated(filter_on_opencl, clang_valid(*flags), name, values))

    data = PIXELS.tobytes()
    images = [vulkan.image(data, "f4", WIDTH, HEIGHT) for _ in range(2)]
    grid = [0, 0], [WIDTH, HEIGHT], [8, 8]
    vulkan.launch(vulkan.from_opencl(*flags), name, [*images, *values], *grid)
    actual = array("f", vulkan.read(images[1], len(data)))
    assert expected != PIXELS
    # 16 units in the last place, the most that OpenCL allows a function.
    assert list(actual) == pytest.approx(list(expected), rel=2**-19, abs=2**-19)
