"""Reads the tests in piglit's OpenCL files, and runs them on a driver."""

import itertools
import math
import multiprocessing
import re
import struct
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import cache, lru_cache

import vulkan
from compiler import runtime

NAMES = "char uchar short ushort int uint long ulong half float double"
CODES = dict(zip(NAMES.split(), "bBhHiIqQefd"))
ARGUMENT = re.compile(
    r"(?P<kind>buffer|image)? *(?P<type>[a-z]+)(?P<lanes>\d*)(\[(?P<count>\d+)\])? "
    r"(repeat )?(?P<values>.*?)( tolerance (?P<tolerance>\S+)(?P<ulp> ulp)?| image_.*)?"
)
CHANNELS = {"b": 0x10D7, "B": 0x10DA, "f": 0x10DE}
SAMPLING = {"NONE": 0x1130, "CLAMP_TO_EDGE": 0x1131, "NEAREST": 0x1140}
SAMPLING |= {"LINEAR": 0x1141, "0": 0, "1": 1}
SAMPLER_BITS = {"0": 0, "1": 1, "NONE": 0, "CLAMP_TO_EDGE": 2}
SAMPLER_BITS |= {"NEAREST": 0x10, "LINEAR": 0x20}


def sections(path):
    """Return the configuration, and the tests with what they inherit from it."""
    text = path.read_text()
    text = text if path.suffix != ".cl" else text.split("/*!")[1].split("!*/")[0]
    text = re.sub(r"\\[ \t]*\n", " ", re.sub(r"#.*", "", text))
    found = []
    for part in re.split(r"(?m)^\s*\[(?:config|test)\]", text)[1:]:
        section = {**(found[0] if found else {}), "arg_in": {}, "arg_out": {}}
        for key, value in re.findall(r"(?m)^\s*(\w+)\s*:(.*)", part):
            if key.startswith("arg_"):
                index, *words = value.split()
                section[key][int(index)] = " ".join(words)
            else:
                section[key] = value.strip()
        found.append(section)
    return found[0], found[1:]


class Argument:
    def __init__(self, text):
        self.text, self.parts = text, ARGUMENT.fullmatch(text)
        self.kind, self.code = self.parts["kind"], CODES[self.parts["type"]]
        lanes = int(self.parts["lanes"] or 1)
        words = self.parts["values"].split()
        count = int(self.parts["count"] or len(words) // lanes)
        self.layout = (self.code * lanes + "x" * (lanes == 3) * self.width) * count
        self.size = struct.calcsize(self.layout)
        self.data = None
        if words != ["NULL"]:
            values = itertools.islice(itertools.cycle(words), count * lanes)
            self.data = struct.pack(self.layout, *map(self.number, values))

    @property
    def width(self):
        return struct.calcsize(self.code)

    def number(self, word):
        if self.code in "efd":
            value = float.fromhex(word) if "0x" in word.lower() else float(word)
            limit = {"e": 65520, "f": 2.0**128 - 2.0**103, "d": math.inf}[self.code]
            return math.copysign(math.inf, value) if abs(value) >= limit else value
        value = int(word, 0 if "0x" in word.lower() else 10) % 256**self.width
        bits = value.to_bytes(self.width, "little")
        return struct.unpack(self.code, bits)[0]

    @property
    def extent(self):
        return [int(n) for n in re.findall(r"image_(?:width|height) (\d+)", self.text)]

    def allows(self, actual, expected):
        if math.isnan(expected):
            return math.isnan(actual)
        if actual == expected:
            return True
        tolerance = float(self.parts["tolerance"] or 0)
        if self.parts["ulp"]:
            precision, least = {"e": (10, -24), "f": (23, -149), "d": (52, -1074)}[
                self.code
            ]
            tolerance *= 2.0 ** max(math.frexp(expected)[1] - 1 - precision, least)
        return abs(actual - expected) <= tolerance

    def matches(self, data):
        values = (struct.unpack(self.layout, each) for each in (data, self.data))
        return all(map(self.allows, *values))


class OnOpenCL:
    def __init__(self, path, module):
        options = re.findall(r"-cl-\S+", sections(path)[0].get("build_options", ""))
        # PoCL has no arithmetic on halves.
        self.runtime = runtime("intel" if "cl_khr_fp16" in path.read_text() else "pocl")
        self.program = self.runtime.build(module, " ".join(options))

    def sampler(self, words):
        modes = (SAMPLING[word] for word in words)
        return self.runtime.create("Sampler", self.runtime.context, *modes)

    def create(self, argument, data):
        if argument.kind == "buffer":
            return self.runtime.buffer(data)
        return self.runtime.image(data, CHANNELS[argument.code], *argument.extent)

    def read(self, argument, memory):
        if argument.kind == "buffer":
            return self.runtime.read(memory, argument.size)
        return self.runtime.read_image(memory, argument.size, *argument.extent)

    def launch(self, name, arguments, *grid):
        kernel = self.runtime.create("Kernel", self.program, name.encode())
        values = [each if isinstance(each, int) else bytes(each) for each in arguments]
        self.runtime.launch(kernel, values, *grid)


class OnVulkan:
    def __init__(self, _path, module):
        self.module = module

    def sampler(self, words):
        return vulkan.sampler(sum(SAMPLER_BITS[word] for word in words))

    def create(self, argument, data):
        if argument.kind == "buffer":
            return vulkan.buffer(data)
        return vulkan.image(data, f"{argument.code}4", *argument.extent)

    def read(self, argument, memory):
        return vulkan.read(memory, argument.size)

    def launch(self, name, arguments, offset, items, group):
        vulkan.launch(self.module, name, arguments, offset, items, group)


def passes(device, test):
    arguments = {}
    for index, text in sorted((test["arg_out"] | test["arg_in"]).items()):
        if text.startswith("sampler"):
            arguments[index] = device.sampler(text.split()[2::2])
            continue
        argument = Argument(text)
        data = argument.data if index in test["arg_in"] else b"\xa5" * argument.size
        if argument.kind and data:
            data = device.create(argument, data)
        arguments[index] = data or argument.size or bytes(8)

    dimensions = int(test.get("dimensions", 1))
    defaults = {"global_offset": "0 0 0", "global_size": "1 1 1", "local_size": "1 1 1"}
    grid = (test.get(*each).split()[:dimensions] for each in defaults.items())
    sizes = ([int(n) for n in each] for each in grid)
    device.launch(test["kernel_name"], list(arguments.values()), *sizes)
    wanted = {index: Argument(text) for index, text in test["arg_out"].items()}
    return all(
        expected.matches(device.read(expected, arguments[index]))
        for index, expected in wanted.items()
    )


@lru_cache(1)
def build(path, module, driver):
    return driver(path, module), sections(path)[1]


def run_test(path, module, driver, number):
    device, tests = build(path, module, driver)
    return passes(device, tests[number])


@cache
def worker():
    """A process of its own, since a kernel may end it. PoCL takes seconds to start."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def passed(path, module, driver=OnOpenCL):
    """Return the numbers of the file's tests that pass, and the last error."""
    numbers, error = set(), "wrong result"
    for number in range(len(sections(path)[1])):
        try:
            if (
                worker()
                .submit(run_test, path, module, driver, number)
                .result(timeout=900)
            ):
                numbers.add(number)
        except BrokenExecutor:
            worker.cache_clear()
            return numbers, "the driver crashed"
        except RuntimeError as refusal:
            error = str(refusal)
    return numbers, error
