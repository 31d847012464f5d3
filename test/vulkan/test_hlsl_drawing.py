"""Vertex and pixel shaders draw on lavapipe what the host computes."""

import itertools
import math

import hlsl
import pytest
import vulkan
from spirv_series.paths import ROOT

pytestmark = hlsl.needs_22
SIDE = 8
PIXELS = list(itertools.product(range(SIDE), repeat=2))
NOTHING = -1, -1, -1, -1


def draw(folder, text, vertices, *flags, for_vertices=(), **options):
    entry = "-fspv-entrypoint-name=main", "-E"
    vertex = hlsl.module(
        folder, text, *flags, *for_vertices, *entry, "vertex", stage="vs"
    )
    pixel = hlsl.module(folder, text, *flags, *entry, "pixel", stage="ps")
    return vulkan.draw(vertex, pixel, vertices, SIDE, **options)


def expect(rows, color):
    """color is given the middle of a pixel, from 0 to 1."""
    for x, y in PIXELS:
        wanted = color((x + 0.5) / SIDE, (y + 0.5) / SIDE)
        assert rows[y][x] == pytest.approx(wanted, abs=1e-4), (x, y)


@hlsl.at_each_level
def test_textured_and_lit_triangle(level, tmp_path):
    # The matrix doubles the triangle, and moves it to the upper left half.
    corners = (0, 0), (1, 0), (0, 0.99)
    vertices = [[(x, y, 0, 0), (x, 0, 1, 0), (x, y, 0, 0)] for x, y in corners]
    columns = (2, 0, 0, 0), (0, 2, 0, 0), (0, 0, 1, 0), (-1, -1, 0.5, 1)
    light, ambient = (0.6, 0, 0.8), 0.25
    colors = (1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1), (1, 1, 1, 1)
    bindings = [
        (0, "uniform", vulkan.buffer(hlsl.numbers("f", columns, light, ambient))),
        (1, "texture", vulkan.texture(hlsl.numbers("f", colors), "f4", "2D", (2, 2))),
        (2, "sampler", vulkan.texture_sampler()),
    ]

    def color(u, v):
        if u + v / 0.99 > 1:
            return NOTHING
        brightness = ambient + (u * light[0] + light[2]) / math.hypot(u, 1)
        return *(brightness * each for each in colors[(u > 0.5) + 2 * (v > 0.5)][:3]), 1

    text = (ROOT / "examples/triangle.hlsl").read_text()
    expect(draw(tmp_path, text, vertices, level, bindings=bindings), color)


# One triangle covers all, and its first location goes from 0 to 1 across that.
COVER = [[(0, 0, 0, 0)], [(2, 0, 0, 0)], [(0, 2, 0, 0)]]
PLAIN = """float4 vertex(inout float2 uv : UV) : SV_Position {
  return float4(2 * uv - 1, 0.25, 1);
}"""


@hlsl.at_each_level
def test_interpolation(level, tmp_path):
    text = """struct Base { float smooth : A; noperspective float even : B; };
    struct Inner { nointerpolation float first : C; uint id : D; bool yes : E; };
    struct Varying : Base { Inner inner; linear centroid float list[2] : F;
      sample float own : G; };
    void vertex(float2 uv : UV, uint id : SV_VertexID, out Varying v,
      out float4 place : SV_Position) {
      place = float4(2 * uv - 1, 0, 1) * (id == 1 ? 3 : 1);
      v.smooth = v.even = v.list[1] = v.own = uv.x;
      v.inner.first = v.list[0] = uv.x + 5;
      v.inner.id = id + 70;
      v.inner.yes = true;
    }
    void pixel(Varying v, out float4 color : SV_Target) {
      color = float4(v.smooth, v.even, v.inner.first + v.inner.id + v.inner.yes,
                     v.list[0] - v.list[1] + v.own);
    }"""

    def color(u, _):
        smooth = (u / 3) / (1 - u / 2 + u / 6)
        return smooth, u, 76, 5 + smooth

    expect(draw(tmp_path, text, COVER, level), color)


@hlsl.at_each_level
def test_matrices_between_stages(level, tmp_path):
    text = """float4 vertex(float2 uv : UV, float2x3 m : M, float last : L,
                  out float3x2 turned : T, out float after : A) : SV_Position {
      turned = transpose(m);
      after = last;
      return float4(2 * uv - 1, 0, 1);
    }
    float4 pixel(float3x2 turned : T, float after : A) : SV_Target {
      return float4(turned[2], turned._m10, after);
    }"""
    vertices = [[*each, (1, 2, 3, 0), (4, 5, 6, 0), (7, 0, 0, 0)] for each in COVER]
    expect(draw(tmp_path, text, vertices, level), lambda *_: (3, 6, 2, 7))


