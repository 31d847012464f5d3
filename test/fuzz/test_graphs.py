"""Random control flow is valid for Vulkan, right, and reconverged.

GRAPHS asks for more graphs.
"""

import os
from array import array

import graphs
import pytest
import vulkan
from compiler import disassemble, run
from spirv_series.paths import LLVM

COUNT, BATCH = int(os.environ.get("GRAPHS", 100)), 50


@pytest.mark.parametrize("first", range(0, COUNT, BATCH))
def test_random_graphs(first, tmp_path):
    source = tmp_path / "graph.ll"
    for seed in range(first, first + BATCH):
        graph = graphs.generate(seed, most=[20, 60, 200][seed % 3])
        text = graphs.shader(graph).encode()
        if seed % 2:
            text = run(f"opt-{LLVM}", "-S", "-passes=mem2reg", input=text)
        source.write_bytes(text)
        module = vulkan.from_ir(source, vulkan.SHADERS)
        expected = array("I", graphs.results(graph))
        out = vulkan.buffer(bytes(4 * len(expected)))
        vulkan.dispatch(module, [(0, "storage", out)])
        assert array("I", vulkan.read(out, 4 * len(expected))) == expected, seed
        # No block is copied.
        assert disassemble(module).count("%uint_69069") <= len(graph) + 1, seed
