"""HLSL's shaders are valid for Vulkan, and give on lavapipe what their heads say."""

import shutil
import struct
from functools import partial

import pytest
import vulkan
from compiler import disassemble, run
from spirv_series import shaders
from spirv_series.paths import LLVM

pytestmark = pytest.mark.skipif(LLVM < 22, reason="clang 19's HLSL has no buffers")


def numbers(code, *values):
    return struct.pack(f"{len(values)}{code}", *values)


NAMES = {"pack": struct.pack, "u": partial(numbers, "I")}
NAMES |= {code: partial(numbers, code) for code in "if"}


def compile_valid(shader, folder, *flags, stage="cs"):
    run(*shaders.command(shader, "-Fo", folder / "out.spv", *flags, stage=stage))
    return vulkan.validate((folder / "out.spv").read_bytes())


def check_results(shader, module):
    bindings, expected, launch = [], {}, {"constants": []}
    for (kind, *place), text in shaders.settings(shader):
        value = eval(text, NAMES)
        if kind in vulkan.DESCRIPTORS:
            bindings.append((int(place[0]), kind, vulkan.buffer(value, *place[1:])))
        elif kind == "expect":
            expected[int(place[0])] = value
        elif kind == "spec":
            launch["constants"].append((int(place[0]), value))
        elif kind != "flags":
            launch[kind] = value
    vulkan.dispatch(module, bindings, **launch)
    assert expected
    for number, _, buffer in bindings:
        if data := expected.get(number):
            assert vulkan.read(buffer, len(data)).hex(" ", 4) == data.hex(" ", 4)


@pytest.mark.parametrize("level", ["-Od", "-O3"])
@pytest.mark.parametrize("shader", shaders.COMPUTE, ids=lambda path: path.stem)
def test_results(shader, level, tmp_path):
    check_results(shader, compile_valid(shader, tmp_path, level))


@pytest.mark.checks("run", "SPV_KHR_maximal_reconvergence")
@pytest.mark.parametrize(
    "name, extension, flags",
    [
        ("waves", "maximal_reconvergence", ["-fspv-enable-maximal-reconvergence"]),
        ("mathematics", "float_controls2", []),
    ],
)
def test_results_with_an_extension(name, extension, flags, tmp_path):
    shader, flag = (
        shaders.FOLDER / f"{name}.hlsl",
        f"-fspv-extension=SPV_KHR_{extension}",
    )
    module = compile_valid(shader, tmp_path, flag, *flags)
    assert f'OpExtension "SPV_KHR_{extension}"' in disassemble(module)
    check_results(shader, module)


@pytest.mark.parametrize("level", ["-Od", "-O3"])
def test_long_vectors_are_valid(level, tmp_path):
    flags = level, "-fspv-extension=SPV_EXT_long_vector"
    module = compile_valid(shaders.FOLDER / "widths.hlsl", tmp_path, *flags)
    assert "OpTypeVectorIdEXT" in disassemble(module)


@pytest.mark.parametrize("level", ["-Od", "-O3"])
@pytest.mark.parametrize("stage, model", [("vs", "Vertex"), ("ps", "Fragment")])
def test_other_stages(stage, model, level, tmp_path):
    module = compile_valid(shaders.FOLDER / "stages.hlsl", tmp_path, level, stage=stage)
    assert f'OpEntryPoint {model} %main "main"' in disassemble(module)


def test_a_header_of_the_user_comes_first(tmp_path):
    shader, output = shaders.FOLDER / "scan.hlsl", tmp_path / "out.spv"
    shutil.copy(shaders.FOLDER / "prelude.hlsl", tmp_path / "hlsl.h")
    run(*shaders.DXC_MODE, "-T", "cs_6_8", "-Fo", output, "-I", tmp_path, "--", shader)
    check_results(shader, vulkan.validate(output.read_bytes()))
