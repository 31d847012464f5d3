"""DPC++ with our programs in place of its Translator."""

import os
import re
import shutil
import subprocess

import pytest
import sycl_headers
from compiler import OUR_HEADER, disassemble, run, validate
from spirv_series.intel import DPCPP, TRANSLATOR, build_for_gpu, compile_sycl
from spirv_series.paths import CACHE, KERNELS, LLC, LLVM_SPIRV

SOURCES = KERNELS / "sycl"
OUTPUTS = {"speed": "0 wrong\n", "features": "device 106\n4950 512 4\n"}
IMPORT = re.compile(r'LinkageAttributes "(?:_Z\d+)?(__spirv_\w+)" Import')
# SYCL has these for other devices than SPIR-V's, whose libraries define them.
NO_INSTRUCTION = re.compile(r"ImageArray|SampledImage(Fetch|Gather)|Cubemap|CMul")


@pytest.mark.parametrize("level", ["-O0 -g", "-O2"])
@pytest.mark.parametrize("name", OUTPUTS)
@pytest.mark.checks("run", "SPV_INTEL_global_variable_decorations")
def test_program(name, level, tmp_path):
    compiled, program = tmp_path / "program.o", tmp_path / "program"
    compile_sycl(SOURCES / f"{name}.cpp", compiled, *level.split(), "-c")
    (tmp_path / "llc").symlink_to(LLC)
    environment = {
        **os.environ,
        "LD_LIBRARY_PATH": str(DPCPP / "lib"),
        "OCL_ICD_VENDORS": str(CACHE / "intel/etc/OpenCL/vendors"),
    }
    for route in (
        ["-B", LLVM_SPIRV.parent],
        ["-B", tmp_path, "-fsycl-use-spirv-backend-for-spirv-gen"],
    ):
        compile_sycl(compiled, program, *level.split(), *route)
        assert OUR_HEADER.search(program.read_bytes())
        assert run(program, env=environment, text=True) == OUTPUTS[name]


def test_the_new_offload_driver(tmp_path, monkeypatch):
    """Its wrapper runs the Translator that lies beside it."""
    tools = DPCPP / "bin/compiler"
    shutil.copy(tools / "clang-linker-wrapper", tmp_path)
    (tmp_path / "llvm-spirv").symlink_to(LLVM_SPIRV)
    monkeypatch.setenv("PATH", f"{tools}:{os.environ['PATH']}")
    flags = "--offload-new-driver", "-B", tmp_path
    compile_sycl(SOURCES / "speed.cpp", tmp_path / "program", *flags)
    assert OUR_HEADER.search((tmp_path / "program").read_bytes())


def device_bitcode(folder, *flags):
    """The runtime's properties become metadata only as the program is linked."""
    keeper = folder / "llvm-spirv"
    keeper.write_text('#!/bin/bash\ncp "${@: -1}" "${0%/*}/device.bc" && touch "$2"\n')
    keeper.chmod(0o755)
    compile_sycl(SOURCES / "hardware.cpp", folder / "program", *flags, "-B", folder)
    return folder / "device.bc"


def test_grf_size_gives_the_large_register_file(tmp_path):
    bitcode, named = device_bitcode(tmp_path, "-O2"), "+SPV_INTEL_maximum_registers"
    llc = [LLC, "-mtriple=spirv64", "-filetype=obj"]
    for tool, extensions in (
        ([LLVM_SPIRV], "-all"),
        ([LLVM_SPIRV], named),
        ([*llc, "--translator-compatibility-mode"], named),
        (llc, named),
    ):
        module = run(*tool, f"--spirv-ext={extensions}", bitcode, "-o", "-")
        assert [each.registers for each in build_for_gpu(module).values()] == [256]
        limits = re.findall(r"MaximumRegistersINTEL (\d+)", disassemble(module))
        assert limits == ["256"] * (extensions == named)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_joint_matrix_apply_is_as_the_translator_has_it(level, tmp_path):
    flags = [device_bitcode(tmp_path, level, "-DMATRIX"), "-o", "-"]
    flags.append("--spirv-ext=+SPV_KHR_cooperative_matrix")
    ours, theirs = run(LLVM_SPIRV, *flags), run(TRANSLATOR, *flags)
    validate(ours)
    wanted = re.compile(r"Op\w*(?:Matrix\w+|CompositeConstruct)|OpAccessChain")
    assert set(wanted.findall(disassemble(ours))) == set(
        wanted.findall(disassemble(theirs))
    )


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_every_function_that_the_headers_declare(level, tmp_path):
    callers = sycl_headers.callers()
    assert len(callers) > 350
    source = sycl_headers.PROLOGUE + "".join(code for _, code in callers)
    bitcode = tmp_path / "all.bc"
    run(*sycl_headers.DEVICE_ONLY, level, "-o", bitcode, input=source.encode())
    text = run(LLC, "--spirv-ext=all", bitcode, "-o", "-", text=True)
    imports = [name for name in IMPORT.findall(text) if "BuiltIn" not in name]
    assert [name for name in imports if not NO_INSTRUCTION.search(name)] == []


def test_esimd_is_as_the_translator_has_it(tmp_path):
    flags = [device_bitcode(tmp_path, "-O2", "-DESIMD"), "-o", "-"]
    flags += [
        "--spirv-ext=+SPV_INTEL_vector_compute",
        "--spirv-allow-unknown-intrinsics",
    ]
    wanted = re.compile(r"\w+INTEL(?: \d+)?|OpTypeVector %float \d+|llvm\.genx[\w.]+")
    ours, theirs = (
        set(wanted.findall(disassemble(run(tool, *flags))))
        for tool in (LLVM_SPIRV, TRANSLATOR)
    )
    assert "VectorComputeFunctionINTEL" in ours and ours == theirs


def test_every_function_that_the_headers_call():
    """The compiler itself declares most of them, so only their names are known."""
    headers = (path for path in (DPCPP / "include/sycl").rglob("*") if path.is_file())
    text = "".join(path.read_text(errors="replace") for path in headers)
    names = set(re.findall(r"\b__spirv_\w+(?=\()", text))
    names -= set(re.findall(r"inline \w+\s+(__spirv_\w+)\(\) \{", text))
    # Macros define these two.
    names -= {"__spirv_AtomicMin", "__spirv_AtomicMax"}
    assert len(names) > 150
    module = "".join(f"declare void @{name}()\n" for name in names)
    module += "define void @f() {\n"
    module += "".join(f"call void @{name}()\n" for name in names) + "ret void\n}"
    command = [LLC, "-mtriple=spirv64", "-o", os.devnull]
    messages = subprocess.run(command, input=module, text=True, capture_output=True)
    unknown = re.findall(r"'(\w+)' is not a known builtin", messages.stderr)
    assert unknown and [n for n in unknown if not NO_INSTRUCTION.search(n)] == []
