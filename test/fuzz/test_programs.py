"""Generated programs give the host's results, bit for bit.

PROGRAMS asks for more random programs, and FULL_MATRIX=1 for every length.
"""

import os
import re
from functools import partial

import pytest
import vulkan
from compiler import ALL_VALIDATED, compile_valid, run
from execution import on_host, on_pocl, through_translator
from operations import every_operation, random_program
from programs import GLOBAL, Program, Type, input_bytes, module
from spirv_series.paths import CLANG

ROUNDS, BATCH = 8, 25
COUNT = int(os.environ.get("PROGRAMS", 200))
LENGTHS = [1, 2, 3, 5, 7, 8, 9, 16, 17, 31, 32, 64, 100, 1024]
ELEMENTS = ["i1", "i8", "i32", "i64", "float", "double"]
MATRIX = [Type(element, lanes) for element in ELEMENTS for lanes in LENGTHS]
SAMPLE = [Type("i1", 9), Type("i8", 17), Type("i64", 1), Type("float", 7)]
ODD_TYPES = [Type(each) for each in ["i1", "i13", "i64", "i65", "i256", "bfloat"]]
ODD_TYPES += [Type("i13", 5), Type("i128", 2), Type("bfloat", 5)]
OFF, INTEGERS = (
    "--spirv-ext=-all",
    "--spirv-ext=+SPV_INTEL_arbitrary_precision_integers",
)
RUN = {
    (OFF,): on_pocl,
    (OFF, "--spirv-whole-program"): on_pocl,
    (INTEGERS, "--translator-compatibility-mode"): through_translator,
    (
        INTEGERS + ",+SPV_EXT_long_vector",
        "--translator-compatibility-mode",
    ): through_translator,
}


def compile_all_ways(source):
    """Validate at both levels, off and on. Return the modules that can be run."""
    output = source.with_suffix(".spv")
    modules = {
        compile_valid(source, output, "-mtriple=spirv64", level, *flags): flags
        for flags in [(ALL_VALIDATED,), *reversed(RUN)]
        for level in ["-O0", "-O2"]
    }
    return {each: flags for each, flags in modules.items() if flags in RUN}


def wrong_results(programs, actual, expected):
    wrong, base = {}, 0
    for _ in range(ROUNDS):
        for each in programs:
            ends = [offset for offset, _ in each.results[1:]] + [each.size]
            for (offset, text), end in zip(each.results, ends):
                part = slice(base + offset, base + end)
                if actual[part] != expected[part]:
                    values = f"{actual[part].hex():.64} for {expected[part].hex():.64}"
                    wrong.setdefault(each.name, f"{each.name}: {text}: {values}")
            base += each.size
    return list(wrong.values())


def check(programs, folder, optimize=False):
    text, source = module(programs, ROUNDS), folder / "programs.ll"
    source.write_text(text)
    if optimize:
        flags = ["-target", "spirv64", "-w", "-O3", "-S", "-emit-llvm"]
        run(CLANG, *flags, source, "-o", source)
    data, size = input_bytes(programs[0].name), ROUNDS * sum(p.size for p in programs)
    expected = on_host(text, data, size, folder)
    assert any(expected)
    for binary, way in compile_all_ways(source).items():
        wrong = wrong_results(programs, RUN[way](binary, data, size, folder), expected)
        assert not wrong, "\n".join([" ".join(way), *wrong])


@pytest.mark.parametrize("first", range(0, COUNT, BATCH))
def test_random_programs(first, tmp_path):
    programs = [random_program(seed) for seed in range(first, first + BATCH)]
    check(programs, tmp_path, optimize=first // BATCH % 2)


@pytest.mark.parametrize(
    "ty", ODD_TYPES + (MATRIX if os.environ.get("FULL_MATRIX") else SAMPLE), ids=str
)
@pytest.mark.checks(
    "run", "SPV_EXT_long_vector", "SPV_INTEL_arbitrary_precision_integers"
)
@pytest.mark.checks(
    "fallback run",
    "SPV_EXT_long_vector",
    "SPV_INTEL_arbitrary_precision_integers",
    "SPV_KHR_fma",
)
def test_every_operation(ty, tmp_path):
    # PoCL inlines them all, and takes quadratic time on the result.
    programs = every_operation(ty)
    step = 4 if ty.lanes > 100 else len(programs)
    for first in range(0, len(programs), step):
        check(programs[first : first + step], tmp_path)


@pytest.mark.parametrize("lanes", LENGTHS)
def test_every_length_is_valid(lanes, tmp_path):
    source = tmp_path / "programs.ll"
    for element in ["i1", "i32", "half"]:
        source.write_text(module(every_operation(Type(element, lanes)), ROUNDS))
        compile_all_ways(source)


def as_kernel(target, source, text, buffers):
    if target.triple.startswith("spirv32"):
        text = re.sub(
            r".*@llvm.ptrmask.*", lambda call: call[0].replace("i64", "i32"), text
        )
    source.write_text(text)
    binary = target.from_ir(source)
    vulkan.launch(binary, "all", buffers, [0], [1], [1])


def as_shader(source, text, buffers):
    text = text.replace(GLOBAL, "ptr addrspace(11)")
    text = text.replace("spir_kernel void @all", "internal void @all")
    source.write_text(text + vulkan.call_with_buffers("all", 2))
    bindings = [(number, "storage", each) for number, each in enumerate(buffers)]
    vulkan.dispatch(vulkan.from_ir(source, vulkan.SHADERS), bindings)


def wrong_on_vulkan(program, folder):
    text, data = module([program], ROUNDS), input_bytes(program.name)
    expected, wrong = on_host(text, data, ROUNDS * program.size, folder), []
    for way in *(partial(as_kernel, each) for each in vulkan.TARGETS), as_shader:
        buffers = [vulkan.buffer(data), vulkan.buffer(bytes(len(expected)))]
        way(folder / "program.ll", text, buffers)
        actual = vulkan.read(buffers[1], len(expected))
        wrong += wrong_results([program], actual, expected)
    return wrong


@pytest.mark.parametrize("first", range(0, COUNT // 2, BATCH))
def test_random_programs_on_vulkan(first, tmp_path):
    """One at a time, since lavapipe takes quadratic time on a large module."""
    wrong = []
    for seed in range(first, first + BATCH):
        wrong += wrong_on_vulkan(random_program(seed, flushes=True), tmp_path)
    assert wrong == []


@pytest.mark.parametrize("element", ["bfloat", "float", "double"])
def test_division_by_a_constant_zero_on_vulkan(element, tmp_path):
    p, scalar, vector = Program("zero", 0, True), Type(element), Type(element, 5)
    lanes = (f"{element} {each}" for each in [0.0, 3.0, -0.0, 0.375, 0.0])
    mixed = f"<{', '.join(lanes)}>"
    for ty, divisor in (scalar, 0.0), (vector, "zeroinitializer"), (vector, mixed):
        p.keep(ty, f"fdiv {ty} {p.load(ty)}, {divisor}")
    # Infinity by zero is infinite, and zero by zero is not a number.
    infinite = p.let(f"fdiv {vector} {p.load(vector)}, {mixed}")
    p.keep(vector, f"fdiv {vector} {infinite}, zeroinitializer")
    zero = p.let(f"fmul {scalar} {p.load(scalar)}, 0.0")
    p.keep(scalar, f"fdiv {scalar} {zero}, 0.0")
    assert wrong_on_vulkan(p, tmp_path) == []
