"""Reads the tests in piglit's OpenCL files, and runs them on a CPU driver."""

import itertools
import math
import multiprocessing
import re
import struct
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from ctypes import c_size_t, c_uint32, c_uint64
from functools import cache, lru_cache

from spirv_series.opencl import MEM_COPY_HOST_PTR, NO_EVENTS
from tools import runtime

NAMES = "char uchar short ushort int uint long ulong half float double"
CODES = dict(zip(NAMES.split(), "bBhHiIqQefd"))
ARGUMENT = re.compile(
    r"(?P<kind>buffer|image)? *(?P<type>[a-z]+)(?P<lanes>\d*)(\[(?P<count>\d+)\])? "
    r"(repeat )?(?P<values>.*?)( tolerance (?P<tolerance>\S+)(?P<ulp> ulp)?| image_.*)?"
)
IMAGE_2D, RGBA = 0x10F1, 0x10B5
CHANNELS = {"b": 0x10D7, "B": 0x10DA, "f": 0x10DE}
SAMPLING = {"NONE": 0x1130, "CLAMP_TO_EDGE": 0x1131, "NEAREST": 0x1140}
SAMPLING |= {"LINEAR": 0x1141, "0": 0, "1": 1}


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


def create_image(runtime, argument, data):
    layout = (c_uint32 * 2)(RGBA, CHANNELS[argument.code])
    shape = (c_size_t * 10)(IMAGE_2D, *argument.extent)
    flags = c_uint64(MEM_COPY_HOST_PTR)
    return runtime.create("Image", runtime.context, flags, layout, shape, data)


def read_image(runtime, argument, image):
    data, zero = bytes(argument.size), c_size_t(0)
    region = (c_size_t * 3)(), (c_size_t * 3)(*argument.extent, 1), zero, zero
    runtime.call(
        "EnqueueReadImage", runtime.queue, image, True, *region, data, *NO_EVENTS
    )
    return data


def passes(runtime, program, test):
    arguments, memory = [], {}
    for index, text in sorted((test["arg_out"] | test["arg_in"]).items()):
        if text.startswith("sampler"):
            modes = (SAMPLING[word] for word in text.split()[2::2])
            arguments.append(bytes(runtime.create("Sampler", runtime.context, *modes)))
            continue
        argument = Argument(text)
        data = argument.data if index in test["arg_in"] else b"\xa5" * argument.size
        if argument.kind and data:
            memory[index] = (
                runtime.buffer(data)
                if argument.kind == "buffer"
                else create_image(runtime, argument, data)
            )
            data = bytes(memory[index])
        arguments.append(data or argument.size or bytes(8))

    dimensions = int(test.get("dimensions", 1))
    defaults = {"global_offset": "0 0 0", "global_size": "1 1 1", "local_size": "1 1 1"}
    grid = (test.get(*each).split()[:dimensions] for each in defaults.items())
    kernel = runtime.create("Kernel", program, test["kernel_name"].encode())
    runtime.launch(kernel, arguments, *([int(n) for n in each] for each in grid))
    for index, text in test["arg_out"].items():
        expected = Argument(text)
        if not expected.matches(
            runtime.read(memory[index], expected.size)
            if expected.kind == "buffer"
            else read_image(runtime, expected, memory[index])
        ):
            return False
    return True


@lru_cache(1)
def build(path, module):
    config, tests = sections(path)
    options = re.findall(r"-cl-\S+", config.get("build_options", ""))
    # PoCL has no arithmetic on halves.
    driver = runtime("intel" if "cl_khr_fp16" in path.read_text() else "pocl")
    return driver, driver.build(module, " ".join(options)), tests


def run_test(path, module, number):
    driver, program, tests = build(path, module)
    return passes(driver, program, tests[number])


@cache
def worker():
    """A process of its own, since a kernel may end it. PoCL takes seconds to start."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def passed(path, module):
    """Return the numbers of the file's tests that pass, and the last error."""
    numbers, error = set(), "wrong result"
    for number in range(len(sections(path)[1])):
        try:
            if worker().submit(run_test, path, module, number).result(timeout=900):
                numbers.add(number)
        except BrokenExecutor:
            worker.cache_clear()
            return numbers, "the driver crashed"
        except RuntimeError as refusal:
            error = str(refusal)
    return numbers, error
