"""OpenCL C's builtins give on vectors of any length what the host computes.

One kernel calls them all for a type and a length. FULL_MATRIX=1 runs every pair.
"""

import os
import struct
from array import array

import gmpy2
import pytest
import vulkan
from compiler import clang_valid, compile_valid, disassemble, isolated, runtime
from execution import for_translator, read_back
from long_builtins import CODES, NAMES, gather, write_kernel

SHAPES = [("float", 7), ("double", 1), ("half", 5), ("char", 64), ("ushort", 1)]
SHAPES += [("int", 19), ("uint", 6), ("long", 5)]
VULKAN_SHAPES = [("float", 5), ("half", 1), ("uchar", 7), ("long", 5)]
if os.environ.get("FULL_MATRIX"):
    SHAPES = VULKAN_SHAPES = [(name, lanes) for name in NAMES for lanes in (1, 5, 19)]


@pytest.fixture(autouse=True)
def precision():
    with gmpy2.context(precision=200):
        yield


def on_intel(module, data, size):
    out = array("B", bytes(size))
    runtime("intel").run(module, "k", 1, out, array("B", data))
    return out.tobytes()


def split(source, data, size):
    module = clang_valid(source, "-O2", "-cl-std=CL3.0", "-Werror")
    assert "Import\n" not in disassemble(module)
    return isolated(on_intel, module, data, size)


def whole_and_read_back(source, data, size):
    """No driver has the extension, so what the Translator reads is compiled again."""
    module = clang_valid(
        source, "-O0", "-cl-std=CL3.0", "--spirv-ext=+SPV_EXT_long_vector"
    )
    assert "OpTypeVectorIdEXT" in disassemble(module)
    text = read_back(for_translator(module), source.parent, "--spirv-target-env=SPV-IR")
    (ir := source.with_suffix(".ll")).write_text(text)
    module = compile_valid(ir, ir.with_suffix(".spv"), "-mtriple=spirv64")
    return isolated(on_intel, module, data, size)


def on_vulkan(source, data, size):
    module = vulkan.from_opencl(source, "-O2", "-cl-std=CL3.0")
    out = vulkan.buffer(bytes(size))
    vulkan.launch(module, "k", [out, vulkan.buffer(data)], [0], [1], [1])
    return out.data


def find_wrong(name, lanes, calls, execute, folder):
    text, data, starts = write_kernel(name, lanes, calls)
    (source := folder / "in.cl").write_text(text)
    out = execute(source, data, starts[-1])
    for call, start in zip(calls, starts):
        code = f"{max(call.lanes, 1)}{CODES[call.result]}"
        if not call.is_right(actual := struct.unpack_from(code, out, start)):
            yield call.expression, call.operands, actual


@pytest.mark.parametrize("execute", [split, whole_and_read_back])
@pytest.mark.parametrize("name, lanes", SHAPES)
def test_on_opencl(name, lanes, execute, tmp_path):
    assert [*find_wrong(name, lanes, gather(name, lanes), execute, tmp_path)] == []


@pytest.mark.parametrize("name, lanes", VULKAN_SHAPES)
def test_on_vulkan(name, lanes, tmp_path):
    calls, wrong = gather(name, lanes), []
    # Lavapipe's time grows much faster than a kernel does.
    for first in range(0, len(calls), 4):
        wrong += find_wrong(name, lanes, calls[first : first + 4], on_vulkan, tmp_path)
    assert wrong == []
