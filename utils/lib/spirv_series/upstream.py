"""Provide the parts of llvm-project 19.1.7 that the series builds on."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from . import apt
from .cache import make_once
from .paths import CACHE

VERSION = "19.1.7"
TARBALL = f"llvm-toolchain-19_{VERSION}.orig.tar.xz"
TARBALL_SHA256 = "ae498f3bc58ae2d9f64ef5f0c035c4240152bf015a5b7738b15c22e93bdc97ce"
VERSION_FILE = "cmake/Modules/LLVMVersion.cmake"
# What the work tree holds. A patch can touch nothing else.
TREE_PARTS = (
    "clang/lib/CodeGen/CodeGenModule.cpp",
    "clang/lib/Driver/CMakeLists.txt",
    "clang/lib/Driver/ToolChains/CommonArgs.h",
    "clang/lib/Driver/ToolChains/SPIRV.cpp",
    "clang/lib/Driver/ToolChains/SPIRV.h",
    "clang/lib/Headers/CMakeLists.txt",
    "clang/test/Driver/spirv-toolchain.cl",
    "clang/tools/driver",
    "llvm/docs/SPIRVUsage.rst",
    "llvm/lib/Target/SPIRV",
    "llvm/test/CodeGen/SPIRV",
    "llvm/tools/llc",
    "llvm/unittests/Target/SPIRV",
)
UNPACKED_PARTS = (*TREE_PARTS, VERSION_FILE, "libclc")


def download_tarball(scratch: Path) -> Path:
    print(f"Downloading {TARBALL}", file=sys.stderr)
    apt.download(["source", "--download-only", "llvm-toolchain-19"], scratch)
    found = scratch / TARBALL
    if (
        not found.exists()
        or hashlib.sha256(found.read_bytes()).hexdigest() != TARBALL_SHA256
    ):
        raise SystemExit(
            f"apt does not offer the expected {TARBALL}; set LLVM_SOURCE "
            f"to a tarball or checkout of llvm-project {VERSION}"
        )
    return found


def debian_tarball() -> Path:
    return make_once(CACHE / TARBALL, download_tarball)


def unpack(tarball: Path) -> Path:
    def extract(scratch: Path) -> Path:
        unpacked = scratch / "source"
        unpacked.mkdir()
        options = "--strip-components=1 --wildcards --no-wildcards-match-slash"
        members = [f"*/{part}" for part in UNPACKED_PARTS]
        subprocess.run(
            ["tar", "xf", tarball, "-C", unpacked, *options.split(), *members],
            check=True,
        )
        return unpacked

    identity = repr((tarball.resolve(), tarball.stat().st_mtime, UNPACKED_PARTS))
    name = f"upstream-{hashlib.sha256(identity.encode()).hexdigest()[:12]}"
    return make_once(CACHE / name, extract)


def source() -> Path:
    """Return a pristine source folder: from $LLVM_SOURCE, or else from Debian."""
    given = Path(os.environ.get("LLVM_SOURCE") or debian_tarball())
    folder = unpack(given) if given.is_file() else given
    stated = folder / VERSION_FILE
    text = stated.read_text() if stated.exists() else ""
    numbers = re.findall(r"set\(LLVM_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)\)", text)
    if ".".join(numbers) != VERSION:
        raise SystemExit(f"{given} is not llvm-project {VERSION}")
    return folder


def copy_tree_parts(destination: Path) -> None:
    origin = source()
    for part in TREE_PARTS:
        (destination / part).parent.mkdir(parents=True, exist_ok=True)
        if (origin / part).is_dir():
            shutil.copytree(
                origin / part, destination / part, copy_function=shutil.copy
            )
        else:
            shutil.copy(origin / part, destination / part)
