"""llvm-stress's modules are valid, or get a clean error. STRESS_SEEDS asks for more."""

import os

import pytest
import vulkan
from compiler import ALL_VALIDATED, llc, run
from spirv_series.paths import LLVM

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


def test_stress_on_vulkan(tmp_path):
    """Vulkan needs a kernel, so one calls its function."""
    valid = 0
    for seed in SEEDS:
        text = run(f"llvm-stress-{LLVM}", f"-seed={seed}", text=True)
        (source := tmp_path / f"{seed}.ll").write_text(f"""{text}
define spir_kernel void @k(i32 %a, i64 %b, i8 %c) {{
  %p = alloca [64 x i64]
  call void @autogen_SD{seed}(ptr %p, ptr %p, ptr %p, i32 %a, i64 %b, i8 %c)
  ret void
}}""")
        target = vulkan.TARGETS[seed % len(vulkan.TARGETS)]
        flags = f"-mtriple={target.triple}", *target.flags
        module = llc(source, tmp_path / "out.spv", *flags, validates=False)[0]
        valid += bool(module and vulkan.validate(module))
    assert valid == len(SEEDS)
