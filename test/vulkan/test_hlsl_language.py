"""HLSL that clang 22 alone would refuse or get wrong."""

import itertools
import re

import hlsl
import pytest
import vulkan
from hlsl import numbers

pytestmark = hlsl.needs_22
MAIN = "[numthreads(1, 1, 1)] void main() {}"


@hlsl.at_each_level
def test_members_after_a_short_one(level, tmp_path):
    head = """struct Mixed { uint16_t a; float4 b; };
      struct Nested { uint16_t a; Mixed b[2]; };
      struct Derived : Mixed { uint16_t c; float2 d; };
      template <class T> struct Pair { uint16_t a; T b; };
      groupshared Mixed Shared[2];
      static Mixed Table[2] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};"""
    cases = [
        ("uint3(sizeof(Mixed), sizeof(Nested), sizeof(Pair<double>))", [20, 44, 16]),
        ("Table[given(1)].b[given(2)]", 9),
        ("Nested n = {0, Table}; n.b[given(1)].b[given(1)]", 8),
        ("Nested n = (Nested)given(3); n.b[given(1)].b[given(3)] + n.a", 6),
        ("float list[5] = (float[5])Table[given(1)]; list[given(1)]", 7),
        ("Shared[1] = Table[0]; Shared[given(1)].b[given(0)]", 2),
        ("Derived d[2] = {Table[0], 1, 2, 3, Table[1], 4, 5, 6}; d[given(1)].d.y", 6),
        ("Pair<float2> p[2] = {1, 2, 3, 4, 5, 6}; p[given(1)].b[given(0)]", 5),
    ]
    hlsl.check(tmp_path, cases, level, "-enable-16bit-types", head=head)


@hlsl.at_each_level
def test_matrices(level, tmp_path):
    head = (
        "struct Own { float _44; matrix m; }; float2x2 same(float2x2 m) { return m; }"
    )
    cases = [
        ("m * m", [1, 4, 9, 16]),
        ("float2x2 k = m; k *= m; k", [1, 4, 9, 16]),
        ("(int2x2)m * (int2x2)m", [1, 4, 9, 16]),
        ("(float2x2)1", [1] * 4),
        ("(float2x2)given(3)", [3] * 4),
        ("float2x2 k = 2; k", [2] * 4),
        ("int2x2 k = given(2.5); k", [2] * 4),
        ("float2x2 k; k = given(true); k", [1] * 4),
        ("float2(m._m01, m._21)", [2, 3]),
        ("m._m11_m00_m10", [4, 1, 3]),
        ("2 * same(m)._12_21.yx", [6, 4]),
        (
            "float2x2 k[2] = {m, m}; k[1]._m00_m11 = m._12_21 * 5; "
            "k[1]._m01 += 1; k[1]",
            [10, 3, 3, 15],
        ),
        ("Own own; own._44 = 7; own.m = 1; own._44 + own.m._m33", 8),
        ("float2x2 k = {m}; k", [1, 2, 3, 4]),
        ("float4 v = {m}; v", [1, 2, 3, 4]),
        ("float4(m)", [1, 2, 3, 4]),
        ("(float2x2)given(float4(1, 2, 3, 4))", [1, 2, 3, 4]),
        ("(float4)m", [1, 2, 3, 4]),
        ("struct S { float a; float2x2 m; }; S s = {0, m}; s.m", [1, 2, 3, 4]),
        ("struct S { float a; float2x2 m; }; S s = (S)2; s.m", [2] * 4),
        (
            "struct S { float2x3 m; }; float list[6] = {1, 2, 3, 4, 5, 6}; ((S)list).m",
            range(1, 7),
        ),
        ("float3x2 k = {wide}; k", range(1, 7)),
        ("wide[1].y", 5),
        ("wide[given(1)].zx", [6, 4]),
        ("(wide[0].zyx).yx", [2, 3]),
        ("wide[1].xxyz", [4, 4, 5, 6]),
        ("float4(wide[1].zy, wide[0].x, wide[0][given(2)])", [6, 5, 1, 3]),
        ("float2x3(wide[1], wide[0])", [4, 5, 6, 1, 2, 3]),
        ("transpose(wide)[2].yx", [6, 3]),
        (
            "float2x3 k = wide; int row = given(0); k[row++].zx = int2(7, 8); "
            "k[row].yz *= 2; k[0].y++; k",
            [8, 3, 7, 4, 10, 12],
        ),
        (
            "float2x3 k = wide; if (given(1)) k[1].xy = k[1].yx; k[0] = 1; k",
            [1, 1, 1, 5, 4, 6],
        ),
        ("float2x3 k = wide; sincos(0, k[0], k[1][1]); k", [0, 0, 0, 4, 1, 6]),
    ]
    start = "float2x2 m = given(float2x2(1, 2, 3, 4));"
    start += "float2x3 wide = given(float2x3(1, 2, 3, 4, 5, 6));"
    hlsl.check(tmp_path, cases, level, head=head, start=start)


