"""Intel's compilers: DPC++ for SYCL, and the one behind its GPU driver."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .corpus import debian_package
from .paths import CACHE

DPCPP = CACHE / "dpcpp"
TRANSLATOR = DPCPP / "bin/compiler/llvm-spirv"
# They are not installed, which would add a driver to the system.
GPU_PACKAGES = """intel-opencl-icd libigc1 libigdfcl1 libigdgmm12 libllvmspirvlib14
    libopencl-clang14"""
# In the first word of a GPU instruction.
IS_COMPACT, OPCODE, MAD = 1 << 29, 0x7F, 0x5B


@dataclass
class Kernel:
    registers: int
    spilled_bytes: int
    instructions: int = 0
    mads: int = 0

    def count(self, code: bytes) -> None:
        while code[:4].strip(b"\0"):
            word = int.from_bytes(code[:4], "little")
            self.instructions += 1
            self.mads += word & OPCODE == MAD
            code = code[8 if word & IS_COMPACT else 16 :]


def read_section(binary: Path, name: str) -> bytes:
    command = ["llvm-objcopy-19", f"--dump-section={name}=/dev/stdout"]
    return subprocess.check_output([*command, str(binary), os.devnull])


def read_kernels(binary: Path) -> dict[str, Kernel]:
    if b".ze_info" not in binary.read_bytes():
        return {}
    info = read_section(binary, ".ze_info").decode()
    listed = re.split(r"(?m)^\w+:", info.partition("kernels:")[2])[0]
    kernels = {}
    for name, text in re.findall(r"(?ms)^  - name: +(\S+)(.*?)(?=^  - |\Z)", listed):
        registers = re.findall(r"grf_count: +(\d+)", text)
        spills = re.findall(r"usage: +(?:spill_fill|single)_space\s+size: +(\d+)", text)
        kernels[name] = Kernel(int(registers[0]), sum(map(int, spills)))
        kernels[name].count(read_section(binary, f".text.{name}"))
    return kernels


def build_for_gpu(module: bytes, device: str = "pvc") -> dict[str, Kernel] | None:
    """Return the module's kernels by name, or nothing if the compiler fails."""
    roots = [debian_package(name) / "usr" for name in GPU_PACKAGES.split()]
    libraries = ":".join(str(root / "lib/x86_64-linux-gnu") for root in roots)
    flags = f"-spirv_input -file in.spv -device {device} --format zebin -output out"
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.spv").write_bytes(module)
        result = subprocess.run(
            [
                str(roots[0] / "bin/ocloc"),
                "compile",
                *flags.split(),
                "-output_no_suffix",
            ],
            cwd=scratch,
            env={**os.environ, "LD_LIBRARY_PATH": libraries},
            capture_output=True,
        )
        return None if result.returncode else read_kernels(Path(scratch, "out"))


def compile_sycl(source: Path, output: Path, *flags: str | Path) -> None:
    command = [DPCPP / "bin/icpx", "-fsycl", "-w", *flags, source, "-o", output]
    subprocess.run(command, check=True)
