"""We pass each of piglit's execute tests that the Khronos Translator passes.
On lavapipe, we pass those that pass on OpenCL, but for the files in NOT_ON_VULKAN.

PIGLIT_STEP=1 runs every file, and pytest's -s shows the counts.
"""

import os
import subprocess

import piglit
import pytest
import vulkan
from compiler import run
from spirv_series.corpus import debian_package
from spirv_series.paths import CLANG, conda_program

STEP = int(os.environ.get("PIGLIT_STEP", 32))
SHARDS = 4
# docs/opencl-on-vulkan.md gives the causes.
NOT_ON_VULKAN = {"amdgcn-f64-inline-immediates.cl", "image-attributes.cl"}


def files():
    (root,) = debian_package("piglit").glob("usr/lib/*/piglit")
    folders = ["tests/cl/program/execute", "generated_tests/cl"]
    found = (path for each in folders for path in (root / each).rglob("*"))
    return sorted(path for path in found if path.suffix in (".cl", ".program_test"))


def get_flags(path, level):
    config = piglit.sections(path)[0]
    standard = "2.0" if config.get("clc_version_min") == "20" else "1.2"
    flags = ["-w", "-c", *level.split(), f"-cl-std=CL{standard}"]
    flags += [*config.get("build_options", "").split(), "-x", "cl"]
    return [*flags, path.parent / config.get("program_source_file", path.name)]


def compare(path, level, folder):
    """Return how many tests we pass, and what went wrong where the peer did better."""
    tests = piglit.sections(path)[1]
    flags = ["-target", "spirv64", *get_flags(path, level)]
    module, bitcode = folder / "out.spv", folder / "out.bc"

    ours, log = set(), "does not compile"
    if subprocess.call([CLANG, *flags, "-o", module]) == 0:
        run(conda_program("spirv-val"), module)
        ours, log = piglit.passed(path, module.read_bytes())
    theirs = set()
    translate = [conda_program("llvm-spirv-19"), bitcode, "-o", module]
    if (
        len(ours) < len(tests)
        and subprocess.call(["clang-19", *flags, "-emit-llvm", "-o", bitcode]) == 0
        and subprocess.call(translate) == 0
    ):
        theirs = piglit.passed(path, module.read_bytes())[0]
    reason = "" if len(ours) == len(tests) else f"; peer {len(theirs)}; {log!r:.200}"
    print(f"piglit {level} {path.name}: {len(ours)} of {len(tests)}{reason}")
    return len(ours), [f"{path}: {theirs - ours}: {log}"] if theirs - ours else []


@pytest.mark.parametrize("shard", range(SHARDS))
@pytest.mark.parametrize("level", ["-O0", "-O2", "-O2 -fwhole-program"])
def test_piglit(level, shard, tmp_path):
    results = [
        compare(path, level, tmp_path) for path in files()[::STEP][shard::SHARDS]
    ]
    assert [fault for _, faults in results for fault in faults] == []
    assert sum(count for count, _ in results) > 0


def passed_on(target, driver, path, level, module):
    if subprocess.call(
        [CLANG, "-target", *target, *get_flags(path, level), "-o", module]
    ):
        return set()
    if driver is piglit.OnVulkan:
        vulkan.validate(module.read_bytes())
    return piglit.passed(path, module.read_bytes(), driver)[0]


@pytest.mark.parametrize("shard", range(SHARDS))
@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("target", vulkan.TARGETS, ids=str)
def test_piglit_on_vulkan(target, level, shard, tmp_path):
    total, faults, module = 0, [], tmp_path / "out.spv"
    flags = target.triple, *target.flags, "--spirv-split-launches"
    for path in files()[::STEP][shard::SHARDS]:
        if "atomic_int64" in path.name and not target.has("Int64"):
            continue
        ours = passed_on(flags, piglit.OnVulkan, path, level, module)
        missed, total = set(), total + len(ours)
        if len(ours) < len(piglit.sections(path)[1]):
            missed = passed_on(["spirv64"], piglit.OnOpenCL, path, level, module) - ours
        print(
            f"lavapipe {target} {level} {path.name}: {len(ours)}, and not {len(missed)}"
        )
        if missed and path.name not in NOT_ON_VULKAN:
            faults.append(f"{path}: {missed}")
    assert faults == [] and total > 0