@hlsl.at_each_level
@pytest.mark.parametrize(
    "rows, columns", list(itertools.product(range(1, 5), repeat=2))
)
def test_each_shape_of_matrix(rows, columns, level, tmp_path):
    m = [[10 * r + c + 1 for c in range(columns)] for r in range(rows)]
    own, last = f"float{rows}x{columns}", f"given({rows - 1})"
    listed = ", ".join(map(str, itertools.chain(*m)))
    start = f"{own} m = given({own}({listed}));"
    cases = [
        (f"({kind}{r}x{c})m", [row[:c] for row in m[:r]])
        for kind in ("float", "int")
        for r, c in itertools.product(range(1, rows + 1), range(1, columns + 1))
    ]
    changed = [*m[:-1], [7] * columns]
    cases += [
        ("(float)m", 1),
        (f"static const {own} k = {{{listed}}}; k[{last}]", m[-1]),
        (f"int{rows}x1 k = transpose(transpose(m)); k", [row[0] for row in m]),
        (f"m[{last}][given({columns - 1})]", m[-1][-1]),
        (f"{own} k = m; k[{last}] = 7; k", changed),
        (f"{own} k = m; k[{rows - 1}] = 3; k[{rows - 1}] += 4; k", changed),
        (f"{own} k = m; k[{last}][given(0)] = 7; k[{rows - 1}]", [7, *m[-1][1:]]),
        ("(2 * m - m + 1) / 2", [(x + 1) / 2 for x in hlsl.flatten(m)]),
        (f"mul(m, (float{columns})1)", list(map(sum, m))),
        (f"mul((float{rows})1, m)", list(map(sum, zip(*m)))),
    ]
    hlsl.check(tmp_path, cases, level, start=start)


@hlsl.at_each_level
def test_words_of_hlsl_as_names(level, tmp_path):
    head = """static float step = 2, distance = 3, sv_x = 4;
    struct Buffer2 { float sample[2][2]; float linear; };
    float lerp(Buffer2 b) { return b.linear; }
    float saturate(float x) { return 9; }"""
    cases = [
        ("step * distance", 6),
        ("float sample = 1, centroid = 2, vector = 3; sample * centroid + vector", 5),
        ("given(0) ? step : sv_x", 4),
        ("Buffer2 b = {1, 2, 3, 4, 5}; b.sample[1][0] + lerp(b) + lerp(0, 2, 0.5)", 9),
        ("saturate(0.5f)", 9),
        ("min(given(3), 1.#INF)", 3),
        ("enum Kind { A, B }; max(A, B)", 1),
    ]
    hlsl.check(tmp_path, cases, level, head=head)


