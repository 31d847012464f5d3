"""Every module that the lit tests compile, and what spirv-val says of each."""

import os
import subprocess
import tempfile
from array import array
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .binary import instructions
from .faults import find_faults
from .paths import ROOT

OP_EXTENSION, OP_CAPABILITY, KERNEL = 10, 17, 6
# By the minor version of SPIR-V: the first Vulkan that takes it.
VULKAN = ["1.0", "1.1", "1.1", "1.1", "1.1spv1.4", "1.2", "1.3"]


@dataclass(frozen=True)
class Module:
    test: str
    extensions: frozenset[str]
    environment: str
    faults: tuple[str, ...]


def environment(binary: bytes) -> str:
    """spirv-val has OpenCL's rules only up to SPIR-V 1.2."""
    minor = binary[5]
    if (OP_CAPABILITY, [KERNEL]) not in instructions(binary):
        return f"vulkan{VULKAN[minor]}"
    return "opencl2.2" if minor <= 2 else f"spv1.{minor}"


def examine(test: str, binary: bytes) -> Module:
    target = environment(binary)
    names = frozenset(
        array("I", operands).tobytes().rstrip(b"\0").decode()
        for opcode, operands in instructions(binary)
        if opcode == OP_EXTENSION
    )
    return Module(test, names, target, tuple(find_faults(binary, target)))


def from_lit() -> list[Module]:
    """Run the lit tests, which have to pass."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([ROOT / "utils/lit", f"--param=modules={folder}"], check=True)
        distinct = {
            (str(path.parent.relative_to(folder)), path.read_bytes())
            for path in Path(folder).rglob("*.spv")
        }
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda each: examine(*each), sorted(distinct)))
