"""Each kind of texture, read and written on lavapipe."""

import itertools

import hlsl
import pytest
import vulkan

pytestmark = hlsl.needs_22


def texel(x, y=0, z=0, level=0):
    """A texel says where it is. z is the depth, the layer or the face."""
    return x, y, z, level


def ramp(view, size, layers=1, levels=2, layout="f4"):
    sides = [*size, 1, 1][:3]
    texels = [
        texel(x, y, z + layer, level)
        for level in range(levels)
        for layer in range(layers)
        for z, y, x in itertools.product(
            *(range(max(side >> level, 1)) for side in reversed(sides))
        )
    ]
    data = hlsl.numbers(layout[0], texels)
    return vulkan.texture(data, layout, view, size, layers, levels)


def depths(view, layers=1):
    """Level 0 grows from 0.1 to 0.4 in each row. Level 1 is 0.9."""
    data = hlsl.numbers("f", [0.1, 0.2, 0.3, 0.4] * 4 * layers, [0.9] * 4 * layers)
    return vulkan.texture(data, "depth", view, (4, 4), layers, 2)


def check(folder, resources, cases, *flags, head=""):
    """A resource is its declaration, its kind, and one or several to bind."""
    bindings = []
    for number, (declaration, kind, *bound) in enumerate(resources):
        head = f"[[vk::binding({number})]] {declaration};\n{head}"
        bindings += [(number, kind, each) for each in bound]
    hlsl.check(folder, cases, *flags, head=head, bindings=bindings, tolerance=1e-5)


NEAREST = "SamplerState S", "sampler", vulkan.texture_sampler()
LINEAR = "SamplerState L", "sampler", vulkan.texture_sampler(linear=True)
COMPARING = "SamplerComparisonState C", "sampler", vulkan.texture_sampler(compares=True)
# The middle of texel (1, 2) of 4 by 4.
AT = "given(float2(0.375, 0.625))"
FLAT = [
    (f"T.SampleLevel(S, {AT}, 0)", texel(1, 2)),
    (f"T.SampleLevel(S, {AT}, given(1))", texel(0, 1, 0, 1)),
    (f"T.SampleLevel(S, {AT}, 0, int2(2, -1))", texel(3, 1)),
    (
        f"const int2 by = int2(1, 0) * 2 - 1; T.SampleLevel(S, {AT}, 1, by)",
        texel(1, 0, 0, 1),
    ),
    (f"T.SampleLevel(S, {AT}, 0, given(int2(2, -1)))", texel(3, 1)),
    ("T.SampleLevel(L, 0.5, 0)", texel(1.5, 1.5)),
    (f"T.SampleGrad(S, {AT}, float2(0.5, 0), float2(0, 0.5))", texel(0, 1, 0, 1)),
    (f"T.SampleGrad(S, {AT}, 0, 0, int2(1, 1))", texel(2, 3)),
    ("T.Load(given(int3(3, 1, 0)))", texel(3, 1)),
    ("T.Load(int3(1, 0, 1), given(int2(-1, 1)))", texel(0, 1, 0, 1)),
    ("T[given(uint2(2, 3))].yx", [3, 2]),
    ("T.mips[given(1)][uint2(1, 0)]", texel(1, 0, 0, 1)),
    ("T.Gather(S, 0.5)", [1, 2, 2, 1]),
    ("T.GatherRed(S, 0.5, int2(1, 0))", [2, 3, 3, 2]),
    ("T.GatherGreen(S, 0.5, given(int2(0, -1)))", [1, 1, 0, 0]),
    ("T.GatherBlue(S, 0.5) + T.GatherAlpha(S, 0.5)", [0] * 4),
    (
        "T.GatherRed(S, 0.5, int2(-1, 0), int2(0, 0), int2(1, 0), int2(1, 1))",
        [0, 2, 3, 2],
    ),
    ("float2 size; T.GetDimensions(size.x, size.y); size", [4, 4]),
    ("uint w, h; int n; T.GetDimensions(1, w, h, n); uint3(w, h, n)", [2, 2, 2]),
    ("Narrow.Load(int3(3, 1, 0))", [3, 1]),
    ("One.SampleLevel(S, 0.9, 0)", 3),
    ("Signed.Load(int3(1, 0, 0))", [-5, 6, -7, 8]),
    ("Signed.GatherBlue(S, 0.5)", [-3, -7, -7, -3]),
    ("Unsigned[uint2(2, 1)]", texel(2, 1)),
    (f"D.SampleCmpLevelZero(C, {AT}, 0.15)", 1),
    (f"D.SampleCmpLevelZero(C, {AT}, 0.25)", 0),
    (f"D.SampleCmpLevelZero(C, {AT}, 0.25, int2(1, 0))", 1),
    (
        f"float sum = 0; [unroll] for (int x = -1; x < 3; "
        f"++x) sum += D.SampleCmpLevelZero(C, {AT}, 0.15, int2(x, 0)); sum",
        3,
    ),
    (f"D.SampleCmpLevel(C, {AT}, 0.8, 1)", 1),
    (f"D.SampleCmpGrad(C, {AT}, 0.8, float2(0.5, 0), float2(0, 0.5))", 1),
    ("D.GatherCmp(C, 0.5, 0.25)", [0, 1, 1, 0]),
    ("D.GatherCmpRed(C, 0.5, 0.25, int2(1, 0))", [1] * 4),
]


