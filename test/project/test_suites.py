"""The library's unit tests, and the README's example."""

import subprocess

import pytest
from compiler import run
from spirv_series.paths import BUILD, ROOT


def test_library():
    assert subprocess.run(BUILD / "test/SPIRVTests").returncode == 0


@pytest.mark.checks(
    "run", "SPV_INTEL_maximum_registers", "SPV_INTEL_fpga_cluster_attributes"
)
def test_example():
    output = run(ROOT / "utils/run-example", text=True)
    assert "MaximumRegistersINTEL 128" in output and "StallFreeINTEL" in output
    assert output.endswith("The host computes the same.\n")
