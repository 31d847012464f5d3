"""What a host sees of a shader, and the errors for what clang would get wrong."""

import re

import hlsl
import pytest
from hlsl import assembly

pytestmark = hlsl.needs_22
MAIN = "[numthreads(1, 1, 1)] void main() {}"


def output_locations(text):
    outputs = re.findall(r"(%\w+) = OpVariable \S+ Output", text)
    found = re.findall(r"OpDecorate (%\w+) Location (\d+)", text)
    return sorted((name[9:13], int(at)) for name, at in found if name in outputs)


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
    assert "OpDecorate %in_var_LAST0 Location 2" in module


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
      GroupMemoryBarrierWithGroupSync();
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
        (MAIN, ["-Zpr", "-Zpc"], "-Zpr and -Zpc exclude each other"),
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
    assert message in hlsl.refusal(tmp_path, text, *flags)


@hlsl.at_each_level
@pytest.mark.parametrize(
    "stage, declaration, expected",
    [
        ("vs", '[[vk::builtin("PointSize")]] out float x : PSIZE', "BuiltIn PointSize"),
        ("vs", '[[vk::builtin("DrawIndex")]] uint x : D', "BuiltIn DrawIndex"),
        ("vs", "uint x : SV_ViewID", "BuiltIn ViewIndex"),
        ("vs", "uint x : SV_StartVertexLocation", "BuiltIn BaseVertex"),
        ("vs", "out uint x : SV_RenderTargetArrayIndex", "OpCapability ShaderLayer"),
        (
            "vs",
            "out uint x : SV_ViewportArrayIndex",
            "OpCapability ShaderViewportIndex",
        ),
        ("vs", "out float x : SV_CullDistance3", "BuiltIn CullDistance"),
        ("vs", "out uint x : SV_ShadingRate", "BuiltIn PrimitiveShadingRateKHR"),
        ("vs", "precise out float4 x : SV_Position", "Invariant"),
        ("ps", "uint x : SV_RenderTargetArrayIndex", "BuiltIn Layer"),
        ("ps", "uint x : SV_SampleIndex", "BuiltIn SampleId"),
        ("ps", "uint x : SV_ShadingRate", "BuiltIn ShadingRateKHR"),
        ("ps", "float3 x : SV_Barycentrics", "BuiltIn BaryCoordKHR"),
        ("ps", "noperspective float3 x : SV_Barycentrics", "BaryCoordNoPerspKHR"),
        ("ps", '[[vk::builtin("HelperInvocation")]] bool x : H', "HelperInvocation"),
        ("ps", "centroid float x : X", "Centroid"),
        ("ps", "sample float x : X", "%in_var_X0 Sample"),
        ("ps", "out float x : SV_Depth", "DepthReplacing"),
        ("ps", "out float x : SV_DepthGreaterEqual", "DepthGreater"),
        ("ps", "out float x : SV_DepthLessEqual", "DepthLess"),
        ("ps", "out uint x : SV_Coverage", "BuiltIn SampleMask"),
        ("ps", "out uint x : SV_StencilRef", "StencilRefReplacingEXT"),
        ("ps", "[[vk::location(0), vk::index(1)]] out float x : SV_Target1", "Index 1"),
    ],
)
def test_system_values(stage, declaration, expected, level, tmp_path):
    semantic = "SV_Target" if stage == "ps" else "OUT"
    body = "x = 1; return 0;" if "out " in declaration else "return (float)x;"
    text = f"[[vk::location(0)]] float main({declaration}) : {semantic} {{ {body} }}"
    assert expected in assembly(tmp_path, text, level, stage=stage)


def test_an_output_that_is_left_undefined_stays(tmp_path):
    text = (
        "struct O { float a : A; float b : B; }; O main() { O o; o.b = 1; return o; }"
    )
    assert output_locations(assembly(tmp_path, text, stage="vs")) == [
        ("A0", 0),
        ("B0", 1),
    ]


def test_a_library_has_each_entry_point(tmp_path):
    text = """[shader("vertex")] float4 corner(uint i : SV_VertexID,
      inout uint n : N) : SV_Position { return i; }
    [shader("pixel")] [earlydepthstencil] float4 color(uint n : N) : SV_Target {
      return n; }
    [shader("pixel")] float deep() : SV_Depth { return 0; }
    [numthreads(2, 1, 1)] [shader("compute")] void work() {}"""
    module = assembly(tmp_path, text, stage="lib")
    entries = set(re.findall(r'OpEntryPoint (\w+) \S+ "(\w+)"', module))
    assert entries == {
        ("Vertex", "corner"),
        ("Fragment", "color"),
        ("Fragment", "deep"),
        ("GLCompute", "work"),
    }
    assert "%color EarlyFragmentTests" in module
    assert re.findall(r"(\S+) DepthReplacing", module) == ["%deep"]


@pytest.mark.parametrize(
    "stage, text, message",
    [
        *(
            (stage, "void main() {}", "only vertex, pixel and compute shaders")
            for stage in ("gs", "hs", "ds", "ms", "as")
        ),
        ("lib", '[shader("miss")] void f() {}', "miss shaders are not supported"),
        ("ps", '[shader("vertex")] void main() {}', "names another stage"),
        ("cs", "void main() {}", "missing numthreads"),
        ("vs", "void main(float x) {}", "1:17: error: 'x' needs a semantic"),
        (
            "vs",
            "void main(float x : A, float y : a0) {}",
            "has the semantic a0 already",
        ),
        (
            "vs",
            "void main(float x : SV_Depth) {}",
            "'SV_Depth' is no input of a vertex shader",
        ),
        (
            "ps",
            "float main() : COLOR { return 0; }",
            "'COLOR' is no output of a pixel shader",
        ),
        ("vs", "float3 main() : SV_Position { return 0; }", "has to be a float4"),
        ("vs", "void main(Texture2D t : T) {}", "has to be a number"),
        (
            "vs",
            "void main([[vk::location(1)]] float x : A, float y : B) {}",
            "'y' needs a vk::location",
        ),
        (
            "vs",
            "void main([[vk::location(0)]] float2x2 x : A, "
            "[[vk::location(1)]] float y : B) {}",
            "has location 1 already",
        ),
        ("vs", "void main() {} void main(float x : X) {}", "cannot be overloaded"),
    ],
)
def test_wrong_signatures(stage, text, message, tmp_path):
    assert message in hlsl.refusal(tmp_path, text, stage=stage)