@hlsl.at_each_level
def test_conversions_and_calls(level, tmp_path):
    head = """void test(float2 v, out bool2 each, inout bool any) { each = v > 1;
      any |= each.y; }
    struct Base { int a; };
    struct Derived : Base { int b; };
    template <class T> struct Box {
      T value;
      template <class U> U as() { return (U)value; }
      T plus(int n) { return value + n; }
      T plus(float2 n) { return plus(1) + as<int>(); }
    };"""
    cases = [
        (
            "bool2 each; bool any = false; test(v.xy, each, any); int3(each, any)",
            [0, 1, 1],
        ),
        ("int3 i = v; i *= 1.5; i", [1, 3, 4]),
        (
            "uint3 u[1] = {v}; int n = 0; u[n++].zy -= v.xy / 4; uint4(u[0], n)",
            [1, 1, 2, 1],
        ),
        ("float3 f = v; f++; f.xy--; f", [1, 2, 4]),
        ("Derived d = {1, 2}, e; e = d; int2(e.a, e.b)", [1, 2]),
        ("Box<float> box = {2.5}; box.plus(v.xy)", 5.5),
    ]
    start = "float3 v = given(float3(1, 2, 3));"
    hlsl.check(tmp_path, cases, level, head=head, start=start)


@hlsl.at_each_level
def test_assigning_structs_with_a_base_and_a_resource(level, tmp_path):
    head = """[[vk::binding(0)]] StructuredBuffer<float> First;
    [[vk::binding(1)]] StructuredBuffer<float> Second;
    struct Base { StructuredBuffer<float> inherited; int a; };
    template <class T> struct Derived : Base { StructuredBuffer<float> own; T b[2]; };
    struct Outer { Derived<int> parts[2]; };
    struct Fixed : Base { const int never_assigned; };
    Derived<int> make(int n) {
      Derived<int> d;
      d.inherited = First; d.own = Second; d.a = n; d.b[0] = 0; d.b[1] = 2 * n;
      return d;
    }"""
    body = """Outer from, to;
    from.parts[0] = make(given(3)); from.parts[1] = make(given(4));
    to = from;
    put(to.parts[1].inherited[0]); put(to.parts[1].own[0]);
    put(to.parts[0].a); put(to.parts[1].b[1]);"""
    bindings = [(n, "storage", vulkan.buffer(numbers("f", 10 + n))) for n in (0, 1)]
    assert hlsl.run(tmp_path, head, body, level, bindings=bindings) == [10, 11, 3, 8]


CONSTANTS = """
struct Empty {};
struct Base { float first; };
struct Light : Base { float3 color; Empty none; uint low : 4; uint high : 28;
  float power() { return first * color.z; } };
struct Plain { float a; float2 b; };
float sum(Plain p) { return p.a + p.b.y; }
float first(ConstantBuffer<Plain> p) { return p.a; }
[[vk::binding(0)]] cbuffer Lights { Light lights[2]; bool flag; };
ConstantBuffer<Plain> One : register(b1);
[[vk::binding(2)]] ConstantBuffer<Plain> Several[2];
tbuffer Table : register(t3) { float entries[3]; };
uniform Plain Loose;
[[vk::push_constant]] ConstantBuffer<Plain> Pushed;
"""


@hlsl.at_each_level
def test_structs_of_constants(level, tmp_path):
    lights = b"".join(
        numbers("f", n, 0, 0, 0, 1, 2, 3 + n) + numbers("I", 0x125 + n) for n in (1, 2)
    )
    bindings = [
        (0, "uniform", vulkan.buffer(lights + numbers("I", 1, 0, 0, 0))),
        (1, "uniform", vulkan.buffer(numbers("f", 1, 2, 3, 0))),
        *((2, "uniform", vulkan.buffer(numbers("f", n, 0, 2 * n, 0))) for n in (4, 5)),
        (3, "storage", vulkan.buffer(numbers("f", 6, 7, 8))),
        (4, "uniform", vulkan.buffer(numbers("f", 10, 20, 30, 0))),
    ]
    cases = [
        ("Light own = lights[given(1)]; float4(own.color, own.first)", [1, 2, 5, 2]),
        ("lights[given(0)].power()", 4),
        ("uint3(lights[1].low, lights[given(1)].high, flag)", [7, 0x12, 1]),
        ("sum(One) + first(One) + One.b.x", 7),
        ("sum(Several[given(1)]) + Several[0].b.y", 23),
        ("entries[given(2)]", 8),
        ("Plain own = (Plain)Loose; sum(own)", 40),
        ("sum(Pushed)", 400),
        ("given(0) ? One.a : Loose.a", 10),
    ]
    push = numbers("f", 100, 200, 300)
    hlsl.check(tmp_path, cases, level, head=CONSTANTS, bindings=bindings, push=push)