@hlsl.at_each_level
def test_two_dimensions(level, tmp_path):
    signed = hlsl.numbers("i", -1, 2, -3, 4, -5, 6, -7, 8)
    resources = [
        ("Texture2D T", "texture", ramp("2D", (4, 4))),
        ("Texture2D<float2> Narrow", "texture", ramp("2D", (4, 4))),
        ("Texture2D<float> One", "texture", ramp("2D", (4, 4))),
        (
            "Texture2D<int4> Signed",
            "texture",
            vulkan.texture(signed, "i4", "2D", (2, 1)),
        ),
        ("Texture2D<uint4> Unsigned", "texture", ramp("2D", (4, 4), layout="I4")),
        ("Texture2D<float> D", "texture", depths("2D")),
        NEAREST,
        LINEAR,
        COMPARING,
    ]
    check(tmp_path, resources, FLAT, level)


def sizes(texture, count, level=""):
    parts = ", ".join(f"s[{i}]" for i in range(count))
    return f"vector<uint, {count}> s; {texture}.GetDimensions({level}{parts}); s"


SHAPES = [
    ("Line.SampleLevel(S, 0.6, 0, 1)", texel(3)),
    ("Line.Load(int2(1, 1))", texel(1, 0, 0, 1)),
    ("Line[2]", texel(2)),
    (sizes("Line", 1), [4]),
    (sizes("Line", 2, "1, "), [2, 2]),
    ("Lines.SampleLevel(S, float2(0.6, 2), 0)", texel(2, 0, 2)),
    ("Lines.Load(int3(1, 2, 0), 2)", texel(3, 0, 2)),
    (sizes("Lines", 2), [4, 3]),
    (
        "Sheets.SampleLevel(S, float3(0.3, 0.8, 2), 0, given(int2(1, -1)))",
        texel(2, 0, 2),
    ),
    ("Sheets.Load(int4(1, 0, 2, 0), int2(1, 1))", texel(2, 1, 2)),
    ("Sheets.GatherBlue(S, float3(0.5, 0.5, 1))", [1] * 4),
    (sizes("Sheets", 3), [4, 2, 3]),
    (sizes("Sheets", 4, "1, "), [2, 1, 3, 2]),
    ("Block.SampleLevel(S, float3(0.3, 0.8, 0.6), 0, int3(0, 0, 1))", texel(1, 1, 3)),
    ("Block[uint3(3, 1, 2)]", texel(3, 1, 2)),
    (sizes("Block", 3), [4, 2, 4]),
    ("Cube.SampleLevel(S, float3(0.1, -1, 0.1), 1).zw", [3, 1]),
    ("Cube.SampleGrad(S, float3(0.1, 0.1, -1), 0, 0).zw", [5, 0]),
    ("Cube.GatherBlue(S, float3(-1, 0, 0))", [1] * 4),
    (sizes("Cube", 3, "0, "), [2, 2, 2]),
    ("Cubes.SampleLevel(S, float4(0, 1, 0, 1), 0).z", 8),
    (sizes("Cubes", 3), [2, 2, 2]),
    ("Shadow.SampleCmpLevelZero(C, float3(1, 0, -0.9), 0.35)", 1),
    ("Shadow.SampleCmpLevelZero(C, float3(1, 0, 0.9), 0.35)", 0),
    ("Many.Load(int2(1, 1), given(3))", [1, 2, 3, 4]),
    ("Many.sample[2][uint2(0, 1)] + Many[uint2(1, 0)]", [2, 4, 6, 8]),
    ("Many.GetSamplePosition(given(1)) + 0.5", [0.875, 0.375]),
    (sizes("Many", 3), [2, 3, 4]),
    ("Manies.Load(int3(1, 1, 1), 0)", [1, 2, 3, 4]),
    (sizes("Manies", 4), [2, 3, 5, 4]),
]


