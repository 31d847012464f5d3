"""csmith's programs give the checksum that they give on the host."""

import ctypes
import os
import signal
from array import array
from concurrent.futures import BrokenExecutor

import pytest
import vulkan
from compiler import compile_valid, isolated, run, runtime
from spirv_series.paths import CLANG, KERNELS

SEEDS = range(1, int(os.environ.get("CSMITH_SEEDS", 16)) + 1)
SHARDS = 2
# Lavapipe takes minutes to build some of the programs.
VULKAN_SHARDS = SHARDS if "CSMITH_SEEDS" in os.environ else 1
INCLUDES = [f"-I{KERNELS}", "-I/usr/include/csmith"]
FLAGS = ["-ffreestanding", "-w", *INCLUDES]
# Each shard has its target: clang makes C's pointers generic for one, and leaves
# that to the backend for the other.
GENERIC, PLAIN = ["-target", "spirv64-amd-amdhsa", "-nogpulib"], ["-target", "spirv64"]
TARGETS = GENERIC, PLAIN
# The driver's optimizer crashes on this valid module, in its ipsccp pass.
DRIVER_OPTIONS = {(177, "-O2"): "-cl-opt-disable"}
KERNEL = b"""
define spir_kernel void @k(ptr addrspace(1) %out) {
  %checksum = call spir_func addrspace(SPACE) i64 @compute()
  store i64 %checksum, ptr addrspace(1) %out
  ret void
}"""


def on_host(library):
    """Some of the programs never end."""
    compute = ctypes.CDLL(library).compute
    compute.restype = ctypes.c_uint64
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
    return compute()


def on_device(module, options=""):
    out = array("Q", [0])
    runtime("intel").run(module, "k", 1, out, options=options)
    return out[0]


def programs(shard, folder):
    """Yield the seed, the source and the checksum of each program that ends."""
    source, library, compared = folder / "in.c", folder / "host.so", 0
    for seed in SEEDS[shard::SHARDS]:
        run("csmith", "--no-argc", "--seed", str(seed), "-o", source, cwd=folder)
        run("clang-19", *FLAGS, "-O0", "-shared", "-fPIC", source, "-o", library)
        try:
            expected = isolated(on_host, library)
        except BrokenExecutor:
            continue
        yield seed, source, expected
        compared += 1
    print(f"csmith: {compared} programs match")
    assert compared > len(SEEDS) // SHARDS // 2


def with_kernel(source, target, level):
    ir = source.with_suffix(".ll")
    flags = [*target, *FLAGS, level, "-S", "-emit-llvm", "-o", "-"]
    kernel = KERNEL.replace(b"SPACE", b"4" if target == GENERIC else b"0")
    ir.write_bytes(run(CLANG, *flags, source) + kernel)
    return ir


@pytest.mark.parametrize("shard", range(SHARDS))
def test_csmith(shard, tmp_path):
    for seed, source, expected in programs(shard, tmp_path):
        for level in "-O0", "-O2":
            ir = with_kernel(source, TARGETS[shard], level)
            module = compile_valid(ir, tmp_path / "out.spv", "-mtriple=spirv64", level)
            options = DRIVER_OPTIONS.get((seed, level), "")
            assert isolated(on_device, module, options) == expected, (seed, level)


def on_vulkan(source, level, target):
    plain = ["-target", target.triple.partition("-")[0]]
    module = target.from_ir(with_kernel(source, plain, level), level)
    out = vulkan.buffer(bytes(8))
    vulkan.launch(module, "k", [out], [0], [1], [1])
    return int.from_bytes(vulkan.read(out, 8), "little")


@pytest.mark.parametrize("shard", range(VULKAN_SHARDS))
def test_csmith_on_vulkan(shard, tmp_path):
    for seed, source, expected in programs(shard, tmp_path):
        target = vulkan.TARGETS[seed // SHARDS % len(vulkan.TARGETS)]
        for level in "-O0", "-O2":
            assert on_vulkan(source, level, target) == expected, (seed, level)
