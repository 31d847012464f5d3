"""The formats of C print on an OpenCL driver what they print on the host."""

import struct

import pytest
from compiler import clang_valid, isolated, run, runtime
from spirv_series.paths import KERNELS

SOURCE = KERNELS / "print.c"
FLAGS = "-w", "-DONLY_LITERALS"


def execute(name, module):
    driver = runtime(name)
    arguments = [bytes(driver.buffer(bytes(4))), struct.pack("i", 1)]
    kernel = driver.create("Kernel", driver.build(module), b"k")
    driver.launch(kernel, arguments, [0], [1], [1])
    driver.call("Finish", driver.queue)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("name", ["intel", "pocl"])
def test_formats_of_c(name, level, tmp_path, capfd):
    run("clang-19", *FLAGS, SOURCE, "-o", tmp_path / "host")
    expected = run(tmp_path / "host", "unused", text=True)
    isolated(execute, name, clang_valid(SOURCE, level, *FLAGS))
    assert capfd.readouterr().out == expected
