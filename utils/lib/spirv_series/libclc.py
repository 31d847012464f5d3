"""Builds the part of libclc that kernels on Vulkan call, as one file of bitcode."""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from . import upstream
from .paths import ROOT

# What GLSL computes exactly, the backend itself, or a file of ours, is left out.
MATH = """acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cbrt
    clc_exp10 clc_hypot clc_pow clc_pown clc_powr clc_rootn clc_tan clc_tanpi cos cosh
    cospi ep_log erf erfc exp exp10 exp2 exp_helper expm1 fdim frexp hypot ilogb lgamma
    lgamma_r log log10 log1p log2 logb modf pow pown powr rootn sin sincos
    sincos_helpers sinh sinpi tables tan tanh tanpi"""
SOURCES = [
    *(f"generic/lib/math/{name}.cl" for name in MATH.split()),
    "clspv/lib/subnormal_config.cl",
]
OWN = ROOT / "libclc"
# These take the place of any other function of the same name.
FOR_FLOATS = OWN / "float"
# These have no room for a quotient that is as far off as Vulkan's may be.
EXACT_DIVISION = {"atan2pi", "tgamma"}
FLAGS = """-target spirv64 -x cl -cl-std=CL1.2 -cl-no-stdinc -fno-builtin -w -S -O2
    -emit-llvm -Xclang -disable-llvm-passes -D__CLC_INTERNAL -DCLC_CLSPV64
    -Igeneric/include -Igeneric/lib -Igeneric/lib/math -Iclspv/lib/math"""
# The backend calls the others lane by lane.
SCALARS, GEOMETRY, HALVES = (
    "^_Z[0-9]+[a-z0-9_]+(P[dfi])?$",
    "^_Z[0-9](length|normalize)Dv._[df]$",
    "^_Z[0-9](fract|nextafter)Dh",
)


def compilations() -> list[list[str]]:
    """Return each source, with the flags that it has of its own."""
    jobs = [[source] for source in SOURCES]
    for source in sorted(OWN.glob("*.cl")):
        widths = (16, 32, 64) if source.stem == "neighbours" else (32, 64)
        jobs += [[str(source), f"-DWIDTH={width}"] for width in widths]
    return jobs + [
        [str(each), "-DWIDTH=32"] for each in sorted(FOR_FLOATS.glob("*.cl"))
    ]


def compile_one(root: Path, arguments: list[str]) -> str:
    """Return the IR. A function that one of ours wraps makes way for that."""
    name = Path(arguments[0]).stem
    exact = ["-cl-fp32-correctly-rounded-divide-sqrt"] * (name in EXACT_DIVISION)
    command = ["clang-19", *FLAGS.split(), *exact, *arguments, "-o", "-"]
    text = subprocess.check_output(command, cwd=root, text=True)
    base = f"__clc_base_{name}"
    if re.search(rf"{base}\b", (OWN / "special-values.cl").read_text()):
        return text.replace(f"@_Z{len(name)}{name}", f"@_Z{len(base)}{base}")
    return text


def build(output: Path) -> None:
    root = upstream.source() / "libclc"
    with tempfile.TemporaryDirectory() as scratch:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            texts = pool.map(partial(compile_one, root), compilations())
        parts = []
        for number, (job, text) in enumerate(zip(compilations(), texts)):
            (part := Path(scratch, f"{number}.ll")).write_text(text)
            overrides = Path(job[0]).parent == FOR_FLOATS
            parts.append(f"--override={part}" if overrides else str(part))
        bitcode = subprocess.check_output(["llvm-link-19", *parts])
    wanted = [f"--rfunc={each}" for each in (SCALARS, GEOMETRY, HALVES)]
    wanted += ["--rglob=.", "--recursive"]
    for command in ["llvm-extract-19", *wanted], ["opt-19", "-O2"]:
        bitcode = subprocess.check_output([*command, "-o", "-"], input=bitcode)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(bitcode)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
