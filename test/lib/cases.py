"""Reads the files in kernels/cases, each of which has a kernel k and its result.

The comments at its head have a word, a colon and a Python expression:

  flags                  for clang
  launch                 the work-items in all, and in a group
  buffer, value, image,  the arguments, in order. Without any, it gets a buffer of
  array, texels, sampler zeros and one that counts from 0
  expect N               how the buffer that is argument N starts, afterwards
  ulps                   how far its floats may be off. All NaNs are then alike
  prints                 the text of its calls of printf
  has                    a pattern that the disassembled module matches
  needs                  a capability that it cannot do without
"""

import math
import re
import struct
from functools import partial

import vulkan
from spirv_series.paths import KERNELS

CODES = {"b": "B", "h": "H", "u": "I", "i": "i", "q": "q", "f": "f", "d": "d"}
ARGUMENTS = {
    "array": lambda shape: vulkan.image_array(*shape),
    "buffer": vulkan.buffer,
    "image": lambda shape: vulkan.image(*shape),
    "sampler": vulkan.sampler,
    "texels": lambda shape: vulkan.buffer(*shape),
    "value": bytes,
}


def numbers(code, *values):
    return struct.pack(f"{len(values)}{code}", *values)


NAMES = vars(math) | {name: partial(numbers, code) for name, code in CODES.items()}


class Case:
    def __init__(self, path):
        self.path = path
        found = re.findall(r"(?m)^(?://|;) ([a-z]+)(?: (\d))?: (.*)", path.read_text())
        self.lines = [(key, number, eval(text, NAMES)) for key, number, text in found]
        self.options = {key: value for key, _, value in self.lines}
        self.items, self.group = self.options.get("launch", (1, 1))
        self.expected = {int(n): data for key, n, data in self.lines if key == "expect"}

    def fits(self, target):
        return target.has(self.options.get("needs"))

    def compile(self, target, level, folder):
        flags = [value for key, _, value in self.lines if key == "flags"]
        if self.path.suffix != ".ll":
            return target.from_opencl(self.path, level, *flags)
        # Its triple and its layout become the target's.
        text = re.sub(r"(?m)^target .*", "", self.path.read_text())
        (copy := folder / self.path.name).write_text(text)
        return target.from_ir(copy, level, *flags)

    def arguments(self):
        given = [
            ARGUMENTS[key](value) for key, _, value in self.lines if key in ARGUMENTS
        ]
        return given or [*map(vulkan.buffer, (bytes(256), numbers("I", *range(64))))]


CASES = [Case(path) for path in sorted((KERNELS / "cases").iterdir())]