@hlsl.at_each_level
@pytest.mark.parametrize("from_zero", [False, True])
def test_system_values(from_zero, level, tmp_path):
    text = """float4 vertex(float2 uv : UV, inout uint instance : SV_InstanceID,
                  uint first : SV_StartInstanceLocation,
                    out float2 far : SV_ClipDistance1,
                  out float near : SV_ClipDistance0) : SV_Position {
      instance = 10 * instance + first;
      near = uv.x - 0.25;
      far = float2(0.75 - uv.y, 1);
      return float4(2 * uv - 1, 0.25, 1);
    }
    float4 pixel(float4 place : SV_POSITION, uint instance : SV_InstanceID,
      bool front : SV_IsFrontFace,
                 uint primitive : SV_PrimitiveID, uint coverage : SV_Coverage,
                 float near : SV_ClipDistance0) : SV_Target {
      return float4(place.x + 10 * place.y + place.z, instance,
                    front + 2 * primitive + 4 * coverage, near);
    }"""

    def color(u, v):
        if u < 0.25 or v > 0.75:
            return NOTHING
        return SIDE * (u + 10 * v) + 0.25, 3 if from_zero else 33, 4, u - 0.25

    flags = ["-fvk-support-nonzero-base-instance"] * from_zero
    expect(draw(tmp_path, text, COVER, level, *flags, instance=3), color)


def test_flags_for_the_position(tmp_path):
    text = """float4 vertex(inout float2 uv : UV) : SV_Position {
      return 4 * float4(2 * uv - 1, 0, 1); }
    float4 pixel(float2 uv : UV, float4 place : SV_Position) : SV_Target {
      return float4(uv, place.zw); }"""
    expect(draw(tmp_path, text, COVER), lambda u, v: (u, v, 0, 0.25))
    rows = draw(
        tmp_path, text, COVER, "-fvk-use-dx-position-w", for_vertices=["-fvk-invert-y"]
    )
    expect(rows, lambda u, v: (u, 1 - v, 0, 4))


def levels(layout, *values):
    """A texture with as many texels as the picture, and one value in each level."""
    data = hlsl.numbers(
        "f", [[each] * (SIDE >> n) ** 2 for n, each in enumerate(values)]
    )
    return vulkan.texture(data, layout, "2D", (SIDE, SIDE), levels=len(values))


@hlsl.at_each_level
@pytest.mark.parametrize(
    "code, color",
    [
        ("float4(ddx(uv), ddy(uv * 2)) * 8", lambda *_: (1, 0, 0, 2)),
        (
            "float4(ddx_fine(uv.x), ddy_fine(-uv.y), ddx_coarse(uv.y), "
            "ddy_coarse(uv.y)) * 8",
            lambda *_: (1, -1, 0, 1),
        ),
        ("fwidth(uv.x - 2 * uv.y) * 8", lambda *_: [3] * 4),
        (
            "float4(EvaluateAttributeCentroid(uv).x, "
            "EvaluateAttributeAtSample(uv.y, 0),"
            "EvaluateAttributeSnapped(uv.yx, int2(4, -8)))",
            lambda u, v: (u, v, v - 0.5 / SIDE, u + 0.25 / SIDE),
        ),
        (
            "0; if (uint(uv.x * 8) % 2) discard; c = ddx_fine(IsHelperLane())",
            lambda u, _: NOTHING if int(u * SIDE) % 2 else [1] * 4,
        ),
        ("1; clip(uv - 0.5)", lambda u, v: [1] * 4 if min(u, v) > 0.5 else NOTHING),
        ("1; if (uv.x > 0.3) discard", lambda u, _: NOTHING if u > 0.3 else [1] * 4),
        (
            "float4(T.Sample(S, uv), T.Sample(S, 2 * uv, int2(1, 1)), "
            "T.SampleBias(S, uv, 2), T.SampleBias(S, 4 * uv, -1, 0))",
            lambda *_: (10, 11, 12, 11),
        ),
        (
            "float4(T.CalculateLevelOfDetail(S, 2 * uv), "
            "T.CalculateLevelOfDetail(S, 16 * uv), "
            "T.CalculateLevelOfDetailUnclamped(S, 16 * uv), 0)",
            lambda *_: (1, 2, 4, 0),
        ),
        (
            "float4(D.SampleCmp(C, uv, 0.1), D.SampleCmp(C, uv, 0.3), "
            "D.SampleCmp(C, 2 * uv, 0.3, 1), D.SampleCmpBias(C, uv, 0.5, 2))",
            lambda *_: (1, 0, 1, 1),
        ),
    ],
)
def test_what_only_pixels_have(code, color, level, tmp_path):
    text = f"""Texture2D<float> T, D; SamplerState S; SamplerComparisonState C; {PLAIN}
    float4 pixel(float2 uv : UV) : SV_Target {{ float4 c = {code}; return c; }}"""
    bindings = [
        (0, "texture", levels("f1", 10, 11, 12)),
        (1, "texture", levels("depth", 0.2, 0.4, 0.6)),
        (2, "sampler", vulkan.texture_sampler()),
        (3, "sampler", vulkan.texture_sampler(compares=True)),
    ]
    expect(draw(tmp_path, text, COVER, level, bindings=bindings), color)
