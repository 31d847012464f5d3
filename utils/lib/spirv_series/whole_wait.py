"""What a user waits for: from source to a module, and on to a built program."""

import multiprocessing
import os
import resource
import subprocess
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .corpus import Source
from .measure import Command
from .opencl import Runtime
from .paths import CLANG, conda_program

DRIVER_SECONDS = 60


@dataclass
class Wait:
    """CPU seconds, or nothing where that step fails."""

    to_module: float | None = 0
    size: int = 0
    to_program: float | None = None


def cpu_seconds(who: int, work: Callable[[], object]) -> float:
    before = resource.getrusage(who)
    work()
    after = resource.getrusage(who)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def with_translator(source: Source, module: Path) -> None:
    bitcode = module.with_suffix(".bc")
    source.compile("clang-19", "-O2", "-emit-llvm", "-o", bitcode)
    command: Command = [conda_program("llvm-spirv-19"), bitcode, "-o", module]
    subprocess.run(command, check=True, stderr=subprocess.DEVNULL)


COMPILERS: dict[str, Callable[[Source, Path], None]] = {
    "ours": lambda s, out: s.compile(CLANG, "-O2", "-fwhole-program", "-o", out),
    "clang-23": lambda s, out: s.compile(conda_program("clang-23"), "-O2", "-o", out),
    "clang 19 and the Translator": with_translator,
}


def build_program(source: Source, module: Path | None) -> float:
    resource.setrlimit(resource.RLIMIT_CPU, (DRIVER_SECONDS, DRIVER_SECONDS))
    os.chdir(source.folder)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    driver = Runtime("intel")
    if module:
        work = partial(driver.build, module.read_bytes())
    else:
        options = " ".join(["-cl-std=CL1.2", *source.flags.split()])
        work = partial(driver.build, Path(source.name).read_text("utf-8"), options)
    return cpu_seconds(resource.RUSAGE_SELF, work)


def time_driver(source: Source, module: Path | None = None) -> float | None:
    """In a process of its own, since the driver may crash."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        try:
            return pool.submit(build_program, source, module).result()
        except (BrokenExecutor, RuntimeError):
            return None


def measure_waits(source: Source, scratch: Path) -> dict[str, Wait]:
    waits, module = {}, scratch / "whole.spv"
    for name, compile_to in COMPILERS.items():
        work = partial(compile_to, source, module)
        try:
            times = [cpu_seconds(resource.RUSAGE_CHILDREN, work)]
        except subprocess.CalledProcessError:
            waits[name] = Wait(None)
            continue
        while len(times) < 3 and sum(times) < 2:
            times.append(cpu_seconds(resource.RUSAGE_CHILDREN, work))
        built = time_driver(source, module)
        waits[name] = Wait(
            min(times), module.stat().st_size, built and min(times) + built
        )
    waits["the driver, from source"] = Wait(0, 0, time_driver(source))
    return waits
