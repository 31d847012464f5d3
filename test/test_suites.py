"""The suites that have runners of their own, and the README's example."""

import subprocess

import pytest
from spirv_series.paths import BUILD, ROOT
from tools import run


@pytest.mark.parametrize(
    "runner", [ROOT / "utils/lit", BUILD / "test/SPIRVTests"], ids=["lit", "unit"]
)
def test_suite(runner):
    assert subprocess.run(runner).returncode == 0


def test_example():
    output = run(ROOT / "utils/run-example", text=True)
    assert "MaximumRegistersINTEL 128" in output and "StallFreeINTEL" in output
    assert output.endswith("The host computes the same.\n")
