"""What a host sees of a shader, and the errors for what clang would get wrong."""

import re
import subprocess

import pytest
import vulkan
from compiler import disassemble
from spirv_series import shaders
from spirv_series.paths import LLVM

pytestmark = pytest.mark.skipif(LLVM < 22, reason="clang 19's HLSL has no buffers")
MAIN = "[numthreads(1, 1, 1)] void main() {}"


def compile_text(folder, text, *flags, stage="cs"):
    source, output = folder / "in.hlsl", folder / "out.spv"
    source.write_text(text)
    command = shaders.command(source, "-Fo", output, *flags, stage=stage)
    return subprocess.run(command, capture_output=True, text=True), output


def assembly(folder, text, *flags, stage="cs"):
    result, output = compile_text(folder, text, *flags, stage=stage)
    assert result.returncode == 0, result.stderr
    return disassemble(vulkan.validate(output.read_bytes()))


def output_locations(text):
    outputs = re.findall(r"(%\w+) = OpVariable \S+ Output", text)
    found = re.findall(r"OpDecorate (%\w+) Location (\d+)", text)
    return sorted((name[1:5], int(at)) for name, at in found if name in outputs)


@pytest.mark.parametrize("level", ["-Od", "-O3"])
def test_each_output_has_its_own_location(level, tmp_path):
    text = """struct Corner {
      float4 place : SV_Position;
      [[vk::location(5)]] float haze : HAZE;
      [[vk::location(3)]] float glow : GLOW2;
    };
    Corner main([[vk::location(1)]] float haze : HAZE) {
      Corner c = {0, 0, 0, 1, haze, 3};
      return c;
    }"""
    module = assembly(tmp_path, text, level, stage="vs")
    assert output_locations(module) == [("GLOW", 3), ("HAZE", 5)]
    assert "Location 1" in module


def test_a_wide_vector_takes_two_locations(tmp_path):
    text = """struct Corner { vector<double, 4> wide[2] : WIDE; float glow : GLOW; };
    Corner main(vector<double, 3> given : GIVEN, float last : LAST) {
      Corner c = {given, 1, given, 2, last};
      return c;
    }"""
    module = assembly(tmp_path, text, stage="vs")
    assert output_locations(module) == [("GLOW", 4), ("WIDE", 0)]
    assert "OpDecorate %LAST0 Location 2" in module


@pytest.mark.parametrize(
    "text, locations",
    [
        ("float4 main() : SV_Target2 { return 1; }", [2]),
        ("float4 main() : SV_TARGET { return 1; }", [0]),
        (
            """struct Both { float4 a : SV_Target3; float b : SV_Target1; };
            Both main() { Both both = {1, 2, 3, 4, 5}; return both; }""",
            [1, 3],
        ),
    ],
)
def test_a_target_has_its_index(text, locations, tmp_path):
    module = assembly(tmp_path, text, stage="ps")
    assert [at for _, at in output_locations(module)] == locations


@pytest.mark.parametrize("level", ["-Od", "-O3"])
def test_shared_memory_has_no_initializer(level, tmp_path):
    text = """groupshared int Mail, Boxes[4];
    RWStructuredBuffer<int> Out;
    [numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
      Boxes[i] = i;
      if (i == 0) Mail = Out[0];
      HLSL(group_memory_barrier_with_group_sync)();
      Out[i] = Mail + Boxes[3 - i];
    }"""
    variables = re.findall(
        "OpVariable .* Workgroup(.*)", assembly(tmp_path, text, level)
    )
    assert variables == ["", ""]


@pytest.mark.parametrize("element, signed", [("long", 1), ("unsigned long", 0)])
def test_long_texels_have_the_sign_of_their_format(element, signed, tmp_path):
    text = f"""RWBuffer<{element}> Totals;
    [numthreads(1, 1, 1)] void main() {{ Totals[0] = Totals[1] - 5; }}"""
    module = assembly(tmp_path, text)
    component = re.search(r"OpTypeImage (\S+)", module)[1]
    assert f"{component} = OpTypeInt 64 {signed}" in module


@pytest.mark.parametrize(
    "text, flags, message",
    [
        ("void other() {}", [], "the entry point 'main' is not defined"),
        (MAIN, ["-E", "Main"], "the entry point 'Main' is not defined"),
        (MAIN, ["-fvk-use-dx-layout", "-fvk-use-gl-layout"], "exclude each other"),
        (
            f"bool f(matrix<bool, 2, 2> m) {{ return m[1][1]; }}\n{MAIN}",
            [],
            "in.hlsl:1:27: error: clang 22 cannot pass a matrix of bools",
        ),
        (
            f"[[vk::offset(4)]] static float x;\n{MAIN}",
            [],
            "in.hlsl:1:32: error: vk::offset is only for a member",
        ),
        (
            "struct S { uint a : 20;\nuint b : 20; };\nStructuredBuffer<S> B;" + MAIN,
            [],
            "in.hlsl:2:6: error: clang 22 does not start a new word",
        ),
        (
            "struct I { float x : X; };\nstruct O { I inner; };"
            "O main() { O o; return o; }",
            ["-T", "vs_6_8"],
            "in.hlsl:2:14: error: clang 22 cannot write a struct inside an output",
        ),
        (
            """struct E {};\nstruct S { E e; float b; };
            cbuffer C { S s; }; RWStructuredBuffer<float> B;
            [numthreads(1, 1, 1)] void main() { B[0] = s.b; }""",
            [],
            "in.hlsl:2:8: error: clang 22 cannot read a struct from a cbuffer",
        ),
        (MAIN, ["-Zpr", "-Zpc"], "cannot specify /Zpr and /Zpc together"),
        (
            """struct S { float a; float2 b; float c; }; cbuffer C { S s[2]; };
            RWStructuredBuffer<float> B;\n[numthreads(1, 1, 1)] void main() {
              S own = (S)s[(uint)B[0]];
              B[0] = own.c;
            }""",
            [],
            "in.hlsl:3:28: error: clang 22 writes invalid IR for 'main()'",
        ),
        (
            "StructuredBuffer<matrix<float, 2, 3> > A;"
            "StructuredBuffer<matrix<float, 3, 2> > B;" + MAIN,
            [],
            "put one element into a struct",
        ),
        (
            """struct S { float a; float3 b;
              float f(int n) { return n ? f(n - 1) : a; } };
            RWStructuredBuffer<S> B;
            [numthreads(1, 1, 1)] void main() { B[1].a = B[0].f(3); }""",
            [],
            "recursive",
        ),
    ],
)
def test_errors(text, flags, message, tmp_path):
    result, output = compile_text(tmp_path, text, *flags)
    assert message in result.stderr
    assert result.returncode == 1 and not output.exists()
