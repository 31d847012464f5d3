"""The HLSL shaders of the tests, which the benchmark compiles too."""

import ast
import re
from pathlib import Path

from .paths import CLANG, ROOT

FOLDER = ROOT / "test/shaders"
COMPUTE = sorted(p for p in FOLDER.glob("*") if p.stem not in ("prelude", "stages"))
DXC_MODE: list[str | Path] = [CLANG, "--driver-mode=dxc", "-spirv"]
DXC_MODE += ["-fspv-target-env=vulkan1.3"]
PRELUDE = ["-Xclang", "-include", "-Xclang", str(FOLDER / "prelude.hlsl")]


def settings(shader: Path) -> list[tuple[list[str], str]]:
    """A line such as "// storage 0: u(1, 2)" has words, and a Python expression."""
    lines = re.findall(r"(?m)^// ([a-z][\w ]*): (.*)", shader.read_text())
    return [(words.split(), value) for words, value in lines]


def command(shader: Path, *flags: str | Path, stage: str = "cs") -> list[str | Path]:
    own = [ast.literal_eval(text) for key, text in settings(shader) if key == ["flags"]]
    profile = ["-T", f"{stage}_6_8", "-hlsl-no-stdinc", "-Wno-conversion"]
    return [*DXC_MODE, *profile, *PRELUDE, *own, *flags, "--", shader]
