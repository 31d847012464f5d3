"""Random programs full of pointers give on Vulkan what they give on the host."""

import os

import pointer_programs
import pytest
import vulkan

SEEDS = range(int(os.environ.get("POINTER_PROGRAMS", 40)))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("target", [*vulkan.TARGETS, vulkan.EXTENDED], ids=str)
def test_pointer_program(target, seed, tmp_path):
    source, flags, inputs, expected = pointer_programs.prepare(seed, target, tmp_path)
    for level in "-O0", "-O2":
        module = target.from_opencl(source, level, *flags)
        buffers = [*map(vulkan.buffer, inputs)]
        vulkan.launch(module, "k", buffers, [0], [1], [1])
        assert vulkan.read(buffers[0], 4) == expected, level