@hlsl.at_each_level
def test_other_shapes(level, tmp_path):
    color = hlsl.numbers("f", 1, 2, 3, 4)
    textures = {
        "Texture1D Line": ramp("1D", (4,)),
        "Texture1DArray Lines": ramp("1DArray", (4,), 3),
        "Texture2DArray Sheets": ramp("2DArray", (4, 2), 3),
        "Texture3D Block": ramp("3D", (4, 2, 4)),
        "TextureCube Cube": ramp("Cube", (2, 2), 6),
        "TextureCubeArray Cubes": ramp("CubeArray", (2, 2), 12),
        "TextureCube<float> Shadow": depths("Cube", 6),
        "Texture2DMS<float4, 4> Many": vulkan.texture(
            color, "f4", "2D", (2, 3), samples=4
        ),
        "Texture2DMSArray<float4> Manies": vulkan.texture(
            color, "f4", "2DArray", (2, 3), 5, samples=4
        ),
    }
    resources = [(name, "texture", each) for name, each in textures.items()]
    check(tmp_path, [*resources, NEAREST, COMPARING], SHAPES, level)


@hlsl.at_each_level
def test_writing(level, tmp_path):
    flat = vulkan.image(hlsl.numbers("f", range(16)), "f4", 2, 2)
    block = vulkan.image(bytes(32), "i1", 2, 2, 2)
    sheets = vulkan.image_array(bytes(32), "I1", 2, 2, 2)
    resources = [
        ("RWTexture2D<float4> Flat", "rwtexture", flat),
        ("globallycoherent RWTexture3D<int> Block", "rwtexture", block),
        ("RWTexture2DArray<uint> Sheets", "rwtexture", sheets),
        ("RWTexture1D<float4> Line", "rwtexture", ramp("1D", (4,), levels=1)),
        ("RWTexture1DArray<float4> Lines", "rwtexture", ramp("1DArray", (4,), 3, 1)),
    ]
    cases = [
        (
            "Flat[uint2(0, 0)] = -1; Flat[given(uint2(1, 0))].gb += 10; "
            "Flat.Load(int2(1, 0))",
            [4, 15, 16, 7],
        ),
        (
            "if (given(1)) Flat[uint2(0, 1)] = given(50); "
            "else Flat[uint2(1, 1)] = given(60); Flat[uint2(1, 1)].w",
            15,
        ),
        (
            "Block[uint3(1, 0, 1)] = -3; Sheets[uint3(0, 1, 1)]++; "
            "Block.Load(int3(1, 0, 1))",
            -3,
        ),
        ("Line[given(2)].y = 9; Line.Load(2)", texel(2, 9)),
        ("Lines[uint2(1, 2)].w = 9; Lines.Load(int2(1, 2))", texel(1, 0, 2, 9)),
        (sizes("Flat", 2), [2, 2]),
        (sizes("Sheets", 3), [2, 2, 2]),
    ]
    check(tmp_path, resources, cases, level)
    assert flat.data == hlsl.numbers(
        "f", [-1] * 4, 4, 15, 16, 7, [50] * 4, range(12, 16)
    )
    assert block.data == hlsl.numbers("i", 0, 0, 0, 0, 0, -3, 0, 0)
    assert sheets.data == hlsl.numbers("I", 0, 0, 0, 0, 0, 0, 1, 0)


