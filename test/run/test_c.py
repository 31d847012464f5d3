"""Programs in C and C++, and real libraries, give a kernel the host's results."""

import ctypes
import math
import os
import random
from array import array
from functools import cache

import pytest
import vulkan
from compiler import disassemble, isolated, run, runtime, validate
from spirv_series.corpus import debian_package, debian_source
from spirv_series.paths import CLANG, KERNELS

FOLDER = KERNELS / "c"
# The manual's flags for the host's headers.
HEADERS = ["-isystem", "/usr/include/x86_64-linux-gnu", "-D__x86_64__"]
CPP_HEADERS = ["-isystem", "/usr/include/c++/12"]
CPP_HEADERS += ["-isystem", "/usr/include/x86_64-linux-gnu/c++/12"]
LIBRARIES = {
    "eigen": lambda: debian_package("libeigen3-dev") / "usr/include/eigen3",
    "lz4": lambda: debian_source("lz4"),
    "stb": lambda: debian_package("libstb-dev") / "usr/include",
    "xxhash": lambda: debian_package("libxxhash-dev") / "usr/include",
}
WITH_FLOATS = "complex", "eigen", "mathematics"
RESULT_BYTES = 4096
START = bytes(RESULT_BYTES) + random.Random(1).randbytes(1 << 20)
PROGRAMS = pytest.mark.parametrize(
    "source", sorted(FOLDER.glob("*.c*")), ids=lambda path: path.stem
)
LEVELS = pytest.mark.parametrize("level", ["-O0", "-O2"])


def flags_of(source):
    library = LIBRARIES.get(source.stem)
    return [source, "-ffp-contract=off", *([f"-I{library()}"] if library else [])]


@cache
def on_host(source, folder):
    library = folder / f"{source.stem}.so"
    flags = "-shared", "-fPIC", "-lm", "-lstdc++", "-o", library
    run("clang-19", *flags_of(source), *flags)
    memory = ctypes.create_string_buffer(START, len(START))
    ctypes.CDLL(library).k(memory)
    assert memory.raw[:RESULT_BYTES] != bytes(RESULT_BYTES)
    return memory.raw


@pytest.fixture
def check(source, tmp_path_factory):
    def compare(memory):
        expected = on_host(source, tmp_path_factory.getbasetemp())
        if source.stem not in WITH_FLOATS:
            assert array("I", memory[:RESULT_BYTES]) == array(
                "I", expected[:RESULT_BYTES]
            )
            assert memory == expected
            return
        found, right = (array("f", each[:RESULT_BYTES]) for each in (memory, expected))
        for index, (mine, wanted) in enumerate(zip(found, right)):
            # A device may flush what is that small.
            near = pytest.approx(wanted, rel=2e-5, abs=1e-37, nan_ok=True)
            assert mine == near and math.isinf(mine) == math.isinf(wanted), index

    return compare


def compile_program(source, target, *flags):
    headers = CPP_HEADERS * (source.suffix == ".cpp") + HEADERS
    command = CLANG, "-target", target, *headers, *flags_of(source), *flags
    return run(*command, "-o", "-")


def on_opencl(module):
    # With AVX-512, this driver gets the loop of lz4.c wrong, which reads what it
    # wrote some rounds before. It does so from OpenCL C too.
    os.environ["CL_CONFIG_CPU_TARGET_ARCH"] = "core-avx2"
    device = runtime("intel")
    kernel, memory = (
        device.create("Kernel", device.build(module), b"k"),
        device.buffer(START),
    )
    device.launch(kernel, [bytes(memory)], [0], [1], [1])
    return device.read(memory, len(START))


@PROGRAMS
@LEVELS
def test_on_opencl(source, level, check):
    module = compile_program(source, "spirv64", level)
    validate(module)
    assert "OpExtension" not in disassemble(module)
    check(isolated(on_opencl, module))


@PROGRAMS
@LEVELS
def test_on_vulkan(source, level, check):
    module, memory = (
        compile_program(source, vulkan.KERNELS, level),
        vulkan.buffer(START),
    )
    vulkan.launch(vulkan.validate(module), "k", [memory], [0], [1], [1])
    check(memory.data)
