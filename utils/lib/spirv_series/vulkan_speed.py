"""Our kernels on Vulkan, beside their twins in GLSL and LLVM's backend for AMD."""

import os
import re
import resource
import struct
import subprocess
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .corpus import Source, debian_package
from .measure import Command
from .paths import BUILD, CACHE, CLANG, KERNELS, conda_program
from .whole_wait import cpu_seconds

PROBE = BUILD / "test/vulkan-probe"
DESCRIPTORS, ADDRESSES = "spirv32-unknown-vulkan", "spirv64-unknown-vulkan"
KINDS = "plain", "loops", "mathematics"
NATIVE = "clang-19 -target amdgcn-mesa-mesa3d -mcpu=gfx1030 -nogpulib -O2 -w -S"
DRIVER_SECONDS = 60


@dataclass(frozen=True)
class Code:
    """What one kernel takes on an AMD Navi 21. The registers are vector ones."""

    instructions: int
    registers: int
    spills: int


@dataclass(frozen=True)
class Twins:
    """A kernel in NAME.cl, and a shader in NAME.comp."""

    source: Path

    def note(self, key: str) -> str:
        found = re.search(rf"(?m)^// {key}: (.*)", self.source.read_text())
        return found[1] if found else ""

    def compile(self, target: str, folder: Path, *flags: str) -> Path:
        module = folder / f"{target}.spv"
        command: Command = [CLANG, "-target", target, "-O2", *flags, "-c", self.source]
        subprocess.run([*command, "-o", module], check=True)
        return module

    def compile_shader(self, folder: Path) -> Path:
        module, shader = folder / "twin.spv", self.source.with_suffix(".comp")
        flags = f"--quiet -V --target-env vulkan1.3 -e {shader.stem} --sep main".split()
        subprocess.run(
            [conda_program("glslang"), *flags, shader, "-o", module], check=True
        )
        return module


def all_twins() -> list[Twins]:
    found = map(Twins, sorted((KERNELS / "twins").glob("*.cl")))
    return sorted(found, key=lambda each: KINDS.index(each.note("kind")))


def for_amd(folder: Path) -> dict[str, str]:
    """With these variables Mesa needs no GPU, and runs nothing."""
    mesa = debian_package("mesa-vulkan-drivers") / "usr"
    text = (mesa / "share/vulkan/icd.d/radeon_icd.x86_64.json").read_text()
    (manifest := folder / "amd.json").write_text(text.replace("/usr/", f"{mesa}/"))
    return os.environ | {
        "VK_DRIVER_FILES": str(manifest),
        "RADV_FORCE_FAMILY": "navi21",
        "RADV_DEBUG": "shaderstats,nocache",
    }


def read_numbers(text: str, *names: str) -> list[int]:
    """The driver may have built shaders of its own before."""
    return [int(re.findall(rf"(?m)^{name}: (\d+)", text)[-1]) for name in names]


def build_with_mesa(*modules: Path) -> Code:
    command: Command = [PROBE, "build", *modules]
    variables = for_amd(modules[0].parent)
    text = subprocess.check_output(command, env=variables, stderr=subprocess.STDOUT)
    names = "Instructions", "VGPRs", "Spilled VGPRs", "Spilled SGPRs"
    instructions, registers, *spills = read_numbers(text.decode(), *names)
    return Code(instructions, registers, sum(spills))


def build_with_llvm(twins: Twins) -> Code | None:
    """Its libclc has no images. Nor is a function that is called counted."""
    libclc = debian_package("libclc-19") / "usr/lib/clc/gfx1030-amdgcn-mesa-mesa3d.bc"
    link: Command = ["-Xclang", "-mlink-builtin-bitcode", "-Xclang", libclc]
    text = subprocess.check_output(
        [*NATIVE.split(), *link, twins.source, "-o", "-"], text=True
    )
    if "s_swappc" in text:
        return None
    body = text.partition(f"\n{twins.source.stem}:")[2].partition(".Lfunc_end")[0]
    instructions = re.findall(r"(?m)^\t(?:[sv]|global|ds|buffer|flat)_", body)
    (registers,) = read_numbers(text, "; NumVgprs")
    return Code(len(instructions), registers, len(re.findall("Spill", body)))


def count_code(twins: Twins, folder: Path) -> dict[str, Code | None]:
    bound = twins.compile(DESCRIPTORS, folder)
    return {
        "descriptors": build_with_mesa(bound),
        "GLSL": build_with_mesa(bound, twins.compile_shader(folder)),
        "addresses": build_with_mesa(twins.compile(ADDRESSES, folder)),
        "LLVM": build_with_llvm(twins),
    }


def time_on_lavapipe(twins: Twins, folder: Path) -> tuple[float, float]:
    """Return our seconds and the twin's. GLSL's functions are the relaxed ones."""
    flags = ["-cl-fast-relaxed-math"] * (twins.note("kind") == "mathematics")
    words = [
        str(*struct.unpack("I", struct.pack("f", float(each)))) if "." in each else each
        for each in twins.note("values").split()
    ]
    modules = twins.compile(DESCRIPTORS, folder, *flags), twins.compile_shader(folder)
    manifest = CACHE / "lavapipe/share/vulkan/icd.d/lvp_icd.x86_64.json"
    variables = os.environ | {"VK_DRIVER_FILES": str(manifest)}
    text = subprocess.check_output([PROBE, "time", *modules, *words], env=variables)
    ours, theirs = map(float, text.split())
    return ours, theirs


@dataclass
class PipelineWait:
    """CPU seconds. There are no pipelines if the driver takes too long."""

    to_module: float
    size: int
    to_pipelines: float | None


def measure_wait(source: Source, target: str, folder: Path) -> PipelineWait:
    module = folder / "whole.spv"
    flags = "-target", target, "-O2", "--spirv-constant-buffer"
    work = partial(source.compile, CLANG, *flags, "-o", module)
    wait = PipelineWait(
        cpu_seconds(resource.RUSAGE_CHILDREN, work), module.stat().st_size, None
    )
    command: Command = ["prlimit", f"--cpu={DRIVER_SECONDS}", "--core=0", PROBE]
    build = partial(
        subprocess.run,
        [*command, "build", module],
        env=for_amd(folder),
        capture_output=True,
        check=True,
    )
    try:
        seconds = cpu_seconds(resource.RUSAGE_CHILDREN, build)
    except subprocess.CalledProcessError:
        return wait
    wait.to_pipelines = wait.to_module + seconds
    return wait


def size_for_opencl(source: Source, folder: Path) -> int:
    module = folder / "whole.spv"
    source.compile(CLANG, "-O2", "-fwhole-program", "-o", module)
    return module.stat().st_size
