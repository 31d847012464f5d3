"""llvm-stress's modules are valid, or get a clean error. STRESS_SEEDS asks for more."""

import os

import pytest
from spirv_series.paths import LLVM
from tools import ALL_VALIDATED, llc, run

SEEDS = range(1, int(os.environ.get("STRESS_SEEDS", 100)) + 1)


@pytest.mark.parametrize("flag", ["--spirv-ext=-all", ALL_VALIDATED], ids=["off", "on"])
def test_stress(flag, tmp_path):
    refused = {}
    for seed in SEEDS:
        source = tmp_path / f"{seed}.ll"
        run(f"llvm-stress-{LLVM}", f"-seed={seed}", "-o", source)
        module, messages = llc(source, tmp_path / "out.spv", "-mtriple=spirv64", flag)
        if not module:
            refused[seed] = messages
    assert refused == {}
