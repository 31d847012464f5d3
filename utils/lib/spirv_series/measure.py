"""The CPU time and the peak memory of one compiler on one module."""

import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .paths import conda_program

Command = Sequence[str | Path]
TIMEOUT_SECONDS = 60
LIMITS = ("prlimit", f"--cpu={TIMEOUT_SECONDS}", f"--as={12 << 30}", "--core=0")


@dataclass
class Run:
    seconds: float
    megabytes: float
    compiled: bool
    valid: bool = False
    size: int = 0


def run_once(command: Command, scratch: Path) -> Run:
    peak = scratch / "peak"
    # A child of Python starts with Python's peak memory; one of time(1) does not.
    wrapper: Command = ["time", "--quiet", "--format=%M", "--output", peak]
    process = subprocess.Popen(
        [*LIMITS, *wrapper, *command],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, process.returncode, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime
    return Run(seconds, int(peak.read_text()) / 1024, process.returncode == 0)


def measure(
    command: Command,
    module: Path,
    validate: bool = False,
    rules: str = "spv1.6",
    output_flag: str = "-o",
) -> Run:
    """The best of three runs, or one run if that takes seconds."""
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "out.spv")
        runs: list[Run] = []
        while len(runs) < 3 and sum(run.seconds for run in runs) < 2:
            runs.append(
                run_once([*command, output_flag, output, module], Path(scratch))
            )
        best = min(runs, key=lambda run: run.seconds)
        if validate and best.compiled and output.exists():
            check: Command = [conda_program("spirv-val"), "--target-env", rules, output]
            best.valid = subprocess.run(check, capture_output=True).returncode == 0
            best.size = output.stat().st_size
        return best


def measure_in_turn(*commands: Command) -> list[float]:
    """The best of three times for each, all under the same changes of load."""
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "out.spv")
        rounds = [
            [run_once([*each, "-o", output], Path(scratch)) for each in commands]
            for _ in range(3)
        ]
    if not all(run.compiled for runs in rounds for run in runs):
        raise RuntimeError(f"one of these fails: {commands}")
    return [min(run.seconds for run in runs) for runs in zip(*rounds)]
