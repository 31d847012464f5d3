"""Where things are. utils/lib/env.sh says the same to shell scripts."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
KERNELS = ROOT / "test/kernels"
DEFAULT_BUILD = Path(os.environ.get("SPIRV_SERIES_BUILD") or ROOT / "build")
# By the major version of the LLVM that each is built against.
BUILDS = {22: DEFAULT_BUILD, 19: DEFAULT_BUILD / "llvm-19"}
LLVM = int(os.environ.get("SPIRV_SERIES_LLVM") or 22)
BUILD = BUILDS[LLVM]
CACHE = Path(
    os.environ.get("SPIRV_SERIES_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "spirv-series")
)
TREE = DEFAULT_BUILD / "llvm-project"
LLC = BUILD / "bin/llc"
CLANG = BUILD / "bin/clang"
DEVICE_FLAGS = BUILD / "bin/spirv-device-flags"
LLVM_SPIRV = BUILD / "translator/llvm-spirv"
CLSPV = BUILD / "clspv/clspv"


def conda_program(name: str) -> Path:
    """Return the path of a program that utils/setup installed from conda-forge."""
    return CACHE / "bin" / name
