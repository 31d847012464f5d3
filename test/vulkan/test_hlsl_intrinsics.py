"""Each function of hlsl.h that computes a value gives what the host computes."""

import itertools
import math
import operator
import re
import struct
from functools import reduce

import hlsl
import pytest
import vulkan
from compiler import run
from spirv_series.paths import CLANG, ROOT

pytestmark = hlsl.needs_22
FRACTIONS = [0.125, 0.3125, 0.75, 0.875]
SIGNED = [-2.5, -0.25, 0.5, 3.75]
OTHERS = [1.5, -0.25, 2, -1.25]
WHOLE = [-7, 0, 12, 0x40000100]
WORDS = [1, 0, 0x80000010, 0xF0F0]
SPECIAL = "asfloat(given(uint4(0x7f800000, 0xff800000, 0x7fc00000, 0x3f800000)))"


def clamp(x, low, high):
    return min(max(x, low), high)


def smoothstep(low, high, x):
    t = clamp((x - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def dot(a, b):
    return sum(map(operator.mul, a, b))


def product(a, b):
    return [[dot(row, column) for column in zip(*b)] for row in a]


def determinant(m):
    minors = ([row[:i] + row[i + 1 :] for row in m[1:]] for i in range(len(m)))
    terms = ((-1) ** i * m[0][i] * determinant(each) for i, each in enumerate(minors))
    return sum(terms) if m else 1


def recast(value, source, target):
    return struct.unpack(target, struct.pack(source, value))[0]


def literal(kind, values):
    listed = values if "int" in kind else hlsl.flatten(values)
    return f"given({kind}({', '.join(map(str, listed))}))"


# The name, the type of its arguments, its meaning for one lane, and arguments.
LANEWISE = [
    *(
        (name, "float", getattr(math, name), FRACTIONS)
        for name in ["acos", "asin", "log", "log10", "log2", "sqrt"]
    ),
    *(
        (name, "float", getattr(math, name), SIGNED)
        for name in [
            "atan",
            "ceil",
            "cos",
            "cosh",
            "degrees",
            "exp",
            "floor",
            "radians",
            "sin",
            "sinh",
            "tan",
            "tanh",
            "trunc",
        ]
    ),
    ("abs", "float", abs, SIGNED),
    ("abs", "int", abs, WHOLE),
    ("abs", "uint", abs, WORDS),
    ("exp2", "float", lambda x: 2**x, SIGNED),
    ("frac", "float", lambda x: x % 1, SIGNED),
    ("rcp", "float", lambda x: 1 / x, SIGNED),
    ("round", "float", round, SIGNED),
    ("rsqrt", "float", lambda x: x**-0.5, FRACTIONS),
    ("saturate", "float", lambda x: clamp(x, 0, 1), SIGNED),
    ("sqrt", "int", math.sqrt, [4, 9, 0, 2]),
    ("sqrt", "double", math.sqrt, FRACTIONS),
    ("rcp", "double", lambda x: 1 / x, SIGNED),
    ("saturate", "double", lambda x: clamp(x, 0, 1), SIGNED),
    ("sign", "float", lambda x: (x > 0) - (x < 0), [-2, 0, 0.5, 3]),
    ("sign", "int", lambda x: (x > 0) - (x < 0), WHOLE),
    ("sign", "uint", lambda x: x > 0, WORDS),
    ("atan2", "float", math.atan2, SIGNED, OTHERS),
    ("fmod", "float", math.fmod, SIGNED, OTHERS),
    ("ldexp", "float", lambda x, y: x * 2**y, SIGNED, OTHERS),
    ("pow", "float", pow, FRACTIONS, OTHERS),
    ("step", "float", operator.le, SIGNED, OTHERS),
    ("max", "float", max, SIGNED, OTHERS),
    ("min", "float", min, SIGNED, OTHERS),
    ("max", "int", max, WHOLE, [1, -1, 20, 3]),
    ("min", "uint", min, WORDS, [2, 2, 2, 2]),
    ("min", "int64_t", min, WHOLE, [1, -1, 20, 3]),
    ("clamp", "float", clamp, SIGNED, [-1] * 4, FRACTIONS),
    ("clamp", "int", clamp, WHOLE, [-1] * 4, [5] * 4),
    ("clamp", "uint", clamp, WORDS, [1] * 4, [5] * 4),
    ("fma", "double", lambda x, y, z: x * y + z, SIGNED, OTHERS, FRACTIONS),
    ("mad", "float", lambda x, y, z: x * y + z, SIGNED, OTHERS, FRACTIONS),
    ("mad", "int", lambda x, y, z: x * y + z, WHOLE, [2, 3, -4, 1], [5] * 4),
    ("lerp", "float", lambda x, y, t: x + t * (y - x), SIGNED, OTHERS, FRACTIONS),
    ("smoothstep", "float", smoothstep, [-1] * 4, [2] * 4, SIGNED),
    ("countbits", "uint", int.bit_count, WORDS),
    ("countbits", "uint64_t", int.bit_count, [1 << 40, 7, 0, (1 << 50) - 1]),
    ("reversebits", "uint", lambda x: int(f"{x:032b}"[::-1], 2), WORDS),
    ("firstbitlow", "uint", lambda x: ((x & -x).bit_length() - 1) % 2**32, WORDS),
    ("firstbithigh", "uint", lambda x: (x.bit_length() - 1) % 2**32, WORDS),
    ("firstbithigh", "int", lambda x: (max(x, ~x).bit_length() - 1) % 2**32, WHOLE),
    ("asuint", "float", lambda x: recast(x, "f", "I"), SIGNED),
    ("asint", "float", lambda x: recast(x, "f", "i"), SIGNED),
    ("asint", "uint", lambda x: recast(x, "I", "i"), WORDS),
    (
        "asfloat",
        "uint",
        lambda x: recast(x, "I", "f"),
        [0x3F800000, 0xC0200000, 0, 0x42000000],
    ),
    ("f32tof16", "float", lambda x: recast(x, "e", "H"), SIGNED),
    (
        "f16tof32",
        "uint",
        lambda x: recast(x & 0xFFFF, "H", "e"),
        [0x3C00, 0x1C100, 0, 0x3555],
    ),
]


@hlsl.at_each_level
@pytest.mark.parametrize("shape", ["", "1", "3", "4", "2x2"])
def test_lane_by_lane(shape, level, tmp_path):
    count = math.prod(map(int, shape.split("x"))) if shape else 1
    cases = []
    for name, kind, meaning, *columns in LANEWISE:
        # The last lanes, so that a number alone is not always the first.
        own = [column[-count:] for column in columns]
        arguments = ", ".join(literal(kind + shape, each) for each in own)
        cases.append((f"{name}({arguments})", list(map(meaning, *own))))
    for exact in False, True:
        chosen = [c for c in cases if exact == all(isinstance(v, int) for v in c[1])]
        hlsl.check(tmp_path, chosen, level, tolerance=0 if exact else 2e-4)


A, B, N = [1, -2, 2], [0.5, 4, -3], [0, 0.6, 0.8]
WIDE, TALL = [[1, 2, 3], [4, 5, 7]], [[2, -1], [0, 3], [5, 1]]
SQUARE = [[2, 1, 0, 3], [1, -3, 2, 1], [4, 0, 1, -2], [0, 5, 2, 1]]
CORNER = [row[:3] for row in SQUARE[:3]]
INCIDENT = [0.6, -0.8, 0]
BENT = 0.5 * dot(N, INCIDENT) + math.sqrt(1 - 0.25 * (1 - dot(N, INCIDENT) ** 2))
VALUES = f"""float3 a = {literal("float3", A)}, b = {literal("float3", B)};
float3 n = {literal("float3", N)};
float2x3 wide = {literal("float2x3", WIDE)};
  float3x2 tall = {literal("float3x2", TALL)};
float4x4 square = {literal("float4x4", SQUARE)};
"""
GEOMETRY = [
    ("dot(a, b)", dot(A, B)),
    ("dot((int3)a, 2)", 2),
    ("dot((double3)a, (double3)b)", dot(A, B)),
    ("dot(a.y, b.y)", -8),
    ("length(a)", 3),
    ("length(a.y)", 2),
    ("distance(a, b)", math.dist(A, B)),
    ("normalize(a)", [x / 3 for x in A]),
    ("cross(a, b)", [-2, 4, 5]),
    ("reflect(a, n)", [x - 2 * dot(A, N) * y for x, y in zip(A, N)]),
    (
        f"refract({literal('float3', INCIDENT)}, n, 0.5)",
        [0.5 * x - BENT * y for x, y in zip(INCIDENT, N)],
    ),
    ("faceforward(n, a, b)", N),
    ("faceforward(n, a, a)", [-x for x in N]),
    ("lit(b.x, b.x, 2)", [1, 0.5, 0.25, 1]),
    ("lit(a.y, b.x, 2)", [1, 0, 0, 1]),
    ("dst(square[0], square[1])", [1, -3, 0, 1]),
    ("transpose(wide)", list(zip(*WIDE))),
    ("mul(wide, a)", [dot(row, A) for row in WIDE]),
    ("mul(a, tall)", product([A], TALL)),
    ("mul(wide, tall)", product(WIDE, TALL)),
    ("mul(tall, wide)", product(TALL, WIDE)),
    ("mul(square, square)", product(SQUARE, SQUARE)),
    ("mul((float3x3)square, a)", [dot(row, A) for row in CORNER]),
    ("mul((int2x3)wide, (int3)a)", [dot(row, A) for row in WIDE]),
    ("mul(a, b)", dot(A, B)),
    ("mul(2, a)", [2 * x for x in A]),
    ("mul(wide, 2)", [2 * x for x in hlsl.flatten(WIDE)]),
    ("determinant((float2x2)square)", -7),
    ("determinant((float3x3)square)", determinant(CORNER)),
    ("determinant(square)", determinant(SQUARE)),
    (
        "float3 s, c; sincos(a, s, c); s + 2 * c",
        [math.sin(x) + 2 * math.cos(x) for x in A],
    ),
    (
        "float whole; float part = modf(a.y - b.x, whole); float2(whole, part)",
        [-2, -0.5],
    ),
    (
        "float3 e; float3 m = frexp(b, e); float2x3(m, e)",
        list(zip(*map(math.frexp, B))),
    ),
    ("max(a, 0)", [1, 0, 2]),
    ("pow(b.y, 2)", 16),
    ("pow(abs(b), 5)", [abs(x) ** 5 for x in B]),
    ("float2(pow(b.x, -6), pow(b.y, given(3)))", [64, 64]),
    ("lerp(0, a, b.x)", [x / 2 for x in A]),
    ("clamp(wide, 2, 4.5)", [2, 2, 3, 4, 4.5, 4.5]),
    ("min(square[0], a.xy)", [1, -2]),
]
BITS = [
    ("all(a)", 1),
    ("all(a > 0)", 0),
    ("any(a < 0)", 1),
    ("any(a.x - 1)", 0),
    ("int2(all(square), any(square))", [0, 1]),
    ("and(a > 0, b > 0)", [1, 0, 0]),
    ("or(a > 1, b > 1)", [0, 1, 1]),
    ("select(a > 0, a, b)", [1, 4, 2]),
    ("select(a.y > 0, a, b)", B),
    ("select(a > 0, 1, 2.5)", [1, 2.5, 1]),
    (f"isinf({SPECIAL})", [1, 1, 0, 0]),
    (f"isnan({SPECIAL})", [0, 0, 1, 0]),
    (f"isfinite({SPECIAL})", [0, 0, 0, 1]),
    (f"isnan({SPECIAL}.z)", 1),
    ("min(a.z, asfloat(0x7f800000))", 2),
    ("asdouble(given(0u), given(0x40040000u))", 2.5),
    ("asdouble(given(uint2(0, 0)), uint2(0x3ff00000, 0xc0000000))", [1, -2]),
    ("uint2 w; asuint((double)a.y, w.x, w.y); w", [0, 0xC0000000]),
    (
        "uint2 low, high; asuint((double2)a.xy, low, high); high",
        [0x3FF00000, 0xC0000000],
    ),
    ("AddUint64(given(uint4(0xffffffff, 1, 2, 3)), uint4(2, 4, 1, 1))", [1, 6, 3, 4]),
    ("D3DCOLORtoUBYTE4(given(float4(0, 0.5, 1, 0.25)))", [255, 127, 0, 63]),
    ("dot2add((half2)a.xy, (half2)b.xy, 10)", 2.5),
    ("dot4add_i8packed(given(0xff020304u), 0x05060708u, 100)", 100 - 5 + 12 + 21 + 32),
    ("dot4add_u8packed(given(0xff020304u), 0x05060708u, 100)", 100 + 1275 + 65),
    ("unpack_s8s32(given(0xff028003u))", [3, -128, 2, -1]),
    ("unpack_u8u32(given(0xff028003u))", [3, 128, 2, 255]),
    ("pack_u8(given(uint4(1, 2, 0x103, 4)))", 0x04030201),
    ("pack_s8(given(int4(1, -2, 3, -4)))", 0xFC03FE01),
    ("pack_clamp_u8(given(int4(1, -2, 300, 4)))", 0x04FF0001),
    ("pack_clamp_s8(given(int4(1, -200, 300, 4)))", 0x047F8001),
    (
        "msad4(given(0x01000305u), uint2(0x04030201, 0x08070605), uint4(0, "
        "10, 20, 30))",
        [4 + 1 + 3, 13 + 0 + 4, 22 + 1 + 5, 31 + 2 + 6],
    ),
]
NARROW = [
    ("asuint16((half3)a)", [recast(x, "e", "H") for x in A]),
    ("asint16((half)a.y)", recast(-2, "e", "h")),
    ("asfloat16((uint16_t)given(0x3e00))", 1.5),
    ("unpack_s8s16(given(0xff028003u))", [3, -128, 2, -1]),
    ("unpack_u8u16(given(0xff028003u))", [3, 128, 2, 255]),
    ("max((half3)a, (half3)b)", [1, 4, 2]),
    ("dot((half3)a, (half3)b)", dot(A, B)),
    ("abs((int16_t3)a)", [1, 2, 2]),
]


@hlsl.at_each_level
def test_vectors_and_matrices(level, tmp_path):
    hlsl.check(tmp_path, GEOMETRY, level, start=VALUES, tolerance=1e-5)


@hlsl.at_each_level
def test_truth_and_bits(level, tmp_path):
    hlsl.check(tmp_path, BITS, level, start=VALUES)


@hlsl.at_each_level
def test_narrow_types(level, tmp_path):
    hlsl.check(tmp_path, NARROW, level, "-enable-16bit-types", start=VALUES)


# Four lanes are one wave on any device. x is {3, -1, 6, 3}.
X = [3, -1, 6, 3]
PAIRS = "lane % 2 ? uint4(10, 0, 0, 0) : uint4(5, 0, 0, 0)"


def before(combine, start, step=1):
    return [reduce(combine, X[lane % step : lane : step], start) for lane in range(4)]


WAVES = [
    ("WaveGetLaneIndex()", range(4)),
    ("WaveGetLaneCount() >= 4", [1] * 4),
    ("WaveIsFirstLane()", [1, 0, 0, 0]),
    ("WaveActiveAllTrue(x > 0)", [0] * 4),
    ("WaveActiveAnyTrue(x > 5)", [1] * 4),
    ("WaveActiveBallot(x > 0).x", [13] * 4),
    ("WaveActiveCountBits(x > 0)", [3] * 4),
    ("WavePrefixCountBits(x > 0)", [0, 1, 1, 2]),
    ("WaveActiveSum(x)", [11] * 4),
    ("WaveActiveSum(float2(x, 0.5)).y", [2] * 4),
    ("WaveActiveProduct(x * 0.5)", [-54 / 16] * 4),
    ("WaveActiveMin(x)", [-1] * 4),
    ("WaveActiveMin((uint)x)", [3] * 4),
    ("WaveActiveMax((float)x)", [6] * 4),
    ("WaveActiveMax((uint)x)", [2**32 - 1] * 4),
    ("WaveActiveBitAnd(x)", [2] * 4),
    ("WaveActiveBitOr(x & 6)", [6] * 4),
    ("WaveActiveBitXor(x)", [-7] * 4),
    ("WavePrefixSum(x)", before(operator.add, 0)),
    ("WavePrefixProduct((float)x)", before(operator.mul, 1)),
    ("dot((int2)WaveActiveAllEqual(int2(x, x > -5)), int2(1, 2))", [2] * 4),
    ("WaveReadLaneFirst((float)x)", [3] * 4),
    ("WaveReadLaneAt(x, 3 - lane)", X[::-1]),
    ("QuadReadAcrossX(x)", [X[lane ^ 1] for lane in range(4)]),
    ("QuadReadAcrossY((float)x)", [X[lane ^ 2] for lane in range(4)]),
    ("QuadReadAcrossDiagonal(x)", X[::-1]),
    ("QuadReadLaneAt(x, 2)", [6] * 4),
    ("QuadAny(x > 5) + 2 * QuadAny(x > 6)", [1] * 4),
    ("QuadAll(x > 0) + 2 * QuadAll(x > -2)", [2] * 4),
    ("WaveMatch(x).x", [9, 2, 4, 9]),
    ("WaveMatch(float2(x > 0, 1)).x", [13, 2, 13, 13]),
    (f"WaveMultiPrefixSum(x, {PAIRS})", before(operator.add, 0, 2)),
    (f"WaveMultiPrefixProduct(x, {PAIRS})", before(operator.mul, 1, 2)),
    (f"WaveMultiPrefixBitAnd(x, {PAIRS})", before(operator.and_, -1, 2)),
    (f"WaveMultiPrefixBitOr(x, {PAIRS})", before(operator.or_, 0, 2)),
    (f"WaveMultiPrefixBitXor(x, {PAIRS})", before(operator.xor, 0, 2)),
    (f"WaveMultiPrefixCountBits(x > 0, {PAIRS})", [0, 0, 1, 0]),
]


@hlsl.at_each_level
def test_waves(level, tmp_path):
    body = f"int x = {literal('int4', X)}[lane];"
    body += "".join(f"put({code});\n" for code, _ in WAVES)
    lanes = hlsl.run_lanes(tmp_path, "", body, level, lanes=4)
    for (code, expected), results in zip(WAVES, zip(*lanes), strict=True):
        assert list(results) == list(expected), code


# The arguments, and what becomes of 6.
UPDATES = {
    "Add": ("3", 9),
    "And": ("3", 2),
    "Or": ("3", 7),
    "Xor": ("3", 5),
    "Min": ("3", 3),
    "Max": ("9", 9),
    "Exchange": ("3", 3),
    "CompareExchange": ("6, 4", 4),
}
TARGETS = """
struct Counts { uint3 other; uint count; uint64_t wide; float part; int x; };
groupshared int Shared; groupshared Counts Many[2];
[[vk::binding(0)]] RWStructuredBuffer<Counts> Records;
[[vk::binding(1)]] RWByteAddressBuffer Bytes;
[[vk::binding(2)]] RWBuffer<uint> Typed;
[[vk::binding(3)]] RWTexture2D<int> Signed;
"""


def atomic_cases():
    places = "Shared", "Many[given(1)].count", "Records[1].count", "Records[0].wide"
    places += "Records[1].other.y", "Many[0].other.b", "Records[0].x"
    places += "Typed[given(2)]", "Signed[given(uint2(1, 1))]"
    for place, (name, (given, after)) in itertools.product(places, UPDATES.items()):
        call = f"Interlocked{name}({place}, {given}, old)"
        yield f"uint old; {place} = 6; {call}; int2(old, {place})", [6, after]
    for place in places:
        call = (
            f"InterlockedCompareStore({place}, 5, 1); "
            f"InterlockedCompareStore({place}, 6, 2)"
        )
        yield f"{place} = 6; {call}; InterlockedAdd({place}, 1); {place}", 3
    for place in "Shared", places[-1]:
        yield f"{place} = 6; InterlockedMin({place}, -2); {place}", -2
    call = "InterlockedExchange(Records[0].part, 2.5, old)"
    yield (
        f"float old; Records[0].part = 6; {call}; float2(old, Records[0].part)",
        [6, 2.5],
    )
    yield (
        "float old; InterlockedCompareExchangeFloatBitwise(Records[0].part, "
        "2.5, 3, old);"
        "InterlockedCompareStoreFloatBitwise(Records[0].part, 3, 4); "
        "float2(old, Records[0].part)",
        [2.5, 4],
    )
    for name, (given, after) in UPDATES.items():
        call = f"Bytes.Interlocked{name}(8, {given}, old)"
        yield (
            f"uint old; Bytes.Store(8, 6); {call}; uint2(old, Bytes.Load(8))",
            [6, after],
        )
    yield (
        "uint old; Bytes.Store(8, 0x80000000); "
        "Bytes.InterlockedMax(8, 1u, old); Bytes.Load(8)",
        2**31,
    )


@hlsl.at_each_level
def test_atomics(level, tmp_path):
    bindings = [
        (0, "storage", vulkan.buffer(bytes(64))),
        (1, "storage", vulkan.buffer(bytes(64))),
        (2, "rwtexels", vulkan.buffer(bytes(64), "I1")),
        (3, "rwtexture", vulkan.image(bytes(16), "i1", 2, 2)),
    ]
    hlsl.check(tmp_path, list(atomic_cases()), level, head=TARGETS, bindings=bindings)


@hlsl.at_each_level
def test_barriers_and_shared_structs(level, tmp_path):
    head = """struct Pair { float3 a; int b; int twice() { return 2 * b; } };
    groupshared Pair Pairs[64]; static groupshared uint Total;"""
    body = """Pair own = {lane, 0, 0, lane + 1};
    Pairs[lane] = own;
    if (lane == 0) Total = 0;
    GroupMemoryBarrierWithGroupSync();
    Pair other = Pairs[63 - lane];
    InterlockedAdd(Total, lane);
    GroupMemoryBarrier(); DeviceMemoryBarrier(); AllMemoryBarrier();
    DeviceMemoryBarrierWithGroupSync(); AllMemoryBarrierWithGroupSync();
    put(int3(other.a.x, Pairs[lane ^ 32].twice(), Total));"""
    expected = [[63 - lane, 2 * (lane ^ 32) + 2, 2016] for lane in range(64)]
    assert hlsl.run_lanes(tmp_path, head, body, level, lanes=64) == expected


def test_each_function_has_a_test(tmp_path):
    (tmp_path / "empty.hlsl").touch()
    front_end = "-cc1", "-triple", "spirv-unknown-vulkan1.3-library", "-E", "-P"
    flags = "-finclude-default-header", "-fnative-half-type", "-fnative-int16-type"
    header = run(CLANG, *front_end, *flags, tmp_path / "empty.hlsl").decode()
    names = set(re.findall(r"[\w>] ([A-Za-z]\w+) ?\((?:\)|[\w:]+[ <])", header))
    tests = "".join(
        each.read_text() for each in ROOT.glob("test/vulkan/test_hlsl_*.py")
    )
    tests += "".join(code for code, _ in atomic_cases()) + " ".join(
        row[0] for row in LANEWISE
    )
    assert len(names) > 150
    assert (
        not names - set(re.findall(r"\w+", tests)) - {"operator", "decltype", "sizeof"}
    )


@pytest.mark.parametrize("modifier", ["", "precise"])
def test_a_shader_needs_no_library(modifier, tmp_path):
    text = f"""float main(float x : X, int n : N) : SV_Target {{
      {modifier} float sum = pow(x, 5) + pow(x, n) + fmod(x, 3) + sin(x);
      return sum;
    }}"""
    assert hlsl.assembly(tmp_path, text, stage="ps").count("OpFunctionEnd") == 1
