"""Compiles HLSL with our own header, and runs snippets of it on lavapipe."""

import struct
import subprocess

import pytest
import vulkan
from compiler import disassemble
from spirv_series import shaders
from spirv_series.paths import LLVM

needs_22 = pytest.mark.skipif(LLVM < 22, reason="clang 19's HLSL has no buffers")
at_each_level = pytest.mark.parametrize("level", ["-Od", "-O3"])
ROOM = 1024

# `put` appends each number of a value to the results of its lane. `given` hides
# a constant from the optimizer.
RESULTS = f"""
[[vk::binding(30)]] RWStructuredBuffer<double> Results;
static uint Lane;
void put(double x) {{
  Results[Lane * {ROOM} + 1 + (uint)Results[Lane * {ROOM}]] = x;
  Results[Lane * {ROOM}] += 1;
}}
template <class T, int n> void put(vector<T, n> x) {{
  for (int i = 0; i < n; ++i) put((double)x[i]);
}}
template <class T, int r, int c> void put(matrix<T, r, c> x) {{
  for (int i = 0; i < r; ++i) put(x[i]);
}}
template <class T> T given(T x) {{ return Results[{ROOM - 1}] == 0 ? x : (T)0; }}
"""


def attempt(folder, text, *flags, stage="cs"):
    """Return clang's result, and the path of the module."""
    source, output = folder / "in.hlsl", folder / "out.spv"
    source.write_text(text)
    command = [*shaders.DXC_MODE, "-T", f"{stage}_6_8", "-Fo", output, *flags]
    return subprocess.run(
        [*command, "--", source], capture_output=True, text=True
    ), output


def module(folder, text, *flags, stage="cs", version="1.3"):
    result, output = attempt(folder, text, *flags, stage=stage)
    assert result.returncode == 0, result.stderr
    return vulkan.validate(output.read_bytes(), version)


def assembly(folder, text, *flags, **options):
    return disassemble(module(folder, text, *flags, **options))


def refusal(folder, text, *flags, stage="cs"):
    result, output = attempt(folder, text, *flags, stage=stage)
    assert result.returncode == 1 and not output.exists(), result.stderr
    assert "PLEASE submit" not in result.stderr
    return result.stderr


def run_lanes(folder, head, body, *flags, lanes, bindings=(), **launch):
    """Return what each lane has put."""
    main = f"[numthreads({lanes}, 1, 1)] void main(uint lane : SV_GroupIndex)"
    text = f"{RESULTS}{head}\n{main} {{ Lane = lane;\n{body}\n}}"
    results = vulkan.buffer(bytes(8 * ROOM * lanes))
    bound = [*bindings, (30, "storage", results)]
    vulkan.dispatch(module(folder, text, *flags), bound, **launch)
    rows = struct.iter_unpack(f"{ROOM}d", results.data)
    return [list(row[1 : 1 + int(row[0])]) for row in rows]


def run(folder, head, body, *flags, **options):
    return run_lanes(folder, head, body, *flags, lanes=1, **options)[0]


def flatten(value):
    if isinstance(value, list | tuple | range):
        return [number for part in value for number in flatten(part)]
    return [float(value)]


def check(folder, cases, *flags, head="", start="", tolerance=0.0, **options):
    """Each case is statements, of which the last is an expression, and its value."""
    steps = (code.rpartition(";") for code, _ in cases)
    body = "\n".join(f"{{ {first}; put({last}); }}" for first, _, last in steps)
    results = run(folder, head, start + body, *flags, **options)
    for code, value in cases:
        expected = flatten(value)
        own, results = results[: len(expected)], results[len(expected) :]
        assert own == pytest.approx(expected, rel=tolerance, abs=tolerance), code
    assert not results


def numbers(code, *values):
    return struct.pack(
        f"{len(flatten(values))}{code}",
        *(each if code in "efd" else int(each) for each in flatten(values)),
    )
