"""Random programs full of pointers give on Vulkan what they give on the host."""

import ctypes
import os
import random

import pytest
import vulkan
from compiler import run
from pointer_programs import INPUTS, program

SEEDS = range(int(os.environ.get("POINTER_PROGRAMS", 40)))
FLAGS = "-w", "-fno-strict-aliasing"
MEMORY = 512


def on_host(source, inputs):
    library = source.with_suffix(".so")
    run("clang-19", *FLAGS, "-x", "c", "-shared", "-fPIC", source, "-o", library)
    data = ctypes.create_string_buffer(inputs)
    ctypes.CDLL(library).k(data, ctypes.create_string_buffer(MEMORY))
    return data.raw[:4]


@pytest.mark.parametrize("seed", SEEDS)
def test_pointer_program(seed, tmp_path):
    text, standard = program(seed)
    (source := tmp_path / f"{seed}.cl").write_text(text)
    inputs = random.Random(seed).randbytes(4 * INPUTS)
    expected = on_host(source, inputs)
    for level in "-O0", "-O2":
        module = vulkan.from_opencl(source, level, f"-cl-std={standard}", *FLAGS)
        buffers = [vulkan.buffer(inputs), vulkan.buffer(bytes(MEMORY))]
        vulkan.launch(module, "k", buffers, [0], [1], [1])
        assert vulkan.read(buffers[0], 4) == expected, level
