"""What clang compiles with the flags for a device loads on that device."""

import os
import re
import subprocess
from array import array

import pytest
from compiler import isolated, run, runtime
from spirv_series.intel import build_for_gpu
from spirv_series.paths import CACHE, CLANG, DEVICE_FLAGS, KERNELS, ROOT

SOURCES = [*sorted((KERNELS / "intel").glob("*.cl")), KERNELS / "speed.cl"]
SOURCES += sorted((ROOT / "examples").glob("*.cl"))


def ask(vendors, *flags):
    environment = {
        **os.environ,
        "LD_LIBRARY_PATH": str(CACHE / "pocl/lib"),
        "OCL_ICD_VENDORS": str(vendors),
    }
    command = [DEVICE_FLAGS, *flags]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def load(driver, module):
    runtime(driver).build(module)


@pytest.mark.parametrize("driver", ["pocl", "intel"])
def test_what_compiles_loads(driver):
    flags = flags_for(driver)
    assert "+SPV_EXT_shader_atomic_float_add" in flags[1]
    loaded, faults = [], []
    for source in SOURCES:
        command = [CLANG, *flags, "-cl-std=CL3.0", "-O2", "-g", "-c", source, "-o", "-"]
        command += ["-include", KERNELS / "intel/expect.h"]
        result = subprocess.run(command, capture_output=True)
        if result.returncode:
            assert b"error: " in result.stderr
            continue
        try:
            isolated(load, driver, result.stdout)
            loaded.append(source.name)
        except RuntimeError as fault:
            faults.append(f"{source.name}: {fault}")
    assert faults == []
    assert {"hints.cl", "smooth.cl", "matvec.cl"} <= set(loaded)
    for name in "float_atomics.cl", "half.cl", "rotate.cl":
        assert (name in loaded) == (driver == "intel"), name


def smooth(driver, module):
    result = array("f", [0, 0])
    runtime(driver).run(module, "smooth", 2, array("f", [4, 8, 16, 0]), result)
    return result.tolist()


def compile_example(*flags):
    return run(CLANG, *flags, "-c", ROOT / "examples/smooth.cl", "-o", "-")


def flags_for(driver):
    return ask(CACHE / driver / "etc/OpenCL/vendors").stdout.split()


@pytest.mark.parametrize("driver", ["pocl", "intel"])
def test_the_example_runs_with_no_flag_the_readmes_and_the_devices(driver):
    readme = (ROOT / "README.md").read_text()
    shown = re.search(r"clang (.*) -c examples/smooth.cl -o smooth.spv\n", readme)
    for flags in ["-target", "spirv64"], shown[1].split(), flags_for(driver):
        assert isolated(smooth, driver, compile_example(*flags)) == [9, 10], flags


def test_only_a_driver_with_the_examples_extensions_takes_them():
    flag = "--spirv-ext=+SPV_INTEL_maximum_registers,+SPV_INTEL_fpga_cluster_attributes"
    module = compile_example("-target", "spirv64", flag)
    assert isolated(smooth, "pocl", module) == [9, 10]
    with pytest.raises(RuntimeError, match="unsupported capability"):
        isolated(smooth, "intel", module)


def test_the_flags_for_intel_keep_a_register_limit():
    source = ROOT / "examples/scale.cl"
    flags = [*flags_for("intel"), "--spirv-max-registers=256"]
    module = run(CLANG, *flags, "-O2", "-c", source, "-o", "-")
    assert build_for_gpu(module)["scale"].registers == 256


def test_the_list_and_a_wrong_number():
    vendors = CACHE / "pocl/etc/OpenCL/vendors"
    assert ask(vendors, "--list").stdout.startswith("0: cpu")
    assert "there is no device 7; see --list" in ask(vendors, "--device=7").stderr


def test_no_device(tmp_path):
    result = ask(tmp_path)
    assert result.returncode == 1 and "no OpenCL device is installed" in result.stderr


def test_the_names_of_opencl():
    flag = run(DEVICE_FLAGS, "--opencl-extensions=cl_khr_fp16 cl_khr_kernel_clock")
    assert flag == b"--spirv-ext=-all,+SPV_KHR_shader_clock\n"