def plain(value):
    return vulkan.texture(hlsl.numbers("f", value), "f1", "2D", (1, 1))


CHOICES = """
struct Material { float scale; Texture2D<float> map; SamplerState state; };
float read(Texture2D<float> t, SamplerState s) { return t.SampleLevel(s, 0, 0); }
float shade(Material m) { return m.scale * read(m.map, m.state); }
Texture2D<float> pick(int i) { if (i) return A; return B; }
float last(Texture2D<float> list[3]) { return read(list[2], S); }
static Texture2D<float> Current = B;
"""


@hlsl.at_each_level
def test_choices_between_resources(level, tmp_path):
    first, second = (vulkan.buffer(bytes(8)) for _ in range(2))
    resources = [
        ("Texture2D<float> A", "texture", plain(1)),
        ("Texture2D<float> B", "texture", plain(2)),
        ("Texture2D<float> Row[3]", "texture", plain(10), plain(11), plain(12)),
        ("Texture2D<float> Open[]", "texture", plain(20), plain(21)),
        ("SamplerState States[2]", "sampler", NEAREST[2], LINEAR[2]),
        ("RWStructuredBuffer<int> First", "storage", first),
        ("RWStructuredBuffer<int> Second", "storage", second),
        (
            "RWStructuredBuffer<int> Both[2]",
            "storage",
            *(vulkan.buffer(hlsl.numbers("i", n)) for n in (30, 31)),
        ),
        NEAREST,
    ]
    cases = [
        ("read(Row[given(1)], States[given(1)])", 11),
        ("read(Open[NonUniformResourceIndex(given(1))], S)", 21),
        ("read(pick(given(0)), S) + 10 * read(pick(given(1)), S)", 12),
        (
            "Texture2D<float> t = A; for (int i = 0; i < given(2); "
            "++i) t = Row[i]; read(t, S)",
            11,
        ),
        (
            "Texture2D<float> own[3] = {B, Row[given(2)], A}; "
            "float2(read(own[given(1)], S), read(own[given(2)], S))",
            [12, 1],
        ),
        (
            "Material m; m.scale = 3; m.map = B; m.state = S; "
            "Material copy = m; shade(copy)",
            6,
        ),
        ("last(Row)", 12),
        (
            "Texture2D<float> own[3] = Row; Texture2D<float> copy[3]; "
            "copy = own; own = Row; last(copy) + last(own)",
            24,
        ),
        ("read(Current, S)", 2),
        (
            "RWStructuredBuffer<int> own[2] = {First, Second}; "
            "own[given(1)][0] = 5; own[given(0)][1] = 6; Both[given(1)][0]",
            31,
        ),
        (
            "if (given(1)) First[0] = WaveActiveSum(7); "
            "else Second[1] = WaveActiveSum(8); 0",
            0,
        ),
    ]
    check(tmp_path, resources, cases, level, head=CHOICES)
    assert (first.data, second.data) == (
        hlsl.numbers("i", 7, 6),
        hlsl.numbers("i", 5, 0),
    )