@hlsl.at_each_level
def test_order_of_matrices(level, tmp_path):
    head = """typedef row_major float2x2 ByRows;
    struct Inner { row_major float2x2 m; };
    [[vk::binding(0)]] cbuffer All {
      float2x2 plain; row_major float2x2 rows; ByRows named[1]; Inner inner;
    #pragma pack_matrix(row_major)
      float2x2 after; column_major float2x2 columns;
    };"""
    data = vulkan.buffer(numbers("f", [1, 2, 0, 0, 3, 4, 0, 0] * 6))
    cases = [(name, [1, 3, 2, 4]) for name in ("plain", "columns")]
    cases += [(name, [1, 2, 3, 4]) for name in ("rows", "named[0]", "inner.m", "after")]
    cases += [("rows[given(1)][given(0)]", 3)]
    hlsl.check(tmp_path, cases, level, head=head, bindings=[(0, "uniform", data)])


@hlsl.at_each_level
def test_byte_buffers(level, tmp_path):
    head = """struct S { float3 a; uint b; float2x2 m; };
    [[vk::binding(0)]] ByteAddressBuffer In; [[vk::binding(1)]] RWByteAddressBuffer Out;
    [[vk::binding(2)]] RWByteAddressBuffer Wide;"""
    out, wide = vulkan.buffer(bytes(80)), vulkan.buffer(numbers("Q", 0, 1 << 40))
    bindings = [
        (0, "storage", vulkan.buffer(numbers("f", range(16)))),
        (1, "storage", out),
        (2, "storage", wide),
    ]
    cases = [
        ("asfloat(In.Load(given(8)))", 2),
        (
            "asfloat(uint4(In.Load2(4), In.Load3(12).z, In.Load4(given(20)).w))",
            [1, 2, 5, 8],
        ),
        ("In.Load<float3>(4)", [1, 2, 3]),
        (
            "S s = In.Load<S>(given(4)); Out.Store(48, s); "
            "float3(s.a.z, asfloat(s.b), s.m._m01)",
            [3, 4, 7],
        ),
        ("uint size; In.GetDimensions(size); size", 64),
        (
            "Out.Store(0, 1); Out.Store2(4, 2); Out.Store3(12, 3); "
            "Out.Store4(given(24), 4); Out.Store<float>(40, 1); Out.Load(20)",
            3,
        ),
        (
            "float old; Out.InterlockedExchangeFloat(40, 2, old); "
            "Out.InterlockedCompareStoreFloatBitwise(40, 2, 0); "
            "Out.InterlockedCompareStore(44, 0, 5); old",
            1,
        ),
        (
            "uint64_t old; Wide.InterlockedAdd64(8, 1, old); "
            "Wide.InterlockedOr64(8, 6); Wide.InterlockedAnd64(8, ~2ul); "
            "Wide.InterlockedXor64(8, 8); old",
            1 << 40,
        ),
        (
            "uint64_t old; Wide.InterlockedMax64(0, 9); "
            "Wide.InterlockedMin64(0, 7); Wide.InterlockedCompareStore64(0, "
            "7, 3); Wide.InterlockedCompareExchange64(0, 3, 4, old); "
            "Wide.InterlockedExchange64(0, old + 1, old); old",
            4,
        ),
    ]
    hlsl.check(tmp_path, cases, level, head=head, bindings=bindings)
    assert out.data == numbers("I", 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 0, 5) + numbers(
        "f", range(1, 9)
    )
    assert wide.data == numbers("Q", 4, (1 << 40) + 13)


