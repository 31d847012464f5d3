"""Run the compiled smooth.cl on PoCL, and check the numbers."""

import sys
from array import array
from pathlib import Path

from spirv_series.opencl import Runtime

samples = array("f", (i * i % 17 for i in range(10)))
expected = [(a + 2 * b + c) / 4 for a, b, c in zip(samples, samples[1:], samples[2:])]
result = array("f", [0] * len(expected))
Runtime().run(Path(sys.argv[1]).read_bytes(), "smooth", len(result), samples, result)
print("PoCL computed", result.tolist())
if result.tolist() != expected:
    sys.exit(f"That is wrong: the host computes {expected}")
print("The host computes the same.")