@hlsl.at_each_level
@pytest.mark.parametrize(
    "read, instruction",
    [
        ("T.Sample(S, 0, 0, 1, s)", "SampleImplicitLod"),
        ("T.SampleLevel(S, 0, 0, 0, s)", "SampleExplicitLod"),
        ("T.SampleCmp(C, 0, 0, 0, 1, s)", "SampleDrefImplicitLod"),
        ("T.SampleCmpLevelZero(C, 0, 0, 0, s)", "SampleDrefExplicitLod"),
        ("T.GatherBlue(S, 0, 0, s)", "Gather"),
        ("T.GatherCmp(C, 0, 0, 0, s)", "DrefGather"),
        ("T.Load(0, 0, s)", "Fetch"),
        ("W.Load(0, s)", "Read"),
    ],
)
def test_status_of_a_read(read, instruction, level, tmp_path):
    """Lavapipe crashes on these, unless the image is sparse."""
    text = f"""Texture2D T; RWTexture2D<int4> W; SamplerState S;
      SamplerComparisonState C;
    float4 main() : SV_Target {{ uint s; float4 x = {read};
      return x * CheckAccessFullyMapped(s); }}"""
    module = hlsl.assembly(tmp_path, text, level, stage="ps")
    assert f"OpImageSparse{instruction} " in module
    assert "OpImageSparseTexelsResident" in module


def test_exchange_of_a_float_texel(tmp_path):
    text = """RWTexture2D<float> T;
    float main() : SV_Target { float old; InterlockedExchange(T[0], 1, old);
      return old; }"""
    assert "OpAtomicExchange %float" in hlsl.assembly(tmp_path, text, stage="ps")


@pytest.mark.parametrize(
    "declaration, flags, expected",
    [
        ("RWTexture2D<float4> T", [], "2D 2 0 0 2 Rgba32f"),
        ("RWTexture2D<uint2> T", [], "Rg32ui"),
        ("RWTexture2D<float3> T", [], "Unknown"),
        ("RWTexture2D<half4> T", ["-enable-16bit-types"], "Rgba16f"),
        ("RWTexture2D<unorm float4> T", [], "Unknown"),
        ("RWTexture2D<float4> T", ["-fspv-use-unknown-image-format"], "Unknown"),
        ('[[vk::image_format("rgba8")]] RWTexture2D<float4> T', [], "Rgba8\n"),
        ('[[vk::image_format("r11g11b10f")]] RWBuffer<float3> T', [], "R11fG11fB10f"),
        ("globallycoherent RWTexture2D<int> T", [], "OpDecorate %T Coherent"),
    ],
)
def test_declaration(declaration, flags, expected, tmp_path):
    text = f"{declaration}; [numthreads(1, 1, 1)] void main() {{ T[0] = 1; }}"
    assert expected in hlsl.assembly(tmp_path, text, *flags)


def test_inputs_of_a_subpass(tmp_path):
    text = """[[vk::input_attachment_index(2)]] SubpassInput Color;
    [[vk::input_attachment_index(3)]] SubpassInputMS<int4> Many;
    float4 main() : SV_Target { return Color.SubpassLoad() + Many.SubpassLoad(1); }"""
    module = hlsl.assembly(tmp_path, text, stage="ps")
    assert "%Color InputAttachmentIndex 2" in module
    assert "%Many InputAttachmentIndex 3" in module
    assert "SubpassData 2 0 1 2 Unknown" in module and "Sample %uint_1" in module


@pytest.mark.parametrize(
    "code, message",
    [
        ("T.Sample(S, 0)", "only a pixel shader can sample without a level"),
        ("T.SampleLevel(S, 0, 1, (int2)Out[1].xy)", "has to be a constant"),
        ("Block.Gather(S, 0)", "only a 2D texture or a cube"),
        ("0; InterlockedAdd(Bytes[0], 1)", "needs an image of one integer"),
        ("0; T[0] = 1", "error: "),
    ],
)
@hlsl.at_each_level
def test_errors(code, message, level, tmp_path):
    text = f"""Texture2D T; Texture3D Block; SamplerState S;
    [[vk::image_format("r8ui")]] RWTexture2D<uint> Bytes;
      RWStructuredBuffer<float4> Out;
    [numthreads(1, 1, 1)] void main() {{ Out[0] = {code}; }}"""
    assert message in hlsl.refusal(tmp_path, text, level)
