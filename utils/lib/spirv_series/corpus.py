"""Real OpenCL C code: darktable, hashcat and libclc.

The sources keep their own licences, so they live in the cache, never here.
"""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import apt, upstream
from .cache import make_once
from .paths import CACHE, LLVM

PROJECTS = ("darktable", "hashcat", "libclc")
LEVELS = ("-O0", "-O2")
FRONT_END_FLAGS = ("-target", "spirv64", "-x", "cl", "-cl-std=CL1.2", "-w", "-c")
# MD5, SHA-512 and bcrypt, with the macros that hashcat sets for a generic GPU.
HASHCAT_KERNELS = ("m00000_a0-pure.cl", "m01700_a3-optimized.cl", "m03200-pure.cl")
HASHCAT_FLAGS = """-I. -DKERNEL_STATIC -DINCLUDE_PATH=. -DXM2S(x)=#x -DM2S(x)=XM2S(x)
    -DVENDOR_ID=2147483648 -DDEVICE_TYPE=4 -DLOCAL_MEM_TYPE=1 -DFIXED_LOCAL_SIZE=8
    -DVECT_SIZE=1 -DDGST_ELEM=4 -DDGST_R0=0 -DDGST_R1=1 -DDGST_R2=2 -DDGST_R3=3"""
LIBCLC_FLAGS = """-cl-no-stdinc -fno-builtin -D__CLC_INTERNAL -DCLC_SPIRV64
    -I../../generic/include"""


@dataclass(frozen=True)
class Source:
    folder: Path
    # Relative to the folder, so that the output does not depend on the machine.
    name: str
    flags: str

    def compile(self, clang: str | Path, *arguments: str | Path) -> None:
        command = [clang, *FRONT_END_FLAGS, *self.flags.split(), self.name, *arguments]
        subprocess.run(command, cwd=self.folder, check=True)


def debian_package(name: str) -> Path:
    def unpack(scratch: Path) -> Path:
        apt.download(["download", name], scratch)
        (package,) = scratch.glob("*.deb")
        subprocess.run(["dpkg-deb", "-x", package, name], cwd=scratch, check=True)
        return scratch / name

    return make_once(CACHE / "packages" / name, unpack)


def debian_source(name: str) -> Path:
    def unpack(scratch: Path) -> Path:
        apt.download(["source", name], scratch)
        (folder,) = filter(Path.is_dir, scratch.iterdir())
        return folder

    return make_once(CACHE / "sources" / name, unpack)


def sources(project: str) -> list[Source]:
    if project == "darktable":
        folder = debian_package("darktable") / "usr/share/darktable/kernels"
        return [Source(folder, p.name, "-I.") for p in sorted(folder.glob("*.cl"))]
    if project == "hashcat":
        folder = debian_package("hashcat-data") / "usr/share/hashcat/OpenCL"
        return [Source(folder, name, HASHCAT_FLAGS) for name in HASHCAT_KERNELS]
    folder = upstream.source() / "libclc/spirv64/lib"
    return [
        Source(folder, name, f"{LIBCLC_FLAGS} -I{Path(name).parent}")
        for name in (folder / "SOURCES").read_text().split()
    ]


def modules(project: str, *flags: str, clang: int = LLVM) -> list[Path]:
    """Return the project's bitcode, as a stock clang writes it at each level."""
    folder = CACHE / f"corpus-{clang}" / (project + "".join(flags))
    folder.mkdir(parents=True, exist_ok=True)

    def build(job: tuple[Source, str]) -> Path:
        source, level = job
        module = folder / f"{Path(source.name).stem}.{level[1:]}.bc"
        if not module.exists():
            source.compile(f"clang-{clang}", "-emit-llvm", level, *flags, "-o", module)
        return module

    jobs = [(source, level) for source in sources(project) for level in LEVELS]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(build, jobs))
