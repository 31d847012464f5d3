"""Where things are. utils/lib/env.sh says the same to shell scripts."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BUILD = Path(os.environ.get("SPIRV_SERIES_BUILD", ROOT / "build"))
CACHE = Path(
    os.environ.get("SPIRV_SERIES_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "spirv-series")
)
TREE = BUILD / "llvm-project"
LLC = BUILD / "bin/llc"
CLANG = BUILD / "bin/clang"


def conda_program(name: str) -> Path:
    """Return the path of a program that utils/setup installed from conda-forge."""
    return CACHE / "bin" / name
