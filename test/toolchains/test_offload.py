"""Device code from HIP, OpenMP and C, with no Translator, run through OpenCL."""

import os
import re
import shutil
from array import array

import pytest
from compiler import (
    OUR_HEADER,
    compile_valid,
    disassemble,
    isolated,
    run,
    runtime,
    validate,
)
from spirv_series.paths import CLANG, KERNELS, LLVM, LLVM_SPIRV, ROOT

FOLDER = KERNELS / "offload"
HIP = ["-x", "hip", "-nogpuinc", "-nogpulib", FOLDER / "kernel.hip"]
HIP_TARGETS = ["--offload=spirv64", "--offload-arch=amdgcnspirv"]
OPENMP = ["-fopenmp", "-fopenmp-targets=spirv64-intel", "-fopenmp-extensions"]
OPENMP += ["-nogpulib", "--offload-device-only", "-c", FOLDER / "openmp.c"]
LEVELS = ["-O0", "-O2"]
CALLER = b"""
define spir_kernel void @k(ptr addrspace(1) %out) {
  %result = call spir_func i32 @compute(i32 1)
  store i32 %result, ptr addrspace(1) %out
  ret void
}"""


def launch(module, before=(), after=(), in_memory=False):
    """Run the only kernel on one buffer, between these other arguments."""
    os.environ["CL_CONFIG_USE_VECTORIZER"] = "False"
    device = runtime("intel")
    (name,) = re.findall(r'OpEntryPoint Kernel \S+ "(\w+)"', disassemble(module))
    kernel = device.create("Kernel", device.build(module), name.encode())
    out = device.buffer(bytes(16))
    after = [bytes(device.buffer(each)) if in_memory else each for each in after]
    device.launch(kernel, [*before, bytes(out), *after], [0], [1], [1])
    return list(array("i", device.read(out, 16)))


def device_code(*flags):
    module = run(CLANG, *flags, "-o", "-")
    validate(module)
    return module


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("target", HIP_TARGETS)
def test_hip(target, level):
    flags = [*HIP, target, level, "--offload-device-only", "--no-gpu-bundle-output"]
    device_code(*flags, "-g")
    # Intel's runtime lacks some of the extensions that HIP's runtimes take.
    module = device_code(*flags, "-w", "--spirv-ext=-all,+SPV_INTEL_function_pointers")
    arguments = [array("i", [1, 4]).tobytes()]
    # Only AMD's runtime fills constant memory with a struct. OpenCL wants a buffer.
    assert isolated(launch, module, [], arguments, "amd" in target) == [0, 4, 13, 28]


@pytest.mark.parametrize("target", HIP_TARGETS)
def test_a_hip_object_holds_the_module(target, tmp_path):
    """The PATH has LLVM's tools only under their version, as on a bare Debian."""
    for name in f"llvm-link-{LLVM}", f"clang-offload-bundler-{LLVM}":
        (tmp_path / name).symlink_to(shutil.which(name))
    flags = [*HIP, target, "-O2", "-c", "-o", tmp_path / "kernel.o"]
    run(CLANG, *flags, env={"PATH": str(tmp_path)})
    assert b"OpenCL.std" in (tmp_path / "kernel.o").read_bytes()


@pytest.mark.parametrize("level", LEVELS)
def test_openmp(level):
    text = disassemble(device_code(*OPENMP, level, "-DWITH_RUNTIME"))
    assert '"__kmpc_target_init" Import' in text
    # The first argument is for OpenMP's runtime.
    assert isolated(launch, device_code(*OPENMP, level), [bytes(8)]) == [5, 7, 9, 11]


@pytest.mark.parametrize("level", LEVELS)
def test_c(level, tmp_path):
    flags = ["-target", "spirv64", level, "-S", "-emit-llvm", FOLDER / "plain.c"]
    (tmp_path / "in.ll").write_bytes(run(CLANG, *flags, "-o", "-") + CALLER)
    module = compile_valid(tmp_path / "in.ll", tmp_path / "out.spv")
    assert isolated(launch, module)[0] == 113


def test_a_shuffle_needs_no_other_target(tmp_path):
    (source := tmp_path / "shuffle.hip").write_text(
        """#define DEVICE __attribute__((device))
        extern "C" DEVICE int _Z17sub_group_shuffleij(int, unsigned);
        DEVICE int left(int x) { return _Z17sub_group_shuffleij(x, 1); }"""
    )
    flags = ["--offload=spirv64", "--offload-device-only", "--no-gpu-bundle-output"]
    shuffles = device_code(*HIP[:-1], source, *flags)
    assert "OpGroupNonUniformShuffle" in disassemble(shuffles)
    # A runtime for older modules still gets one where it can.
    assert "Version: 1.3" in disassemble(shuffles)
    assert "Version: 1.3" not in disassemble(device_code(*HIP, *flags))


def test_pass_plugins(tmp_path):
    """The plugin renames the kernel."""
    plugin = tmp_path / "plugin.so"
    headers = run(f"llvm-config-{LLVM}", "--includedir", text=True).strip()
    flags = ["-shared", "-fPIC", "-fno-exceptions", "-fno-rtti", "-I", headers]
    run(f"clang++-{LLVM}", *flags, FOLDER / "plugin.cpp", "-o", plugin)
    hip = [*HIP, "--offload=spirv64", "--offload-device-only", "--no-gpu-bundle-output"]
    opencl = ["-target", "spirv64", "-O2", "-c", ROOT / "examples/scale.cl"]
    for flags in (
        [*hip, f"--hipspv-pass-plugin={plugin}"],
        [*opencl, f"-fpass-plugin={plugin}"],
    ):
        assert '"renamed"' in disassemble(device_code(*flags))


def test_the_new_driver_finds_our_translator_on_the_path(tmp_path):
    flags = [*HIP, "--offload-arch=amdgcnspirv", "--offload-new-driver", "-c"]
    path = f"{LLVM_SPIRV.parent}:{os.environ['PATH']}"
    run(CLANG, *flags, "-o", tmp_path / "kernel.o", env=os.environ | {"PATH": path})
    assert OUR_HEADER.search((tmp_path / "kernel.o").read_bytes())


def test_a_float_atomic_of_openmp_needs_no_extension():
    text = disassemble(device_code(*OPENMP[:-1], FOLDER / "openmp-sum.c", "-O2"))
    assert "OpAtomicCompareExchange" in text and "atomic_float" not in text
