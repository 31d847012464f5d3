"""The checks on Vulkan's modules notice the faults that they are there for."""

import re
import struct

import pytest
import vulkan
from compiler import disassemble, run
from spirv_series.paths import conda_program


def compile_statement(folder, name, statement, *flags):
    (source := folder / "in.cl").write_text(
        f"kernel void k(global {name} *x) {{ {statement}; }}"
    )
    return vulkan.from_opencl(source, "-O2", *flags)


def without(pattern, module):
    text = re.sub(f".*({pattern}).*\n", "", disassemble(module)).encode()
    return run(
        conda_program("spirv-as"),
        "--target-env",
        "vulkan1.3",
        "-",
        "-o",
        "-",
        input=text,
    )


def test_the_host_refuses_too_many_groups(tmp_path):
    module = compile_statement(tmp_path, "int", "*x = 1")
    with pytest.raises(RuntimeError, match="at most 65535 groups"):
        vulkan.launch(module, "k", [vulkan.buffer(bytes(4))], [0], [65536], [1])


def test_the_layer_holds_a_module_to_its_version(tmp_path):
    module = vulkan.DESCRIPTORS_ONLY.from_text(
        tmp_path, "kernel void k(global float *x) { *x += 1; }"
    )
    with pytest.raises(RuntimeError, match="VK_KHR_shader_float_controls"):
        vulkan.launch(
            module, "k", [vulkan.buffer(bytes(4))], [0], [1], [1], features=set()
        )


def test_the_layer_misses_a_feature(tmp_path):
    module = compile_statement(tmp_path, "double", "*x += 1")
    features = vulkan.listed_features(module) - {"shaderFloat64"}
    with pytest.raises(RuntimeError, match="shaderFloat64"):
        vulkan.launch(
            module, "k", [vulkan.buffer(bytes(8))], [0], [1], [1], features=features
        )


@pytest.mark.parametrize(
    "name, statement, values, dropped",
    [
        ("float", "*x = mad(x[0], x[0], x[1])", (1 + 2**-12, -1), ""),
        ("float", "*x = native_divide(x[0], x[1])", (1e38, 2.0**127), ""),
        ("double", "*x = x[0] / x[1]", (1, 3), ""),
        ("float", "*x = x[0] + x[1] - x[1]", (1, 2**30), "NoContraction"),
        ("float", "*x = isnan(x[1])", (0, float("nan")), "SignedZeroInfNanPreserve "),
        ("double", "*x = (float)x[1]", (0, 0.1), "RoundingModeRTE "),
    ],
)
def test_weakening_takes_what_a_module_allows(
    name, statement, values, dropped, tmp_path
):
    def result(module, driver):
        data = vulkan.buffer(struct.pack(f"2{name[0]}", *values))
        vulkan.launch(module, "k", [data], [0], [1], [1], driver)
        return data.data

    right = compile_statement(tmp_path, name, statement)
    if dropped:
        loose = without(dropped, right)
    else:
        loose = compile_statement(tmp_path, name, statement, "-cl-fast-relaxed-math")
    assert result(loose, vulkan.WEAKEST) != result(right, vulkan.LAVAPIPE)
