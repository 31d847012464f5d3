"""How fast the code is that drivers make of each compiler's modules."""

import subprocess
import time
from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path

from . import corpus
from .intel import TRANSLATOR, Kernel, build_for_gpu, compile_sycl
from .measure import Command
from .opencl import Runtime
from .paths import BUILD, KERNELS, LLVM_SPIRV, conda_program

BACKEND_ONLY = "-cc1 -triple spirv64 -emit-obj -O2 -disable-llvm-passes -w -x ir"
CLANG_23: Command = [conda_program("clang-23"), *BACKEND_ONLY.split()]
FOR_OPENCL: dict[str, Command] = {
    "ours": [LLVM_SPIRV],
    "Translator": [conda_program("llvm-spirv-19")],
    "clang-23": CLANG_23,
}
# Those of DPC++'s extensions that these kernels use.
SYCL_FLAGS = [
    "--spirv-max-version=1.5",
    "--spirv-ext=+SPV_INTEL_fp_fast_math_mode,+SPV_INTEL_memory_access_aliasing",
    "--spirv-ext=+SPV_INTEL_unstructured_loop_controls,+SPV_KHR_expect_assume",
]
FOR_SYCL: dict[str, Command] = {
    "ours": [LLVM_SPIRV, *SYCL_FLAGS],
    "Translator": [TRANSLATOR, *SYCL_FLAGS],
    "clang-23": CLANG_23,
}
ITEMS, WORDS, ROUNDS = 1 << 18, 1 << 20, 30
# For each compiler, the kernels of the modules that could be built.
Builds = dict[str, dict[str, Kernel]]


def translate(command: Command, bitcode: Path) -> bytes:
    """Return nothing if the compiler fails."""
    result = subprocess.run([*command, bitcode, "-o", "-"], capture_output=True)
    return b"" if result.returncode else result.stdout


def build_all(compilers: dict[str, Command], files: list[Path], device: str) -> Builds:
    builds: Builds = {name: {} for name in compilers}
    for bitcode in files:
        for name, command in compilers.items():
            module = translate(command, bitcode)
            kernels = (module and build_for_gpu(module, device)) or {}
            builds[name] |= {f"{bitcode.stem}: {key}": kernels[key] for key in kernels}
    return builds


def build_darktable(names: Iterable[str] = FOR_OPENCL) -> Builds:
    """pvc has no images."""
    modules = corpus.modules("darktable", clang=19)
    compilers = {name: FOR_OPENCL[name] for name in names}
    return build_all(compilers, [m for m in modules if ".O2" in m.name], "dg2")


def build_sycl(scratch: Path) -> Builds:
    """The GPU compiler fails on a load of one lane of a built-in variable, which
    only we avoid. So all are given the IR after our pass has rewritten those."""
    bitcode = scratch / "speed.bc"
    compile_sycl(KERNELS / "sycl/speed.cpp", bitcode, "-O2", "-fsycl-device-only")
    passes = "lower-annotations resolve-metadata prepare-globals relocate-globals"
    pipeline = ",".join(f"spirv-{name}" for name in passes.split())
    rewrite: Command = [BUILD / "bin/opt", f"-passes={pipeline}", bitcode]
    subprocess.run([*rewrite, "-o", bitcode], check=True)
    return build_all(FOR_SYCL, [bitcode], "pvc")


def time_kernels(scratch: Path) -> Iterator[tuple[str, list[float]]]:
    """The best seconds of each compiler on Intel's CPU runtime, taken in turn."""
    bitcode, runtime = scratch / "speed.bc", Runtime("intel")
    source = corpus.Source(KERNELS, "speed.cl", "")
    source.compile("clang-19", "-O2", "-emit-llvm", "-o", bitcode)
    programs = [runtime.build(translate(each, bitcode)) for each in FOR_OPENCL.values()]
    data = array("f", (index % 8 for index in range(WORDS))).tobytes()
    buffers = [runtime.buffer(data), runtime.buffer(data)]
    for name in "product", "stencil", "hash":
        kernels = [runtime.create("Kernel", each, name.encode()) for each in programs]
        best, results = [float("inf")] * len(kernels), set()
        for _ in range(ROUNDS):
            for index, kernel in enumerate(kernels):
                start = time.perf_counter()
                runtime.launch(kernel, list(map(bytes, buffers)), [0], [ITEMS], [64])
                runtime.call("Finish", runtime.queue)
                best[index] = min(best[index], time.perf_counter() - start)
                results.add(runtime.read(buffers[1], 4 * ITEMS))
        if len(results) != 1:
            raise RuntimeError(f"the compilers disagree on the result of '{name}'")
        yield name, best
