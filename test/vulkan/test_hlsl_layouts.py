"""A shader finds each number of a buffer where DXC puts it. LAYOUTS asks for more."""

import os
import random
import re
import struct

import pytest
import vulkan
from compiler import run
from hlsl_layouts import SCALARS, Array, Matrix, Rules, Struct, Vector, random_structs
from spirv_series import shaders
from spirv_series.paths import LLVM

pytestmark = pytest.mark.skipif(LLVM < 22, reason="clang 19's HLSL has no buffers")
FLAGS = ["", "dx", "gl", "scalar"]
# Seed 142 has an array of one matrix, which is indexed at run time. Seeds 36 and 144
# copy a struct in which floats follow a number of 16 bits.
SEEDS = sorted({*range(int(os.environ.get("LAYOUTS", 12))), 36, 142, 144})
# The least that a device has.
PUSH_BYTES = 128


@pytest.mark.parametrize(
    "flag, uniform, offsets",
    [
        ("", True, [0, 4, 16, 32, 80, 112, 160]),
        ("dx", True, [0, 4, 16, 32, 80, 112, 160]),
        ("gl", True, [0, 16, 32, 48, 96, 128, 176]),
        ("scalar", True, [0, 4, 16, 28, 52, 76, 88]),
        ("", False, [0, 4, 16, 32, 64, 96, 112]),
        ("dx", False, [0, 4, 16, 28, 52, 76, 88]),
        ("gl", False, [0, 16, 32, 48, 80, 112, 128]),
        ("scalar", False, [0, 4, 16, 28, 52, 76, 88]),
    ],
)
def test_expected_offsets_are_those_of_the_manual(flag, uniform, offsets):
    """Its row_major float2x3 lies as our float3x2 does."""
    float3, arrays = Vector("float", 3), [("uint", 1, 3), ("float", 2, 2)]
    members = [Vector("float", 1), float3, Struct("S", [float3])]
    members += [Matrix(2, 3), Matrix(3, 2)]
    members += [Array(Vector(kind, lanes), count) for kind, lanes, count in arrays]
    numbers = Struct("T", members).place(Rules(flag, uniform)).numbers
    first = {path[:3]: at for path, at, _ in reversed(numbers)}
    assert sorted(first.values()) == offsets


def compile_shader(folder, structs, text, rules, level):
    source, output = folder / "in.hlsl", folder / "out.spv"
    types = "".join(f"struct {each.name} {{ {each.body()}}};\n" for each in structs)
    source.write_text("using uint64_t = unsigned long;\n" + types + text)
    flags = [level, "-enable-16bit-types", "-Duint16_t=unsigned short", "-Fo", output]
    flags += [f"-fvk-use-{rules.flag}-layout"] if rules.flag else []
    flags += ["-Zpr"] if rules.row_major else []
    run(*shaders.command(source, *flags))
    return vulkan.validate(output.read_bytes())


def fill(numbers, size):
    """Returns the bytes, and what each number is. Padding has all its bits set."""
    data, values = bytearray(b"\xff" * (size + -size % 16)), []
    for index, (_, at, kind) in enumerate(numbers):
        values.append(index % 2 if kind == "bool" else index + 1)
        struct.pack_into(SCALARS[kind], data, at, values[-1])
    return bytes(data), values


def spell(path, chance):
    """Some of the indices are only known at run time."""

    def index(found):
        return f"[{found[1]} + zero]" if chance.random() < 0.5 else found[0]

    return re.sub(r"\[(\d+)\]", index, path)


def reading(declaration, numbers, seed, prefix, before=""):
    chance = random.Random(seed)
    names = [(prefix + spell(path, chance)).lstrip(".") for path, _, _ in numbers]
    lines = "\n".join(f"  Out[{i}] = (uint){name};" for i, name in enumerate(names))
    return f"""{declaration}
[[vk::binding(1)]] RWStructuredBuffer<uint> Out;
[numthreads(1, 1, 1)] void main(uint zero : SV_GroupIndex) {{
  {before}
{lines}
}}"""


def read_out(module, count, given, **launch):
    out = vulkan.buffer(bytes(4 * count))
    vulkan.dispatch(module, [*given, (1, "storage", out)], **launch)
    return list(struct.unpack(f"{count}I", vulkan.read(out, 4 * count)))


def variant(seed, uniform=False):
    """Every flag meets both levels within eight seeds."""
    return Rules(FLAGS[seed % 4], uniform, seed % 5 == 1), ["-O3", "-Od"][seed // 4 % 2]


@pytest.mark.parametrize("seed", SEEDS)
def test_constant_buffer(seed, tmp_path):
    (rules, level), (*structs, top) = variant(seed, True), random_structs(seed)
    whole = top.place(rules)
    declaration = f"cbuffer Given : register(b0) {{ {top.body()}}};"
    text = reading(declaration, whole.numbers, seed, "")
    data, values = fill(whole.numbers, whole.size)
    module = compile_shader(tmp_path, structs, text, rules, level)
    given = [(0, "uniform", vulkan.buffer(data))]
    assert read_out(module, len(values), given) == values


@pytest.mark.parametrize("seed", SEEDS)
def test_push_constants(seed, tmp_path):
    rules, level = variant(seed)
    for attempt in range(1000 * seed, 1000 * seed + 1000):
        structs = random_structs(attempt)
        whole = structs[-1].place(rules)
        if whole.size <= PUSH_BYTES:
            break
    before, prefix = [("", "Given"), ("S2 copy = Given;", "copy")][seed % 3 == 0]
    declaration = "[[vk::push_constant]] S2 Given;"
    text = reading(declaration, whole.numbers, seed, prefix, before)
    data, values = fill(whole.numbers, whole.size)
    module = compile_shader(tmp_path, structs, text, rules, level)
    assert read_out(module, len(values), [], push=data) == values


@pytest.mark.parametrize("seed", SEEDS)
def test_structured_buffer(seed, tmp_path):
    """The first element is copied to the third, and the second is read."""
    (rules, level), structs = variant(seed), random_structs(seed)
    element, whole = structs[-1].place(rules), Array(structs[-1], 3).place(rules)
    count = len(element.numbers)
    before = f"""Given[2] = Given[zero];
  uint count, stride;
  Given.GetDimensions(count, stride);
  Out[{count}] = count;
  Out[{count + 1}] = stride;
  S2 copy = Given[1 + zero];"""
    declaration = "[[vk::binding(0)]] RWStructuredBuffer<S2> Given;"
    prefix = "copy" if seed % 3 == 0 else "Given[1]"
    text = reading(declaration, element.numbers, seed, prefix, before)
    data, values = fill(whole.numbers, whole.size)
    size = whole.size + -whole.size % 4
    module = compile_shader(tmp_path, structs, text, rules, level)
    given = vulkan.buffer(data[:size])
    out = read_out(module, count + 2, [(0, "storage", given)])
    assert out == [*values[count : 2 * count], size // element.size, element.size]
    after = vulkan.read(given, size)
    found = [
        struct.unpack_from(SCALARS[kind], after, at)[0] for _, at, kind in whole.numbers
    ]
    assert found == values[: 2 * count] + values[:count]