@hlsl.at_each_level
def test_a_buffer_shows_its_members(level, tmp_path):
    text = """struct Light { float3 place; float reach; float weights[2]; };
    cbuffer Scene { float time; float3 eye; float3x3 turn; Light lights[4]; };
    RWStructuredBuffer<Light> Out;
    [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
      uint n = 3;
      for (uint k = 0; k < 3; ++k) if (Out[k].reach > time) { n = k; break; }
      Out[n].place = mul(turn, eye) * (i ? time : lights[1].reach);
      Out[n].weights[i] = lights[n].weights[i];
    }"""
    module = hlsl.assembly(tmp_path, text, level)
    names = {
        (s, i): name
        for s, i, name in re.findall(r'OpMemberName (\S+) (\d+) "(\w+)"', module)
    }
    offsets = {
        (names.get((s, i)), int(at))
        for s, i, at in re.findall(r"OpMemberDecorate (\S+) (\d+) Offset (\d+)", module)
    }
    assert offsets == {
        ("time", 0),
        ("eye", 4),
        ("turn", 16),
        ("lights", 64),
        ("place", 0),
        ("reach", 12),
        ("weights", 16),
        (None, 0),
    }
    assert sorted(map(int, re.findall(r"ArrayStride (\d+)", module))) == [4, 16, 32, 48]
    assert "MatrixStride 16" in module and "%Scene Block" in module.replace("_0", "")


@hlsl.at_each_level
def test_printf(level, tmp_path):
    text = r"""void main(float3 v : V, bool b : B) { printf("%v3f %d\n", v, b); }"""
    module = hlsl.assembly(tmp_path, text, level, stage="vs")
    assert 'OpExtInstImport "NonSemantic.DebugPrintf"' in module
    text = re.search(r'(%\w+) = OpString "%v3f %d\n"', module)[1]
    assert re.search(rf"OpExtInst %void \S+ \S+ {text} %\w+ %\w+\n", module)


def test_only_an_input_is_evaluated(tmp_path):
    text = (
        "float main(float x : X) : SV_Target { "
        "return EvaluateAttributeCentroid(x + 1); }"
    )
    assert "has to be an input" in hlsl.refusal(tmp_path, text, stage="ps")


def test_precise(tmp_path):
    text = (
        "float main(float3 v : V) : SV_Target {{ {} float x = v.x * v.y + v.z; "
        "return x; }}"
    )
    assert "NoContraction" not in hlsl.assembly(tmp_path, text.format(""), stage="ps")
    assert (
        hlsl.assembly(tmp_path, text.format("precise"), stage="ps").count(
            "NoContraction"
        )
        == 2
    )


def test_initializer_of_a_constant(tmp_path):
    result, _ = hlsl.attempt(tmp_path, f"const float Pi = 3.14;\n{MAIN}")
    assert "1:13: warning: the host gives 'Pi' its value" in result.stderr
    assert result.returncode == 0


@pytest.mark.parametrize(
    "text, message",
    [
        (
            "float2x2 f(float2x3 a, float3x2 b) { return a * b; }",
            "1:47: error: * multiplies number by number",
        ),
        ("StructuredBuffer<row_major float2x2> B;", "put the matrix into a struct"),
        ("#pragma pack_matrix(rows)", "pack_matrix takes"),
        ("groupshared int x = 1;", "cannot have an initializer"),
        ('[[vk::image_format("rgb9")]] RWTexture2D<float4> T;', "'rgb9' is no format"),
        ("SubpassInput S;", "needs a vk::input_attachment_index"),
        ("RasterizerOrderedBuffer<float> B;", "are not supported"),
        ("struct S { Texture2D t; }; S s;", "declare the resource on its own"),
        (
            "float2 f(float3x3 m) { return m[0].xy = 1; }",
            "1:31: error: clang 22 cannot use a swizzle",
        ),
        ("int2 f(bool2 b) { return b + b; }", "cast the bools to integers"),
        ("float2x2 f(int2x2 m) { return m * 0.5; }", "cast the matrix to floats"),
        ("float f(float1 a, float2 b) { return dot(a * b, 1); }", "use the one lane"),
        ("ConstantBuffer<", "error: "),
        ("Texture2D t; void f() { t.mips[", "error: "),
        ("void f() { ._m00_m11 = ", "error: "),
    ],
)
def test_errors(text, message, tmp_path):
    assert message in hlsl.refusal(tmp_path, f"{text}\n{MAIN}")
