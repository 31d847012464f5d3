"""Every value of each small float, and every half rounded to each."""

import math
import struct
from array import array
from bisect import bisect

import pytest
from compiler import clang_valid, isolated, runtime

# The bits of the exponent and of the mantissa, and the largest finite code.
FORMATS = {
    "E4M3": (4, 3, 0x7E),
    "E5M2": (5, 2, 0x7B),
    "E2M3": (2, 3, 0x1F),
    "E3M2": (3, 2, 0x1F),
    "E2M1": (2, 1, 0x7),
}
KERNEL = """#include <spirv_builtins.h>
kernel void k(global float *numbers, global uchar *codes) {{
  size_t i = get_global_id(0);
  {}
}}"""
HALVES = list(struct.unpack("65536e", array("H", range(65536))))


def magnitude(name, code):
    exponent_bits, mantissa_bits, _ = FORMATS[name]
    exponent, mantissa = divmod(code, 1 << mantissa_bits)
    whole = mantissa + (bool(exponent) << mantissa_bits)
    return whole * 2.0 ** (
        max(exponent, 1) + 1 - 2 ** (exponent_bits - 1) - mantissa_bits
    )


def decode(name, code):
    *bits, largest = FORMATS[name]
    sign, code = divmod(code, 1 << sum(bits))
    if code > largest:
        return math.inf * (-1) ** sign if (name, code) == ("E5M2", 0x7C) else math.nan
    return math.copysign(magnitude(name, code), -sign or 1)


def encode(name, numbers, clamps):
    *bits, largest = FORMATS[name]
    ones = (1 << sum(bits)) - 1
    steps = [magnitude(name, code) for code in range(largest + 2)]
    for number in numbers:
        size, code = abs(number), ones
        if not math.isnan(number):
            below = min(bisect(steps, size) - 1, largest)
            middle = (steps[below] + steps[below + 1]) / 2
            code = below + (size > middle or (size == middle and below % 2))
            code = min(code, largest if clamps else ones)
        yield code | (math.copysign(1, number) < 0) << sum(bits)


def launch(module, numbers, codes):
    runtime("intel").run(module, "k", len(codes), numbers, codes)
    return numbers, codes


def convert(statement, numbers, codes):
    module = clang_valid("-", "-x", "cl", text=KERNEL.format(statement))
    return isolated(launch, module, array("f", numbers), array("B", codes))


@pytest.mark.checks("fallback run", "SPV_EXT_float8", "SPV_EXT_ocp_microscaling_types")
@pytest.mark.parametrize("name", [*FORMATS, "E8M0"])
def test_decode(name):
    expected = [2.0 ** (code - 127) for code in range(255)] + [math.nan]
    if name in FORMATS:
        expected = [decode(name, code) for code in range(2 << sum(FORMATS[name][:2]))]
    call = f"__builtin_spirv_Convert{name}ToFP32EXT(codes[i])" + ".x" * (name == "E2M1")
    codes = range(len(expected))
    numbers, _ = convert(f"numbers[i] = {call};", codes, codes)
    assert list(map(repr, numbers)) == list(map(repr, expected))


@pytest.mark.parametrize("clamp", ["", "Clamp"])
@pytest.mark.parametrize("name", FORMATS)
def test_encode(name, clamp):
    value = "(float2)(numbers[i], 0)" if name == "E2M1" else "numbers[i]"
    statement = f"codes[i] = __builtin_spirv_{clamp}ConvertFP32To{name}EXT({value});"
    numbers = [*HALVES, 1e30, -1e-40, 1.0625001, 1.1874999]
    _, codes = convert(statement, numbers, bytes(len(numbers)))
    assert list(codes) == list(encode(name, array("f", numbers), clamp))
