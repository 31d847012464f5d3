"""The time from HLSL to a module, for us, glslang and clang 23."""

from pathlib import Path

from .measure import Command, Run, measure
from .paths import CLANG, ROOT, conda_program

PROFILES = {"vert": "vs_6_4", "frag": "ps_6_4", "comp": "cs_6_4"}
# The file, the stage and the entry point.
EXAMPLES = [
    (ROOT / "examples/triangle.hlsl", "vert", "vertex"),
    (ROOT / "examples/triangle.hlsl", "frag", "pixel"),
    (ROOT / "examples/double.hlsl", "comp", "main"),
]
HEADERS = ROOT / "tools/clang/hlsl/include"
BUILT_INTO_23 = "hlsl/buffers.h", "hlsl/textures.h"


def write_header_for_23(folder: Path) -> None:
    """Its package has no hlsl.h, so it gets ours, without what it has built in."""
    lines = (HEADERS / "hlsl.h").read_text().splitlines(keepends=True)
    kept = (each for each in lines if not any(part in each for part in BUILT_INTO_23))
    (folder / "hlsl.h").write_text("".join(kept))


def measure_one(source: Path, stage: str, entry: str, scratch: Path) -> dict[str, Run]:
    like_dxc = [
        "--driver-mode=dxc",
        "-spirv",
        "-Vd",
        "-T",
        PROFILES[stage],
        "-E",
        entry,
    ]
    for_glslang = [
        "--quiet",
        "-D",
        "-V",
        "--target-env",
        "vulkan1.3",
        "-S",
        stage,
        "-e",
        entry,
    ]
    commands: dict[str, tuple[Command, str]] = {
        "ours": ([CLANG, *like_dxc], "-Fo"),
        "glslang": ([conda_program("glslang"), *for_glslang], "-o"),
        "clang-23": (
            [conda_program("clang-23"), *like_dxc, "-I", scratch, "-I", HEADERS],
            "-Fo",
        ),
    }
    return {
        name: measure(command, source, True, "vulkan1.3", output_flag)
        for name, (command, output_flag) in commands.items()
    }


def measure_all(folder: Path | None, scratch: Path) -> dict[str, list[Run]]:
    """Without a folder, this takes the examples."""
    write_header_for_23(scratch)
    jobs = EXAMPLES
    if folder:
        jobs = [
            (path, stage, "main")
            for stage in PROFILES
            for path in sorted(folder.rglob(f"*.{stage}"))
        ]
    rows = [measure_one(*job, scratch) for job in jobs]
    return {name: [each[name] for each in rows] for name in rows[0]}
