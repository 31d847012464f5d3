"""Builds the part of libclc that kernels on Vulkan call, as one file of bitcode."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import upstream

# What GLSL computes exactly, or the backend itself, is left out.
MATH = """acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cbrt
    clc_exp10 clc_fmod clc_hypot clc_ldexp clc_nextafter clc_pow clc_pown clc_powr
    clc_remainder clc_remquo clc_rootn clc_tan clc_tanpi cos cosh cospi ep_log erf erfc
    exp exp10 exp2 exp_helper expm1 fdim fmod fract frexp hypot ilogb ldexp lgamma
    lgamma_r log log10 log1p log2 logb maxmag minmag modf pow pown powr remainder remquo
    rootn sin sincos sincos_helpers sinh sinpi tables tan tanh tanpi tgamma"""
SOURCES = [
    *(f"generic/lib/math/{name}.cl" for name in MATH.split()),
    *(f"generic/lib/geometric/{name}.cl" for name in ("length", "normalize")),
    "generic/lib/common/sign.cl",
    "clspv/lib/math/nextafter.cl",
    "clspv/lib/subnormal_config.cl",
]
FLAGS = """-target spirv64 -x cl -cl-std=CL1.2 -cl-no-stdinc -fno-builtin -w -c -O2
    -emit-llvm -Xclang -disable-llvm-passes -D__CLC_INTERNAL -DCLC_CLSPV64
    -Igeneric/include -Igeneric/lib -Igeneric/lib/math -Iclspv/lib/math"""
# The backend calls the others lane by lane.
SCALARS, GEOMETRY = (
    "^_Z[0-9]+[a-z0-9_]+(P[dfi])?$",
    "^_Z[0-9](length|normalize)Dv._[df]$",
)


def build(output: Path) -> None:
    root = upstream.source() / "libclc"
    with tempfile.TemporaryDirectory() as scratch:

        def compile_one(source: str) -> Path:
            part = Path(scratch, Path(source).stem + ".bc")
            command = ["clang-19", *FLAGS.split(), source, "-o", str(part)]
            subprocess.run(command, cwd=root, check=True)
            return part

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            parts = list(pool.map(compile_one, SOURCES))
        bitcode = subprocess.check_output(["llvm-link-19", *parts])
    wanted = [f"--rfunc={SCALARS}", f"--rfunc={GEOMETRY}", "--rglob=.", "--recursive"]
    for command in ["llvm-extract-19", *wanted], ["opt-19", "-O2"]:
        bitcode = subprocess.check_output([*command, "-o", "-"], input=bitcode)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(bitcode)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
