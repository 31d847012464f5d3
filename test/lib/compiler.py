"""How the tests drive the compiler and check what it writes."""

import multiprocessing
import re
import resource
import signal
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import cache, lru_cache

from spirv_series.opencl import Runtime
from spirv_series.paths import CLANG, LLC, conda_program

runtime = cache(Runtime)
# SPIR-V's magic number, any version, and this backend's number.
OUR_HEADER = re.compile(rb"\x03\x02\x23\x07.{4}\x13\x00\x2b\x00", re.DOTALL)
# spirv-val cannot read the others.
ALL_VALIDATED = (
    "--spirv-ext=all,-SPV_INTEL_bfloat16_arithmetic,-SPV_INTEL_16bit_atomics"
    ",-SPV_INTEL_device_barrier,-SPV_INTEL_complex_float_mul_div"
    ",-SPV_INTEL_subgroup_requirements"
)


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def isolated(function, *arguments):
    """Call it in a new process, since a kernel may crash or hang."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(signal.alarm, 300)
        return pool.submit(function, *arguments).result()


def limit(seconds):
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


@lru_cache(8)
def validate(module):
    command = [conda_program("spirv-val"), "-"]
    check = subprocess.run(command, input=module, capture_output=True)
    assert check.returncode == 0, check.stderr.decode(errors="replace")


def llc(source, output, *flags, seconds=10, validates=True):
    """Run llc within the CPU time and 1 GB. Return a valid module, or a clean error."""
    output.unlink(missing_ok=True)
    result = subprocess.run(
        [LLC, "--spirv-verify-passes", "-filetype=obj", *flags, source, "-o", output],
        capture_output=True,
        text=True,
        preexec_fn=lambda: limit(seconds),
    )
    if result.returncode == 0:
        if validates:
            validate(output.read_bytes())
        return output.read_bytes(), result.stderr
    assert result.returncode == 1, result.stderr
    assert "error: " in result.stderr and "LLVM ERROR" not in result.stderr
    assert not output.exists()
    return None, result.stderr


def compile_valid(source, output, *flags):
    # The corpus has large modules, and this only has to end a hang.
    module, messages = llc(source, output, *flags, seconds=120)
    assert module, messages
    return module


def clang_valid(source, *flags, text=None):
    """Return clang's module, validated. The text is its standard input."""
    command = [CLANG, "-target", "spirv64", "-c", *flags, source, "-o", "-"]
    module = run(*command, input=text and text.encode())
    validate(module)
    return module


def disassemble(module):
    return run(conda_program("spirv-dis"), "-", input=module).decode()
