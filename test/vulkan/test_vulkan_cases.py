"""Each kernel k in kernels/cases gives its result on every driver, at both levels.

The comments at its head have a word, a colon and a Python expression:

  flags                  for clang
  launch                 the work-items in all, and in a group
  buffer, value, image,  the arguments, in order. Without any, it gets a buffer of
  array, sampler         zeros and one that counts from 0
  expect N               how the buffer that is argument N starts, afterwards
  ulps                   how far its floats may be off. All NaNs are then alike
  has                    a pattern that the disassembled module matches
"""

import math
import re
import struct
from array import array
from functools import partial

import pytest
import vulkan
from compiler import disassemble
from spirv_series.paths import KERNELS

CASES = sorted((KERNELS / "cases").iterdir())
CODES = {"h": "H", "u": "I", "i": "i", "f": "f", "d": "d"}
ARGUMENTS = {
    "array": lambda shape: vulkan.image_array(*shape),
    "buffer": vulkan.buffer,
    "image": lambda shape: vulkan.image(*shape),
    "sampler": vulkan.sampler,
    "value": bytes,
}


def numbers(code, *values):
    return struct.pack(f"{len(values)}{code}", *values)


NAMES = vars(math) | {name: partial(numbers, code) for name, code in CODES.items()}


def settings(case):
    lines = re.findall(r"(?m)^(?://|;) ([a-z]+)(?: (\d))?: (.*)", case.read_text())
    return [(key, number, eval(text, NAMES)) for key, number, text in lines]


def compile_case(case, level, folder):
    flags = [value for key, _, value in settings(case) if key == "flags"]
    if case.suffix != ".ll":
        return vulkan.from_opencl(case, level, *flags)
    (link := folder / case.name).symlink_to(case)
    return vulkan.from_ir(link, vulkan.KERNELS, level, *flags)


def check_floats(actual, expected, ulps):
    for mine, right in zip(array("f", actual), array("f", expected)):
        unit = 2.0 ** (math.frexp(right)[1] - 24)
        assert mine == pytest.approx(right, rel=0, abs=ulps * unit, nan_ok=True)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(case, level, tmp_path):
    module, lines = compile_case(case, level, tmp_path), settings(case)
    options = {key: value for key, _, value in lines}
    assert re.search(options.get("has", ""), disassemble(module))
    items, group = options.get("launch", (1, 1))
    for driver in vulkan.DRIVERS:
        given = [ARGUMENTS[key](value) for key, _, value in lines if key in ARGUMENTS]
        given = given or [*map(vulkan.buffer, (bytes(256), numbers("I", *range(64))))]
        vulkan.launch(module, "k", given, [0], [items], [group], driver)
        for key, number, expected in lines:
            if key != "expect":
                continue
            actual = vulkan.read(given[int(number)], len(expected))
            if "ulps" in options:
                check_floats(actual, expected, options["ulps"])
            else:
                assert actual.hex(" ", -4) == expected.hex(" ", -4), driver.name
    assert vulkan.build_for_amd(module)["k"]
